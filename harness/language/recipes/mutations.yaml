# The mistakes that `umpire verify --strength` puts into a model, one at a time.
#
#   languages   those that the entry is for; all, if it names none
#   changes     pairs of a pattern and what takes its place, in which \0 is the match
#
# A pattern matches whole tokens, outside comments, strings, imports, shifts and the brackets of generic types.

# A bound off by one, and the wrong one of a pair.
- changes:
    - ['<', '<=']
    - ['<=', '<']
    - ['>', '>=']
    - ['>=', '>']
    - ['[-+] ?1', '']
    - ['\d{1,3}', '(\0 + 1)']
    - ['\+=', '=']
    - ['min', 'max']
    - ['max', 'min']
# A dropped case, and an array that is too small.
- languages: [c, cpp, csharp, java, javascript, typescript, kotlin, go, rust]
  changes:
    - ['&&', '||']
    - ['\|\|', '&&']
    - ['[1-9]\d{3,}', '(\0 / 2)']
- languages: [c, cpp]
  changes:
    - ['if ?\(', '\00 && ']
    - ['lower_bound', 'upper_bound']
    - ['upper_bound', 'lower_bound']
    - ['long long(?: int)?|int64_t', 'int']
    - ['1LL', '1']
- languages: [csharp, java, javascript, typescript, kotlin]
  changes:
    - ['if ?\(', '\0false && ']
- languages: [go, rust]
  changes:
    - ['if', 'if false &&']
- languages: [csharp, java]
  changes:
    - ['long', 'int']
    - ['1L', '1']
- languages: [kotlin]
  changes:
    - ['\.toLong\(\)', '']
- languages: [python3, pypy3]
  changes:
    - ['and', 'or']
    - ['or', 'and']
    - ['if|elif', '\0 False and']
    - ['[1-9]\d{3,}', '(\0 // 2)']
    - ['bisect_left', 'bisect_right']
    - ['bisect_right', 'bisect_left']
# State that is not reset between tests.
- languages: [c, cpp, csharp, java, javascript, typescript, kotlin, go, rust]
  changes:
    - ['(?:std::|Arrays\.)?(?:memset|fill)\([^;\n]*\);', ';']
    - ['\w+(?:\[\w+\])?\.[cC]lear\(\);', ';']
- languages: [python3, pypy3]
  changes:
    - ['\w+(?:\[\w+\])?\.clear\(\)', 'None']
