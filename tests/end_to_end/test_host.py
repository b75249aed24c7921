"""The routes of `umpire host`, from the start of a test to its gradebook."""
import csv
import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from driving import FIXTURES, checked_report, function_package, umpire, wait_until, write
from serving import ENDLESS, RIGHT, WRONG_AT_400, Client, code

MINE = "/tests/mine"
PROBLEM = MINE + "/problems/double"


@pytest.fixture
def host(launch, tmp_path, double):
    return lambda *flags, problem=double: launch("host", tmp_path / "test", "--problems", problem, "--port", 0, *flags)


def submit(person, text, **more):
    return person.post(PROBLEM + "/attempts", **code(text), **more)["number"]


def settled(server):
    return server.until("/host", lambda state: state["ungraded"] == 0)


def rows_of(content):
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


def test_each_thing_stays_hidden_until_its_time(host):
    server = host()
    person = server.join("가온")
    assert "double" not in json.dumps([person.get(MINE), person.get("/scoreboard")])
    for path in (MINE + "/problems", PROBLEM + "/solutions/python3", PROBLEM + "/cases", MINE + "/review"):
        person.get(path, status=403)
    person.post(PROBLEM + "/attempts", 403, **code(RIGHT))

    server.post("/host/start")
    failed = person.graded(MINE, submit(person, WRONG_AT_400))["cases"][-1]
    assert (failed["verdict"], failed["message"], "input" in failed) == ("WA", "", False)
    assert server.get("/host/attempts/1/1")["result"]["cases"][-1]["input"] == "400\n"
    person.post(PROBLEM + "/cases", input="400")
    tried = person.post(PROBLEM + "/run", **code(WRONG_AT_400))
    assert tried["unjudged"] == ["cases/01.in"] and tried["result"]["cases"][-1]["expected"] == ""
    server.post("/host/review", 403)
    server.get("/host/gradebook/json", status=403)

    server.post("/host/end")
    person.get(MINE + "/review", status=403)
    server.post("/host/review")
    review = person.get(MINE + "/review")
    assert review["results"][0]["cases"][-1]["input"] == "400\n" and review["results"][0]["sweep"]["counterexamples"]
    assert "2 * n" in review["models"][0]["source"]
    assert person.post(PROBLEM + "/run", **code(WRONG_AT_400))["result"]["cases"][-1]["expected"] == "800\n"
    server.post("/host/extend", 403, minutes=5)


def test_a_participant_sees_only_their_own_work_and_the_scoreboard(host):
    server = host()
    first, second = server.join("가온"), server.join("나래")
    server.post("/host/start")
    second.call("PUT", PROBLEM + "/solutions/python3", {"text": RIGHT, "base": ""})
    second.graded(MINE, submit(second, RIGHT))
    first.get(MINE + "/attempts/1", status=404)
    first.get("/tests/2/attempts/1", status=404)
    assert first.get(PROBLEM + "/solutions/python3")["text"] != RIGHT
    board = first.until("/scoreboard", lambda rows: rows[0]["total"] > 0)
    assert [(row["rank"], row["name"]) for row in board] == [(1, "나래"), (2, "가온")]
    assert second.token not in json.dumps([board, first.get(MINE)])
    server.post("/host/scoreboard", shown=False)
    first.get("/scoreboard", status=403)
    assert len(server.get("/scoreboard")) == 2


def test_the_clock_decides_what_is_taken_and_can_be_extended(host, tmp_path):
    server = host("--minutes", 0.02)
    person = server.join("가온")
    events = person.events(MINE + "/events")
    server.post("/host/announce", text="5분 남았습니다")
    server.post("/host/start")
    ended = next(event["state"]["hosted"] for event in events
                 if event["type"] == "state" and event["state"]["hosted"]["phase"] == "ended")
    assert ended["announcements"][0]["text"] == "5분 남았습니다"
    person.post(PROBLEM + "/attempts", 403, **code(RIGHT))
    sheet = tmp_path / "test/gradebook/grades.csv"
    wait_until(sheet.exists)

    server.post("/host/extend", minutes=5)
    submit(person, "import time\ntime.sleep(0.5)\n" + RIGHT, key="k")
    person.post(PROBLEM + "/stop")
    server.post("/host/end")
    assert submit(person, RIGHT, key="k") == 1  # A repeat of one that came in time.
    wait_until(lambda: rows_of(sheet.read_bytes())[1][-1] == "AC")


