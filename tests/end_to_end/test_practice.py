import json
import shutil
import signal
import unicodedata

import pytest
from driving import DART, FIXTURES, REFERENCE, ROOT, report, running_below, start, umpire, wait_until, write

LEAST_USED = (REFERENCE / "baseball/wrong_answer/least_used_digits.cpp").read_text()
MODEL = (REFERENCE / "baseball/accepted/five_questions.cpp").read_text()


@pytest.fixture
def session(tmp_path, dart):
    umpire("practice", "start", tmp_path / "test", "--problems", dart)
    return tmp_path / "test"


def attempts(folder):
    return report("practice", "status", cwd=folder)["session"]["attempts"]


def test_a_whole_session(tmp_path):
    folder = tmp_path / "test"
    umpire("practice", "start", folder, "--language", "cpp", "--minutes", 30.5)
    assert "1S2D*3T" in (folder / "dart/statement.md").read_text()

    def submit(problem, source, code):
        write(folder / problem / "solution.cpp", source)
        return report("practice", "submit", cwd=folder / problem, code=code)["results"][0]["score"]

    umpire("practice", "test", cwd=folder / "baseball", code=1)
    assert submit("baseball", (folder / "baseball/solution.cpp").read_text(), 1) == 0
    assert [submit("baseball", LEAST_USED, 1), submit("baseball", MODEL, 0), submit("baseball", LEAST_USED, 1)] == [
        90,
        100,
        90,
    ]
    assert submit("dart", DART["cpp"].replace("10 * points + ", ""), 1) == 65

    record = json.loads((folder / ".umpire/session.json").read_text())
    write(folder / ".umpire/session.json", json.dumps({**record, "began_at": record["began_at"] - 31 * 60}))
    assert submit("dart", DART["cpp"], 0) == 100
    assert "late, does not count" in umpire("practice", "status", cwd=folder).stdout

    review = report("practice", "finish", "--html", "review.html", cwd=folder, code=1)
    assert [(attempt["score"], attempt["counts"], attempt["late"]) for attempt in review["session"]["attempts"]] == [
        (0, False, False),
        (90, False, False),
        (100, True, False),
        (90, False, False),
        (65, True, False),
        (100, False, True),
    ]
    baseball, dart = review["results"]
    assert (baseball["score"], baseball["sweep"]["failed"], baseball["reference"]["metrics"]["questions"]["max"]) == (
        100,
        0,
        5,
    )
    assert dart["score"] == 65 and dart["sweep"]["failed"] > 0
    assert any("input" in case for case in dart["cases"] if case["name"].startswith("secret/2-ten"))
    assert (folder / "baseball/model/five_questions.cpp").read_text() == MODEL
    assert "Timeline" in (folder / "review.html").read_text()
    assert report("practice", "finish", cwd=folder, code=1) == review


def test_nothing_hidden_is_shown_or_stored_before_finish(tmp_path):
    folder = tmp_path / "test"
    umpire("practice", "start", folder)
    write(folder / "dart/solution.py", "def solution(record):\n    print(record)\n    raise KeyError(record)")
    write(folder / "baseball/solution.py", "def solution(n, submit):\n    print(submit(1235))\n    return 1235")
    shown = ""
    for command in (["test", "dart"], ["submit", "dart"], ["submit", "baseball"], ["status"]):
        finished = umpire("practice", *command, "--json", "-", "--html", "page.html", cwd=folder, code=None)
        shown += finished.stdout + finished.stderr + (folder / "page.html").read_text()
    shown += "".join(file.read_text() for file in folder.rglob("*") if file.is_file())
    hidden = [case.read_text().strip() for name in ("dart", "baseball")
              for case in (ROOT / "testcases" / name).glob("data/secret/**/*.in")]
    assert [text for text in hidden if text in shown] == []
    assert shown.count("but the secret is") == shown.count("but the secret is 1357") and "still fit" not in shown
    assert "int previous" not in shown
    revealed = umpire("practice", "finish", cwd=folder, code=1).stdout
    assert [text for text in hidden if text in revealed]


def test_existing_work_is_never_overwritten(tmp_path):
    write(tmp_path / "dart/solution.py", "mine")
    umpire("practice", "start", tmp_path)
    assert "already there" in umpire("practice", "start", tmp_path, code=2).stderr
    assert (tmp_path / "dart/solution.py").read_text() == "mine"


def test_own_cases_get_the_models_answer_and_an_invalid_one_is_explained(session):
    write(session / "dart/solution.py", "def solution(record):\n    print('thinking')\n    return 37")
    write(session / "dart/cases/mine.in", b"\xef\xbb\xbf10T10T10T\r\n")
    write(session / "dart/cases/typo.in", "1S2D")
    finished = umpire("practice", "test", cwd=session / "dart/cases", code=2)
    assert "expected 3000, got 37" in finished.stdout and "thinking" in finished.stdout
    assert "typo.in" in finished.stderr and "three throws" in finished.stderr


def test_watch_runs_again_on_save(session):
    process = start("practice", "test", "--watch", cwd=session)

    def next_run():
        return "".join(iter(process.stdout.readline, "Waiting for you to save. Ctrl-C stops.\n"))

    try:
        assert "wrong answer" in next_run()
        write(session / "dart/.draft", DART["python3"]).rename(session / "dart/solution.py")
        assert "accepted" in next_run()
    finally:
        process.send_signal(signal.SIGINT)
        process.communicate()


