# What C# says, and what it means. docs/diagnosis.md describes the keys.
compile_error: '^([^(\n]+)\((\d+),\d+\): error (.*)'
trace_place: '^\s+at .* in (.+):(\d+) *$'
faults:
  - {cause: out_of_bounds, when: 'System\.(?:Index|Argument)OutOfRangeException.*'}
  - {cause: empty, when: 'System\.InvalidOperationException: (?:\w+ empty|Sequence contains no elements).*'}
  - {cause: missing_key, when: 'KeyNotFoundException.*'}
  - {cause: input_ended, when: 'System\.ArgumentNullException.*', on_line: 'Parse\(Console\.ReadLine\(\)\)'}
  - {cause: no_object, when: 'System\.(?:NullReference|ArgumentNull)Exception.*'}
  - {cause: divide, when: 'System\.DivideByZeroException.*'}
  - {cause: number_too_large, when: 'System\.OverflowException: Value was either too large.*'}
  - {cause: overflow, when: 'System\.OverflowException.*'}
  - {cause: not_a_number, when: 'System\.FormatException.*'}
  - {cause: recursion, when: 'StackOverflowException'}
  - {cause: memory, when: 'System\.OutOfMemoryException.*'}
  - {cause: other, when: '\bSystem\.[\w.]*Exception\b.*'}
