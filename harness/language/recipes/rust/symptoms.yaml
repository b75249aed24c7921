# What Rust says, and what it means. docs/diagnosis.md describes the keys.
compile_error: '^(?P<text>error.*)\n\s*--> (?P<file>[^:\n]+):(?P<line>\d+):'
trace_place: "panicked at (?:'(?s:.*?)', )?([^:\\n']+):(\\d+):\\d+"
faults:
  - {cause: out_of_bounds, when: 'index out of bounds: the len is (?P<length>\d+) but the index is (?P<index>\d+)'}
  - {cause: out_of_bounds, when: 'range (?:start|end) index \d+ out of range.*|byte index \d+ is out of bounds|Out of bounds access'}
  - {cause: missing_key, when: 'no entry found for key|key not found'}
  - {cause: no_object, when: 'called `Option::unwrap\(\)` on a `None` value'}
  - {cause: number_too_large, when: 'ParseIntError \{ kind: (?:Pos|Neg)Overflow \}'}
  - {cause: not_a_number, when: 'Parse(?:Int|Float)Error \{.*?\}'}
  - {cause: divide, when: 'attempt to (?:divide by zero|calculate the remainder with a divisor of zero)'}
  - {cause: overflow, when: 'attempt to .* with overflow'}
  - {cause: bad_size, when: 'capacity overflow'}
  - {cause: recursion, when: 'has overflowed its stack'}
  - {cause: other, when: 'panicked at .*\n?.*'}
