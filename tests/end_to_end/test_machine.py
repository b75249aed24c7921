"""A fault of the machine leads to another run or to a judge error, never to a verdict."""
import ctypes
import errno
import os
import re
import resource
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from driving import checked_report, grade, package, report, running_below, start, umpire, wait_until, write, write_tree

SLEEPER = "import ctypes, time\nctypes.CDLL(None).prctl(15, b'sleeper')\ntime.sleep(1)\nprint(7)"
DEEP = (
    "#include <stdio.h>\nint f(int n) { volatile char a[999]; a[0] = 0; return n ? f(n - 1) + a[0] : 7; }\n"
    'int main() { printf("%d", f(50000)); }'
)


@pytest.fixture
def echo(tmp_path):
    return package(tmp_path / "echo", {"secret/1": (7, 7)})


def limited(kind, soft, hard=None):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (soft, soft if hard is None else hard))}


@contextmanager
def grading(*arguments, **options):
    process = start("grade", *arguments, "--json", "-", **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def result_of(process):
    return checked_report(process.communicate()[0])["results"][0]


def solution_below(process, but=()):
    def is_running_its_case(pid):
        # The paused interpreter that it is a copy of has the same command line.
        with suppress(OSError):
            return Path(f"/proc/{pid}/comm").read_text() == "sleeper\n" and pid not in but

    return wait_until(lambda: list(filter(is_running_its_case, running_below(process.pid, "program/solution"))))[0]


@pytest.mark.parametrize("whom", ["umpire", "solution"])
def test_being_suspended_past_the_wall_limit_costs_nothing(tmp_path, whom):
    problem = package(tmp_path / "p", {"secret/1": (7, "7\n" * 100000)}, time_limit=0.5)
    with grading(problem, write(tmp_path / "a.py", SLEEPER + "\nprint('7\\n' * 99999)")) as process:
        solution = solution_below(process)
        target = process.pid if whom == "umpire" else solution
        os.kill(target, signal.SIGSTOP)
        time.sleep(3.5)
        os.kill(target, signal.SIGCONT)
        assert result_of(process)["verdict"] == "AC"


@pytest.mark.parametrize("kills, verdict", [(1, "AC"), (3, "JE")])
def test_a_kill_from_outside_is_run_again_and_then_named(echo, tmp_path, kills, verdict):
    with grading(echo, write(tmp_path / "a.py", SLEEPER)) as process:
        killed = []
        for _ in range(kills):
            killed.append(solution_below(process, killed))
            os.kill(killed[-1], signal.SIGKILL)
        result = result_of(process)
    assert result["verdict"] == verdict and ("from outside" in result["message"]) == (verdict == "JE")


def test_a_solution_that_kills_itself_is_not_excused(echo, tmp_path):
    assert grade(echo, write(tmp_path / "a.py", "import os; os.kill(os.getpid(), 9)"))["verdict"] == "RTE"


def dialogue(folder, validator, time_limit):
    return package(folder, {"secret/1": (7, 7)}, "type: interactive", {"output_validator/v.c": validator}, time_limit)


def test_a_slow_validator_is_not_the_solutions_time(tmp_path):
    validator = 'int main() { int n; usleep(2500000); puts("5"); fflush(stdout); scanf("%d", &n); return 42; }'
    problem = dialogue(tmp_path / "p", validator, 0.5)
    assert grade(problem, write(tmp_path / "a.py", "print(input())"))["verdict"] == "AC"


@pytest.mark.parametrize(
    "source", ["import os; os.read(os.pipe()[0], 1)", "import os; os.write(os.pipe()[1], bytes(1 << 20))"]
)
def test_waiting_on_a_pipe_of_its_own_is(tmp_path, source):
    problem = dialogue(tmp_path / "p", "int main() { getchar(); return 43; }", 0.2)
    assert grade(problem, write(tmp_path / "a.py", source))["verdict"] == "TLE"


def test_a_hundred_thousand_rounds_pass_on_a_busy_core(tmp_path):
    validator = (
        'int main() { for (int i = 100000, n; i >= 0; --i) { printf("%d\\n", i); fflush(stdout);'
        ' if (scanf("%d", &n) != 1 || n != i) return 43; } return 42; }'
    )
    player = 'int main() { for (int n = 1; n; fflush(stdout)) { scanf("%d", &n); printf("%d\\n", n); } }'
    problem = dialogue(tmp_path / "p", validator, 3)
    (problem / "problem.yaml").write_text((problem / "problem.yaml").read_text().replace("time: 3", "time: 60"))
    one_core = {"preexec_fn": lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})}
    hogs = [subprocess.Popen(["timeout", "300", "sh", "-c", "while :; do :; done"], **one_core) for _ in range(3)]
    try:
        assert grade(problem, write(tmp_path / "a.c", player), **one_core)["verdict"] == "AC"
    finally:
        for hog in hogs:
            hog.terminate()
            hog.wait()


