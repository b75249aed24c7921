format: 1
reference: ../../reference/print-shop
aliases: [인쇄소]
level: 3
topic: binary search
function:
  name: solution
  parameters: [{name: pages, type: int}, {name: seconds, type: "int[]"}, {name: tray, type: int}, {name: refill, type: int}]
  returns: long
inputs:
  - 1 <= pages <= 10^9
  - 1 <= len(seconds) <= 200
  - 1 <= seconds[i] <= 1000
  - 1 <= tray <= 500
  - 0 <= refill <= 1000
