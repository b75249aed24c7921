format: 1
reference: ../../reference/coupon
aliases: [반값 쿠폰]
level: 3
topic: graph
function:
  name: solution
  parameters: [{name: n, type: int}, {name: roads, type: "int[][]"}]
  returns: int
inputs:
  - 2 <= n <= 10000
  - len(roads) <= 20000
  - connected(n, roads)
  - simple(n, roads)
  - 1 <= roads[i][2] <= 1000
