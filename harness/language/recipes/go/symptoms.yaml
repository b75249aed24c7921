# What Go says, and what it means. docs/diagnosis.md describes the keys.
compile_error: '^([^:\n]+\.go):(\d+):\d+: (.*)'
trace_place: '^\t(.+\.go):(\d+)(?: \+0x\w+.*)?$'
faults:
  - {cause: out_of_bounds, when: 'index out of range \[(?P<index>-?\d+)\](?: with length (?P<length>\d+))?'}
  - {cause: out_of_bounds, when: 'slice bounds out of range.*'}
  - {cause: no_object, when: 'nil pointer dereference|assignment to entry in nil map'}
  - {cause: divide, when: 'integer divide by zero'}
  - {cause: bad_size, when: 'makeslice: \w+ out of range'}
  - {cause: recursion, when: '^fatal error: stack overflow'}
  - {cause: memory, when: '^fatal error: (?:runtime: )?out of memory'}
  - {cause: other, when: '^panic: .*'}
