"""Whether a diagnosis measures the growth of methods whose growth is known, and how long explaining takes."""
import json
import random
import statistics
import subprocess
import sys
import textwrap
import time
from pathlib import Path

from measuring import BUILD, show
from workloads import put

ITEMS = 200_000
MIX = "s = (s * 31 + {}) % 1000003"
# Each has its exponent, its body in C++ or Java, and its body in Python. A logarithm counts as 0.1.
METHODS = {
    "long steps": (1.0, "for (int i = 0; i < n; ++i) for (int k = 0; k < 4000; ++k) " + MIX.format("a[i] + k") + ";",
                   "for x in a:\n    for k in range(300): " + MIX.format("x + k")),
    "many searches": (1.1, "SORT; for (int i = 0; i < n; ++i) for (int k = 0; k < 400; ++k) { int lo = 0, hi = n - 1;"
                      " while (lo < hi) { int m = (lo + hi) / 2; if (a[m] < a[i] - 7919 * k) lo = m + 1; else hi = m; }"
                      " s += lo; }",
                      "a.sort()\nfor x in a:\n    for k in range(150): s += bisect.bisect(a, x - 7919 * k)"),
    "roots": (1.5, "for (int i = 0; i < n; ++i) for (int d = 1; d * d <= 200 * n; ++d) " + MIX.format("a[i] % d") + ";",
              "for x in a:\n    for d in range(1, math.isqrt(n)): s += x % d"),
    "pairs": (2.0, "for (int i = 0; i < n; ++i) for (int j = 0; j < i; ++j) " + MIX.format("a[i] + a[j]") + ";",
              "for i in range(n):\n    for j in range(i): s += a[i] < a[j]"),
    "insertion sort": (2.0, "for (int i = 1; i < n; ++i) for (int j = i; j > 0 && a[j] < a[j - 1]; --j)"
                       " { int t = a[j]; a[j] = a[j - 1]; a[j - 1] = t; } s = a[n / 2];",
                       "for i in range(n):\n"
                       "    while i and a[i] < a[i - 1]: a[i], a[i - 1], i = a[i - 1], a[i], i - 1"),
    "linear search": (2.0, "for (int i = 0; i < n; ++i) { int j = 0; while (a[j] != a[i]) ++j; s += j; }",
                      "for x in a: s += a.index(x)"),
    "a search for each pair": (2.1, "SORT; for (int i = 0; i < n; ++i) for (int j = 0; j < i; ++j) {"
                               " int lo = 0, hi = n - 1; while (lo < hi) { int m = (lo + hi) / 2;"
                               " if (a[m] < a[i] - a[j]) lo = m + 1; else hi = m; } s += lo; }",
                               "a.sort()\nfor x in a:\n    for y in a: s += bisect.bisect(a, x - y)"),
    "triples": (3.0, "for (int i = 0; i < n; ++i) for (int j = 0; j < i; ++j) for (int k = 0; k < j; ++k) "
                + MIX.format("(a[i] ^ a[j] ^ a[k])") + ";", "for t in itertools.combinations(a, 3): s += sum(t)"),
    "every range's sum": (3.0, "for (int i = 0; i < n; ++i) for (int j = i; j < n; ++j) { long t = 0;"
                          " for (int k = i; k <= j; ++k) t += a[k]; s ^= t; }",
                          "for i in range(n):\n    for j in range(i, n): s ^= sum(a[i:j + 1])"),
    "quadruples": (4.0, "for (int i = 0; i < n; ++i) for (int j = 0; j < n; ++j) for (int k = 0; k < n; ++k)"
                   " for (int l = 0; l < n; ++l) " + MIX.format("(a[i] ^ a[j] ^ a[k] ^ a[l])") + ";",
                   "for t in itertools.product(a, repeat=4): s += max(t)"),
}
CPP = """#include <bits/stdc++.h>
int main() { int n; scanf("%d", &n); std::vector<int> a(n); for (int& x : a) scanf("%d", &x); long s = 0;
BODY
printf("%ld", s); }"""
JAVA = """import java.io.*;
class Main { public static void main(String[] args) throws IOException {
StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in)); in.nextToken(); int n = (int) in.nval;
int[] a = new int[n]; for (int i = 0; i < n; ++i) { in.nextToken(); a[i] = (int) in.nval; } long s = 0;
BODY
System.out.println(s); } }"""
PYTHON = "import bisect, itertools, math\nn, s = int(input()), 0\na = list(map(int, input().split()))\nBODY\nprint(s)"


def one_large_test(work: Path) -> Path:
    problem, numbers = work / "large", random.Random(1)
    put(problem / "problem.yaml", "problem_format_version: 2025-09\nname: Large\nlimits: {time_limit: 0.5}\n")
    put(problem / "umpire.yaml", textwrap.dedent(f"""\
        layout: [n, 'a[n]']
        inputs: ['1 <= n <= {ITEMS}', '0 <= a[i] <= 10^9']
        """))
    put(problem / "data/secret/1.in", f"{ITEMS}\n{' '.join(str(numbers.randrange(10**9)) for _ in range(ITEMS))}\n")
    put(problem / "data/secret/1.ans", "0\n")
    return problem


def explain(problem: Path, solution: Path) -> tuple[float | None, float]:
    """The exponent, and the seconds from the verdict's line to the end."""
    report = solution.with_suffix(".json")
    command: list[str | Path] = [BUILD / "umpire", "grade", problem, solution, "--explain", "--json", report]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None and process.stdout.readline()
        began = time.perf_counter()
        process.communicate()
    result = json.loads(report.read_text())["results"][0]
    assert result["verdict"] == "TLE", solution
    return result.get("diagnosis", {}).get("exponent"), time.perf_counter() - began


def measure_growths(work: Path, condition: str) -> None:
    problem = one_large_test(work)
    wrong, waits = [], []
    for name, (known, braced, indented) in METHODS.items():
        texts = {"cpp": CPP.replace("BODY", braced.replace("SORT", "std::sort(a.begin(), a.end())")),
                 "java": JAVA.replace("BODY", braced.replace("SORT", "java.util.Arrays.sort(a)")),
                 "py": PYTHON.replace("BODY", indented)}
        for extension, text in texts.items():
            exponent, seconds = explain(problem, put(work / f"Main.{extension}", text))
            waits.append(seconds)
            if exponent is None or abs(exponent - known) > 0.3:
                wrong.append(f"{name}, {extension}: {exponent}")
    show(f"exponents within 0.3, of {len(waits)}, {condition}", len(waits) - len(wrong), "; ".join(wrong), at_least=27)
    show(f"explaining a time-out, median seconds, {condition}", statistics.median(waits), f"at most {max(waits):.1f} s")


def diagnoses(work: Path) -> None:
    measure_growths(work, "idle")
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
        try:
            measure_growths(work, "a core busy")
        finally:
            busy.kill()
