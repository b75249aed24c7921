# What Python says, and what it means. docs/diagnosis.md describes the keys.
compile_error: '^ *File "([^"\n]+)", line (\d+).*\n(?: .*\n)*(\w*Error: .*)'
dead_thread: '^Exception in thread'
may_wrap: numpy
may_round: '[^/]/[^/]|float|math|\d[.e]\d'
faults:
  - {cause: empty, when: '^IndexError: (?:pop from (?:an )?empty|index out of range$).*|^ValueError: \w+\(\) (?:arg is an empty|iterable argument is empty).*|^KeyError: .pop from an empty.*'}
  - {cause: out_of_bounds, when: '^IndexError: .*'}
  - {cause: missing_key, when: '^KeyError: .*'}
  - {cause: missing_item, when: '^ValueError: .*(?:not in (?:list|tuple|deque)|substring not found)'}
  - {cause: no_object, when: '^(?:Type|Attribute)Error: .*\bNoneType\b.*'}
  - {cause: divide, when: '^ZeroDivisionError: .*'}
  - {cause: too_large_for_float, when: '^OverflowError: .*(?:float|out of range|math range).*'}
  - {cause: never_set, when: '^UnboundLocalError: .*'}
  - {cause: unknown_name, when: '^NameError: .*'}
  - {cause: recursion, when: '^RecursionError: .*'}
  - {cause: memory, when: '^MemoryError.*'}
  - {cause: input_ended, when: "^EOFError: .*"}
  - {cause: not_a_number, when: '^ValueError: (?:invalid literal for int|could not convert string to float).*'}
  - {cause: wrong_count, when: '^ValueError: (?:not enough|too many) values to unpack.*', on_line: '\binput\b|\breadline\b|\bstdin\b'}
  - {cause: wrong_type, when: '^TypeError: .*(?:object|operand|concatenate|supported between|indices).*|^AttributeError: .* object has .*'}
  - {cause: other, when: '^\w+(?:Error|Exception|Iteration): .*'}
slow_calls:
  - {call: '\binput\(\)', reads: true, unless: '\binput\s*=|\bdef input\b', instead: sys.stdin.readline()}
  - {call: '\bprint\(', unless: '\bprint\s*=', instead: "print('\\n'.join(lines))"}
