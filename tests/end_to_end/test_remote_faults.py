"""Nothing is lost or counted twice when a worker, the server or the sender fails."""
import shutil
import signal
import time

import pytest
from classes import TWICE, ZERO, program_problem, totals
from driving import checked_report, package, report, umpire, wait_until, write, write_tree
from farming import Wire, ask_server, queued_jobs, wait_for_a_long_job


@pytest.fixture
def nap(farm, tmp_path):
    """Starts to grade a solution that sleeps through its one case, and waits until a worker is at it."""
    def begin(seconds):
        problem = package(tmp_path / "nap", {"secret/1": (seconds, "awake")}, time_limit=seconds + 2)
        sleeper = write(tmp_path / "a.py", "import time\ntime.sleep(int(input()))\nprint('awake')")
        run = farm.submit("grade", problem, sleeper)
        wait_for_a_long_job(farm)
        return run
    return begin


def ending_of(run):
    [result] = checked_report(run.process.communicate(timeout=120)[0])["results"]
    return result["verdict"], [case.get("worker") for case in result["cases"]]


def test_a_job_may_take_longer_than_the_lease(farm, nap):
    farm.worker("first")
    run = nap(4)
    farm.worker("second")
    assert ending_of(run) == ("AC", ["first"]) and "sent again" not in run.told()


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGTERM, signal.SIGSTOP], ids=lambda fate: fate.name)
def test_a_lost_workers_job_goes_to_another(farm, nap, fate):
    first = farm.worker("first")
    run = nap(3)
    first.process.send_signal(fate)
    farm.worker("second")
    if fate == signal.SIGSTOP:
        run.wait_for("sent again")
        time.sleep(0.5)  # The worker's own count of its lease may start a little after the server's.
        first.process.send_signal(signal.SIGCONT)
        first.wait_for("gave a job back")
    verdict, [worker] = ending_of(run)
    assert verdict == "AC" and (worker == "second" or fate == signal.SIGSTOP)
    assert ("died or froze" in run.told()) == (fate != signal.SIGTERM)
    wait_until(lambda: queued_jobs(farm) == 0)


def test_a_worker_that_stops_in_order_is_no_loss_even_as_the_last_of_its_kind(farm, nap):
    first = farm.worker("first")
    run = nap(3)
    farm.worker("second", languages=("python3", "c"))
    first.process.terminate()
    assert ending_of(run) == ("AC", ["second"]) and "died" not in run.told()


def test_a_worker_that_breaks_leaves_its_jobs_to_the_others(farm, tmp_path, public_folder):
    node = public_folder / "breaking/bin/node"
    node.parent.mkdir(parents=True)
    shutil.copy(shutil.which("node"), node)
    sick = farm.worker("sick", languages=("javascript",), env={"UMPIRE_JAVASCRIPT": str(node)})
    node.unlink()
    problem = package(tmp_path / "p", {"secret/1": (1, 1)})
    run = farm.submit("grade", problem, write(tmp_path / "a.js", "console.log(1)"))
    assert sick.process.wait(60) == 3 and "JavaScript no longer works" in sick.told()
    farm.worker("well", languages=("javascript",), env={"UMPIRE_JAVASCRIPT": shutil.which("node")})
    assert ending_of(run) == ("AC", ["well"])


def test_a_reply_that_overfills_the_server_is_told_and_leaves_room(idle_farm, tmp_path):
    farm = idle_farm.serve("-c", write(tmp_path / "nats.conf", "jetstream { max_file_store: 2MB }"))
    farm.worker("only")
    problem = package(tmp_path / "p", {"secret/1": (1, 0)})
    flood = farm.submit("grade", problem, write(tmp_path / "a.py", "print('0' * 3_000_000)"))
    assert ending_of(flood)[0] == "JE" and "no room left" in flood.told()
    assert ending_of(farm.submit("grade", problem, write(tmp_path / "b.py", ZERO)))[0] == "AC"


def test_a_job_that_has_killed_three_workers_is_a_judge_error(farm, nap):
    worker = farm.worker("1")
    run = nap(60)
    for name in "234":
        worker.kill()
        worker = farm.worker(name)
        if name != "4":
            wait_for_a_long_job(farm)
    assert ending_of(run) == ("JE", []) and run.process.returncode == 3
    assert "3 workers died or froze" in run.told()


