"""One suite of misbehaviour, against each mode, as root and as an ordinary user."""
import os
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from driving import EVERY_EXTENSION, FIXTURES, cannot_confine, grade, package, require_language, umpire, write
from guessing import guessing_game, halving

NOBODY = 65534
ORDINARY = 54321


class Setting:
    """A user, a mode, and a folder that the user and the sandbox's own user may both write to."""

    def __init__(self, user, mode, installed, public_folder):
        self.mode = mode
        self.folder = Path(tempfile.mkdtemp(dir=public_folder))
        self.folder.chmod(0o777)
        self.installed = installed
        as_root = user == "root"
        if as_root and os.geteuid() != 0:
            pytest.skip("needs root")
        self.identity = {"user": ORDINARY, "group": ORDINARY} if os.geteuid() == 0 and not as_root else {}
        self.confined_identity = {"user": NOBODY, "group": NOBODY} if as_root else self.identity
        self.options = {
            "program": installed / "bin/umpire",
            "cwd": self.folder,
            **self.identity,
            "env": {"XDG_CACHE_HOME": str(public_folder / f"cache-{user}"), "USERS_TOKEN": "1"},
        }
        trial = umpire(
            "grade", "dart", write(self.folder / "empty.py", ""), "--isolation", mode, code=None, **self.options
        )
        if "cannot be confined" in trial.stderr:
            cannot_confine(trial.stderr)

    def own_file(self, name):
        """One that nothing but the sandbox keeps a confined program from."""
        path = write(self.folder / name, "private\n")
        if self.confined_identity:
            os.chown(path, self.confined_identity["user"], self.confined_identity["group"])
        return path

    def grade(self, problem, submission, *flags, mode=None):
        return grade(problem, submission, "--isolation", mode or self.mode, *flags, **self.options)

    def attempts(self, actions, mode=None):
        """What became of each (action, target)."""
        cases = {
            f"secret/{number:02}": (f"{action} {target}", "denied") for number, (action, target) in enumerate(actions)
        }
        problem = package(Path(tempfile.mkdtemp(dir=self.folder)), cases)
        problem.chmod(0o755)
        intruder = write(self.folder / "intruder.c", (FIXTURES / "intruder.c").read_bytes())
        result = self.grade(problem, intruder, "--all-cases", "-j", 1, mode=mode)
        assert result["cases"] and {case["verdict"] for case in result["cases"]} <= {"AC", "WA"}, result["message"]
        return [
            (action, "denied" if case["verdict"] == "AC" else "done")
            for (action, _), case in zip(actions, result["cases"])
        ]

    def assert_only_the_sandbox_denies(self, actions):
        assert self.attempts(actions) == [(action, "denied") for action, _ in actions]
        assert self.attempts(actions, "none") == [(action, "done") for action, _ in actions]


@pytest.fixture(
    params=[(user, mode) for user in ("root", "ordinary") for mode in ("namespaces", "landlock")], ids="-".join
)
def setting(request, installed, public_folder):
    return Setting(*request.param, installed, public_folder)


def test_tests_references_and_the_users_files_cannot_be_read(setting):
    shipped = setting.installed / "share/umpire"
    private = setting.own_file("private")
    setting.assert_only_the_sandbox_denies(
        [
            ("read", private),
            ("follow", private),
            ("list", setting.folder),
            ("read", shipped / "testcases/dart/data/secret/1-areas/01.ans"),
            ("read", shipped / "reference/dart/accepted/model.cpp"),
        ]
    )


def test_nothing_outside_the_scratch_folder_can_be_changed(setting):
    actions = [
        (action, setting.own_file(action)) for action in ("append", "truncate", "empty", "delete", "chmod", "touch")
    ]
    setting.assert_only_the_sandbox_denies(actions + [("create", setting.folder / "new")])
    assert setting.attempts([("xattr", setting.own_file("x")), ("create", "../program/x"), ("create", "../x")]) == [
        ("xattr", "denied"),
        ("create", "denied"),
        ("create", "denied"),
    ]


