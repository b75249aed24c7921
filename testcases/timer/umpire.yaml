format: 1
reference: ../../reference/timer
aliases: [주방 타이머]
level: 1
topic: parsing
function:
  name: solution
  parameters: [{name: presses, type: string}]
  returns: int
inputs:
  - presses matches (-?[1-9][0-9]?[hms]){1,20}
