# What the tools of C and C++ say, and what it means. docs/diagnosis.md describes the keys.
compile_error: '^([^:\n]+):(\d+):(?:\d+:)? (?:fatal )?error: (.*)'
compile_place: '^(?:In file included from |\s+from )?([^:\n]+):(\d+):\d+: +(?:required from|recursively required|required by)'
trace_place: '^==\d+== +(?:at|by) 0x\w+: .* \((.+):(\d+)\)$'
faults:
  - {cause: out_of_bounds, when: 'index (?P<index>-?\d+) out of bounds for type .*?\[(?P<length>\d+)\].*'}
  - {cause: out_of_bounds, when: 'index (?P<index>-?\d+) out of bounds.*'}
  - {cause: out_of_bounds, when: '\w+::\w+: __\w+ \(which is (?P<index>\d+)\) >=? \S+ \(which is (?P<length>\d+)\)'}
  - {cause: out_of_bounds, when: 'Assertion .__(?:n|pos) <=? (?:this->)?size\(\). failed'}
  - {cause: empty, when: 'Assertion .!(?:this->)?empty\(\). failed'}
  - {cause: missing_key, when: 'what\(\): +(?:map::at|_Map_base::at|unordered_map::at)'}
  - {cause: not_a_number, when: '.std::invalid_argument.\n +what\(\): +sto\w+'}
  - {cause: number_too_large, when: '.std::out_of_range.\n +what\(\): +sto\w+'}
  - {cause: out_of_bounds, when: 'std::out_of_range'}
  - {cause: bad_size, when: 'std::length_error|std::bad_array_new_length|variable length array bound evaluates to non-positive value -\d+|AddressSanitizer: (?:requested allocation size|allocation-size-too-big|calloc-overflow)'}
  - {cause: divide, when: 'runtime error: division by zero|AddressSanitizer: FPE|Integer divide by zero'}
  - {cause: overflow, when: '(?:signed integer overflow:|negation of|division of) .*|\S+ is outside the range of representable values.*'}
  - {cause: shift, when: 'shift exponent .*'}
  - {cause: no_return, when: 'execution reached the end of a value-returning function.*'}
  - {cause: no_object, when: '(?:load of|store to|member access within|member call on|reference binding to) null pointer.*|address points to the zero page'}
  - {cause: recursion, when: 'AddressSanitizer: stack-overflow', least_depth: 100}
  - {cause: beyond_stack, when: 'AddressSanitizer: stack-overflow'}
  - {cause: out_of_bounds, when: 'AddressSanitizer: (?:[\w-]+-buffer-(?:over|under)flow|container-overflow|negative-size-param)|\w+ \w+ address \S+ with insufficient space for an object'}
  - {cause: freed, when: 'AddressSanitizer: (?:[\w-]+-use-after-\w+|attempting double-free|double-free)'}
  - {cause: bad_free, when: 'AddressSanitizer: (?:attempting free|bad-free)'}
  - {cause: wild_address, when: 'AddressSanitizer: (?:SEGV|BUS|unknown-crash)|Invalid (?:read|write) of size \d+'}
  - {cause: never_set, when: '(?:Conditional jump or move depends on|Use of|Syscall param .* (?:points to|contains)) uninitialised.*'}
  - {cause: other, when: 'terminate called .*|Assertion .* failed'}
slow_calls:
  - {call: '\bendl\b', instead: "'\\n'"}
  - {call: '\bcin\b', reads: true, unless: 'sync_with_stdio', instead: 'ios::sync_with_stdio(false); cin.tie(nullptr);'}
  - {call: '\bc(?:in|out)\b', unless: 'sync_with_stdio', instead: 'ios::sync_with_stdio(false); cin.tie(nullptr);'}
  - {call: '\bc(?:in|out)\b', unless: '\bcin\s*\.\s*tie\b', instead: 'cin.tie(nullptr);'}
