format: 1
reference: ../../reference/ponds
aliases: [비 온 뒤 웅덩이]
level: 2
topic: grid search
function:
  name: solution
  parameters: [{name: field, type: "string[]"}]
  returns: int
inputs:
  - 3 <= len(field) <= 300
  - field[i] matches [#.]{3,300}
  - len(field[i]) == len(field[0])
