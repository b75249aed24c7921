"""What a case costs in a language whose runtime is slow to start."""
import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

import workloads
from measuring import REFERENCE, Word, bare, compare, grading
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

EMPTY_PROGRAMS = {
    "Empty.java": "class Empty { public static void main(String[] a) {} }",
    "empty.js": "",
    "empty.cs": "class Empty { static void Main() {} }",
}


def as_program(work: Path, function: Path) -> Path:
    name = next(name for name in PROGRAMS if name.endswith(function.suffix))
    return put(work / name, function.read_text().replace("public class", "class") + "\n" + PROGRAMS[name] + "\n")


def compare_to_bare(name: str, problem: Path, solution: Path, *floor: Word, at_most: float | None,
                    jobs: int = 1) -> None:
    """A whole run of `grade`, to as many runs of `floor`, one after another, as there are cases."""
    inputs = list(problem.glob("data/secret/*.in"))
    grading(problem, solution)
    ours = partial(grading, problem, solution, "-j", jobs)
    compare(name, lambda: jobs * ours(), partial(bare, len(inputs), inputs[0], *floor), at_most=at_most)


def python(work: Path) -> None:
    function, empty = DART / "three_lists.py", put(work / "empty.py", "")
    for form, solution in (("function", function), ("program", as_program(work, function))):
        problem = workloads.dart_package(work, 300, is_function=form == "function")
        compare_to_bare(f"Python {form}: case / bare start", problem, solution, PYTHON, empty, at_most=0.25)
    # What is installed can add to every start, and so flatter the figures above.
    start = partial(bare, 100, "/dev/null", PYTHON)
    compare("python3 / python3 -S", partial(start, empty), partial(start, "-S", empty))


def command_for(source: Path) -> list[Word]:
    """Builds it, and gives what a person would type to run it."""
    if source.suffix != ".js":
        subprocess.run(["javac" if source.suffix == ".java" else "mcs", source], check=True)
    words: dict[str, list[Word]] = {
        ".java": ["java", "-cp", source.parent, source.stem],
        ".js": ["node", source],
        ".cs": ["mono", source.with_suffix(".exe")],
    }
    runtime, *arguments = words[source.suffix]
    return [shutil.which(str(runtime)) or runtime, *arguments]


def runtimes(work: Path) -> None:
    functions, programs = workloads.dart_package(work, 89, is_function=True), workloads.dart_package(work, 89)
    solutions = {"Java": "ByPattern.java", "JavaScript": "looking_ahead.js", "C#": "WithList.cs"}
    for (language, function), (name, empty) in zip(solutions.items(), EMPTY_PROGRAMS.items()):
        start, program = command_for(put(work / name, empty)), as_program(work, DART / function)
        compare_to_bare(f"{language} function: case / bare start", functions, DART / function, *start, at_most=1.1)
        compare_to_bare("the same for each core, with none to spare", functions, DART / function, *start, at_most=None,
                        jobs=os.cpu_count() or 2)
        compare_to_bare(f"{language} program: case / its bare run", programs, program, *command_for(program),
                        at_most=1.1)
    java, *arguments = command_for(work / "Main.java")
    run = partial(bare, 89, next(programs.glob("data/secret/*.in")), java)
    compare("floor: Java's, with the serial collector / without",
            partial(run, "-XX:+UseSerialGC", *arguments), partial(run, *arguments), 3)
