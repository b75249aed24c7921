"""What a case costs in a language whose runtime is slow to start."""
import shutil
import subprocess
from functools import partial
from pathlib import Path

import workloads
from measuring import REFERENCE, bare, compare, grading
from workloads import put

PYTHON = "/usr/bin/python3"
DART = REFERENCE / "dart/accepted"
PROGRAMS = {
    "Main.java": 'public class Main { public static void main(String[] a) { System.out.println(new Solution().solution('
                 'new java.util.Scanner(System.in).next())); } }',
    "program.js": "console.log(solution(require('fs').readFileSync(0, 'utf8').trim()));",
    "program.cs": "class P { static void Main() { Console.WriteLine(new Solution().solution(Console.ReadLine())); } }",
    "program.py": "print(solution(input()))",
}


def as_program(work: Path, function: Path) -> Path:
    name = next(name for name in PROGRAMS if name.endswith(function.suffix))
    return put(work / name, function.read_text().replace("public class", "class") + "\n" + PROGRAMS[name] + "\n")


def compare_forms(work: Path, function: Path, count: int, floor: list[str | Path], rounds: int, at_most: float) -> None:
    """Whole runs of `grade -j 1`, to as many starts of an empty program."""
    for form, solution in (("function", function), ("program", as_program(work, function))):
        problem = workloads.dart_package(work, count, is_function=form == "function")
        grading(problem, solution)
        compare(
            f"{function.suffix[1:]} {form}: case / bare start",
            partial(grading, problem, solution, "-j", 1),
            partial(bare, count, "/dev/null", *floor),
            rounds,
            at_most=at_most,
        )


def python(work: Path) -> None:
    empty = put(work / "empty.py", "")
    compare_forms(work, DART / "three_lists.py", 300, [PYTHON, empty], 3, 0.25)
    # What is installed can add to every start, and so flatter the figures above.
    compare("python3 / python3 -S", *(partial(bare, 100, "/dev/null", PYTHON, *flag, empty) for flag in ([], ["-S"])))


def runtimes(work: Path) -> None:
    java = put(work / "Empty.java", "class Empty { public static void main(String[] arguments) {} }")
    subprocess.run(["javac", java], check=True)
    subprocess.run(["mcs", put(work / "empty.cs", "class Empty { static void Main() {} }")], check=True)
    for name, runtime, *arguments in (
        ("ByPattern.java", "java", "-cp", str(work), "Empty"),
        ("looking_ahead.js", "node", str(put(work / "empty.js", ""))),
        ("WithList.cs", "mono", str(work / "empty.exe")),
    ):
        compare_forms(work, DART / name, 89, [shutil.which(runtime) or runtime, *arguments], 3, 1.1)
