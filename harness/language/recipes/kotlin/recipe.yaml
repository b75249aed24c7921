name: Kotlin
optional: true
extensions: [.kt]
# Debian's is 1.3, which is older than any judge's.
packages: {conda: kotlin}
tool: kotlinc
usual_folders: [/opt/kotlin/bin]
tool_is_script: true
tool_behind: '{prefix}/libexec/kotlin/bin/kotlinc'
builds_on: java
needs: ['{prefix}/lib/kotlin-compiler.jar', '{prefix}/lib/kotlin-stdlib.jar']
# Java 24 and later warn of what the compiler does, unless it is allowed. Earlier ones do not know those options.
version: '{base_prefix}/bin/java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -XX:+IgnoreUnrecognizedVMOptions
          --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Djava.io.tmpdir=.
          -cp {prefix}/lib/kotlin-compiler.jar org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -kotlin-home {prefix} -version'
oldest: '1.6'
compile:
  readable: ['{prefix}/lib', '{prefix}/build.txt']
  helpers: &classes
    files: [UmpireKotlin.java, ../java/UmpireClasses.java, ../java/UmpireDriver.java, ../java/UmpireInspect.java,
            ../java/UmpireNodes.java, ../java/UmpireServer.java, ../java/UmpireStatics.java, ../java/UmpireText.java,
            ../java/UmpireWire.java]
    command: '{base_tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -XDstringConcat=inline -d .out
              --release 11 UmpireKotlin.java UmpireClasses.java UmpireDriver.java UmpireInspect.java UmpireNodes.java
              UmpireServer.java UmpireStatics.java UmpireText.java UmpireWire.java'
  flags: -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -Xms256m -Xmx1g -Djava.io.tmpdir=.
    -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
    -Dfile.encoding=UTF-8 -cp {helpers}:{prefix}/lib/kotlin-compiler.jar:{prefix}/lib/kotlin-stdlib.jar
  command: '{base_prefix}/bin/java {flags} UmpireKotlin {prefix} {signature} {main} {sources}'
  server:
    command: '{base_prefix}/bin/java {flags} UmpireServer UmpireKotlin'
    arguments: '{prefix} {signature} {main} {sources}'
  messages:
    in_source: '^[^:\n]+:\d+:\d+: error: '
    framework: '^\S+:\d+:\d+: error: unresolved reference.*\nimport (org\.junit|kotlin\.test)'
  repairs:
    # A site whose function is called `solution` supplies no imports.
    - when: '^([^:\n]+):(\d+):\d+: error: unresolved reference'
      find: '\bclass\s+{class}\b'
      prepends_unless: '\b(?:solution|main)\s*\(|^\s*(?:package\s|@file)'
      with: 'import java.util.*; import kotlin.math.*; '
      note: '{}, line {}: it is written for a site that supplies the usual imports, so those were added.'
run:
  flags: -XX:+UseSerialGC -XX:-UsePerfData -Xms{heap}m -Xmx{heap}m -Xmn32m -Xss{stack}m -Dfile.encoding=UTF-8
    -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000
    -XX:Tier3CompileThreshold=15000
  command: '{base_prefix}/bin/java {flags} -cp ../program:{prefix}/lib/kotlin-stdlib.jar {main}'
  readable: ['{prefix}/lib/kotlin-stdlib.jar']
  pairs_sockets: true
  has_virtual_machine: true
  memory_overhead: 128
  out_of_memory: 'java\.lang\.(?:OutOfMemoryError|StackOverflowError)'
driver:
  helpers: *classes
  run: '{base_prefix}/bin/java {flags} -cp {helpers}:{prefix}/lib/kotlin-stdlib.jar UmpireWire'
  starts_early: true
  noise: '^\s+at (?:Umpire(?:Driver|Wire)|java\.base/(?:jdk\.internal|java\.lang)\.reflect|jdk\.proxy).*\n'
  export: {files: [export.mustache], name: '{driver_type}.kt', embedded: 'Umpire(?:Driver|Nodes|Text)\b.*\.class$'}
nodes:
  defined: '\bclass\s+{name}\b'
  definitions:
    ListNode: 'class ListNode(var `val`: Int) { var next: ListNode? = null }'
    TreeNode: 'class TreeNode(var `val`: Int) { var left: TreeNode? = null; var right: TreeNode? = null }'
symptoms: ../java/symptoms.yaml
probes:
  crash:
    helpers:
      files: [../java/probe/RuntimeException.java, ../java/probe/UmpireLocals.java, ../java/probe/UmpireValues.java]
      command: '{base_tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -XDstringConcat=inline -d .out/patch
                --patch-module java.base=. RuntimeException.java UmpireLocals.java UmpireValues.java'
    run_flags: --patch-module java.base={helpers}/patch -XX:-OmitStackTraceInFastThrow
  time:
    helpers:
      files: [../java/probe/UmpireSampler.java]
      command: '{base_tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -XDstringConcat=inline -d .out/sampler
                UmpireSampler.java'
    # Without the last, a compiled loop cannot be stopped for a sample until it ends.
    run_flags: -Xbootclasspath/a:{helpers}/sampler -Djava.system.class.loader=UmpireSampler -XX:+UseCountedLoopSafepoints
  # A full heap says so by itself. So it was the stack that grew, and a smaller one gives a trace.
  memory: {run_flags: -Xss32m}
signs:
  state: '\b(?:Thread|Executors|Timer|ForkJoinPool)\b|\bset(?:Property|Properties|Default)\b|\bgetProperties\b|\bthread\s*[({]'
  chance: '\bRandom\s*\(\s*\)|\.random\w*\s*\(|\bRandom\s*\.|\b(?:ThreadLocalRandom|SecureRandom|currentTimeMillis|nanoTime)\b|\bshuffled?\s*\([^,()]*\)|\.now\s*\('
spelling:
  types:
    int: [Int, Int, '0', IntArray]
    long: [Long, Long, '0L', LongArray]
    double: [Double, Double, '0.0', DoubleArray]
    bool: [Boolean, Boolean, 'false', BooleanArray]
    char: [Char, Char, "' '", CharArray]
    string: [String, String, '""']
    ListNode: ['ListNode?', 'ListNode?', 'null']
    TreeNode: ['TreeNode?', 'TreeNode?', 'null']
    void: [Unit, Unit, '']
  array: 'Array<{}>'
  empty_array: 'arrayOf()'
  reserved: answer as class do fun in interface is object package val var when
