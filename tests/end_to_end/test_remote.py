"""Grading on workers gives what grading here gives."""
import json
import os
import shutil
import subprocess

import pytest
from classes import TWICE, ZERO, program_problem, totals
from driving import (FIRST_CANDIDATE, REFERENCE, checked_report, function_package, grade, outcome, package, report,
                     umpire, write, write_tree)
from farming import Wire, packed, queued_jobs, shelf_name, unpacked
from serving import RIGHT, WRONG_AT_400, code

# Whether games are worth resuming is decided by their times.
VARYING = {"worker", "cpu_ms", "wall_ms", "memory_kib", "seconds", "resumes_games"}


def steady(value):
    if isinstance(value, dict):
        return {key: steady(item) for key, item in value.items() if key not in VARYING}
    return [steady(item) for item in value] if isinstance(value, list) else value


def test_reports_equal_the_local_ones_and_name_the_workers(farm, tmp_path, dart, baseball, double):
    for name in ("east", "west"):
        farm.worker(name, languages=("python3", "cpp", "c", "java"))
    letter = function_package(tmp_path / "letter", "char solution(char c)", {"secret/1": ('"a"', '"a"')})
    for command in (
        ["grade", dart, *(REFERENCE / "dart/accepted").glob("*.[cj]*[ca]"), write(tmp_path / "a.c", "int (")],
        ["grade", letter, write(tmp_path / "b.c", "char solution(char c) { return c; }")],
        ["grade", baseball, write(tmp_path / "first.py", FIRST_CANDIDATE), "--sample", 20],
        ["grade", double, write(tmp_path / "wrong.py", WRONG_AT_400), "--exhaustive"],
        ["verify", double],
    ):
        remote = report(*command, "--nats", farm.url, code=None, env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
        assert steady(remote) == steady(report(*command, code=None))
        assert {result["worker"] for result in remote["results"]} <= {"east", "west", "east, west"}
    assert queued_jobs(farm) == 0


def test_an_installed_worker_grades_a_class_that_it_cannot_see(farm, tmp_path, installed, public_folder):
    program = installed / "bin/umpire"
    home = public_folder / "worker"
    stranger = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
    farm.worker("far", "-j", 2, program=program, cwd="/", env={"XDG_CACHE_HOME": str(home)}, **stranger)
    problem = program_problem(tmp_path / "twice", lambda n: 2 * n)
    folder = write_tree(tmp_path / "class", {"red.py": TWICE, "blue.py": ZERO})
    assert not stranger or subprocess.run(["ls", folder], capture_output=True, **stranger).returncode != 0
    command = ["gradebook", folder, "--problems", problem, "--nats", farm.url]
    book = report(*command, program=program, env={"UMPIRE_PYTHON3": "/nowhere"})
    assert totals(book) == {"red": 100, "blue": 0}
    assert {(result["worker"], result["toolchain"].split()[0]) for result in book["results"]} == {("far", "Python")}
    assert umpire(*command).stdout.endswith("0 graded now, 2 from the journal.\n")
    assert report("report", write(tmp_path / "book.json", json.dumps(book))) == book


def test_a_hosted_test_uses_the_workers_languages(farm, launch, tmp_path, double):
    farm.worker("far")
    server = launch("host", tmp_path / "test", "--problems", double, "--port", 0, "--nats", farm.url,
                    env={"UMPIRE_PYTHON3": "/nowhere"})
    person = server.join("가온")
    server.post("/host/start")
    assert [one["id"] for one in person.get("/whoami")["languages"] if one["is_installed"]] == ["python3"]
    number = person.post("/tests/mine/problems/double/attempts", **code(RIGHT))["number"]
    assert person.graded("/tests/mine", number)["verdict"] == "AC"


def test_a_job_goes_only_where_its_language_is_or_says_that_there_is_no_such_place(farm, tmp_path, double):
    solution = write(tmp_path / "a.py", RIGHT)
    assert "umpire worker --nats" in umpire("grade", double, solution, "--nats", farm.url, code=3).stderr
    farm.worker("snake")
    farm.worker("sea", languages=("c",))
    in_c = write(tmp_path / "a.c", "int solution(int n) { return 2 * n; }")
    in_js = write(tmp_path / "a.js", "const solution = n => 2 * n")
    results = report("grade", double, solution, in_c, in_js, "--nats", farm.url, code=3)["results"]
    assert [(one["verdict"], one.get("worker")) for one in results] == [("AC", "snake"), ("AC", "sea"), ("JE", None)]
    assert "no worker has JavaScript" in results[2]["message"]
    shown = umpire("doctor", "--nats", farm.url).stdout
    assert "sea: 1 at a time" in shown and "Python 3" in shown.partition("snake:")[2]


def test_a_first_line_is_read_by_the_workers_languages(farm, tmp_path, double):
    farm.worker("far", languages=("python3", "pypy3"))
    solution = write(tmp_path / "class/red.py", "#!/usr/bin/env pypy3\n" + RIGHT)
    for command in (["grade", double, solution], ["gradebook", solution.parent, "--problems", double]):
        [result] = report(*command, "--nats", farm.url, env={"UMPIRE_PYPY3": "/nowhere"})["results"]
        assert (result["verdict"], result["language"]) == ("AC", "pypy3")


def test_what_one_worker_compiled_another_runs_without_compiling(farm, tmp_path):
    problem = package(tmp_path / "when", {f"secret/{n}": (n, 1) for n in range(8)})
    for name in ("east", "west"):
        farm.worker(name, languages=("c",), env={"XDG_CACHE_HOME": str(tmp_path / name)})
    source = write(tmp_path / "a.c",
                   "#include <stdio.h>\n#include <unistd.h>\nint main() { usleep(200000); puts(\"1\"); }")
    result = grade(problem, source, "--nats", farm.url)
    assert (result["verdict"], result["worker"]) == ("AC", "east, west")
    # A build is kept as a bundle, where a sender's file is kept bare.
    builds = [file for name in ("east", "west") for file in (tmp_path / name / "umpire").iterdir()
              if b"solution\x7fELF" in file.read_bytes()[:99]]
    assert len(builds) == 1


def test_a_test_of_100_megabytes_travels_once_and_a_large_output_comes_back(farm, tmp_path):
    farm.worker("far", env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    problem = package(tmp_path / "large", {"secret/1": ("", "")}, time_limit=20)
    given = os.urandom(50_000_000).hex().encode()
    write_tree(problem / "data/secret", {"1.in": given + b"\n", "1.ans": given[::50] + b"\n"})
    solution = write(tmp_path / "a.py", "import os\nwhile piece := os.read(0, 50000): os.write(1, piece[::50])")
    assert outcome(grade(problem, solution, "--nats", farm.url)) == ("AC", 100)
    fetches = Wire(farm, "$JS.API.DIRECT.GET.UMPIRE_FILES.>")
    assert outcome(grade(problem, solution, "--nats", farm.url)) == ("AC", 100)
    fetches.send("$JS.API.DIRECT.GET.UMPIRE_FILES.end")
    assert not [subject for subject, _ in iter(fetches.next, ("$JS.API.DIRECT.GET.UMPIRE_FILES.end", b""))
                if "-100000001." in subject]
    shutil.rmtree(tmp_path)


def test_a_worker_trusts_no_message(farm, tmp_path, double):
    worker = farm.worker("far")
    jobs = Wire(farm, "umpire.jobs.>")
    solution = write(tmp_path / "a.py", RIGHT)
    grade(double, solution, "--nats", farm.url)
    subject, real = next(one for one in iter(jobs.next, None) if b'"input"' in one[1])
    parts = unpacked(real)
    job_kind, job = json.loads(parts["body"])["kind"]

    def changed(more=None, **fields):
        return packed({**parts, "body": json.dumps({"kind": [job_kind, {**job, **fields}]}).encode(), **(more or {})})
    escaped = tmp_path / "escaped"
    replies = Wire(farm, "umpire.replies.me.>")
    for number, (message, kind, words) in enumerate([
        (changed(), "outcome", '"output":"2'),
        (b"nonsense", "judge_error", "cut short"),
        (changed({"version": b"9.0"}), "judge_error", "Install the same version"),
        (changed({"body": b"[" * 400_000}), "judge_error", "nests too deeply"),
        (changed(files=[[str(escaped), "x"]]), "judge_error", "leads out of its folder"),
        (changed(program="../../a"), "judge_error", "cannot exist"),
        (changed(program=shelf_name(b"never sent")), "lacks_file", "not on the server"),
        (changed({shelf_name(b"a"): b"b"}, files=[["f", {"file": shelf_name(b"a")}]]), "lacks_file", "damaged"),
    ]):
        replies.send(f"{subject.rsplit('.', 3)[0]}.me.{number}.1", message)
        reply = unpacked(replies.next()[1])
        assert reply["kind"].decode() == kind and words in reply["body"].decode()
    assert not escaped.exists() and worker.process.poll() is None


def test_a_worker_of_another_version_is_named_and_gets_nothing(farm, tmp_path, double):
    calls = Wire(farm, "umpire.calls.roll")
    run = farm.submit("grade", double, write(tmp_path / "a.py", RIGHT))
    calls.send("umpire.cards." + calls.next()[1].decode(), b'{"id": "1", "name": "old", "version": "0.9"}')
    assert run.process.wait(60) == 3
    assert "old gets no jobs, since it runs umpire 0.9" in run.told()


def certificate(folder, name):
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                    "-subj", "/CN=test", "-addext", f"subjectAltName={name}", "-keyout", folder / "key.pem", "-out",
                    folder / "cert.pem"], check=True, capture_output=True)
    return ["--tls", "--tlscert", folder / "cert.pem", "--tlskey", folder / "key.pem"]


