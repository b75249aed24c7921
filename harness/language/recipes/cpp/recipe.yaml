name: C++
extensions: [.cpp, .cc, .cxx, .c++, .C]
headers: [.h, .hpp, .hh]
package_codes: [cppgmp]
packages: {apt: g++, dnf: gcc-c++ glibc-static libstdc++-static,
           pacman: gcc, zypper: gcc-c++ glibc-devel-static, conda: gxx backtrace}
tool: g++
version: '{tool} --version'
compile:
  readable: ['{tool}', '{prefix}/lib/gcc', '{prefix}/libexec/gcc', '{prefix}/include', '{prefix}/bin/as', '{prefix}/bin/ld',
             /usr/include, /usr/bin/as, /usr/bin/ld]
  helpers: {files: [../c/temporary_file.c], command: '{tool} -x c -O2 -c -o .out/temporary_file.o temporary_file.c'}
  flags: -O2 -pipe -static -s -pthread -DONLINE_JUDGE -DBOJ -fdiagnostics-column-unit=byte -I../program
  # On ARM a char has no sign, a product is not rounded before it is added, and a division by zero gives 0.
  arm_flags: -fsigned-char -ffp-contract=off -fsanitize=integer-divide-by-zero -fsanitize-undefined-trap-on-error
  command: '{tool} {flags} -o .out/solution {sources} {helpers}/temporary_file.o'
  # Each standard has taken names that older code uses.
  dialects:
    - {standard: c++20, flags: -std=gnu++20}
    - {standard: c++17, flags: -std=gnu++17, note: 'It does not compile as C++20, so it was built as C++17.'}
    - {standard: c++14, flags: -std=gnu++14, note: 'It does not compile as C++20, so it was built as C++14.'}
    - {standard: c++23, flags: -std=gnu++23, note: 'It does not compile as C++20, so it was built as C++23.'}
    - {standard: c++11, flags: -std=gnu++11, only_when_named: true}
    - {standard: c++98, flags: -std=gnu++98, only_when_named: true}
  repairs:
    # Which of the library's headers bring in <time.h> differs from one compiler to the next.
    - when: '^([^:\n]+):(\d+):()\d+: error: .*\b(time|clock)\b.* redeclared as different kind'
      find: '^'
      unless: '#\s*include\s*<(?:bits/stdc\+\+\.h|ctime|time\.h|chrono)>'
      with: "#define {name} umpire_own_{name}\n#line {line}\n"
      note: '{}, line {}: a name was changed, since the C library has one like it on this machine.'
  precompile:
    command: '{tool} {flags} -c -x c++-header -o .out/all.gch all.h'
    headers:
      # Most of testlib is never called. Leaving that out, and optimising less, builds it in a third of the time.
      - {when: '#\s*include\s*[<"]testlib\.h', header: testlib.h, tool_flags: -Og -fwhole-program}
      - {when: '#include "testlib_backwards\.h"', header: testlib_backwards.h, tool_flags: -Og -fwhole-program}
      - {when: '#\s*include\s*[<"]bits/stdc\+\+\.h', header: bits/stdc++.h}
  linked:
    - when: '#include "testlib_backwards\.h"'
      objects:
        files: [backwards/reads.cpp, backwards/reads.hpp, backwards/orders.hpp, backwards/maker.hpp, backwards/repair.hpp,
                backwards/survey.hpp, backwards/runner.hpp, backwards/run.hpp, backwards/plan.hpp, backwards/shapes.hpp,
                backwards/token_pattern.hpp]
        command: '{tool} -std=gnu++20 -O1 -pipe -c -o .out/backwards.o reads.cpp'
  messages:
    in_source: '^[^:\n]+:\d+:\d+: (?:fatal )?error: |undefined reference to |multiple definition of '
    killed: '^[\w.+-]+: (?:fatal error|internal compiler error): (?:Killed signal|Terminated signal|ld terminated with signal (?:9|15) )'
    too_large: '^[\w.+-]+: (?:fatal error|internal compiler error): .*File size limit exceeded'
    no_main: 'undefined reference to .main.$'
    framework: 'fatal error: (gtest|catch2?|doctest|boost/test|CppUnitTest)[./].*No such file|undefined reference to .(testing)::'
