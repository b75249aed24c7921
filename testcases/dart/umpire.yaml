format: 1
reference: ../../reference/dart
aliases: ["17682", 다트 게임, 다트, dart game]
default: true
level: 1
topic: parsing
function:
  name: solution
  parameters: [{name: dartResult, type: string}]
  returns: int
inputs:
  - dartResult matches ((10|[0-9])[SDT][*#]?){3}
sweep: {enumerate: generators/every_input.cpp}
tests:
  - {folder: secret/1-areas, generator: generators/throws.cpp, arguments: areas, count: 10}
  - {folder: secret/2-ten, generator: generators/throws.cpp, arguments: ten, count: 10}
  - {folder: secret/3-zero, generator: generators/throws.cpp, arguments: zero, count: 10}
  - {folder: secret/4-negate, generator: generators/throws.cpp, arguments: negate, count: 10}
  - {folder: secret/5-double, generator: generators/throws.cpp, arguments: double, count: 10}
  - {folder: secret/6-stacking, generator: generators/throws.cpp, arguments: stacking, count: 27}
