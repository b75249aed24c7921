format: 1
reference: ../../reference/lamps
aliases: [골목 가로등]
level: 2
topic: greedy
function:
  name: solution
  parameters: [{name: houses, type: "int[]"}, {name: reach, type: int}]
  returns: int
inputs:
  - 1 <= len(houses) <= 100000
  - 0 <= houses[i] <= 500000
  - distinct(houses)
  - 0 <= reach <= 1000