def test_with_the_last_worker_gone_it_says_so_rather_than_hang(farm, nap):
    worker = farm.worker("only")
    run = nap(60)
    worker.kill()
    assert ending_of(run) == ("JE", []) and "no worker with Python" in run.told()
    assert queued_jobs(farm) == 0


def test_ctrl_c_withdraws_what_runs_and_what_waits(farm, tmp_path):
    farm.worker("only")
    problem = package(tmp_path / "nap", {f"secret/{n}": (n, 0) for n in range(4)}, time_limit=300)
    run = farm.submit("grade", problem, write(tmp_path / "a.py", "import time\ntime.sleep(290)"), "-j", 4)
    wait_for_a_long_job(farm)
    assert queued_jobs(farm) == 4
    run.process.send_signal(signal.SIGINT)
    assert run.process.wait(30) == 130 and queued_jobs(farm) == 0
    assert ending_of(farm.submit("grade", problem, write(tmp_path / "b.py", ZERO)))[0] == "AC"


@pytest.fixture
def grading(farm, tmp_path):
    """A command for a class of six, of whom every other is right."""
    problem = program_problem(tmp_path / "twice", lambda n: 2 * n)

    def command(name):
        files = {f"s{n}.py": f"# {name} {n} {'long ' * 99}\nimport time\ntime.sleep(0.1)\n{ZERO if n % 2 else TWICE}"
                 for n in range(6)}
        return ["gradebook", write_tree(tmp_path / name, files), "--problems", problem]
    for name in ("east", "west"):
        farm.worker(name, env={"UMPIRE_CACHE_MIB": "0", "XDG_CACHE_HOME": str(tmp_path / "none")})
    return command


def require_whole(book):
    assert totals(book) == {f"s{n}": 0 if n % 2 else 100 for n in range(6)}
    assert [len(result["cases"]) for result in book["results"]] == [5] * 6


def wait_for_replies(farm, count):
    replies = Wire(farm, "umpire.replies.>")
    for _ in range(count):
        replies.next()


@pytest.mark.parametrize("mishap", ["restart", "restart with nothing", "purge"])
def test_the_server_may_lose_anything(farm, grading, mishap):
    run = farm.submit(*grading("class"), "-j", 4)
    wait_for_replies(farm, 6)
    if mishap == "purge":
        assert all(ask_server(farm, f"STREAM.PURGE.UMPIRE_{stream}")["success"] for stream in ("FILES", "JOBS"))
    else:
        farm.server.kill()
        farm.serve(store=mishap if "nothing" in mishap else "store")
    require_whole(checked_report(run.process.communicate(timeout=120)[0]))


def test_a_frozen_server_costs_no_grade_if_it_thaws(farm, grading):
    run = farm.submit(*grading("class"), "-j", 4)
    wait_for_replies(farm, 6)
    farm.server.process.send_signal(signal.SIGSTOP)
    run.wait_for("cannot be reached")
    farm.server.process.send_signal(signal.SIGCONT)
    require_whole(checked_report(run.process.communicate(timeout=120)[0]))


def test_a_server_that_stays_frozen_is_told_of_rather_than_waited_for(farm, nap):
    farm.worker("only")
    run = nap(60)
    farm.server.process.send_signal(signal.SIGSTOP)
    assert ending_of(run) == ("JE", []) and "cannot be reached" in run.told()


def test_a_killed_sender_resumes_beside_another(farm, grading, tmp_path):
    command = [*grading("class"), "--journal", tmp_path / "journal"]
    killed = farm.submit(*command)
    wait_until(lambda: (tmp_path / "journal").exists() and (tmp_path / "journal").read_text().count("\n") > 3)
    killed.kill()
    resumed, other = farm.submit(*command), farm.submit(*grading("other"))
    for run in (resumed, other):
        require_whole(checked_report(run.process.communicate(timeout=120)[0]))
    assert "from the journal" in resumed.told() and ", 0 from the journal" not in resumed.told()
    require_whole(report(*command, "--nats", farm.url))


def test_a_stream_that_allows_no_direct_reads_is_named(farm):
    ask_server(farm, "STREAM.CREATE.UMPIRE_FILES", {"name": "UMPIRE_FILES", "subjects": ["umpire.files.>"]})
    assert "without allow_direct" in umpire("worker", "--nats", farm.url, code=2).stderr
