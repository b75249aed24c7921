"""A function's case beside a plain program that reads the same values into the same kind of structure."""
import json
import random
import statistics
import subprocess
from pathlib import Path

from measuring import BUILD, show
from workloads import put

UMPIRE = BUILD / "umpire"
COUNT = 10**6
ROUNDS = 5
TYPES = {"ints": "int[]", "longs": "long[]", "pairs": "int[][]"}
EXTENSIONS = {"c": "c", "cpp": "cpp", "csharp": "cs", "java": "java", "javascript": "js", "python3": "py"}
LENGTHS = {"c": "a_len", "cpp": "a.size()", "csharp": "a.Length", "java": "a.length", "javascript": "a.length"}

# Each reads a count and then a value or a pair a line, in the quick way that people use in its language.
C = (
    "#include <stdio.h>\n#include <stdlib.h>\nvoid* volatile kept;\n"
    'int main() { int n; scanf("%%d", &n); %s kept = a; printf("%%d", n); }'
)
CPP = (
    "#include <iostream>\n#include <vector>\nusing namespace std;\n"
    "int main() { ios::sync_with_stdio(false); int n; cin >> n; %s cout << a.size(); }"
)
CSHARP = (
    "using System; class A { static void Main() { var input = new System.IO.StreamReader(Console.OpenStandardInput());"
    " int n = int.Parse(input.ReadLine()); %s Console.Write(a.Length); } }"
)
JAVA = (
    "import java.io.*; import java.util.*; class Main { public static void main(String[] z) throws Exception {"
    " var in = new BufferedReader(new InputStreamReader(System.in)); int n = Integer.parseInt(in.readLine());"
    " %s System.out.println(a.length); } }"
)
JAVASCRIPT = "const lines = require('fs').readFileSync(0, 'utf8').trim().split('\\n').slice(1); console.log(%s.length);"
PYTHON = "import sys\nsys.stdin.readline()\nprint(len(%s))"
EACH = "for (int i = 0; i < n; ++i)"
PLAIN = {
    ("c", "ints"): C % f'int* a = malloc(4 * n); {EACH} scanf("%d", a + i);',
    ("c", "longs"): C % f'long long* a = malloc(8 * n); {EACH} scanf("%lld", a + i);',
    ("c", "pairs"): C % f'int** a = malloc(8 * n); {EACH} a[i] = malloc(8), scanf("%d %d", a[i], a[i] + 1);',
    ("cpp", "ints"): CPP % "vector<int> a(n); for (auto& x : a) cin >> x;",
    ("cpp", "longs"): CPP % "vector<long long> a(n); for (auto& x : a) cin >> x;",
    ("cpp", "pairs"): CPP % "vector<vector<int>> a(n, vector<int>(2)); for (auto& x : a) cin >> x[0] >> x[1];",
    ("csharp", "ints"): CSHARP % f"var a = new int[n]; {EACH} a[i] = int.Parse(input.ReadLine());",
    ("csharp", "longs"): CSHARP % f"var a = new long[n]; {EACH} a[i] = long.Parse(input.ReadLine());",
    ("csharp", "pairs"): CSHARP % (
        f"var a = new int[n][]; {EACH} a[i] = Array.ConvertAll(input.ReadLine().Split(), int.Parse);"
    ),
    ("java", "ints"): JAVA % f"var a = new int[n]; {EACH} a[i] = Integer.parseInt(in.readLine());",
    ("java", "longs"): JAVA % f"var a = new long[n]; {EACH} a[i] = Long.parseLong(in.readLine());",
    ("java", "pairs"): JAVA % (
        f"var a = new int[n][]; {EACH} {{ var t = new StringTokenizer(in.readLine());"
        " a[i] = new int[] {Integer.parseInt(t.nextToken()), Integer.parseInt(t.nextToken())}; }"
    ),
    ("javascript", "ints"): JAVASCRIPT % "lines.map(Number)",
    ("javascript", "longs"): JAVASCRIPT % "lines.map(BigInt)",
    ("javascript", "pairs"): JAVASCRIPT % "lines.map((line) => line.split(' ').map(Number))",
    ("python3", "ints"): PYTHON % "list(map(int, sys.stdin))",
    ("python3", "longs"): PYTHON % "list(map(int, sys.stdin))",
    ("python3", "pairs"): PYTHON % "[list(map(int, line.split())) for line in sys.stdin]",
}


def one_case(folder: Path, text: str) -> Path:
    put(folder / "problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 20, memory: 512}\n")
    put(folder / "data/secret/1.in", text + "\n")
    put(folder / "data/secret/1.ans", f"{COUNT}\n")
    return folder


def cost_of(problem: Path, solution: Path) -> tuple[float, float]:
    """What counts against the case's limits: milliseconds of CPU, and MiB."""
    report = subprocess.run([UMPIRE, "grade", problem, solution, "--json", "-"], capture_output=True, check=True)
    case = json.loads(report.stdout)["results"][0]["cases"][0]
    return case["cpu_ms"], case["memory_kib"] / 1024


def drivers(work: Path) -> None:
    chance = random.Random(1)
    for kind, declared in TYPES.items():
        bound = 10**18 if kind == "longs" else 10**9
        rows = [[chance.randrange(-bound, bound) for _ in range(2 if kind == "pairs" else 1)] for _ in range(COUNT)]
        argument = [row if kind == "pairs" else row[0] for row in rows]
        as_function = one_case(work / f"{kind}-function", json.dumps(argument))
        put(as_function / "umpire.yaml", f"function: {{parameters: [{{name: a, type: '{declared}'}}], returns: int}}")
        lines = [str(COUNT), *(" ".join(map(str, row)) for row in rows)]
        as_program = one_case(work / f"{kind}-program", "\n".join(lines))
        for language, extension in EXTENSIONS.items():
            starter = subprocess.check_output([UMPIRE, "show", as_function, "--language", language], text=True)
            length = "a_rows" if (language, kind) == ("c", "pairs") else LENGTHS.get(language, "len(a)")
            function = put(work / f"function.{extension}", starter.replace("return answer", f"return {length}"))
            program = put(work / f"program.{extension}", PLAIN[language, kind])
            pairs = [(cost_of(as_function, function), cost_of(as_program, program)) for _ in range(ROUNDS)]
            for index, (measure, unit) in enumerate((("time", "ms"), ("memory", "MiB"))):
                ours, plain = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
                ratio = statistics.median(a[index] / b[index] for a, b in pairs)
                show(f"a million {kind}, {language} function / program, {measure}", ratio,
                     f"{ours:.1f} / {plain:.1f} {unit}", at_most=1.5)
