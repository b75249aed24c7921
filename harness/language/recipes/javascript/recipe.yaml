name: JavaScript
extensions: [.js, .mjs, .cjs]
packages: {apt: nodejs, dnf: nodejs, pacman: nodejs, zypper: nodejs, conda: nodejs}
tool: node
version: '{tool} --version'
oldest: '18'
main_files: [main.js, index.js]
compile:
  readable: &node ['{tool}', /usr/share/nodejs]
  helpers: {files: [inspect.cjs, rewrite.cjs]}
  command: '{tool} --expose-internals --stack-size=100000 {helpers}/inspect.cjs {signature} {main} {sources}'
  keeps_sources: true
  messages: {in_source: '^(?:Syntax|Indentation|Tab)Error: '}
run:
  flags: --max-old-space-size={heap} --stack-size={stack}000 --expose-internals -r {helpers}/habits.cjs
  command: '{tool} {flags} ../program/{main}'
  helpers: {files: [habits.cjs]}
  readable: *node
  environment: [OPENSSL_CONF=/dev/null, NODE_NO_WARNINGS=1, UV_USE_IO_URING=0]
  has_virtual_machine: true
  memory_overhead: 96
  out_of_memory: 'JavaScript heap out of memory|Maximum call stack size exceeded|Array buffer allocation failed'
driver:
  helpers: {files: [driver.cjs, wire.cjs]}
  run: '{tool} {flags} {helpers}/wire.cjs'
  starts_early: true
  noise: '^\s+at .*(?:\.umpire/|node:).*\n'
  export: {files: [export.mustache]}
symptoms: symptoms.yaml
probes:
  crash: {files: [probe/crash.cjs, probe/record.cjs], run_flags: '-r {helpers}/crash.cjs'}
  time: &profile {files: [probe/profile.cjs, probe/record.cjs], run_flags: '-r {helpers}/profile.cjs'}
  memory: *profile
signs:
  state: '\bRegExp\s*[.\[]'
  chance: '\b(?:random|performance|hrtime|uptime|cpuUsage|crypto)\b|\bDate\s*(?:\.\s*now|\(\s*\)|[^(\s.\w])'
spelling:
  types:
    int: [number, number, '0']
    long: [number, number, '0']
    double: [number, number, '0']
    bool: [boolean, boolean, 'false']
    string: [string, string, "''"]
    ListNode: [ListNode, ListNode, 'null']
    TreeNode: [TreeNode, TreeNode, 'null']
    void: [void, void, '']
  array: '{}[]'
  empty_array: '[]'
  reserved: answer arguments case class default delete in new switch var
