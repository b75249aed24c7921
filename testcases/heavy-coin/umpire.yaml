format: 1
reference: ../../reference/heavy-coin
aliases: [무거운 동전]
level: 2
topic: interactive
function:
  name: solution
  parameters: [{name: n, type: int}, {name: limit, type: int}]
  returns: int
  callbacks:
    - name: weigh
      parameters: [{name: left, type: int}, {name: right, type: int}, {name: count, type: int}]
      returns: int
layout: [n heavy]
inputs:
  - 2 <= n <= 243
  - 1 <= heavy <= n
