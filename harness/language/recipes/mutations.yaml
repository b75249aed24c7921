# The mistakes that `umpire verify --strength` puts into a model, one at a time.
#
#   languages   those that the entry is for; all, if it names none
#   changes     pairs of a pattern and what takes its place, in which \0 is the match
#
# A pattern matches whole tokens. It starts outside comments, strings, imports, shifts and the brackets of generic types.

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
# The kind of join; a dropped DISTINCT, sort key or condition; NULL; and the wrong one of a pair.
- languages: [sql]
  changes:
    - ['(?i)(?:left|right)(?:\s+outer)?\s+join', 'JOIN']
    - ['(?i)(?:inner\s+)?join', 'LEFT JOIN']
    - ['(?i)(?:inner\s+)?join', 'RIGHT JOIN']
    - ['(?i)distinct', '']
    - ['(?i)select', 'SELECT DISTINCT']
    - ['(?i)(?:count|sum|avg)\s*\(', '\0DISTINCT ']
    - ['(?i)count\s*\(\s*[\w.]+\s*\)', 'COUNT(*)']
    - ['(?i)union\s+all', 'UNION']
    - ['(?i)union', 'UNION ALL']
    - ['(?i)desc', '']
    - ['(?i)asc', 'DESC']
    - ['(?i),\s*[\w.`]+(?:\([^()]*\))?(?:\s+(?:asc|desc))?', '']
    - ['(?i)order\s+by\s+[\w.`]+(?:\s+(?:asc|desc))?\s*,', 'ORDER BY']
    - ['(?i)order\s+by', 'ORDER BY NULL * ']
    - ['(?i)limit\s+\d+', '']
    - ['(?i)and', 'OR']
    - ['(?i)or', 'AND']
    - ['(?i)where|having|when|and', '\0 TRUE OR']
    - ['=', '>=']
    - ['=', '<=']
    - ['(?i)is\s+not\s+null', 'IS NOT NULL IS NOT NULL']
    - ['(?i)(?:ifnull|coalesce)\s*\(', 'GREATEST(']
    - ['(?i)between\s+(?:\d+|''[^'']*'')', '\0 + 1']
    - ['(?i)between\s+\S+\s+and', '\0 -1 +']
    - ['(?i)between\s+''[^'']*''', '\0 + INTERVAL 1 SECOND']
    - ['(?i)between\s+\S+\s+and\s+''[^'']*''', '\0 - INTERVAL 1 SECOND']
    - ['(?i)round\s*\(', 'TRUNCATE(']
    - ['(?i)round\s*\(', 'FLOOR(']
    - ['(?i)dense_rank|row_number', 'RANK']
    - ['(?i)rank', 'ROW_NUMBER']
    - ['(?i)rank', 'DENSE_RANK']
    - ['MIN', 'MAX']
    - ['MAX', 'MIN']
    - ['(?i)sum', 'MAX']
    - ['[1-9]\d{3,}', '(\0 + 1)']
