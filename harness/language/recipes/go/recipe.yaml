name: Go
optional: true
extensions: [.go]
packages: {apt: golang-go, dnf: golang, pacman: go, zypper: go, conda: go-nocgo}
tool: go
version: '{tool} version'
oldest: '1.18'
compile:
  readable: ['{prefix}/VERSION', '{prefix}/go.env', '{prefix}/bin/go', '{prefix}/pkg', '{prefix}/src', /usr/share/go-*,
             /bin/sh, /bin/cp, /bin/mkdir, /bin/rm, /bin/sed]
  helpers:
    files: [build.sh, usual.go, umpire_driver.go, umpire_nodes.go, umpire_wire.go]
    command: /bin/sh build.sh prepare {tool}
  command: &build /bin/sh {helpers}/build.sh build {tool} {sources}
  messages:
    in_source: '^\S+\.go:\d+:\d+: '
    no_main: 'function main is undeclared in the main package'
  repairs:
    # Programmers and LeetCode supply the first line.
    - when: '^([^:\n]+):(\d+):\d+: expected .package.'
      find: '\bfunc\b'
      prepends_unless: '^\s*package\s'
      with: 'package main; '
      note: '{}, line {}: it is written for a site that supplies `package main`, so that was added.'
    # LeetCode supplies imports too. The empty groups let the edit lie on any line.
    - when: '^([^:\n]+):()\d+:()\d+: undefined: (bytes|cmp|errors|fmt|maps|math|reflect|regexp|slices|sort|strconv|strings|time|unicode)$'
      find: '\Apackage main; '
      unless: '\bfunc\s+(?:solution|main)\s*\('
      with: 'package main; import "{name}"; '
      note: '{}: it is written for a site that supplies the usual imports, so those were added.'
    - when: '^([^:\n]+):()\d+:()\d+: undefined: (heap|list|ring)$'
      find: '\Apackage main; '
      unless: '\bfunc\s+(?:solution|main)\s*\('
      with: 'package main; import "container/{name}"; '
      note: '{}: it is written for a site that supplies the usual imports, so those were added.'
    - when: '^([^:\n]+):()\d+:()\d+: undefined: (big|bits|rand)$'
      find: '\Apackage main; '
      unless: '\bfunc\s+(?:solution|main)\s*\('
      with: 'package main; import "math/{name}"; '
      note: '{}: it is written for a site that supplies the usual imports, so those were added.'
run:
  command: ../program/solution
  # The second keeps the tool from starting its telemetry process.
  environment: ['GOROOT={prefix}', GO_TELEMETRY_CHILD=2]
  # The collector would otherwise let the heap grow to twice what is in use, and keep other cores busy.
  solution_environment: ['GOMEMLIMIT={heap}MiB', GOMAXPROCS=1]
  has_virtual_machine: true
  memory_overhead: 48
  out_of_memory: '^fatal error: (?:stack overflow|runtime: out of memory|out of memory)'
driver:
  # Files are initialised in name order, and this one must come last.
  beside: zzz_umpire.go
  compile: *build
  variants: [{}, {is_program: 'yes'}]
  messages:
    in_driver: '\A(?:#.*\n)*\S*zzz_umpire\.go:'
    has_main: '\A(?:#.*\n)*\S*zzz_umpire\.go:.* main redeclared'
    no_function: '^\S*zzz_umpire\.go:.* undefined: '
  repairs:
    - when: '^found packages \w+ \(([^)]+)\)()() and main '
      find: '^package\s+\w+'
      with: package main
      note: '{}: its package was renamed to `main`.'
  noise: '^(?:# command-line-arguments|\S*zzz_umpire\.go:.*)\n|^(?:created by )?(?:reflect\.|umpire/umpire_driver\.|main\.init\.).*\n\t.*\n'
  export: {files: [export.mustache, umpire_driver.go, umpire_nodes.go, umpire_text.go], name: zzz_umpire.go}
nodes:
  defined: '\b{name}\s+struct\b'
  definitions:
    ListNode: 'type ListNode struct { Val int; Next *ListNode }'
    TreeNode: 'type TreeNode struct { Val int; Left, Right *TreeNode }'
signs:
  top_level_state: '\bvar\b'
  state: '"math/rand|\bgo +[\w.]+\(|\bSetenv\b|"runtime'
  chance: '"(?:math|crypto)/rand|\btime\.(?:Now|Since)\b'
  hash_order: '(?s)\bmap\[.*\brange\b|\brange\b.*\bmap\['
symptoms: symptoms.yaml
spelling:
  types:
    int: [int, int, '0']
    long: [int64, int64, '0']
    double: [float64, float64, '0']
    bool: [bool, bool, 'false']
    char: [byte, byte, '0']
    string: [string, string, '""']
    ListNode: ['*ListNode', '*ListNode', nil]
    TreeNode: ['*TreeNode', '*TreeNode', nil]
    void: [void, void, '']
  array: '[]{}'
  empty_array: 'nil'
  reserved: answer case chan const default defer func go map package range select switch type var
