name: C
extensions: [.c]
headers: [.h]
package_codes: [cgmp]
packages: {apt: gcc libc6-dev, dnf: gcc glibc-static, pacman: gcc, zypper: gcc glibc-devel-static,
           conda: gcc backtrace}
tool: gcc
version: '{tool} --version'
compile:
  readable: ['{tool}', '{prefix}/lib/gcc', '{prefix}/libexec/gcc', '{prefix}/include', '{prefix}/bin/as', '{prefix}/bin/ld',
             /usr/include, /usr/bin/as, /usr/bin/ld]
  helpers: {files: [temporary_file.c], command: '{tool} -O2 -c -o .out/temporary_file.o temporary_file.c'}
  # gcc 14 made errors of these warnings, and the sites have not.
  flags: -std=gnu17 -O2 -pipe -static -s -pthread -DONLINE_JUDGE -DBOJ -Wreturn-type -fdiagnostics-column-unit=byte
    -Wno-error=incompatible-pointer-types -Wno-error=int-conversion -Wno-error=implicit-int
  # On ARM a char has no sign, a product is not rounded before it is added, and a division by zero gives 0.
  arm_flags: -fsigned-char -ffp-contract=off -fsanitize=integer-divide-by-zero -fsanitize-undefined-trap-on-error
  command: '{tool} {flags} -o .out/solution {sources} {helpers}/temporary_file.o -lm'
  dialects:
    - flags: -Werror=implicit-function-declaration
    - flags: -include stdio.h -include stdlib.h -include string.h -include math.h -include ctype.h -include stdbool.h
        -Wno-error=implicit-function-declaration
      note: It did not compile as written, so the usual headers were included for it.
    - flags: ''
    - flags: -fpermissive
  messages:
    in_source: '^[^:\n]+:\d+:\d+: (?:fatal )?error: |undefined reference to |multiple definition of '
    killed: '^[\w.+-]+: (?:fatal error|internal compiler error): (?:Killed signal|Terminated signal|ld terminated with signal (?:9|15) )'
    too_large: '^[\w.+-]+: (?:fatal error|internal compiler error): .*File size limit exceeded'
    no_main: 'undefined reference to .main.$'
    framework: 'fatal error: (cmocka|check|unity|CUnit|criterion)[./].*No such file'
run:
  command: '{flags} ../program/solution'
driver:
  helpers:
    files: [interface.h, channel.h, snapshot.h, snapshot.c, values.c, nodes.c, wire.c]
    command: '{tool} -O2 -U_FORTIFY_SOURCE -r -o .out/driver.o snapshot.c values.c nodes.c wire.c'
  joined: .joined.c
  compile: '{tool} {flags} -Wl,--wrap=main,--trace-symbol=main
            -Wl,--wrap=clock,--wrap=clock_gettime,--wrap=gettimeofday,--wrap=time,--wrap=getrandom
            -Wl,--wrap=getrusage,--wrap=times
            -Wl,--wrap=_ZNSt13random_device9_M_getvalEv
            -o .out/solution {sources} {helpers}/driver.o
            {helpers}/temporary_file.o -lm'
  inspect: '{tool} {flags} -fsyntax-only -fdump-tree-original=.out/.definitions {sources}'
  # The third part of a table is its width, or the length of each row. LeetCode has the result's length passed back.
  variants: [{}, {rows_type: size_t}, {rows_type: int}, &leetcode {sized: 'yes', rows_type: int}]
  letter_variants: [{sized: 'yes', rows_type: int, letters: 'yes'}]
  class_variants: [*leetcode]
  messages:
    in_driver: '^umpire-driver:'
    in_linking: 'error: ld returned'
    has_main: '^\S+: \S+: definition of main$'
    definition: '^;; Function (){entry} '
    never_returns: 'In function .{entry}.:\n(?:(?:\s|\S+:\d+:).*\n)*?\S+:\d+:\d+: warning: (?:no return statement|control reaches end)'
  repairs:
    - when: '^umpire-driver:.*error: (?:redefinition of|conflicting types for) .{callback}\b.*\n(?:\s.*\n)*([^:\n]+):(\d+):(\d+): note: previous definition'
      find: '\b{callback}\b'
      with: 'umpire_mock_{{function}}(void); {{>prototype.mustache}}; __typeof__(umpire_mock_{{function}}()) umpire_own_{{function}}'
      note: '{}, line {}: its own version of the callback was renamed, so that the judge is asked.'
  can_pause: true
  noise: '^.*umpire-driver.*\n'
  needs_result_shape: true
  export: {files: [export.mustache]}
nodes:
  defined: '\bstruct\s+{name}\s*\{'
  before: "\n#line 1\n"
  definitions:
    ListNode: 'struct ListNode { int val; struct ListNode* next; };'
    TreeNode: 'struct TreeNode { int val; struct TreeNode* left; struct TreeNode* right; };'
symptoms: symptoms.yaml
probes:
  audit:
    without: -static -s -fsanitize-undefined-trap-on-error
    flags: -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -static-libasan -static-libubsan
    environment: ['ASAN_OPTIONS=detect_leaks=0:symbolize=0:quarantine_size_mb=16:alloc_dealloc_mismatch=0']
    reads_memory_map: true
    finding: 'runtime error: (.*)|AddressSanitizer: ([\w-]+-(?:overflow|underflow|free|scope|overlap)|SEGV)|(Assertion .* failed)'
  crash: &sanitizers
    without: -static -s -O2 -fsanitize-undefined-trap-on-error
    # The checks that are left out find what is undefined by the letter, and works with every compiler.
    # It halts as it runs: where the compiler knows of the halt, it reuses the register by which gdb finds variables.
    flags: -g -fno-pie -no-pie -fsanitize=address,undefined,float-cast-overflow -fsanitize-recover=all
      -fno-sanitize=alignment,vptr,shift-base,nonnull-attribute,pointer-overflow,vla-bound,bool,enum
      --param=asan-use-after-return=0 -static-libasan -static-libubsan
    precompiles: true
    objects:
      files: [probe/crash.c, probe/core.c, probe/core.h, probe/places.c, probe/places.h]
      command: '{tool} -O1 -r -nostdlib -o .out/probe.o -x c crash.c -x c core.c -x c places.c -lbacktrace'
    files: [probe/umpire_values.py]
    helpers: {files: [probe/no_sleep.c], command: '{tool} -shared -fPIC -o .out/no_sleep.so -x c no_sleep.c'}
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
      files: [probe/profile.c, probe/places.c, probe/places.h]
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
    string: [char*, char*, 'calloc(1, 1)']
    letter: [char, char, "' '"]
    ListNode: [struct ListNode*, struct ListNode*, 'NULL']
    TreeNode: [struct TreeNode*, struct TreeNode*, 'NULL']
    void: [void, void, '']
  array: '{}*'
  empty_array: 'NULL'
  reserved: answer auto case char const default double float int long short signed switch
