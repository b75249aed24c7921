"""The routes of `umpire serve`, and how they get on with `umpire practice`."""
import json
import os
import shutil

import pytest
from driving import FIXTURES, package, report, running_below, umpire, wait_until, write
from serving import ENDLESS, PASTED, RIGHT, WRONG_AT_400, code


@pytest.fixture
def session(tmp_path, double):
    umpire("practice", "start", tmp_path / "test", "--problems", double)
    return tmp_path / "test"


@pytest.fixture
def serve(launch):
    def served(folder, **options):
        server = launch("serve", folder, "--port", 0, "--no-browser", **options)
        sessions = server.get("/home")["sessions"]
        server.test = sessions and "/tests/" + sessions[0]["key"]
        server.problem = sessions and f"{server.test}/problems/{sessions[0]['problems'][0]['id']}"
        return server
    return served


def test_the_page_and_the_terminal_share_one_session(serve, session):
    server = serve(session)
    assert server.post(server.problem + "/attempts", **code(WRONG_AT_400)) == {"number": 1}
    assert server.graded(server.test, 1)["verdict"] == "WA"
    write(session / "double/solution.py", RIGHT)
    umpire("practice", "submit", cwd=session)
    attempts = server.get(server.test)["attempts"]
    assert [(one["verdict"], one["counts"]) for one in attempts] == [("WA", False), ("AC", True)]
    assert len(report("practice", "status", cwd=session)["session"]["attempts"]) == 2
    server.get(server.test + "/review", status=403)
    umpire("practice", "finish", cwd=session)
    assert server.get(server.test)["is_finished"]
    assert server.get(server.test + "/review")["results"][0]["sweep"]["run"] == 1000


def test_a_save_never_replaces_a_version_that_it_has_not_seen(serve, session):
    server = serve(session)
    path, file = server.problem + "/solutions/python3", session / "double/solution.py"
    first = server.get(path)["version"]
    file.write_bytes("# 메모장\r\n".encode("cp949"))
    server.call("PUT", path, {"text": "mine", "base": first}, 409)
    theirs = server.get(path)
    assert theirs["text"] == "# 메모장\n"
    for _ in range(2):  # The second is a repeat whose first answer was lost.
        saved = server.call("PUT", path, {"text": "# 내 것", "base": theirs["version"]})
    server.kill()
    assert file.read_text() == "# 내 것" and saved["version"] != theirs["version"]


def test_another_language_has_starter_code_and_no_file_until_it_is_saved(serve, session):
    server = serve(session)
    starter = server.get(server.problem + "/solutions/java")
    assert "int solution(int n)" in starter["text"] and not (session / "double/solution.java").exists()
    write(session / "double/Solution.java", "// theirs")
    server.call("PUT", server.problem + "/solutions/java", {"text": "// mine", "base": starter["version"]}, 409)
    assert server.get(server.test)["files"]["double"]["language"] == "java"


def test_run_tries_ones_own_cases_and_explains_an_invalid_one(serve, session):
    server = serve(session)
    for given in ("400", "400", "four"):
        cases = server.post(server.problem + "/cases", input=given)
    assert [one["name"] for one in cases] == ["01.in", "02.in"]
    tried = server.post(server.problem + "/run", **code("def solution(n):\n    print('at', n)\n    return 2"))
    assert [(one["verdict"], one["expected"], one["stderr"]) for one in tried["result"]["cases"]] == [
        ("AC", "2\n", "at 1\n"), ("WA", "800\n", "at 400\n")]
    assert "`four` is not a valid input" in tried["faults"][0]
    write(session / "double/cases/02.in", "4")
    server.call("DELETE", server.problem + "/cases/02.in", {"version": cases[1]["version"]}, 409)
    assert len(server.call("DELETE", server.problem + "/cases/01.in", {"version": cases[0]["version"]})) == 1


def test_cases_are_streamed_and_a_hidden_one_shows_only_its_verdict(serve, tmp_path):
    cases = {"sample/1": (1, 1), "secret/a-telling-name": (7, 7), "secret/b": (7351, 7351)}
    problem = package(tmp_path / "echo", cases)
    umpire("practice", "start", tmp_path / "test", "--problems", problem)
    server = serve(tmp_path / "test")
    events = server.events(server.test + "/events")
    slow_at_the_end = "import time\nn = int(input())\nif n > 7: time.sleep(1.5)\nprint(min(n, 7))"
    server.post(server.problem + "/attempts", **code(slow_at_the_end))
    seen = []
    while not (seen and seen[-1]["type"] == "state" and any(one["counts"] for one in seen[-1]["state"]["attempts"])):
        seen.append(next(events))
    assert {("sample", "AC"), ("secret", "AC")} <= {(one["group"], one["verdict"]) for one in seen if "group" in one}
    shown = json.dumps([[one for one in seen if "group" in one], server.graded(server.test, 1)["cases"]])
    assert "telling" not in shown and "7351" not in shown


