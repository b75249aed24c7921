"""A real process for each way that a run can end."""
import pytest
from driving import grade, package, umpire, write


@pytest.fixture
def echo(tmp_path):
    return package(tmp_path / "echo", {"secret/1": (7, 7)})


def graded(problem, name, source, *flags):
    return grade(problem, write(problem.parent / name, source), *flags)


@pytest.mark.parametrize(
    "source, verdict, explanation",
    [
        ("while True: pass", "TLE", "0.3 s of CPU"),
        ("import time; time.sleep(30)", "TLE", "wall time"),
        ("import time; time.sleep(0.6); print(7)", "AC", ""),
        ("while True: print('x' * 9999)", "OLE", "8 MiB"),
        ("import os; print(7, flush=True); os.abort()", "RTE", "SIGABRT"),
        ("import sys; print(7); sys.exit('last words')", "RTE", "exited with code 1: last words"),
        ("print('7  \\r\\n\\r\\n', end='')", "AC", ""),
        ("print(7, 7)", "WA", "expected no more output"),
        ("pass", "WA", "the output ended"),
        ("def f(:", "CE", "a.py"),
    ],
)
def test_batch_runs(echo, source, verdict, explanation):
    result = graded(echo, "a.py", source, "--time-limit", 0.3)
    assert result["verdict"] == verdict
    assert explanation in result["message"]


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.c", "#include <stdlib.h>\nint main() { for (;;) *(volatile char*)malloc(4000) = 1; }"),
        ("a.cpp", "#include <vector>\nint main() { std::vector<char> v(1LL << 45); return v[5]; }"),
        ("huge.c", "#include <stdlib.h>\nint main() { *(volatile char*)malloc(1LL << 45) = 1; }"),
        ("deep.c", "int f(int n) { volatile char a[999]; a[0] = n; return f(n + 1) + a[0]; }\nint main() { f(0); }"),
        ("a.py", "kept = []\nwhile True: kept.append('x' * 10**6)"),
        ("a.js", "const kept = []; for (;;) kept.push(new Array(100000).fill(1.5));"),
        (
            "A.java",
            "class A { public static void main(String[] a) { var kept = new java.util.ArrayList<long[]>();"
            " for (;;) kept.add(new long[100000]); } }",
        ),
        (
            "a.cs",
            "class A { static void Main() { var kept = new System.Collections.Generic.List<string>();"
            " for (;;) kept.Add(new string('x', 100000)); } }",
        ),
    ],
)
def test_too_much_memory_is_mle_in_every_language(echo, name, source):
    assert graded(echo, name, source, "--memory-limit", 64, "--time-limit", 20)["verdict"] == "MLE"


@pytest.mark.parametrize(
    "name, source",
    [
        (
            "a.c",
            "#include <stdio.h>\nint f(int n) { volatile char a[999]; a[0] = 0; return n ? f(n - 1) + a[0] : 7; }\n"
            'int main() { printf("%d", f(80000)); }',
        ),
        (
            "A.java",
            "class A { static int f(int n) { return n == 0 ? 7 : f(n - 1); }"
            " public static void main(String[] a) { System.out.println(f(500000)); } }",
        ),
        ("a.js", "function f(n) { return n ? f(n - 1) + 0 : 7; } console.log(f(300000));"),
        (
            "a.cs",
            "class A { static int F(int n) { return n == 0 ? 7 : F(n - 1) * 1 + n - n; }"
            " static void Main() { System.Console.WriteLine(F(1000000)); } }",
        ),
    ],
)
def test_recursion_may_use_the_memory_limit_as_stack(echo, name, source):
    assert graded(echo, name, source, "--time-limit", 10)["verdict"] == "AC"


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.js", "for (;;) console.log('x'.repeat(9999));"),
        (
            "A.java",
            'class A { public static void main(String[] a) { for (;;) System.out.println("x".repeat(9999)); } }',
        ),
    ],
)
def test_runtimes_that_survive_a_failed_write_still_get_ole(echo, name, source):
    assert graded(echo, name, source, "--time-limit", 10)["verdict"] == "OLE"


def test_wild_output_is_bounded_and_leaves_the_terminal_alone(echo):
    source = write(
        echo.parent / "a.py",
        r"""
        import os
        os.write(1, b"\x1b[2J\x00\xff\xea\xb0")
        for _ in range(200):
            os.write(2, b"\x1b]0;title\x07" + "가".encode() * 40000)""",
    )
    result = grade(echo, source)
    assert result["verdict"] == "WA"
    assert len(result["cases"][0]["stderr"]) < 10000
    assert not set(umpire("grade", echo, source, code=1).stdout) & set("\x1b\x00\x07")


