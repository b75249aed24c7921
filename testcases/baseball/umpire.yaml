format: 1
reference: ../../reference/baseball
aliases: ["451808", 숫자 야구, 야구, number baseball]
default: true
level: 3
topic: interactive
function:
  name: solution
  parameters: [{name: n, type: int}]
  callbacks: [{name: submit, parameters: [int], returns: string}]
  returns: int
sweep: {enumerate: generators/every_input.cpp, random: generators/game.cpp}
tests:
  - {folder: secret/1-n3024/fixed, generator: generators/game.cpp, arguments: 3024 fixed, count: 5}
  - {folder: secret/1-n3024/adaptive, generator: generators/game.cpp, arguments: 3024 adaptive, count: 2}
  - {folder: secret/2-n33/fixed, generator: generators/game.cpp, arguments: 33 fixed, count: 5}
  - {folder: secret/2-n33/adaptive, generator: generators/game.cpp, arguments: 33 adaptive, count: 2}
  - {folder: secret/3-n14/fixed, generator: generators/game.cpp, arguments: 14 fixed, count: 5}
  - {folder: secret/3-n14/adaptive, generator: generators/game.cpp, arguments: 14 adaptive, count: 2}
  - {folder: secret/4-n9/fixed, generator: generators/game.cpp, arguments: 9 fixed, count: 5}
  - {folder: secret/4-n9/adaptive, generator: generators/game.cpp, arguments: 9 adaptive, count: 3}
  - {folder: secret/5-n6/fixed, generator: generators/game.cpp, arguments: 6 fixed, count: 8}
  - {folder: secret/5-n6/adaptive, generator: generators/game.cpp, arguments: 6 adaptive, count: 6}
