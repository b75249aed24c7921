"""A case that starts as a copy of a waiting runtime, or ahead of its turn, must not be able to tell."""
import subprocess
import textwrap

import pytest
from driving import function_package, grade, package, write

PROGRAMS = {
    "main": """
        import __main__, os, pickle, sys
        class Point: pass
        print(__name__, __main__.Point is Point, type(pickle.loads(pickle.dumps(Point()))).__name__, len(sys.argv))
        print(sorted(vars(__main__)), __spec__, __package__, os.path.dirname(__file__).endswith(sys.path[0][-4:]))""",
    "exit-handlers": """
        import atexit, sys
        atexit.register(print, "first"), atexit.register(print, "second")
        sys.exit()""",
    "flushed-before-handlers": """
        import atexit, os
        atexit.register(os._exit, 0), atexit.register(os.write, 1, b"second")
        print("first")""",
    "closed-by-a-frame": "import sys\ndef main():\n    out = open(1, 'w')\n    print(7)\n    sys.exit()\nmain()",
    "frozen": "import gc\nout = open(1, 'w')\ngc.freeze()\nout.write('7')",
    "rebound": "import builtins, time\nprint(7)\nbuiltins.any = builtins.type = time.process_time = None",
    "only-named": "import sys\ndecimal = 1\nprint('decimal' in sys.modules)",
    "finalizers": """
        class Writer:
            def __del__(self): print("finalized")
        writer = Writer()""",
    "unflushed-file": "out = open(1, 'w')\nout.write(open(0).read())",
    "replaced-stdout": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(input())",
    "late-thread": """
        import threading, time
        threading.Thread(target=lambda: time.sleep(0.05) or print("late")).start()""",
    "streams": """
        import io, os, sys
        print(sys.stdin.encoding, sys.stdout.line_buffering, sys.stdin.seekable(), os.fstat(0).st_size)
        print(io.BytesIO(os.read(0, 99)).read(), repr(sys.stdin.read()), open("/dev/stdin").read())""",
    "recursion": """
        import sys
        def deepest(n):
            try: return deepest(n + 1)
            except RecursionError: return n
        print(sys.getrecursionlimit(), deepest(0))
        sys.setrecursionlimit(5000)
        print(sys.getrecursionlimit(), deepest(0))""",
    "seeded-random": "import random\nrandom.seed(input())\nprint(random.random())",
    "signal": """
        import os, signal
        signal.signal(signal.SIGUSR1, lambda *_: print("caught"))
        os.kill(os.getpid(), signal.SIGUSR1), signal.raise_signal(signal.SIGUSR1)""",
}


def with_answers(folder, answer, count=3):
    return package(folder, {f"secret/{number}": (7, answer) for number in range(count)})


def test_a_copys_clock_shows_the_time_that_it_is_charged(tmp_path):
    source = "import dataclasses, decimal, statistics, time; input(); print(time.process_time() > 0.008)"
    assert grade(with_answers(tmp_path / "p", "True"), write(tmp_path / "a.py", source))["verdict"] == "AC"


def test_python_cases_are_copies(tmp_path):
    solution = write(tmp_path / "a.py", "import sys; input(); print('umpire_copies' in sys.modules)")
    assert grade(with_answers(tmp_path / "warm", True), solution)["verdict"] == "AC"
    assert grade(with_answers(tmp_path / "cold", False), solution, "--isolation", "none")["verdict"] == "AC"


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_prints_what_it_does_under_plain_python(tmp_path, name):
    solution = write(tmp_path / "a.py", textwrap.dedent(PROGRAMS[name]))
    with write(tmp_path / "input", "7\n").open() as given:
        plain = subprocess.check_output(["/usr/bin/python3", solution], stdin=given, text=True,
                                        env={"LC_ALL": "C.UTF-8"})
    assert plain.strip()
    result = grade(with_answers(tmp_path / "p", plain), solution, "--all-cases")
    assert result["verdict"] == "AC", result["message"]


@pytest.mark.parametrize(
    "source, verdict, shown",
    [
        ("print(7); raise SystemExit(3)", "RTE", "code 3"),
        ("print(7)\n1 / 0", "RTE", "ZeroDivisionError"),
        ("while True: pass", "TLE", ""),
        ("import time; time.sleep(60)", "TLE", ""),
        ("hoard = b'x' * 200_000_000; print(7)", "MLE", ""),
    ],
)
def test_failures_keep_their_verdicts_and_show_nothing_of_ours(tmp_path, source, verdict, shown):
    limit = 0.2 if verdict == "TLE" else 5
    result = grade(with_answers(tmp_path / "p", 7, 1), write(tmp_path / "a.py", source), "--time-limit", limit)
    assert result["verdict"] == verdict and shown in str(result) and "umpire_start" not in str(result)


def test_each_case_has_random_numbers_of_its_own(tmp_path):
    solution = write(tmp_path / "a.py", "import random; print(random.getrandbits(60))")
    cases = grade(with_answers(tmp_path / "p", 7, 6), solution, "--all-cases", "-j", 1)["cases"]
    assert len({case["message"] for case in cases}) == 6


def test_a_solutions_own_module_takes_the_place_of_a_usual_one(tmp_path):
    write(tmp_path / "work/heapq.py", "ours = 7")
    write(tmp_path / "work/main.py", "import heapq; input(); print(heapq.ours)")
    assert grade(with_answers(tmp_path / "p", 7), tmp_path / "work")["verdict"] == "AC"


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.js", "const loaded = Date.now();\nfunction solution(n) { const waited = Date.now() - loaded;"
                 "while (Date.now() < loaded + 800); return waited > 400 ? 0 : n; }"),
        ("A.java", "class Solution { static long loaded = System.nanoTime(); int solution(int n) throws Exception {"
                   "long waited = System.nanoTime() - loaded; Thread.sleep(800); return waited > 4e8 ? 0 : n; } }"),
        ("a.cs", "using System; public class Solution { static int loaded = Environment.TickCount;"
                 "public int solution(int n) { int waited = Environment.TickCount - loaded;"
                 "System.Threading.Thread.Sleep(800); return waited > 400 ? 0 : n; } }"),
    ],
)
def test_a_runtime_started_early_runs_none_of_the_solution_before_its_case(tmp_path, name, source):
    problem = function_package(tmp_path / "p", "int solution(int n)", {f"secret/{n}": (n, n) for n in (1, 2, 3)})
    result = grade(problem, write(tmp_path / name, source), "-j", 1, "--time-limit", 5)
    assert result["verdict"] == "AC"
