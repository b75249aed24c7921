# Languages that we do not run, so that their files are named for what they are.
{.kt: Kotlin, .go: Go, .rs: Rust, .swift: Swift, .rb: Ruby, .ts: TypeScript, .scala: Scala, .hs: Haskell, .php: PHP,
 .pl: Prolog or Perl, .lisp: Lisp, .ml: OCaml, .pas: Pascal, .lua: Lua, .dart: Dart, .sql: SQL, .r: R, .m: Objective-C,
 .fs: F#, .vb: Visual Basic, .d: D, .jl: Julia, .zig: Zig, .py2: Python 2, .ipynb: Jupyter Notebook,
 .ctd: Checktestdata, .viva: VIVA}