def test_the_gradebook_has_the_usual_outputs_and_the_scoreboards_grades(host, tmp_path):
    server = host()
    people = [server.join(name) for name in ("=1+1", "나래", "다솜")]
    server.post("/host/start")
    for person, text in ((people[0], RIGHT), (people[0], WRONG_AT_400), (people[1], RIGHT)):
        submit(person, text)
    server.post("/host/end")
    settled(server)
    assert [(row[0], row[-1]) for row in rows_of(server.get("/host/gradebook/csv"))[1:]] == [
        ("'=1+1", "AC"), ("나래", "AC"), ("다솜", "missing")]
    folder = tmp_path / "test/gradebook"
    wait_until((folder / "feedback/다솜.html").exists)
    book = checked_report((folder / "grades.json").read_text())
    assert {one["name"]: one["total"] for one in book["students"]} == {
        row["name"]: row["total"] for row in server.get("/scoreboard")}
    assert [remark["kind"] for remark in book["remarks"]] == ["identical"]
    assert "<testsuite" in (folder / "grades.xml").read_text() and "나래" in (folder / "grades.html").read_text()


def test_a_roster_gives_each_person_a_link_and_nobody_else_one(host, tmp_path):
    roster = write(tmp_path / "class.csv", "학번,이름\r\n1,가온\r\n2,가온\r\n".encode("cp949"))
    server = host("--roster", roster)
    assert server.get("/host")["join_link"] == ""
    Client(server.port, "").post("/join", 401, name="나래")
    links = rows_of(server.get("/host/links"))[1:]
    assert [server.with_link(row[2]).get(MINE)["hosted"]["name"] for row in links] == ["가온 (1)", "가온 (2)"]
    server.stop()
    server = host("--roster", write(roster, "학번,이름\n3,나래\n1,가온\n2,가온\n"))
    assert server.with_link(links[1][2]).get(MINE)["hosted"]["name"] == "가온 (2)"
    assert len(server.get("/host")["participants"]) == 3


def test_an_endless_loop_holds_up_nobody(host, tmp_path):
    problem = function_package(tmp_path / "double", "int solution(int n)", {"sample/1": (1, 2)}, time_limit=100)
    server = host("-j", 2, problem=problem)
    stuck, other = server.join("가온"), server.join("나래")
    server.post("/host/start")
    for _ in range(8):
        submit(stuck, ENDLESS)
    assert "waiting" in stuck.post(PROBLEM + "/attempts", 429, **code(ENDLESS))["error"]
    assert other.graded(MINE, submit(other, RIGHT))["verdict"] == "AC"
    assert server.get("/host")["ungraded"] == 8


def test_runs_neither_wait_for_ones_attempts_nor_pile_up(host, tmp_path):
    cases = {"sample/1": (1, 2), **{f"secret/{n}": (n, 2 * n) for n in range(2, 200)}}
    server = host(problem=function_package(tmp_path / "double", "int solution(int n)", cases, time_limit=100))
    person = server.join("가온")
    server.post("/host/start")
    submit(person, "import time\ntime.sleep(1)\n" + RIGHT)
    with ThreadPoolExecutor(6) as pool:
        runs = [pool.submit(person.post, PROBLEM + "/run", 409, **code(ENDLESS)) for _ in range(6)]
        wait_until(lambda: sum(run.done() for run in runs) == 5)
        person.call("DELETE", MINE + "/run")
        assert all(run.result()["stopped"] for run in runs)
    assert person.post(PROBLEM + "/run", **code(RIGHT))["result"]["verdict"] == "AC"
    assert [activity["attempt"] for activity in person.get(MINE)["activities"]] == [1]


