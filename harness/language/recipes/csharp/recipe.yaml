name: C#
extensions: [.cs]
packages: {apt: mono-mcs libmono-system-numerics4.0-cil, dnf: mono-core, pacman: mono, zypper: mono-core, conda: mono}
tool: mono
needs: ['{prefix}/lib/mono/4.5/mcs.exe']
version: '{tool} --version'
compile:
  readable: ['{tool}', '{prefix}/lib/mono', '{prefix}/lib/libmono*', '{prefix}/lib/libMono*', /etc/mono,
             '{prefix}/etc/mono', /bin/sh, /usr/bin/as, /usr/bin/ld]
  flags: '{prefix}/lib/mono/4.5/mcs.exe -optimize+ -debug -unsafe -warn:0 -codepage:utf8 -langversion:latest -d:ONLINE_JUDGE;BOJ'
  command: '{tool} {flags} -out:.out/solution.exe {sources}'
  # The second is for a machine without System.Numerics.
  dialects: [{flags: '-r:System.Numerics'}, {flags: ''}]
  messages:
    in_source: '\berror CS\d+: '
    no_main: '^error CS5001:'
    framework: 'error CS02\d\d: The type or namespace name .(NUnit|Xunit|VisualStudio)\b'
  repairs:
    - when: '^([^(\n]+)\((\d+),\d+\): error CS1525: Unexpected symbol .;'
      find: '\bnamespace[ \t]+[\pL\w.]+[ \t]*;'
      with: ''
      note: '{}, line {}: the namespace was left out, since this compiler does not know that way to declare one.'
    - when: '^([^(\n]+)\((\d+),\d+\): error CS(?:0246|0103|1061):'
      find: '\bclass\s+{class}\b'
      prepends_unless: '\b(?:solution|Main)\s*\('
      with: 'using System; using System.Collections.Generic; using System.Linq; using System.Text; '
      note: '{}, line {}: it is written for a site that supplies the usual imports, so those were added.'
run:
  command: '{tool} --debug ../program/solution.exe'
  readable: ['{tool}', '{prefix}/lib/mono', '{prefix}/lib/libmono*', '{prefix}/lib/libMono*', /etc/mono, '{prefix}/etc/mono']
  environment: [MONO_DISABLE_SHARED_AREA=1, MONO_DEBUG=no-gdb-backtrace]
  reads_memory_map: true
  has_virtual_machine: true
  memory_overhead: 32
  out_of_memory: 'System\.OutOfMemoryException|StackOverflowException'
driver:
  helpers:
    files: [UmpireDriver.cs, UmpireNodes.cs, UmpireStatics.cs, UmpireWire.cs]
    command: '{tool} {prefix}/lib/mono/4.5/mcs.exe -optimize+ -out:.out/UmpireDriver.exe UmpireDriver.cs UmpireNodes.cs
              UmpireStatics.cs UmpireWire.cs'
    speed_up: '{tool} --aot=outfile=.out/UmpireDriver.exe.so UmpireDriver.exe'
  compile: '{tool} {flags} -target:library -out:.out/solution.dll {sources}'
  inspect: '{tool} {helpers}/UmpireDriver.exe {signature}'
  run: '{tool} --debug {helpers}/UmpireDriver.exe'
  starts_early: true
  noise: '^\s+at .*(?:UmpireDriver|System\.Reflection|wrapper ).*\n| \[0x[0-9a-f]+\]'
  export:
    files: [export.mustache]
    name: UmpireMain.cs
    repairs:
      - when: '^([^(\n]+)\((\d+),\d+\): error CS0017:'
        find: '\bMain\b'
        with: UmpireOwnMain
nodes:
  defined: '\bclass\s+{name}\b'
  definitions:
    ListNode: 'public class ListNode { public int val; public ListNode next;
               public ListNode(int val = 0, ListNode next = null) { this.val = val; this.next = next; } }'
    TreeNode: 'public class TreeNode { public int val; public TreeNode left; public TreeNode right;
               public TreeNode(int val = 0, TreeNode left = null, TreeNode right = null) {
               this.val = val; this.left = left; this.right = right; } }'
signs:
  state: '\b(?:Thread|ThreadPool|Task|Timer|AppDomain|SetEnvironmentVariable|CurrentCulture)\b'
  chance: '\bRandom\s*\(\s*\)|\b(?:NewGuid|Stopwatch|TickCount|UtcNow)\b|\.Now\b'
symptoms: symptoms.yaml
probes:
  overflow: {flags: -checked+}
spelling:
  types:
    int: [int, int, '0']
    long: [long, long, '0']
    double: [double, double, '0']
    bool: [bool, bool, 'false']
    char: [char, char, "' '"]
    string: [string, string, '""']
    ListNode: [ListNode, ListNode, 'null']
    TreeNode: [TreeNode, TreeNode, 'null']
    void: [void, void, '']
  array: '{}[]'
  empty_array: '{}'
  reserved: answer base case char checked class default double event fixed in int is lock long new object
    operator out params ref string
  callback_types: ['Func<{}>']
