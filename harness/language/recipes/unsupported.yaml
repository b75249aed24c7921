# Languages that we do not run, so that their files are named for what they are. A user's recipe takes precedence.
{.swift: Swift, .rb: Ruby, .scala: Scala, .hs: Haskell, .php: PHP, .pl: Prolog or Perl, .plg: Prolog,
 .lisp: Lisp, .ml: OCaml, .pas: Pascal, .lua: Lua, .dart: Dart, .r: R, .m: Objective-C, .fs: F#,
 .vb: Visual Basic, .d: D, .jl: Julia, .zig: Zig, .adb: Ada, .awk: AWK, .f95: Fortran, .f90: Fortran, .py2: Python 2,
 .bash: Bash, .p: Pascal, .ipynb: Jupyter Notebook, .ctd: Checktestdata, .viva: VIVA}
