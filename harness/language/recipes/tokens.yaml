# How `umpire similar` splits each language into tokens. Languages in one entry are compared with each other.
#
#   comment, string   patterns, tried where a token may start; an unfinished one runs to the end of its line or file
#   nested_comment    its opening and its closing
#   fenced_string     a pattern for the opening, and the closing with {} for the pattern's group
#   after_operator    a literal that can stand only where a value is due
#   statements        what ends one: `semicolons`, `lines` (and semicolons), or `indentation` (lines and colons)
#   imports           words that start a statement which says nothing of its author
#   any_case          all its names are compared, in any case
#   words, functions  names that no author chooses; the second only where they are called
- languages: [c, cpp]
  comment: '//(?:.*\\\n)*.*|/\*(?s:.*?)(?:\*/|\z)|#[ \t]*(?:include|pragma)\b.*'
  string: '(?:u8|[uUL])?(?:"(?:\\(?s:.)|[^"\\\n])*"?|''(?:\\.|[^''\\\n])*''?)'
  fenced_string: ['(?:u8|[uUL])?R"([^\s()\\]{0,16})\(', '){}"']
  statements: semicolons
  imports: using
  words: >-
    auto bool break case catch char class const constexpr continue default define delete do double else enum extern
    false float for goto if inline int long namespace new nullptr operator private public return short signed sizeof
    static struct switch template this throw true try typedef typename union unsigned void while NULL size_t int64_t
    std cin cout endl string vector map unordered_map set unordered_set pair tuple queue priority_queue deque bitset
  functions: >-
    printf scanf puts gets fgets getchar putchar getline malloc calloc free memset memcpy strlen strcmp strcpy atoi
    qsort abs pow sqrt min max swap sort reverse find accumulate lower_bound upper_bound isdigit stoi to_string
- languages: [java]
  comment: &slashes '//.*|/\*(?s:.*?)(?:\*/|\z)'
  string: '"""(?s:(?:\\.|.)*?)(?:"""|\z)|"(?:\\.|[^"\\\n])*"?|''(?:\\.|[^''\\\n])*''?'
  statements: semicolons
  imports: import package
  words: >-
    abstract assert boolean break byte case catch char class continue default do double else enum extends false final
    finally float for if implements instanceof int interface long new null private protected public return short static
    super switch this throw throws true try var void while System String Integer Long Math Arrays Collections Scanner
    StringBuilder BufferedReader List ArrayList Map HashMap Set HashSet Queue Deque ArrayDeque PriorityQueue
- languages: [csharp]
  comment: '//.*|/\*(?s:.*?)(?:\*/|\z)|#(?:end)?region\b.*'
  string: '(?:\$?@|@\$)"(?:""|[^"])*"?|\$?"(?:\\.|[^"\\\n])*"?|''(?:\\.|[^''\\\n])*''?'
  statements: semicolons
  imports: using
  words: >-
    as base bool break byte case catch char class const continue decimal default do double else enum false finally float
    for foreach if in int interface is long namespace new null object out private protected public readonly ref return
    static string struct switch this throw true try var void while Console Math Array List Dictionary HashSet Queue
    Stack StringBuilder
- languages: [kotlin]
  comment: '//.*'
  nested_comment: ['/*', '*/']
  string: '"""(?s:.*?)(?:"""|\z)|"(?:\\.|\$\{[^{}\n]*\}|[^"\\\n])*"?|''(?:\\.|[^''\\\n])*''?'
  statements: lines
  imports: import package
  words: >-
    as break catch class continue do downTo else false for fun if in is it null object private return step this throw
    true try until val var when while Int Long Double Boolean Char String Array IntArray List MutableList
  functions: print println readLine readln repeat listOf mutableListOf mutableMapOf intArrayOf minOf maxOf abs
- languages: [javascript, typescript]
  comment: *slashes
  string: '`(?:\\(?s:.)|[^`\\])*`?|"(?:\\(?s:.)|[^"\\\n])*"?|''(?:\\(?s:.)|[^''\\\n])*''?'
  after_operator: '/(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\\n\[])+/?[a-z]*'
  statements: lines
  imports: import
  words: >-
    async await break case catch class const continue default delete do else export false for function if in instanceof
    let new null of return switch this throw true try typeof undefined var while yield console process Math Number
    String Array Object Map Set BigInt JSON Infinity
  functions: require parseInt parseFloat isNaN
- languages: [go]
  comment: *slashes
  string: '`[^`]*`?|"(?:\\.|[^"\\\n])*"?|''(?:\\.|[^''\\\n])*''?'
  statements: lines
  imports: import package
  words: >-
    bool break byte case chan const continue default defer else false float64 for func go if int int64 interface map nil
    range return rune string struct switch true type var fmt bufio os sort strings strconv math
  functions: append cap copy delete len make min max new
- languages: [rust]
  comment: '//.*'
  nested_comment: ['/*', '*/']
  string: 'b?"(?:\\(?s:.)|[^"\\])*"?|b?''(?:\\.[^''\n]{0,9}|[^''\\\n])'''
  fenced_string: ['b?r(#*)"', '"{}']
  statements: semicolons
  imports: use
  words: >-
    as bool break char const continue else enum f64 false fn for i32 i64 if impl in let loop match mod move mut pub ref
    return self Self static str struct trait true u8 u32 u64 usize while Some None Ok Err Vec String Option HashMap
    HashSet VecDeque BinaryHeap std io print println vec format
- languages: [python3, pypy3]
  comment: '#.*'
  string: >-
    (?i:[rbuf]{0,2})(?:"""(?s:(?:\\.|.)*?)(?:"""|\z)|'''(?s:(?:\\.|.)*?)(?:'''|\z)|"(?:\\(?s:.)|[^"\\\n])*"?|'(?:\\(?s:.)|[^'\\\n])*'?)
  statements: indentation
  imports: import from
  words: >-
    False None True and as assert break class continue def del elif else except finally for global if in is lambda
    nonlocal not or pass raise return try while with yield int float
  functions: >-
    abs all any bin chr deque dict divmod enumerate filter input len list map max min ord pow print range reversed round
    set sorted str sum tuple zip Counter defaultdict permutations combinations product heappush heappop
- languages: [sql]
  comment: '#.*|--(?:[ \t].*|$)|/\*(?s:.*?)(?:\*/|\z)'
  string: '"(?:\\.|[^"\\])*"?|''(?:\\.|[^''\\])*''?'
  statements: semicolons
  any_case: true
# A language from a user's recipe. It has no words, so that only its punctuation and its literals are compared.
- languages: []
  comment: '//.*|/\*(?s:.*?)(?:\*/|\z)|#.*'
  string: '"(?:\\.|[^"\\\n])*"?|''(?:\\.|[^''\\\n])*'''
  statements: lines
