format: 1
reference: ../../reference/name-tags
aliases: [이름표 바꾸기]
level: 1
topic: hashing
function:
  name: solution
  parameters: [{name: names, type: "string[]"}]
  returns: long
inputs:
  - 1 <= len(names) <= 120000
  - names[i] matches [a-e]{1,6}