def test_a_hard_limit_is_named_and_a_soft_one_lifted(echo, tmp_path):
    deep = write(tmp_path / "a.c", DEEP)
    result = grade(echo, deep, **limited(resource.RLIMIT_STACK, 8 << 20))
    assert result["verdict"] == "JE" and "ulimit -s 8192" in result["message"]
    assert grade(echo, deep, **limited(resource.RLIMIT_STACK, 8 << 20, -1))["verdict"] == "AC"
    assert "ulimit -s 8192" in umpire("doctor", code=None, **limited(resource.RLIMIT_STACK, 8 << 20)).stdout


def test_a_java_compiler_that_is_told_to_stop_is_no_compile_error(tmp_path):
    problem = package(tmp_path / "p", {"secret/1": (7, 7)}, time_limit=9)
    source = "class Stopped { public static void main(String[] a) { System.out.println(7); } }"
    process = start("grade", problem, write(tmp_path / "a.java", source))
    wait_until(lambda: running_below(process.pid, "UmpireInspect") or process.poll() is not None)
    time.sleep(0.2)  # By then it has taken the signal over.
    for compiler in running_below(process.pid, "UmpireInspect"):
        with suppress(ProcessLookupError):
            os.kill(compiler, signal.SIGTERM)
    assert "AC" in process.communicate()[0]


def test_a_limit_on_cpu_time_is_named(tmp_path):
    problem = package(tmp_path / "p", {"secret/1": (7, 7)}, time_limit=9)
    busy = write(tmp_path / "a.py", "import time\nwhile time.process_time() < 3: pass\nprint(7)")
    assert "ulimit -t 2" in grade(problem, busy, **limited(resource.RLIMIT_CPU, 2))["message"]


def test_a_limit_that_cannot_be_the_cause_excuses_nothing(echo, tmp_path):
    for source, verdict in (("print(8)", "WA"), ("exit(1)", "RTE"), ("def (", "CE")):
        result = grade(echo, write(tmp_path / "a.py", source), **limited(resource.RLIMIT_STACK, 8 << 20))
        assert result["verdict"] == verdict


def test_a_fault_is_not_journalled(echo, tmp_path):
    command = ["gradebook", write_tree(tmp_path / "class", {"red.c": DEEP}), "--problems", echo]
    assert "ulimit" in umpire(*command, code=3, **limited(resource.RLIMIT_STACK, 8 << 20)).stdout
    shown = umpire(*command).stdout
    assert "100  AC" in shown and "1 graded now" in shown


def denying(call, error):
    """Options under which umpire finds that this system call fails."""
    def deny():
        allow, fail = 0x7FFF0000, 0x50000 + error
        library = ctypes.CDLL("libseccomp.so.2")
        library.seccomp_init.restype = ctypes.c_void_p
        rules = ctypes.c_void_p(library.seccomp_init(allow))
        library.seccomp_rule_add(rules, fail, library.seccomp_syscall_resolve_name(call.encode()), 0)
        assert library.seccomp_load(rules) == 0
    return {"preexec_fn": deny}


# Docker refuses to make a user namespace. Ubuntu 24.04 makes one, and refuses to let it mount.
@pytest.mark.parametrize("call", ["unshare", "mount"])
def test_without_user_namespaces_landlock_is_used_and_doctor_says_so(echo, tmp_path, call):
    options = denying(call, errno.EPERM)
    assert report("grade", echo, write(tmp_path / "a.py", "print(input())"), **options)["isolation"] == "landlock"
    no_kotlin = {"UMPIRE_KOTLIN": "/nonexistent"}
    checkup = umpire("doctor", env=no_kotlin, **options).stdout
    assert re.search("landlock +ok +umpire confines solutions with this", checkup)


def test_with_no_sandbox_a_class_is_matched_but_never_built(tmp_path):
    files = {"red/dart.py": "", "blue/mine.cpp": "int solution(string dartResult) { return 0; }"}
    command = ["gradebook", write_tree(tmp_path / "class", files), "--isolation", "landlock"]
    options = {**denying("landlock_create_ruleset", errno.ENOSYS), "env": {"XDG_CACHE_HOME": str(tmp_path / "cache")}}
    assert "cannot be confined" in umpire(*command, code=3, **options).stderr
    shown = umpire(*command, "--dry-run", **options)
    assert "red/dart.py" in shown.stdout and "its signature" in shown.stdout and "no file is built" in shown.stderr
    assert not [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]