def test_a_login_and_tls_are_used_and_no_secret_is_shown(idle_farm, tmp_path, double):
    farm = idle_farm.serve("--user", "me", "--pass", "s3cr@t", *certificate(tmp_path, "IP:127.0.0.1"), "--tlsverify",
                           "--tlscacert", tmp_path / "cert.pem")
    own = ["--nats-cert", tmp_path / "cert.pem", "--nats-key", tmp_path / "key.pem"]
    trust = ["--nats-ca", tmp_path / "cert.pem", *own]
    worker = farm.worker("far", *trust, env={"UMPIRE_NATS_LOGIN": "me:s3cr@t"})
    command = ["grade", double, write(tmp_path / "a.py", RIGHT), "--json", "-", "--nats"]
    url = f"tls://me:s3cr@t@127.0.0.1:{farm.port}"
    runs = [umpire(*command, url, *trust), umpire(*command, url.replace("me:", "you:"), *trust, code=3),
            umpire(*command, url, *own, code=3),
            umpire(*command, url.replace("127.0.0.1", "localhost"), *trust, code=3),
            umpire("problems", ".", "--nats", url, code=2), umpire(*command, url + "x", code=2),
            umpire("verify", url, code=2)]
    assert checked_report(runs[0].stdout)["results"][0]["worker"] == "far"
    assert "UMPIRE_NATS_LOGIN" in runs[1].stderr and "--nats-ca" in runs[2].stderr and "--nats-ca" in runs[3].stderr
    assert "s3cr" not in worker.told() + "".join(run.stdout + run.stderr for run in runs)


@pytest.mark.parametrize("scheme, flags, status, words", [
    ("nats", [], 3, "has no JetStream"), ("tls", [], 3, "Set up TLS"), ("nats", ["--isolation", "none"], 2, "sandbox")])
def test_a_worker_refuses_to_start_where_it_should_not(idle_farm, scheme, flags, status, words):
    url = idle_farm.serve(store=None).url.replace("nats", scheme)
    assert words in umpire("worker", "--nats", url, *flags, code=status).stderr
