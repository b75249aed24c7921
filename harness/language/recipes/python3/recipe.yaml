name: Python
extensions: [.py, .py3]
package: python3
tool: python3
version: '{tool} --version'
compile:
  readable: &python ['{tool}', '{prefix}/lib/python3*', '{prefix}/lib/libpython3*', '{prefix}/local/lib/python3*', /etc/python3*]
  commands:
    - ['{tool}', -I, -S, -c, 'import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")',
       './{own_file}']
run:
  command: '{tool} -s -B ../program/{main_file}'
  readable: *python
  environment: [PYTHONHASHSEED=0, OPENBLAS_NUM_THREADS=1]
  pairs_sockets: true
  out_of_memory: '^MemoryError'
syntax:
  comment: '#.*'
  string: '(?s:"""(?:\\.|[^\\])*?(?:"""|\z))|(?s:''''''(?:\\.|[^\\])*?(?:''''''|\z))|"(?:\\(?s:.)|[^"\\\n])*"?|''(?:\\(?s:.)|[^''\\\n])*''?'
  is_program: '^(?:if|while|for|with|try)\b|^[\pL\w][^\s:]*(?:\s*=.*)?\(.*[^:\n]$|^[\w, ]+=.*\(|^\w[\w.]*\($'
  reads_input: '\binput\s*\(|\bstdin\b|\bfileinput\b|\b(?:open|read)\s*\(\s*0'
  framework: '^(?:import|from)\s+(pytest|nose2?|hypothesis)\b'
  defines: '^\s*def\s+{entry}\s*\(([^)]*)\)|^{entry}\s*=\s*lambda\b'
  main_files: [__main__.py, main.py]
  declares_encoding: '(\A(?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+'
driver:
  file: umpire_main.py
  runtime: runtime.py
  noise: '^  File "umpire_main\.py".*\n(?:    .*\n)*'
  types:
    int: [int, int, '0']
    long: [int, int, '0']
    double: [float, float, '0.0']
    bool: [bool, bool, 'False']
    string: [str, str, "''"]
  array: 'list[{}]'
  empty_array: '[]'
  reserved: answer as class def del from global in is lambda pass with yield