run:
  command: '{flags} ../program/solution'
  out_of_memory: 'std::bad_alloc'
driver:
  helpers:
    files: [../c/interface.h, ../c/channel.h, ../c/snapshot.h, ../c/snapshot.c, ../c/values.c, ../c/nodes.c, ../c/wire.c]
    command: '{tool} -O2 -U_FORTIFY_SOURCE -r -nostdlib -o .out/driver.o -x c snapshot.c -x c values.c -x c nodes.c
              -x c wire.c'
  joined: .joined.cpp
  compile: '{tool} {flags} -Wl,--wrap=main,--trace-symbol=main
            -Wl,--wrap=clock,--wrap=clock_gettime,--wrap=gettimeofday,--wrap=time,--wrap=getrandom
            -Wl,--wrap=getrusage,--wrap=times
            -Wl,--wrap=_ZNSt13random_device9_M_getvalEv
            -o .out/solution {sources} {helpers}/driver.o
            {helpers}/temporary_file.o'
  inspect: '{tool} {flags} -fsyntax-only -fdump-tree-original=.out/.definitions {sources}'
  scoped_variants: [{in_scope: 'yes'}, {as_member: 'yes'}]
  messages:
    in_driver: '^umpire-driver:'
    in_linking: 'error: ld returned'
    has_main: '^\S+: \S+: definition of main$'
    definition: '^;; Function (?:[^(\n]*[ *&])?(?:\{anonymous\}::)?(?:((?:\pL[\pL\w]*::)*\pL[\pL\w]*)::)?{entry}\('
    never_returns: 'In (?:\w+ )*function .*\b{entry}\(.*:\n(?:(?:\s|\S+:\d+:).*\n)*?\S+:\d+:\d+: warning: no return statement'
  repairs:
    - when: '^([^:\n]+):(\d+):(\d+): error: .::main. must return'
      find: '\bmain\b'
      with: umpire_own_main
      note: '{}, line {}: `main` was renamed, since the compiler does not take it as it is.'
    - when: '^umpire-driver:.*error: (?:redefinition|ambiguating new declaration) of .*\b{callback}\(.*\n(?:\s.*\n)*([^:\n]+):(\d+):(\d+): note: '
      find: '\b{callback}\b'
      with: 'umpire_mock_{{function}}(); {{>prototype.mustache}}; decltype(umpire_mock_{{function}}()) umpire_own_{{function}}'
      note: '{}, line {}: its own version of the callback was renamed, so that the judge is asked.'
    - when: '^([^:\n]+):(\d+):\d+: error: .*(?:was not declared|does not name a type|has not been declared)'
      find: '\b(?:class|struct)\s+{class}\b'
      prepends_unless: '\bmain\s*\('
      with: "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n"
      note: '{}, line {}: it is written for a site that supplies the usual imports, so those were added.'
  can_pause: true
  noise: '^.*umpire-driver.*\n'
  export: {files: [export.mustache]}
nodes:
  defined: '\b(?:struct|class)\s+{name}\s*\{'
  before: "\n#line 1\n"
  definitions:
    ListNode: 'struct ListNode { int val; ListNode* next;
               ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {} };'
    TreeNode: 'struct TreeNode { int val; TreeNode* left; TreeNode* right;
               TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr) : val(val), left(left), right(right) {} };'