@pytest.mark.parametrize(
    "source, reason",
    [
        ('#include "/dev/zero"', "/dev/zero"),
        ("#define A(x) x+x+x+x+x+x+x+x+x+x\n#if A(A(A(A(A(A(A(A(A(A(1))))))))))\n#endif", "the compiler ran out of"),
        ("#define A(x) x x x x x x x x x x\nA(A(A(A(A(A(int ;@))))))", "the compiler"),
    ],
)
def test_a_stalled_or_flooded_compiler_is_ce(tmp_path, source, reason):
    problem = package(
        tmp_path / "p", {"secret/1": (7, 7)}, "limits: {time_limit: 1, compilation_time: 2}", time_limit=0
    )
    result = graded(problem, "a.cpp", source)
    assert result["verdict"] == "CE"
    assert reason in result["message"]


@pytest.mark.parametrize("output, verdict", [("0.5004", "AC"), ("0.502", "WA"), ("nan", "WA"), ("inf", "WA")])
def test_a_tolerance_passes_only_numbers(tmp_path, output, verdict):
    problem = package(
        tmp_path / "p",
        {"secret/1": (0, 0.5)},
        files={"data/secret/test_group.yaml": "output_validator_args: [float_tolerance, '1e-3']"},
    )
    assert graded(problem, "a.py", f"print('{output}')")["verdict"] == verdict


@pytest.mark.parametrize("kind", ["pass-fail", "interactive"])
@pytest.mark.parametrize("validator", ["import os; os.abort()", "import time; time.sleep(99)", "pass"])
def test_a_broken_validator_is_a_judge_error(tmp_path, kind, validator):
    problem = package(tmp_path / "p", {"secret/1": (7, 7)}, f"type: {kind}", {"output_validator/v.py": validator}, 0.2)
    result = graded(problem, "a.py", "print(7)")
    assert result["verdict"] == "JE"
    assert "validator" in result["message"]


@pytest.mark.parametrize(
    "source, verdict, explanation",
    [
        ("input(); print('? 12', flush=True)\nwhile True: pass", "WA", "from 1000 to 9999"),
        ("import os; input(); print('? 12', flush=True); os.abort()", "WA", "from 1000 to 9999"),
        ("input(); print('! 1357', flush=True)\nwhile True: pass", "TLE", "CPU"),
        ("import os; input(); print('! 1357', flush=True); os.abort()", "RTE", "SIGABRT"),
        ("import os; input(); print('? 1234', flush=True); os.abort()", "RTE", "SIGABRT"),
        ("pass", "WA", "without an answer"),
        ("while True: print('? 1234')", "WA", "question 7 is over the limit"),
        ("import time; input(); time.sleep(1.5); print('! 1357')", "AC", ""),
        ("input(); print(' ?  1234 \\r', flush=True); input(); print('! 1357\\r')", "AC", ""),
    ],
)
def test_dialogues(tmp_path, source, verdict, explanation):
    result = grade(
        "baseball", write(tmp_path / "a.py", source), "--input", "6 1357", "--time-limit", 1, "--form", "program"
    )
    assert result["verdict"] == verdict
    assert explanation in result["message"]


def test_forgetting_to_flush_is_explained_without_waiting_out_the_limit(tmp_path):
    source = write(
        tmp_path / "a.c",
        """
        #include <stdio.h>
        int main() { char reply[9]; int n; scanf("%d", &n); printf("? 1234\\n"); scanf("%s", reply); }""",
    )
    result = grade("baseball", source, "--time-limit", 10000)
    assert (result["verdict"], result["score"]) == ("TLE", 0)
    assert "flush" in result["message"]


def test_node_loses_no_output_at_exit(tmp_path):
    problem = package(tmp_path / "p", {"secret/1": (7, "7\n" * 900_000)})
    assert graded(problem, "a.js", "console.log('7\\n'.repeat(900000)); process.exit(0);")["verdict"] == "AC"


def test_a_borderline_tle_is_run_again(tmp_path, public_folder):
    problem = package(tmp_path / "p", {"secret/1": (7, 7)}, time_limit=1)
    marker = public_folder / "ran"
    source = write(
        tmp_path / "a.py",
        f"""
        import os, time
        while not os.path.exists('{marker}') and time.process_time() < 1.1:
            pass
        open('{marker}', 'a').write('x')
        print(7)""",
    )
    result = grade(problem, source, "--isolation", "none")
    assert (result["verdict"], marker.read_text()) == ("AC", "xx")
