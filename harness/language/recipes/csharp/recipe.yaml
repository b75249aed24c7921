name: C#
extensions: [.cs]
package: mono-mcs
tool: mono
needs: ['{prefix}/lib/mono/4.5/mcs.exe']
version: '{tool} --version'
compile:
  readable: &mono ['{tool}', '{prefix}/lib/mono', '{prefix}/lib/libmono*', '{prefix}/lib/libMono*', /etc/mono]
  commands:
    - '{tool} {prefix}/lib/mono/4.5/mcs.exe -optimize+ -debug -unsafe -warn:0 -codepage:utf8 -langversion:latest
       -r:System.Numerics -out:out/solution.exe {sources}'
    # Where System.Numerics is not installed.
    - '{tool} {prefix}/lib/mono/4.5/mcs.exe -optimize+ -debug -unsafe -warn:0 -codepage:utf8 -langversion:latest
       -out:out/solution.exe {sources}'
run:
  command: '{tool} --debug ../program/solution.exe'
  readable: *mono
  environment: [MONO_DISABLE_SHARED_AREA=1, MONO_DEBUG=no-gdb-backtrace]
  reads_memory_map: true
  memory_overhead: 32
  out_of_memory: 'System\.OutOfMemoryException|StackOverflowException'
syntax:
  comment: '//.*|(?s:/\*.*?(?:\*/|\z))'
  string: '@\$?"(?:""|[^"])*"?|"(?:\\.|[^"\\\n])*"?|''(?:\\.[^''\n]*|[^''\\\n])'''
  is_program: '\bMain\s*\('
  reads_input: '\bConsole\s*\.\s*(?:Read|In\b|OpenStandardInput)|\bReadLine\s*\('
  framework: '^\s*using\s+(NUnit|Xunit|Microsoft\.VisualStudio\.TestTools)'
  defines: '\b{entry}\s*\(((?:[^()]|\([^()]*\))*)\)\s*(?:\{|=>)'
driver:
  file: UmpireMain.cs
  separate: true
  runtime: UmpireDriver.cs
  noise: '^\s+at .*(?:UmpireDriver|UmpireMain|System\.Reflection|wrapper ).*\n| \[0x[0-9a-f]+\]'
  rewrites:
    - {find: '\b(?:void|int|Task)\s+(Main)\s*\(', with: UmpireOwnMain}
    # Mono's compiler predates `namespace Name;`, and the name does not matter here.
    - {find: '^[ \t]*(namespace[ \t]+[\pL\w.]+[ \t]*;)', with: ''}
  types:
    int: [int, int, '0']
    long: [long, long, '0']
    double: [double, double, '0']
    bool: [bool, bool, 'false']
    string: [string, string, '""']
  array: '{}[]'
  empty_array: '{}'
  reserved: answer base case char checked class default double event fixed in int is lock long new object
    operator out params ref string
  callback_types: ['Func<{}>']
