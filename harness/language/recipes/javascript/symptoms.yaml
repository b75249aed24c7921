# What Node says, and what it means. docs/diagnosis.md describes the keys.
compile_error: '^([^:\n]+):(\d+)\b.*\n(?:.*\n){0,4}?(SyntaxError.*)'
trace_place: '^\s+at (?:.*\()?([^(\n]+):(\d+):\d+\)?$'
may_round: .
faults:
  - {cause: no_object, when: '^TypeError: (?:Cannot (?:read|set|destructure) propert.* (?:undefined|null)|(?:undefined|object null) is not iterable).*'}
  - {cause: empty, when: '^TypeError: Reduce of empty array.*'}
  - {cause: divide, when: '^RangeError: Division by zero'}
  - {cause: never_set, when: '^ReferenceError: Cannot access .* before initialization'}
  - {cause: unknown_name, when: '^ReferenceError: .*'}
  - {cause: recursion, when: '^RangeError: Maximum call stack size exceeded'}
  - {cause: bad_size, when: '^RangeError: Invalid (?:typed )?(?:array|string) length.*'}
  - {cause: not_a_number, when: '^(?:Syntax|Range)Error: (?:Cannot convert .* to a BigInt|.* cannot be converted to a BigInt).*'}
  - {cause: wrong_type, when: '^TypeError: .*(?:is not a function|is not iterable|Cannot mix BigInt).*'}
  - {cause: other, when: '^\w*Error\b.*'}
slow_calls:
  - {call: '\bconsole\.log\(', instead: "console.log(lines.join('\\n'))"}
