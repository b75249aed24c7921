format: 1
reference: ../../reference/ranking
aliases: [대회 순위표]
level: 2
topic: sorting
function:
  name: solution
  parameters: [{name: solved, type: "int[]"}, {name: penalty, type: "int[]"}]
  returns: "int[]"
inputs:
  - 1 <= len(solved) == len(penalty) <= 100000
  - 0 <= solved[i] <= 12
  - 0 <= penalty[i] <= 300
