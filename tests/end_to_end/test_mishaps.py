"""Whatever befalls the judge gives a right result or a judge error, and leaves nothing behind."""
import os
import resource
import signal
import tempfile
from pathlib import Path

import pytest
from driving import (
    REFERENCE,
    cannot_confine,
    checked_report,
    descendants,
    grade,
    outcome,
    package,
    process_fields,
    running_below,
    start,
    wait_until,
    write,
)

MODEL = REFERENCE / "dart/accepted/by_throw.c"


@pytest.fixture(params=["namespaces", "landlock"])
def mid_case(request, tmp_path, public_folder):
    """An umpire whose submission is asleep in its case. Afterwards, nothing of it may remain."""
    problem = package(tmp_path / "p", {"secret/1": (7, 7)}, time_limit=30)
    temporary = Path(tempfile.mkdtemp(dir=public_folder))
    temporary.chmod(0o777)
    process = start(
        "grade",
        problem,
        write(tmp_path / "a.py", "import time; time.sleep(50)"),
        "--isolation",
        request.param,
        "--json",
        write(tmp_path / "r.json", "earlier"),
        env={"TMPDIR": str(temporary)},
    )
    process.solutions = wait_until(lambda: running_below(process.pid, "program/solution.py") or process.poll())
    if process.returncode == 3:
        cannot_confine(process.communicate()[1])
    family = descendants(process.pid)
    yield process
    process.kill()
    process.communicate()
    wait_until(lambda: not any(map(process_fields, family)) and not os.listdir(temporary), 20)


@pytest.mark.parametrize("number, code", [(signal.SIGINT, 130), (signal.SIGHUP, 129), (signal.SIGKILL, -9)])
def test_umpire_is_stopped(mid_case, tmp_path, number, code):
    mid_case.send_signal(number)
    assert mid_case.wait() == code
    assert (tmp_path / "r.json").read_text() == "earlier"


def test_a_box_is_killed(mid_case, tmp_path):
    os.kill(process_fields(mid_case.solutions[0])[1], signal.SIGKILL)
    assert mid_case.wait() == 3
    assert checked_report((tmp_path / "r.json").read_text())["results"][0]["verdict"] == "JE"


def test_a_corrupt_cache_is_only_a_miss(dart, tmp_path):
    own_cache = {"XDG_CACHE_HOME": str(tmp_path)}
    grade(dart, MODEL, env=own_cache)
    entries = list((tmp_path / "umpire").iterdir())
    for number, entry in enumerate(entries):
        content = entry.read_bytes()
        entry.write_bytes(
            content[: len(content) // 2] + (b"" if number % 2 else bytes(9) + content[len(content) // 2 + 9:])
        )
    assert len(entries) >= 3 and outcome(grade(dart, MODEL, env=own_cache)) == ("AC", 100)


def test_a_cache_that_cannot_be_written_is_done_without(dart, tmp_path):
    assert outcome(grade(dart, MODEL, env={"XDG_CACHE_HOME": str(write(tmp_path / "file", ""))})) == ("AC", 100)


def test_several_umpires_share_a_new_cache(dart, tmp_path):
    racers = [start("grade", dart, MODEL, env={"XDG_CACHE_HOME": str(tmp_path)}) for _ in range(3)]
    assert [(racer.communicate()[1], racer.returncode) for racer in racers] == [("", 0)] * 3


def test_the_cache_stays_within_its_bound(dart, tmp_path):
    for number in range(4):
        source = write(tmp_path / "a.c", f"// {number}\n" + MODEL.read_text())
        grade(dart, source, env={"XDG_CACHE_HOME": str(tmp_path), "UMPIRE_CACHE_MIB": "2"})
    assert 0 < sum(entry.stat().st_size for entry in (tmp_path / "umpire").iterdir()) <= 2 << 20


@pytest.mark.parametrize("room", [20_000, 100_000, 400_000])
def test_running_out_of_room_never_blames_the_submission(dart, tmp_path, room):
    result = grade(
        dart,
        MODEL,
        env={"XDG_CACHE_HOME": str(tmp_path)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert outcome(result) in (("AC", 100), ("JE", 0))