def test_a_stopped_attempt_is_kept_over_a_crash(serve, session):
    server = serve(session)
    slow = "import time\ndef solution(n):\n    time.sleep(1)\n    return 2 * n"
    server.post(server.problem + "/attempts", **code(slow), key="once")
    server.post(server.problem + "/stop")
    assert server.until(server.test, lambda state: not state["activities"])["attempts"][0]["verdict"] == "SKIP"
    server.kill()
    server = serve(session)
    assert server.post(server.problem + "/attempts", **code(slow), key="once") == {"number": 1}
    server.post(server.test + "/grade")
    assert server.graded(server.test, 1)["verdict"] == "AC"


def test_ctrl_c_ends_the_solutions_too(serve, session):
    server = serve(session)
    server.post(server.problem + "/attempts", **code(ENDLESS))
    running = wait_until(lambda: running_below(server.process.pid, "python"))
    server.stop()
    assert not [pid for pid in running if os.path.exists(f"/proc/{pid}/cwd")]


def test_home_lists_what_is_there_and_names_what_it_cannot_read(serve, tmp_path, double):
    shutil.copytree(double, tmp_path / "set/두 배")
    write(tmp_path / "set/broken/problem.yaml", "name: [")
    write(tmp_path / "old/.umpire/session.json", "{")
    server = serve(tmp_path)
    home = server.get("/home")
    [own] = [problem for problem in home["problems"] if problem["site"] != "umpire"]
    assert len(home["problems"]) == 16 and own["status"] == "unsolved"
    assert "session.json" in home["faults"][0] and "broken/problem.yaml" in home["faults"][1]
    test = "/tests/" + server.post("/tests", problems=[own["key"]], minutes=5, language="python3")["key"]
    server.post(test + "/problems/%EB%91%90%20%EB%B0%B0/attempts", **code(RIGHT))
    server.graded(test, 1)
    assert [one["id"] for one in server.get("/home")["problems"] if one["status"] == "solved"] == ["두 배"]
    drawn = server.post("/tests", levels=[1, 3], minutes=5, language="c")["key"]
    assert len(server.get(f"/tests/{drawn}/problems")) == 2
    assert "too few problems" in server.post("/tests", 422, levels=[9], minutes=5, language="c")["error"]


def test_a_pasted_page_becomes_a_problem_with_hidden_tests(serve, tmp_path):
    server = serve(tmp_path)
    assert "No problem was found" in server.post("/problems", 422, text="hello")["error"]
    assert "no title" in server.post("/problems", 422, text=PASTED)["error"]
    added = server.post("/problems", text=PASTED, title="Twice", model=RIGHT, language="python3")
    assert added["examples"] == 2 and added["hidden_tests"] > 0 and added["unread"] == []
    assert added["key"] in [problem["key"] for problem in server.get("/home")["problems"]]
    assert server.post("/problems", text=PASTED, title="Twice")["was_there"]


def test_a_statement_gives_out_only_the_pictures_that_it_shows(serve, tmp_path):
    files = {"statement/problem.en.md": "![a](shown.png) ![b](../data/secret.png)", "statement/shown.png": "yes",
             "statement/solution.png": "no", "data/secret.png": "no"}
    problem = package(tmp_path / "p", {"sample/1": (1, 1)}, files=files)
    umpire("practice", "start", tmp_path / "test", "--problems", problem)
    server = serve(tmp_path / "test")
    assert server.get(server.problem + "/attachments/shown.png") == b"yes"
    for name in ("solution.png", "..%2Fdata%2Fsecret.png", "..%2Fproblem.yaml"):
        server.get(f"{server.problem}/attachments/{name}", status=404)


def test_a_session_of_the_first_format_opens(serve, tmp_path):
    server = serve(shutil.copytree(FIXTURES / "format-1/session", tmp_path / "test"))
    stored = report("practice", "status", cwd=tmp_path / "test")["session"]["attempts"]
    assert [one["score"] for one in server.get(server.test)["attempts"]] == [one["score"] for one in stored] != []


def test_the_browser_is_started_with_a_ticket_that_works_once(launch, tmp_path):
    write(tmp_path / "bin/xdg-open", f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n').chmod(0o755)
    server = launch("serve", tmp_path / "home", "--port", 0, env={"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"})
    opened = wait_until(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text().strip())
    holder = server.with_link(opened)
    holder.get("/home", status=403)
    assert holder.token != server.token == holder.post("/ticket")["token"]
    holder.post("/ticket", 401)
    assert "Give another" in umpire("serve", tmp_path, "--port", server.port, code=2).stderr
