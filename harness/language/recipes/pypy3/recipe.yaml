name: PyPy
like: python3
optional: true
# A .py file is CPython's, unless its first line or --language says otherwise.
extensions: [.pypy3, .py, .py3]
package_codes: [python3]
packages: {apt: pypy3, dnf: pypy3, pacman: pypy3, conda: pypy3.9}
tool: pypy3
version: '{tool} --version'
oldest: '3.8'
compile:
  readable: &pypy ['{tool}', '{prefix}/lib/pypy3*', '{prefix}/lib/libpypy3*', '{prefix}/bin/libpypy3*']
  helpers: {files: [umpire_inspect.py, umpire_traits.py]}
  command: '{tool} -I -S -W ignore {helpers}/umpire_inspect.py {signature} {main} {sources}'
  keeps_sources: true
  messages: {in_source: '^(?:Syntax|Indentation|Tab)Error: '}
run:
  command: '{tool} -s -B {flags} ../program/{main}'
  readable: *pypy
  # It would size its young generation by the machine's cache.
  environment: [PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0, PYPY_GC_NURSERY=4MB]
  pairs_sockets: true
  has_virtual_machine: true
  memory_overhead: 96
  out_of_memory: '^MemoryError'
  too_deep: '^RecursionError'
  older_language: {name: Python 2, sign: 'Missing parentheses in call to .print|name .(?:raw_input|xrange). is not defined'}
driver:
  helpers: {files: [umpire_driver.py, umpire_wire.py]}
  run: '{tool} -s -B {flags} {helpers}/umpire_wire.py'
  noise: '^  File "[^"]*umpire_(?:driver|wire)\.py".*\n(?:    .*\n)*'
  export: {files: [export.mustache]}