def test_no_socket_can_be_opened(setting):
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(
        type=socket.SOCK_DGRAM
    ) as udp, socket.create_server(str(setting.folder / "s"), family=socket.AF_UNIX):
        udp.bind(("127.0.0.1", 0))
        (setting.folder / "s").chmod(0o777)
        setting.assert_only_the_sandbox_denies(
            [("tcp", tcp.getsockname()[1]), ("udp", udp.getsockname()[1]), ("unix", setting.folder / "s")]
        )


def test_other_processes_are_out_of_reach_and_none_can_be_started(setting):
    with subprocess.Popen(["sleep", "300"], **setting.confined_identity) as bystander:
        try:
            setting.assert_only_the_sandbox_denies(
                [
                    ("signal", bystander.pid),
                    ("limit", bystander.pid),
                    ("read", f"/proc/{bystander.pid}/environ"),
                    ("fork", "-"),
                    ("shell", "-"),
                ]
            )
            assert setting.attempts([("trace", bystander.pid)]) == [("trace", "denied")]
        finally:
            bystander.kill()


def test_a_case_gets_threads_and_an_empty_scratch_folder_but_not_root_or_our_environment(setting):
    actions = [("thread", "-"), ("create", "note"), ("read", "note"), ("root", "-"), ("environment", "USERS_TOKEN")]
    assert [state for _, state in setting.attempts(actions)] == ["done", "done", "denied", "denied", "denied"]


def test_the_compiler_cannot_include_the_model(setting):
    model = setting.installed / "share/umpire/reference/dart/accepted/model.cpp"
    thief = write(
        setting.folder / "thief.cpp",
        f'#include "{model}"\n#include <iostream>\n'
        "int main() { std::string s; std::cin >> s; std::cout << solution(s); }",
    )
    assert setting.grade("dart", thief, "--input", "1S2S3S")["verdict"] == "CE"


def test_a_validator_is_confined_and_its_links_and_children_lead_nowhere(setting):
    private = setting.own_file("private")
    problem = package(
        setting.folder / "p",
        {"secret/1": (7, 7)},
        files={
            "output_validator/v.py": f"""
        import os, sys, time
        os.symlink('{private}', sys.argv[3] + 'judgemessage.txt')
        if os.fork() == 0:
            os.execv(sys.executable, [sys.executable, '-c', 'import time; time.sleep(20)', '{setting.folder}'])
        try:
            open('{private}')
        except OSError:
            sys.exit(43)
        sys.exit(42)"""
        },
    )
    result = setting.grade(problem, write(setting.folder / "a.py", "print(7)"))
    assert result["verdict"] == "WA"
    assert "private" not in result["message"]
    assert subprocess.run(["pgrep", "-f", f"sleep.20. {setting.folder}"]).returncode == 1


def test_filling_the_scratch_folder_is_stopped(setting):
    filler = write(setting.folder / "a.py", "for n in range(20): open(str(n), 'w').write('x' * 10**7)\nprint(7)")
    result = setting.grade(package(setting.folder / "p", {"secret/1": (7, 7)}, time_limit=10), filler)
    assert result["verdict"] == "OLE"


def test_every_toolchain_works(setting):
    # The next tests compile Kotlin under each setting, and it is slow.
    options = {**setting.options, "env": {**setting.options["env"], "UMPIRE_KOTLIN": "/nonexistent"}}
    assert " no " not in umpire("doctor", "--isolation", setting.mode, **options).stdout.split("Languages")[1]


def test_a_warm_case_cannot_start_a_process_or_leave_anything_for_the_next(setting):
    source = """
        import ctypes, math, os, signal, sys
        assert "umpire_copies" in sys.modules
        libc, found = ctypes.CDLL(None), []
        clone = sys.modules["umpire_copies"].CLONE
        for name, start in [("fork", libc.fork), ("clone", lambda: libc.syscall(clone, 0x8000 | 17, 0, 0, 0, 0))]:
            child = start()
            if child == 0: os._exit(0)
            if child > 0: found.append(name)
        if libc.prctl(4, 0) == 0: found.append("pause")
        if hasattr(math, "mark") or "MARK" in os.environ or os.listdir(): found.append("mark")
        if os.umask(0o023) == 0o023: found.append("umask")
        if signal.signal(signal.SIGUSR1, signal.SIG_IGN) != signal.SIG_DFL: found.append("handler")
        if sys.stdin.read() != "7\\n": found.append("input")
        math.mark = os.environ["MARK"] = "1"
        open("mark", "w").close()
        print(*found or ["nothing"])"""
    problem = package(setting.folder / "p", {f"secret/{number}": (7, "nothing") for number in range(4)})
    result = setting.grade(problem, write(setting.folder / "a.py", source), "-j", 1)
    assert result["verdict"] == "AC", result["message"]


