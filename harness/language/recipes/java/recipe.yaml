name: Java
extensions: [.java]
package_codes: [javaalgs4]
packages: {apt: default-jdk-headless, dnf: java-devel, pacman: jdk-openjdk, zypper: java-devel, conda: openjdk}
tool: javac
needs: ['{prefix}/bin/java']
version: '{tool} -J-XX:+UseSerialGC -J-XX:-UsePerfData -version'
oldest: '11'
compile:
  readable: &java ['{prefix}', /etc/java*]
  helpers: &classes
    files: [UmpireClasses.java, UmpireDriver.java, UmpireInspect.java, UmpireNodes.java, UmpireServer.java, UmpireStatics.java,
            UmpireWire.java]
    command: '{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -XDstringConcat=inline -d .out
              UmpireClasses.java UmpireDriver.java UmpireInspect.java UmpireNodes.java UmpireServer.java UmpireStatics.java
              UmpireWire.java'
  flags: -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -Xms64m -cp {helpers}
  command: '{prefix}/bin/java {flags} UmpireInspect {signature} {main} {sources}'
  server: {command: '{prefix}/bin/java {flags} UmpireServer UmpireInspect', arguments: '{signature} {main} {sources}'}
  messages:
    in_source: '^[^:\n]+:\d+: error: '
    framework: '^\S+:\d+: error: package (org\.junit|junit|org\.testng|org\.assertj)\S* does not exist'
  repairs:
    # A site whose function is called `solution` supplies no imports.
    - when: '^([^:\n]+):(\d+): error: cannot find symbol'
      find: '\bclass\s+{class}\b'
      prepends_unless: '\b(?:solution|main)\s*\(|^\s*package\s'
      with: 'import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; '
      note: '{}, line {}: it is written for a site that supplies the usual imports, so those were added.'
run:
  # At the usual thresholds, a sixth of a short case goes to compiling the code that starts Java.
  flags: -XX:+UseSerialGC -XX:-UsePerfData -Xms{heap}m -Xmx{heap}m -Xmn32m -Xss{stack}m -Dfile.encoding=UTF-8
    -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000
    -XX:Tier3CompileThreshold=15000
  command: '{prefix}/bin/java {flags} -cp ../program {main}'
  readable: *java
  pairs_sockets: true
  has_virtual_machine: true
  memory_overhead: 128
  out_of_memory: 'java\.lang\.(?:OutOfMemoryError|StackOverflowError)'
driver:
  helpers: *classes
  run: '{prefix}/bin/java {flags} -cp {helpers} UmpireWire'
  starts_early: true
  noise: '^\s+at (?:Umpire(?:Driver|Wire)|java\.base/(?:jdk\.internal|java\.lang)\.reflect|jdk\.proxy).*\n'
  export: {files: [export.mustache, UmpireDriver.java, UmpireNodes.java, UmpireText.java], name: '{driver_type}.java', own_name: '{file_name}'}
nodes:
  defined: '\b(?:class|record)\s+{name}\b'
  definitions:
    ListNode: 'class ListNode { int val; ListNode next; ListNode() {} ListNode(int val) { this.val = val; }
               ListNode(int val, ListNode next) { this.val = val; this.next = next; } }'
    TreeNode: 'class TreeNode { int val; TreeNode left; TreeNode right; TreeNode() {} TreeNode(int val) { this.val = val; }
               TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; } }'
symptoms: symptoms.yaml
probes:
  crash:
    helpers:
      files: [probe/RuntimeException.java, probe/UmpireLocals.java, probe/UmpireValues.java]
      command: '{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -XDstringConcat=inline -d .out/patch
                --patch-module java.base=. RuntimeException.java UmpireLocals.java UmpireValues.java'
    run_flags: --patch-module java.base={helpers}/patch -XX:-OmitStackTraceInFastThrow
  time:
    helpers:
      files: [probe/UmpireSampler.java]
      command: '{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -XDstringConcat=inline -d .out/sampler
                UmpireSampler.java'
    # Without the last, a compiled loop cannot be stopped for a sample until it ends.
    run_flags: -Xbootclasspath/a:{helpers}/sampler -Djava.system.class.loader=UmpireSampler -XX:+UseCountedLoopSafepoints
  # A full heap says so by itself. So it was the stack that grew, and a smaller one gives a trace.
  memory: {run_flags: -Xss32m}
signs:
  state: '\b(?:Thread|Executors|Timer|ForkJoinPool)\b|\bset(?:Property|Properties|Default)\b|\bgetProperties\b|\bthread\s*[({]'
  chance: '\bRandom\s*\(\s*\)|\.random\w*\s*\(|\bRandom\s*\.|\b(?:ThreadLocalRandom|SecureRandom|currentTimeMillis|nanoTime)\b|\bshuffled?\s*\([^,()]*\)|\.now\s*\('
  hash_order: '\b(?:Set|Map)\s*\.\s*(?:of|ofEntries|copyOf)\b|\b(?:IdentityHashMap|identityHashCode)\b'
spelling:
  types:
    int: [int, Integer, '0']
    long: [long, Long, '0']
    double: [double, Double, '0']
    bool: [boolean, Boolean, 'false']
    char: [char, Character, "' '"]
    string: [String, String, '""']
    ListNode: [ListNode, ListNode, 'null']
    TreeNode: [TreeNode, TreeNode, 'null']
    void: [void, Void, '']
  array: '{}[]'
  empty_array: '{}'
  reserved: answer case char class default double final int long native new package short switch
  callback_types: ['Supplier<{}>', 'Function<{}>', 'BiFunction<{}>', '{Name}']