symptoms: ../c/symptoms.yaml
probes:
  audit:
    # Where a word does not fit in a `char[N]`, C++20's `cin` silently cuts it short. C++17's overflows, which is found.
    standard: c++17
    without: -static -s -fsanitize-undefined-trap-on-error
    flags: -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -static-libasan -static-libubsan -D_GLIBCXX_ASSERTIONS
    environment: ['ASAN_OPTIONS=detect_leaks=0:symbolize=0:quarantine_size_mb=16:alloc_dealloc_mismatch=0']
    reads_memory_map: true
    finding: 'runtime error: (.*)|AddressSanitizer: ([\w-]+-(?:overflow|underflow|free|scope|overlap)|SEGV)|(Assertion .* failed)'
  crash: &sanitizers
    without: -static -s -O2 -fsanitize-undefined-trap-on-error
    # The checks that are left out find what is undefined by the letter, and works with every compiler.
    # It halts as it runs: where the compiler knows of the halt, it reuses the register by which gdb finds variables.
    flags: -g -fno-pie -no-pie -fsanitize=address,undefined,float-cast-overflow -fsanitize-recover=all
      -fno-sanitize=alignment,vptr,shift-base,nonnull-attribute,pointer-overflow,vla-bound,bool,enum
      --param=asan-use-after-return=0 -static-libasan -static-libubsan -D_GLIBCXX_ASSERTIONS -D_GLIBCXX_SANITIZE_VECTOR
    precompiles: true
    objects:
      files: [../c/probe/crash.c, ../c/probe/core.c, ../c/probe/core.h, ../c/probe/places.c, ../c/probe/places.h]
      command: '{tool} -O1 -r -nostdlib -o .out/probe.o -x c crash.c -x c core.c -x c places.c -lbacktrace'
    files: [../c/probe/umpire_values.py]
    helpers: {files: [../c/probe/no_sleep.c], command: '{tool} -shared -fPIC -o .out/no_sleep.so -x c no_sleep.c'}
    readable: [/usr/bin/gdb, /usr/share/gdb, /usr/share/gcc/python, /usr/lib/python3*]
    environment:
      - 'ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:symbolize=0:stack_trace_format=.:print_legend=0:malloc_context_size=0:quarantine_size_mb=4:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0'
      - 'UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:symbolize=0'
      - UMPIRE_DEBUGGER=/usr/bin/gdb
    reads_memory_map: true
  undefined: *sanitizers
  uninitialised:
    without: -static -s -O2
    flags: -gdwarf-4
    precompiles: true
    run_flags: /usr/bin/valgrind.bin -q --vgdb=no --exit-on-first-error=yes --error-exitcode=1 --num-callers=20
    readable: [/usr/bin/valgrind.bin, /usr/libexec/valgrind, /usr/lib/debug]
    reads_memory_map: true
  time: &profile
    without: -static -s
    flags: -g -fno-pie -no-pie
    precompiles: true
    objects:
      files: [../c/probe/profile.c, ../c/probe/places.c, ../c/probe/places.h]
      command: '{tool} -O1 -r -nostdlib -o .out/probe.o -x c profile.c -x c places.c -lbacktrace'
  memory: *profile
signs:
  state: '\b(?:signal|sigaction|setitimer|timer_create|alarm|mmap|setrlimit|fesetround|pthread_create|thrd_create|async)\s*\(|\bj?thread\b'
  chance: '\b(?:time|times|clock|clock_gettime|gettimeofday|getrusage|getrandom|getpid|arc4random|\w*rdtsc)\s*\(|\brandom_device\b|_clock\s*::\s*now|/dev/u?random'
spelling:
  types:
    int: [int, int, '0']
    long: [long long, long long, '0']
    double: [double, double, '0']
    bool: [bool, bool, 'false']
    char: [char, char, "' '"]
    string: [string, string, '""']
    ListNode: [ListNode*, ListNode*, nullptr]
    TreeNode: [TreeNode*, TreeNode*, nullptr]
    void: [void, void, '']
  array: 'vector<{}>'
  library_prefix: "std::"
  empty_array: '{}'
  reserved: answer auto case char class const default delete double float int long new operator short signed
    switch template