def test_a_validator_tells_nobody_an_answer_and_its_crash_is_no_zero(host, tmp_path):
    validator = """
        import sys
        answer = 2 * int(open(sys.argv[1]).read())
        open(sys.argv[3] + "/judgemessage.txt", "w").write(f"it is {answer}")
        sys.exit(42 if answer / int(input()) == 1 else 43)"""
    server = host(problem=function_package(tmp_path / "double", "int solution(int n)", {"secret/1": (21, 42)},
                                           {"output_validator/v.py": validator}))
    person = server.join("가온")
    server.post("/host/start")
    person.post(PROBLEM + "/cases", input="123456", answer="0")
    for returned, verdict in ((1, "WA"), (0, "JE")):
        tried = person.post(PROBLEM + "/run", **code(f"def solution(n): return {returned}"))
        assert tried["result"]["verdict"] == verdict
        assert "246912" not in json.dumps(tried)
        submit(person, f"def solution(n): return {returned}")
    server.post("/host/end")
    assert settled(server)["failed"] == 1
    assert [attempt["verdict"] for attempt in person.get(MINE)["attempts"]] == ["WA", "JE"]
    assert set(person.get(MINE + "/attempts/2")) == {"language", "source", "result"}
    assert "it is 42" in json.dumps(server.get("/host/attempts/1/2"))
    row = rows_of(server.get("/host/gradebook/csv"))[1]
    assert (row[1], row[-1]) == ("", "JE")
    assert json.loads(server.get("/host/gradebook/json"))["remarks"][0]["kind"] == "ungraded"
    server.post("/host/review")
    assert "it is 42" in json.dumps(person.get(MINE + "/review"))


def test_a_restart_after_a_kill_loses_and_repeats_nothing(host, tmp_path):
    server = host()
    people = [server.join(f"p{number}") for number in range(6)]
    ends_at = server.post("/host/start")["ends_at"]
    assert "another umpire is hosting" in umpire("host", tmp_path / "test", code=2).stderr
    people[0].graded(MINE, submit(people[0], WRONG_AT_400))
    kept = tmp_path / "test/.umpire-host/participants/1/.umpire/attempts/1/result.json"
    graded_at = kept.stat().st_mtime_ns
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda person: submit(person, RIGHT, key="k"), people))
    server.kill()

    again = host()
    assert again.link == server.link
    assert [submit(person, RIGHT, key="k") for person in people] == [2, 1, 1, 1, 1, 1]
    state = settled(again)
    assert (state["attempts"], state["ends_at"]) == (7, ends_at)
    assert all(row["cells"]["double"]["is_solved"] for row in again.get("/scoreboard"))
    assert kept.stat().st_mtime_ns == graded_at


def test_a_mended_package_has_its_attempts_graded_again(host, tmp_path):
    problem = function_package(tmp_path / "double", "int solution(int n)", {"secret/1": (1, 3)},
                               {"submissions/accepted/model.py": RIGHT}, time_limit=None)
    server = host(problem=problem)
    person = server.join("가온")
    server.post("/host/start")
    assert person.graded(MINE, submit(person, RIGHT))["verdict"] == "WA"
    server.stop()
    write(problem / "data/secret/1.ans", "2\n")
    assert "other problems" in umpire("host", tmp_path / "test", "--problems", "dart", code=2).stderr
    server = host(problem=problem)
    assert Client(server.port, person.token).graded(MINE, 1)["verdict"] == "AC"
    assert "1 attempts are graded again" in server.told() and "states no time limit" in server.told()


@pytest.mark.parametrize("flags, said", [
    ("--isolation none", "needs the sandbox"), ("--listen 8421", "like 0.0.0.0:8421"),
    ("--url https://example.org/test", "with no path"), ("--problems nothing", "no such problem"),
    ("--roster nowhere.csv", "nowhere.csv")])
def test_a_bad_command_is_refused_before_anything_is_made(tmp_path, flags, said):
    assert said in umpire("host", tmp_path / "test", *flags.split(), code=2).stderr
    assert not (tmp_path / "test").exists()


def test_a_test_of_the_first_format_goes_on(launch, tmp_path):
    folder = shutil.copytree(FIXTURES / "format-1/hosted", tmp_path / "test")
    server = launch("host", folder, "--port", 0)
    state = settled(server)
    assert (state["phase"], state["announcements"][0]["text"]) == ("ended", "10은 한 수입니다")
    assert state["ends_at"] < time.time()
    assert [(row["name"], row["total"]) for row in server.get("/scoreboard")] == [("가온", 65), ("나래", 0)]
    assert (folder / ".umpire-host").stat().st_mode & 0o077 == 0


def test_time_added_before_the_start_outlives_a_restart(host):
    server = host("--minutes", 60)
    server.post("/host/extend", minutes=15)
    server.stop()
    assert host("--minutes", 60).get("/host")["minutes"] == 75