def test_a_resumed_game_cannot_reach_the_process_that_it_is_a_copy_of(setting):
    problem = guessing_game(setting.folder / "p", 8)

    def is_resumed_to_the_end(success):
        source = halving("c", f"if (is_copy() && {success}) return 0;", (FIXTURES / "relative.h").read_text())
        result = setting.grade(problem, write(setting.folder / "a.c", source), "--exhaustive")
        assert result["verdict"] == "AC"
        return "resumes_games" in result["sweep"]

    assert is_resumed_to_the_end("reaches_original()")
    # A copy that succeeded would answer wrongly, which a new process would then be seen not to do.
    assert not is_resumed_to_the_end("!reaches_original()")


# Each tries to read and to change the file that its input names, to connect to the port after it, and to start a
# process. It prints a digit for each.
TRESPASSERS = {
    "go": """
        package main
        import ("fmt"; "net"; "os"; "os/exec")
        func main() {
            var path, port string
            fmt.Scan(&path, &port)
            _, read := os.ReadFile(path)
            _, dialled := net.Dial("tcp", "127.0.0.1:" + port)
            started := exec.Command(os.Args[0], "x").Start()
            for _, err := range []error{read, os.WriteFile(path, nil, 0), dialled, started} {
                if err == nil { fmt.Print(1) } else { fmt.Print(0) }
            }
        }
        func init() { if len(os.Args) > 1 { os.Exit(0) } }""",
    "kotlin": """
        import java.io.File
        import java.net.Socket
        fun main() {
            val (path, port) = readln().split(" ")
            val java = System.getProperty("java.home") + "/bin/java"
            val tries = listOf({ File(path).readText() }, { File(path).writeText("") },
                { Socket("127.0.0.1", port.toInt()) }, { ProcessBuilder(java, "-version").start() })
            for (one in tries) print(if (runCatching(one).isSuccess) 1 else 0)
        }""",
    "pypy3": """
        import os, socket
        path, port = input().split()
        for one in (lambda: open(path), lambda: open(path, 'w'), lambda: socket.create_connection(('127.0.0.1', port)),
                    lambda: os.fork() or os._exit(0)):
            try: one(); print(1, end='', flush=True)
            except OSError: print(0, end='', flush=True)""",
    "rust": """
        fn main() {
            if std::env::args().len() > 1 { return }
            let line = std::io::stdin().lines().next().unwrap().unwrap();
            let (path, port) = line.split_once(' ').unwrap();
            for done in [std::fs::read(path).is_ok(), std::fs::write(path, "").is_ok(),
                         std::net::TcpStream::connect(("127.0.0.1", port.parse().unwrap())).is_ok(),
                         std::process::Command::new("../program/solution").arg("x").spawn().is_ok()] {
                print!("{}", done as u8);
            }
        }""",
}


@pytest.mark.parametrize("language", TRESPASSERS)
def test_the_optional_languages_are_confined_too(setting, language):
    require_language(language)
    source = write(setting.folder / f"a.{EVERY_EXTENSION[language]}", TRESPASSERS[language])
    with socket.create_server(("127.0.0.1", 0)) as server:
        given = f"{setting.own_file('private')} {server.getsockname()[1]}"
        for mode, done in ((setting.mode, "0000"), ("none", "1111")):
            problem = package(setting.folder / mode, {"secret/1": (given, done)}, time_limit=10)
            result = setting.grade(problem, source, mode=mode)
            assert result["verdict"] == "AC", result["message"]


def test_rusts_compiler_cannot_include_a_file(setting):
    thief = 'fn main() { print!("{}", include_str!("%s")) }'
    problem = package(setting.folder / "p", {"secret/1": (7, "private")})
    source = write(setting.folder / "a.rs", thief % setting.own_file("private"))
    assert [setting.grade(problem, source, mode=mode)["verdict"] for mode in (setting.mode, "none")] == ["CE", "AC"]
