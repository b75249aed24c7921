format: 1
reference: ../../reference/shifts
aliases: [야간 근무]
level: 3
topic: dynamic programming
function:
  name: solution
  parameters: [{name: pay, type: "int[]"}, {name: most, type: int}]
  returns: int
inputs:
  - 1 <= len(pay) <= 500
  - 1 <= pay[i] <= 1000
  - 1 <= most <= 10
