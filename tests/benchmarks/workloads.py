"""The packages, programs and classes that the benchmarks use."""
import random
import shutil
import subprocess
from pathlib import Path

from measuring import REFERENCE, ROOT

DART_MAIN = '\n#include <stdio.h>\nint main() { char s[32]; scanf("%s", s); printf("%d\\n", solution(s)); }\n'

# Fixed questions leave the cost of the dialogue with no thinking to hide it.
QUICK_PLAYER = r"""#include <stdio.h>
int main() {
  char line[32];
  fgets(line, 32, stdin);
  for (int i = 0; i < 5; ++i) { printf("? %d\n", 1234 + 1111 * i); fflush(stdout); fgets(line, 32, stdin); }
  puts("! 1357");
}"""

JAVA_FIRST_CANDIDATE = """class Solution {
    static int digits(int x) { return 1 << x / 1000 | 1 << x / 100 % 10 | 1 << x / 10 % 10 | 1 << x % 10; }
    public int solution(int n, java.util.function.Function<Integer, String> submit) {
        int[] secrets = new int[3024];
        int count = 0;
        for (int x = 1234; x <= 9876; ++x)
            if (digits(x) % 2 == 0 && Integer.bitCount(digits(x)) == 4) secrets[count++] = x;
        for (; n > 0 && count > 1; --n) {
            int question = secrets[0], kept = 0;
            String heard = submit.apply(question);
            for (int i = 0; i < count; ++i) {
                int strikes = 0, common = Integer.bitCount(digits(question) & digits(secrets[i]));
                for (int unit = 1; unit <= 1000; unit *= 10)
                    if (question / unit % 10 == secrets[i] / unit % 10) ++strikes;
                if (heard.charAt(0) - '0' == strikes && heard.charAt(3) - '0' == common - strikes)
                    secrets[kept++] = secrets[i];
            }
            count = kept;
        }
        return secrets[0];
    }
}"""

# They are here to be compiled, and do not answer right.
JAVA_PROGRAM = """import java.util.*;
public class Main {
    public static void main(String[] arguments) {
        Map<Character, Integer> counts = new TreeMap<>();
        for (char sign : new Scanner(System.in).next().toCharArray()) counts.merge(sign, 1, Integer::sum);
        System.out.println(counts);
    }
}"""
KOTLIN_PROGRAM = "fun main() = println(readln().groupingBy { it }.eachCount().toSortedMap())"

BASEBALL_FUNCTION = """function:
  parameters: [{name: n, type: int}]
  callbacks: [{name: submit, parameters: [int], returns: string}]
  returns: int
"""

DART_LOOP = "\nimport sys\nfor line in open(sys.argv[1]):\n    solution(line[:-1])\n"
BASEBALL_LOOP = """
for digits in permutations("123456789", 4):
    secret = "".join(digits)
    solution(6, lambda question: reply_to(str(question), secret))
"""


def put(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def static_binary(source: Path, output: Path) -> Path:
    compiler = "gcc" if source.suffix == ".c" else "g++"
    subprocess.run([compiler, "-O2", "-w", "-static", "-s", "-o", output, source], check=True)
    return output


def dart_binary(work: Path) -> Path:
    source = put(work / "dart.c", (REFERENCE / "dart/accepted/by_throw.c").read_text() + DART_MAIN)
    return static_binary(source, work / "dart-binary")


def dart_records(work: Path) -> Path:
    lister = static_binary(ROOT / "testcases/dart/generators/every_input.cpp", work / "every-input")
    return put(work / "records", subprocess.check_output([lister], text=True))


def dart_package(work: Path, count: int, is_function: bool = False) -> Path:
    folder = work / f"dart{count}{'-function' * is_function}"
    if is_function:
        put(folder / "umpire.yaml", "function: {parameters: [{name: record, type: string}], returns: int}")
    names: dict[str, object] = {}
    exec((REFERENCE / "dart/accepted/three_lists.py").read_text(), names)
    solution = names["solution"]
    assert callable(solution)
    put(folder / "problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 2, memory: 512}\n")
    for number, record in enumerate(dart_records(work).read_text().split()[:: 970299 // count][:count]):
        put(folder / f"data/secret/{number:04}.in", record + "\n")
        put(folder / f"data/secret/{number:04}.ans", f"{solution(record)}\n")
    return folder


def baseball_package(work: Path, count: int) -> Path:
    folder = work / f"baseball{count}"
    put(folder / "problem.yaml", "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 10}\n")
    shutil.copytree(ROOT / "testcases/baseball/output_validator", folder / "output_validator", dirs_exist_ok=True)
    for number in range(count):
        put(folder / f"data/secret/{number:04}.in", "6 1357\n")
    return folder


def mixed_class(folder: Path, size: int) -> Path:
    """Each student's file is distinct, so none is built from the cache."""
    solutions = sorted((REFERENCE / "dart/accepted").iterdir())
    for number in range(size):
        solution = solutions[number % len(solutions)]
        comment = "#" if solution.suffix == ".py" else "//"
        put(
            folder / f"student{number:03}{solution.suffix}", f"{comment} {folder.name} {number}\n{solution.read_text()}"
        )
    return folder


def padded_class(folder: Path, size: int) -> Path:
    """All in one language and on one solution, so that every pair is compared, each with 100 lines of its own."""
    solution = (REFERENCE / "dart/accepted/three_lists.py").read_text()
    pick = random.Random(size).choice
    for number in range(size):
        lines = (f"    a {pick(['=', '+=', '^='])} {pick(['abs', 'len', 'int'])}(b) {pick('+*%&')} {pick(range(999))}\n"
                 for _ in range(100))
        put(folder / f"student{number:04}.py", solution + "def scratch(a, b):\n" + "".join(lines))
    return folder
