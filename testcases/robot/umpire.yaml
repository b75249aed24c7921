format: 1
reference: ../../reference/robot
aliases: [청소 로봇]
level: 1
topic: simulation
function:
  name: solution
  parameters: [{name: rows, type: int}, {name: columns, type: int}, {name: commands, type: string}]
  returns: int
inputs:
  - 1 <= rows, columns <= 10
  - commands matches [FBLR]{1,300}
