name: Java
extensions: [.java]
package: default-jdk-headless
tool: javac
needs: ['{prefix}/bin/java']
version: '{tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -version'
compile:
  readable: &java ['{prefix}', /etc/java*]
  commands:
    - '{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xss64m -encoding UTF-8 -proc:none -nowarn
       -XDstringConcat=inline -cp out -d out {sources}'
run:
  command: '{prefix}/bin/java -XX:+UseSerialGC -XX:-UsePerfData -Xms{heap}m -Xmx{heap}m -Xmn32m -Xss{stack}m
            -Dfile.encoding=UTF-8 -cp ../program {main_type}'
  readable: *java
  pairs_sockets: true
  memory_overhead: 128
  out_of_memory: 'java\.lang\.(?:OutOfMemoryError|StackOverflowError)'
syntax:
  comment: '//.*|(?s:/\*.*?(?:\*/|\z))'
  string: '(?s:"""(?:\\.|[^\\])*?(?:"""|\z))|"(?:\\.|[^"\\\n])*"?|''(?:\\.[^''\n]*|[^''\\\n])'''
  is_program: '\bvoid\s+main\s*\('
  reads_input: '\bSystem\s*\.\s*(?:in|console)\b|\bFileDescriptor\.in\b'
  framework: '^\s*import\s+(?:static\s+)?(org\.junit|junit|org\.testng|org\.assertj)'
  defines: '\b{entry}\s*\(((?:[^()]|\([^()]*\))*)\)\s*(?:throws[^{;]*)?\{'
  names_file: '\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+)*(?:class|interface|enum|record)\s+([\pL\pM\w$]+)'
  declares_type: '\b(?:class|interface|enum|record)\s+([\pL\pM\w$]+)'
  declares_package: '^\s*package\s+([\pL\pM\w$.]+)'
  main_files: [Main.java, UmpireMain.java]
driver:
  file: '{main_type}.java'
  separate: true
  runtime: UmpireDriver.java
  runtime_command: '{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -XDstringConcat=inline -d out UmpireDriver.java'
  noise: '^\s+at (?:UmpireDriver|(?:Umpire)?Main\.main|java\.base/(?:jdk\.internal|java\.lang)\.reflect|jdk\.proxy).*\n'
  types:
    int: [int, Integer, '0']
    long: [long, Long, '0']
    double: [double, Double, '0']
    bool: [boolean, Boolean, 'false']
    string: [String, String, '""']
  array: '{}[]'
  empty_array: '{}'
  reserved: answer case char class default double final int long native new package short switch
  callback_types: ['Supplier<{}>', 'Function<{}>', 'BiFunction<{}>', '{Name}']
