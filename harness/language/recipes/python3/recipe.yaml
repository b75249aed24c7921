name: Python
extensions: [.py, .py3]
packages: {apt: python3, dnf: python3, pacman: python, zypper: python3, conda: python}
tool: python3
version: '{tool} --version'
oldest: '3.8'
package_codes: [python3numpy]
main_files: [__main__.py, main.py]
declared_encoding: '(\A(?:[ \t]*(?:#.*)?\n)?[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)'
encoding_names: {latin-1: latin1, latin_1: latin1, ms949: cp949, euc_kr: cp949, euc-kr: cp949, euckr: cp949}
compile:
  readable: &python ['{tool}', '{prefix}/lib/python3*', '{prefix}/lib/libpython3*', '{prefix}/local/lib/python3*', /etc/python3*,
                     /etc/alternatives/libblas*, /etc/alternatives/liblapack*]
  helpers: {files: [umpire_inspect.py, umpire_traits.py]}
  command: '{tool} -I -S -W ignore {helpers}/umpire_inspect.py {signature} {main} {sources}'
  keeps_sources: true
  messages: {in_source: '^(?:Syntax|Indentation|Tab)Error: '}
run:
  command: '{tool} -s -B {flags} ../program/{main}'
  warm: '{tool} -s -B {helpers}/umpire_start.py ../program/{main}'
  helpers: {files: [_multiprocessing.py, sitecustomize.py, umpire_copies.py, umpire_start.py]}
  readable: *python
  environment: [PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0, OPENBLAS_NUM_THREADS=1]
  solution_environment: ['PYTHONPATH={helpers}']
  pairs_sockets: true
  out_of_memory: '^MemoryError'
  too_deep: '^RecursionError'
  older_language: {name: Python 2, sign: 'Missing parentheses in call to .print|name .(?:raw_input|xrange). is not defined'}
  missing_library: '^ModuleNotFoundError: No module named .(\w+)'
  library_packages:
    numpy: {apt: python3-numpy, dnf: python3-numpy, pacman: python-numpy}
    scipy: {apt: python3-scipy, dnf: python3-scipy, pacman: python-scipy}
    sortedcontainers: {apt: python3-sortedcontainers, dnf: python3-sortedcontainers, pacman: python-sortedcontainers}
driver:
  helpers:
    files: [umpire_driver.py, umpire_resuming.py, umpire_wire.py]
    command: ['{tool}', -I, -S, -c, 'import glob, py_compile; [py_compile.compile(name, f".out/{name}c", doraise=True) for name in glob.glob("*.py")]']
  run: '{tool} -s -B {flags} {helpers}/umpire_wire.pyc'
  warm: '{tool} -s -B -X umpire_warm {helpers}/umpire_wire.pyc'
  can_pause: true
  noise: '^  File "[^"]*umpire_(?:driver|wire)\.py".*\n(?:    .*\n)*'
  export: {files: [export.mustache]}
symptoms: symptoms.yaml
probes:
  crash: &frames {files: [probe/umpire_crash.py, probe/umpire_record.py], run_flags: '{helpers}/umpire_crash.py'}
  memory: *frames
  time: {files: [probe/umpire_time.py, probe/umpire_record.py], run_flags: '{helpers}/umpire_time.py'}
spelling:
  types:
    int: [int, int, '0']
    long: [int, int, '0']
    double: [float, float, '0.0']
    bool: [bool, bool, 'False']
    string: [str, str, "''"]
    ListNode: [ListNode, ListNode, None]
    TreeNode: [TreeNode, TreeNode, None]
    void: [None, None, None]
  comment: '#'
  array: 'list[{}]'
  empty_array: '[]'
  reserved: answer as class def del from global in is lambda pass with yield
