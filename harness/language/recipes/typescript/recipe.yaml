name: TypeScript
like: javascript
optional: true
extensions: [.ts, .mts, .cts]
# Node takes the types out by itself, but Debian's is too old for that.
packages: {conda: nodejs=24}
tool: node
preferred_folders: [/opt/node/bin, /opt/umpire-tools/node24/bin]
version: '{tool} --version'
oldest: '22.13'
compile:
  readable: &node ['{tool}', /usr/share/nodejs]
  helpers: {files: [inspect.cjs, rewrite.cjs]}
  command: '{tool} --expose-internals --stack-size=100000 {helpers}/inspect.cjs {signature} {main} {sources}'
  keeps_sources: true
  messages: {in_source: '^SyntaxError\b'}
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
signs:
  state: '\bRegExp\s*[.\[]'
  chance: '\b(?:random|performance|hrtime|uptime|cpuUsage|crypto)\b|\bDate\s*(?:\.\s*now|\(\s*\)|[^(\s.\w])'