def test_no_attempt_is_lost_to_a_kill_a_race_or_a_move(session):
    write(session / "dart/solution.py", "import time\ntime.sleep(0.2)\n" + DART["python3"])
    killed = start("practice", "submit", cwd=session)
    wait_until(lambda: running_below(killed.pid, "umpire_wire.pyc"))
    killed.kill()
    killed.communicate()
    write(session / "dart/solution.py", "def solution(record):\n    return 0")
    for racer in [start("practice", "submit", cwd=session) for _ in range(4)]:
        racer.communicate()
    moved = session.rename(session.parent / "옮긴 폴더")
    assert [(attempt["number"], attempt["score"]) for attempt in attempts(moved)] == [
        (1, 100),
        (2, 0),
        (3, 0),
        (4, 0),
        (5, 0),
    ]


def test_a_session_of_format_1_opens_whole(tmp_path):
    folder = shutil.copytree(FIXTURES / "format-1/session", tmp_path / "test")
    assert [(attempt["problem"], attempt["score"], attempt["counts"]) for attempt in attempts(folder)] == [
        ("dart", 65, True)
    ]


def test_korean_follows_lang_and_its_tables_line_up(tmp_path):
    korean = {"LANG": "ko_KR.UTF-8"}
    assert "남은 시간" in umpire("practice", "start", tmp_path, env=korean).stdout
    assert "다트를 세 번" in (tmp_path / "dart/statement.md").read_text()
    table = [
        line
        for line in umpire("practice", "status", cwd=tmp_path, env=korean).stdout.splitlines()
        if line.startswith("  ")
    ]
    assert len(table) == 4
    assert len({sum(1 + (unicodedata.east_asian_width(c) == "W") for c in line) for line in table}) == 1
    assert "Time left" in umpire("practice", "status", "--locale", "en", cwd=tmp_path, env=korean).stdout


def test_a_typo_does_not_cost_the_game():
    shown = umpire("play", "baseball", "--input", "6 1357", typed="3457\n12\nabcd\n\n?7531\n! 135\n!1357\n").stdout
    assert "2S 1B  (1)" in shown and "0S 4B  (2)" in shown
    assert shown.count("Not counted") == 3 and "questions: 2" in shown


def test_a_wrong_answer_or_leaving_loses_the_game():
    assert "secrets still fit" in umpire("play", "baseball", "--adaptive", typed="1234\n! 1234\n", code=1).stdout
    assert "그만두었습니다" in umpire("play", "baseball", "--locale", "ko", typed="1234\n", code=1).stdout


@pytest.mark.parametrize(
    "table",
    [
        '입출력 예\na\ts\tresult\n[1, 2, 3]\t"a, b"\t[5, 6, 7]\n[]\t"한"\t[]\n'.encode("cp949"),
        '| s | a | return |\n|---|---|---|\n| `"a, b"` | [1, 2, 3] | [5,6,7] |\n| "한" | [] | [] |\n',
        'a,s,result\r\n"[1, 2, 3]","""a, b""","[5, 6, 7]"\r\n[],한,[]\r\n'.encode("utf-8-sig"),
    ],
    ids=["tabs", "markdown", "csv"],
)
def test_a_problem_made_from_a_pasted_table_is_practised_and_then_gains_hidden_tests(tmp_path, table):
    umpire(
        "new",
        "shift",
        "--signature",
        "int[] solution(int[] a, string s)",
        "--examples",
        write(tmp_path / "t", table),
        cwd=tmp_path,
    )
    umpire("practice", "start", "test", "--problems", "shift", cwd=tmp_path)
    umpire("practice", "test", cwd=tmp_path / "test", code=1)
    write(tmp_path / "test/shift/solution.py", "def solution(a, s):\n    return [x + 4 for x in a]")
    umpire("practice", "submit", cwd=tmp_path / "test")

    write(tmp_path / "shift/submissions/accepted/model.py", "def solution(a, s):\n    return [x + len(s) for x in a]")
    write(tmp_path / "shift/generators/any.py", "seed = int(input()); print([seed]); print('x' * seed)")
    umpire("generate", "shift", cwd=tmp_path)
    umpire("practice", "submit", cwd=tmp_path / "test", code=1)
    umpire("verify", "shift", cwd=tmp_path)


def test_new_without_a_signature_makes_a_standard_input_problem(tmp_path):
    umpire("new", tmp_path / "sum", "--examples", write(tmp_path / "t.csv", 'input,output\n"1\n2",3\n'))
    umpire("grade", tmp_path / "sum", write(tmp_path / "a.py", "print(int(input()) + int(input()))"))


def test_a_bad_table_is_refused_by_line_and_leaves_nothing(tmp_path):
    table = write(tmp_path / "t.txt", "n\tresult\n1\t2\nx\t3\n")
    assert (
        "t.txt:3"
        in umpire("new", tmp_path / "p", "--signature", "int solution(int n)", "--examples", table, code=2).stderr
    )
    assert not (tmp_path / "p").exists()
