name: C
extensions: [.c]
headers: [.h]
package: gcc
tool: gcc
version: '{tool} --version'
compile:
  readable: ['{tool}', '{prefix}/lib/gcc', '{prefix}/libexec/gcc', '{prefix}/include', '{prefix}/bin/as', '{prefix}/bin/ld',
             /usr/include, /usr/bin/as, /usr/bin/ld]
  commands:
    - '{tool} -std=gnu17 -O2 -pipe -static -s -pthread -Werror=implicit-function-declaration -o out/solution {sources} {runtime} -lm'
    # For code that leaves out its headers, as some sites allow.
    - '{tool} -std=gnu17 -O2 -pipe -static -s -pthread -include stdio.h -include stdlib.h -include string.h -include math.h
       -include ctype.h -include stdbool.h -o out/solution {sources} {runtime} -lm'
    - '{tool} -std=gnu17 -O2 -pipe -static -s -pthread -o out/solution {sources} {runtime} -lm'
run:
  command: ../program/solution
syntax:
  comment: '//.*|(?s:/\*.*?(?:\*/|\z))'
  string: '"(?:\\(?s:.)|[^"\\\n])*"?|''(?:\\.[^''\n]*|[^''\\\n])'''
  is_program: '\bmain\s*\('
  reads_input: '\b(?:scanf(?:_s)?|stdin|getchar\w*|gets|STDIN_FILENO)\b|\bread\s*\(\s*0'
  framework: '#\s*include\s*[<"](cmocka|check|unity|CUnit|criterion)[./]'
  defines: '\b{entry}\s*\(((?:[^()]|\([^()]*\))*)\)\s*\{'
  declares_macro: '^\s*#\s*define\s+(\w+)'
driver:
  file: umpire_main.c
  runtime: runtime.c
  runtime_command: '{tool} -std=gnu17 -O2 -c -o out/umpire_runtime.o runtime.c'
  error: '^umpire-driver:'
  noise: '^.*umpire(?:-driver|_main\.c).*\n'
  needs_result_shape: true
  conventions:
    row_lengths: '\*\s*\w*col\w*|col\w*\s*\[\s*\]'
  rewrites:
    - find: '(?:^|[;}])[ \t]*(((?:\w+[\s*]+)+){callback})\s*\([^(){};]*\)\s*\{'
      with: '{{>prototype}}; \2umpire_own_{{function}}'
      top_level: true
  types:
    int: [int, int, '0']
    long: [long long, long long, '0']
    double: [double, double, '0']
    bool: [bool, bool, 'false']
    string: [char*, char*, 'calloc(1, 1)']
  array: '{}*'
  empty_array: 'NULL'
  reserved: answer auto case char const default double float int long short signed switch
