name: JavaScript
extensions: [.js, .mjs, .cjs]
package: nodejs
tool: node
version: '{tool} --version'
compile:
  readable: &node ['{tool}', /usr/share/nodejs]
  commands: ['{tool} --check ./{own_file}']
run:
  command: '{tool} --max-old-space-size={heap} --stack-size={stack}000 -r ../program/blocking_output.js ../program/{main_file}'
  files: [blocking_output.js]
  readable: *node
  environment: [OPENSSL_CONF=/dev/null, NODE_NO_WARNINGS=1, UV_USE_IO_URING=0]
  memory_overhead: 96
  out_of_memory: 'JavaScript heap out of memory|Maximum call stack size exceeded|Array buffer allocation failed'
syntax:
  comment: '//.*|(?s:/\*.*?(?:\*/|\z))'
  string: '(?s:`(?:\\.|[^`\\])*`)|"(?:\\(?s:.)|[^"\\\n])*"?|''(?:\\(?s:.)|[^''\\\n])*''?'
  is_program: '^(?:if|while|for|do|try|throw)\b|^[\w$.]+\s*\(|^\(|\b(?:stdin|readline|readFileSync|readSync)\b'
  reads_input: '\b(?:stdin|readline|readFileSync|readSync)\b'
  framework: '(?:require\s*\(|from)\s*["''](jest|@jest/globals|mocha|chai|vitest|jasmine)["'']|^(describe)\s*\(\s*["''`]'
  defines: '\bfunction\s+{entry}\s*\(([^)]*)\)|\b{entry}\s*\([^()]*\)[ \t]*\{|\b{entry}\s*[=:]\s*(?:async\s+)?(?:function\b|\(|[\w$]+\s*=>)|(?:\bexport\s+default|\bmodule\.exports\s*=)\s*(?:function\s*\(|\(|[\w$]+\s*=>)'
  main_files: [main.js, index.js]
  extension_by_content:
    .mjs: '^\s*(?:import\s+[^(]|export\s)'
driver:
  file: umpire_main.js
  runtime: runtime.js
  noise: '^\s+at .*(?:umpire_main\.js|node:).*\n'
  types:
    int: [number, number, '0']
    long: [number, number, '0']
    double: [number, number, '0']
    bool: [boolean, boolean, 'false']
    string: [string, string, "''"]
  array: '{}[]'
  empty_array: '[]'
  reserved: answer arguments case class default delete in new switch var
