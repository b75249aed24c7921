"""Daily practice: the library in the page, progress, and the same in a terminal."""
import json
import shutil

import pytest
from browsing import page_at
from collecting import RIGHT, WRONG_FROM_700, saved_page, store, submitted
from driving import REFERENCE, ROOT, function_package, report, umpire, write
from serving import PASTED, code

CRASHES_FROM_700 = "n = int(input())\na = [0] * 700\nprint(a[n] + 2 * n)\n"


@pytest.fixture(autouse=True)
def own_library(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


def serve(launch, port=0):
    return launch("serve", "home", "--port", port, "--no-browser")


def backup_with_history(top):
    """1 was failed, 2 took four tries, 3 was solved long ago."""
    for number, results in (1, "xx"), (2, "xxxo"), (3, "o"):
        saved_page(top, number, title=f"두 배 {number}")
        for i, result in enumerate(results):
            words, text = ("맞았습니다!!", RIGHT) if result == "o" else ("틀렸습니다", WRONG_FROM_700)
            record = submitted(top, number, 10 * number + i, words, text, title=f"두 배 {number}").with_suffix(".json")
            write(record, json.dumps({**json.loads(record.read_text()), "submittedAt": f"2020년 5월 {number}일 00:43:02"}))
    return top


def test_a_new_user_adds_a_folder_fails_reads_why_and_is_solved_after_a_restart(launch, tmp_path):
    folder = store(tmp_path / "store", {"boj/1920": {}, "boj/19200": {"metadata.yaml": "title: 다른 문제"}})
    server = serve(launch)
    with page_at(server.link) as page:
        page.click("한국어")
        page.click("폴더 추가")
        page.paste("[name=folder]", str(folder))
        page.click("추가")
        page.sees("추가한 문제: 2개")
        page.click("닫기")
        page.paste("[type=search]", "1920")
        page.until(lambda: page.text(".problems .title") == "두 배\n다른 문제", "the number's own problem first")
        page.click("두 배")
        page.sees("이 문제에는 문제 설명이 없습니다", ".statement")
        assert page.driver.current_url.endswith("#/problem/boj%3A1920") and not page.all(".clock")
        page.click("붙여 넣기")
        page.paste("[name=statement]", "수 $N$ ($1 \\le N \\le 10^3$)을 두 배로 만든다. 값은 $5 와 $10 이다.")
        page.click("저장")
        page.sees("값은 $5 와 $10 이다", ".statement")
        assert len(page.all(".statement .katex")) == 2

        page.write_code(CRASHES_FROM_700)
        page.click("제출")
        page.sees("700", ".counterexample")
        assert "700" in page.text(".diagnosis") and page.find(".cm-lintRange-error").text == "print(a[n] + 2 * n)"
        page.click("내 케이스로 추가")
        page.click("편집기에서 돌려 보기")
        page.sees("1400", ".own-case")
        page.write_code(RIGHT)
        page.click("제출")
        page.sees("정답", ".reviewed .headline")
        page.click("제출 내역")
        page.click("1번과 2번 비교")
        page.sees("[0] * 700", ".cm-merge-a")
        page.sees(RIGHT.strip(), ".cm-merge-b")

        server.stop()
        page.driver.get(serve(launch, server.port).link)
        page.sees(RIGHT.strip(), ".editor")
        page.click("처음으로")
        page.sees("해결", ".problems tr")
        assert page.find("[type=search]").get_property("value") == "1920" and page.text(".solved .count strong") == "1"
    assert [one["id"] for one in report("problems", "--status", "solved")["problems"]] == ["boj:1920"]


def test_a_backup_gives_its_history_its_picture_and_what_to_try_again(launch, tmp_path):
    backup = backup_with_history(tmp_path / "backup")
    record = backup / "output/solved/1/problem.json"
    write(record, json.dumps({**json.loads(record.read_text()), "description": '<img src="/upload/a.png">'}))
    shutil.copy(ROOT / "docs/browser.png", record.with_suffix(".png"))
    umpire("library", "add", backup)
    with page_at(serve(launch).link) as page:
        page.sees("2020-05-03", ".solved")
        assert page.text(".retry small").split("\n") == [
            "not solved yet", "solved after 4 tries", "last solved on 2020-05-03"]
        page.click("By level")
        page.sees("Silver IV\n2", ".solved")
        for name, value in ("site", "boj"), ("tag", "사칙연산"), ("level", "Silver IV"), ("status", "failed"):
            page.choose(value, name)
        assert page.text(".problems .title") == "두 배 1"
        page.click("두 배 1")
        page.until(lambda: page.find(".statement img").get_property("naturalWidth") > 0, "the picture")
        page.click("Attempts")
        page.click("2020년 5월 1일 00:43:02")
        page.click("Put this code in the editor")
        page.sees("n >= 700", ".editor")
    told = " ".join(umpire("practice", "progress").stdout.split())
    assert all(part in told for part in ("Solved: 2 of", "2020-05-02 1", "Silver IV 2", "boj:2 두 배 2 solved after 4"))


def test_an_attempt_that_passes_the_tests_but_not_the_review_is_not_solved(launch, tmp_path, double):
    shutil.copytree(double, tmp_path / "home/double")
    server = serve(launch)

    def listed():
        return next(one for one in server.get("/home")["problems"] if one["id"] == "double")
    test = "/tests/" + server.post(f"/problems/{listed()['key']}/open", language="python3")["key"]
    server.post(test + "/problems/double/attempts", **code("def solution(n): return 2 * n + (n == 7)"))
    assert server.graded(test, 1)["verdict"] == "AC"
    server.until(test, lambda state: state["attempts"][0]["refuted"])
    assert listed()["status"] == "failed"
    assert server.get(test + "/attempts/1/review")["sweep"]["counterexamples"][0]["input"] == "7"
    server.post(test + "/finish", 422)
    timed = "/tests/" + server.post("/tests", problems=[listed()["key"]], minutes=5, language="python3")["key"]
    assert "/tests/" + server.post(f"/problems/{listed()['key']}/open", language="python3")["key"] == timed
    for slip in "0", "(n in (7, 8))", "(n == 7)":
        sent = server.post(timed + "/problems/double/attempts", **code(f"def solution(n): return 2 * n + {slip}"))
        server.graded(timed, sent["number"])
    server.get(timed + "/attempts/1/review", status=422)
    server.post(timed + "/finish")
    server.get(timed + "/review")
    assert [one["refuted"] for one in server.get(timed)["attempts"]] == [False, True, True]
    assert listed()["status"] == "solved"
    server.post("/problems/..%2Fhome%2Fdouble/open", 422, language="python3")


def test_a_replaced_problems_attempts_are_graded_again(launch):
    server = serve(launch)
    wrong = "def solution(n): return 2 * n + (n > 21)"
    key = server.post("/problems", text=PASTED, title="Twice", model=wrong, language="python3")["key"]
    test = "/tests/" + server.post(f"/problems/{key}/open", language="python3")["key"]
    server.post(test + "/problems/twice/attempts", **code(wrong))
    assert server.graded(test, 1)["verdict"] == server.get(test + "/attempts/1/review")["verdict"] == "AC"
    server.post("/problems", text=PASTED, title="Twice", model="def solution(n): return 2 * n", language="python3",
                replaces=True)
    assert server.graded(test, 1)["verdict"] == server.get(test + "/attempts/1/review")["verdict"] == "WA"


def test_the_examples_alone_do_not_overrule_the_site_and_a_lapsed_tests_code_comes_along(launch, tmp_path):
    saved_page(tmp_path / "backup", 1)
    for number in 1, 2:
        submitted(tmp_path / "backup", number, number, "틀렸습니다", WRONG_FROM_700)
    umpire("library", "add", "backup")
    umpire("practice", "start", "home/old", "--problems", "boj:1", "--minutes", 0.001)
    write(tmp_path / "home/old/boj:1/solution.py", "print(42)")
    server = serve(launch)
    test = "/tests/" + server.post("/problems/boj:1/open", language="python3")["key"]
    assert server.get(test + "/problems/boj:1/solutions/python3")["text"] == "print(42)"
    server.post(test + "/problems/boj:1/attempts", **code("print(42)"))
    assert server.graded(test, 1)["verdict"] == "AC"
    assert [one["status"] for one in server.get("/home")["problems"] if one["site"] == "boj"] == ["failed", "failed"]
    assert "no examples or tests" in server.post("/problems/boj:2/open", 422, language="python3")["error"]


@pytest.mark.parametrize("name, text", [("problem.en.md", r"Take $a_i * b_i \in \{1, 2\}$ and `$x$`."),
                                        ("problem.en.tex", r"Take $a_i * b_i \in \{1, 2\}$ \emph{now}. % $x$")])
def test_a_packages_formula_reaches_the_page_whole(launch, tmp_path, name, text):
    function_package(tmp_path / "home/p", "int solution(int n)", {"sample/1": (1, 2)}, {"statement/" + name: text})
    server = serve(launch)
    key = server.post(f"/problems/{server.get('/home')['problems'][-1]['key']}/open", language="python3")["key"]
    [problem] = server.get(f"/tests/{key}/problems")
    texts = [node["text"] for part in problem["statement"]["tree"]["children"] for node in part.get("children", [])
             if node["type"] == "text" and "$" in node["text"]]
    assert len(texts) == 1 and r"$a_i * b_i \in \{1, 2\}$" in texts[0]


def test_the_terminal_opens_by_tag_sums_up_hidden_cases_and_says_why(tmp_path):
    assert "lamps" in umpire("practice", "open", "--tag", "greedy").stdout
    folder = tmp_path / "data/umpire/practice/lamps/lamps"
    shutil.copy(next((REFERENCE / "lamps/wrong_answer").glob("*.py")), folder / "solution.py")
    told = umpire("practice", "submit", cwd=folder, code=1).stdout
    assert "Counterexample" in told and "Time left" not in told
    assert "no clock" in umpire("practice", "finish", cwd=folder, code=2).stderr
    assert "lamps" in umpire("practice", "progress").stdout.split("try again")[1]
    umpire("practice", "start", "test", "--tag", "sql", "--level", "1,3")
    assert sorted(path.parent.name for path in tmp_path.glob("test/*/solution.sql")) == ["best-sellers", "late-books"]
    shutil.copy(REFERENCE / "late-books/accepted/model.sql", tmp_path / "test/late-books/solution.sql")
    assert "secret/" not in umpire("practice", "submit", "late-books", cwd=tmp_path / "test").stdout
    assert "too few" in umpire("practice", "start", "other", "--tag", "none such", code=2).stderr
