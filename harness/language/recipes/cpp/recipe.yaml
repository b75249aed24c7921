name: C++
extensions: [.cpp, .cc, .cxx, .c++, .C]
headers: [.h, .hpp, .hh]
package: g++
tool: g++
version: '{tool} --version'
compile:
  readable: ['{tool}', '{prefix}/lib/gcc', '{prefix}/libexec/gcc', '{prefix}/include', '{prefix}/bin/as', '{prefix}/bin/ld',
             /usr/include, /usr/bin/as, /usr/bin/ld]
  commands:
    - '{tool} -std=gnu++20 -O2 -pipe -static -s -pthread -I../program -o out/solution {sources} {runtime}'
    # For code that uses a name which C++20 took.
    - '{tool} -std=gnu++17 -O2 -pipe -static -s -pthread -o out/solution {sources} {runtime}'
  precompile:
    when: '#\s*include\s*[<"]bits/stdc\+\+\.h'
    header: bits/stdc++.h
    command: '{tool} -std=gnu++20 -O2 -pthread -x c++-header -o out/all.gch all.h'
run:
  command: ../program/solution
  out_of_memory: 'std::bad_alloc'
syntax:
  comment: '//.*|(?s:/\*.*?(?:\*/|\z))'
  string: '(?s:\bR"\w*\(.*?(?:\)\w*"|\z))|"(?:\\(?s:.)|[^"\\\n])*"?|''(?:\\.[^''\n]*|[^''\\\n])'''
  is_program: '\bmain\s*\('
  reads_input: '\b(?:w?cin|scanf(?:_s)?|stdin|getchar\w*|gets|STDIN_FILENO)\b|\bread\s*\(\s*0'
  framework: '#\s*include\s*[<"](gtest|catch2?|doctest|boost/test|CppUnitTest)[./]'
  defines: '\b{entry}\s*\(((?:[^()]|\([^()]*\))*)\)\s*(?:const\s*|noexcept\s*|->[^{;]*)*\{'
  declares_macro: '^\s*#\s*define\s+(\w+)'
driver:
  file: umpire_main.cpp
  runtime: ../c/runtime.c
  runtime_command: '{tool} -x c++ -O2 -c -o out/umpire_runtime.o runtime.c'
  error: '^umpire-driver:'
  noise: '^.*umpire(?:-driver|_main\.cpp).*\n'
  rewrites:
    # Not by a macro, which would make the precompiled header unusable.
    - {find: '\b(main)\s*\(', with: umpire_own_main}
    - find: '(?:^|[;}])[ \t]*(((?:[\w:<>]+[\s*&]+)+){callback})\s*\([^(){};]*\)\s*\{'
      with: '{{>prototype}}; \2umpire_own_{{function}}'
      top_level: true
  types:
    int: [int, int, '0']
    long: [long long, long long, '0']
    double: [double, double, '0']
    bool: [bool, bool, 'false']
    string: [string, string, '""']
  array: 'vector<{}>'
  library_prefix: "std::"
  empty_array: '{}'
  reserved: answer auto case char class const default delete double float int long new operator short signed
    switch template
