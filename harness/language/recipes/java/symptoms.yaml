# What Java, Kotlin and their machine say, and what it means. docs/diagnosis.md describes the keys.
compile_error: '^([^:\n]+):(\d+):(?:\d+:)? error: (.*)'
trace_place: '^\s+at [^/\s]+\((.+):(\d+)\)$'
dead_thread: '^Exception in thread'
faults:
  - {cause: out_of_bounds, when: '\w*IndexOutOfBoundsException: [Ii]ndex:? (?P<index>-?\d+)(?: out of bounds for |, ?)(?:length|Size:) (?P<length>\d+)'}
  - {cause: out_of_bounds, when: '\w*IndexOutOfBoundsException(?:: String index out of range: (?P<index>-?\d+))?.*'}
  - {cause: input_ended, when: 'NoSuchElementException.*\n\s+at \S*(?:Scanner|StringTokenizer)\.|NullPointerException.*(?:readLine\(\)|\n\s+at \S*StringTokenizer\.<init>)|ReadAfterEOFException|NumberFormatException: (?:null|Cannot parse null)'}
  - {cause: out_of_bounds, when: 'NoSuchElementException.*\n\s+at \S*(?:Itr|Iterator)\.next'}
  - {cause: empty, when: 'EmptyStackException|NoSuchElementException.*|NullPointerException.*\.(?:poll|peek)\w*\(\)" is null'}
  - {cause: missing_key, when: 'NullPointerException.*Map\.get\(Object\)" is null'}
  - {cause: no_object, when: 'NullPointerException.*|UninitializedPropertyAccessException.*'}
  - {cause: divide, when: 'ArithmeticException: (?:/ by zero|BigInteger divide by zero|Division by zero)'}
  - {cause: overflow, when: 'ArithmeticException: (?:integer|long) overflow'}
  - {cause: number_too_large, when: '(?:NumberFormat|InputMismatch)Exception: For input string: "-?\d{10,}"'}
  - {cause: not_a_number, when: '(?:NumberFormat|InputMismatch)Exception.*'}
  - {cause: bad_size, when: 'NegativeArraySizeException.*'}
  - {cause: recursion, when: 'StackOverflowError'}
  - {cause: memory, when: 'OutOfMemoryError.*'}
  - {cause: other, when: '\b(?:java|kotlin)\.[\w.]+(?:Exception|Error)\b.*'}
slow_calls:
  - {call: '\.next(?:Int|Long|Double|Line)?\(\)', reads: true, only: '\bScanner\b', instead: 'BufferedReader, StringTokenizer'}
  - {call: '\bSystem\.out\.print|^\s*print(?:ln)?\(', instead: StringBuilder}
