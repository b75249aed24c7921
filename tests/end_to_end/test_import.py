"""`umpire import`, from each kind of source to a practice session."""
import http.client
import json
import signal

import pytest
import yaml
from driving import grade, report, start, umpire, wait_until, write, write_tree

TABLE = "<h5>입출력 예</h5><table><tr><th>{}</th><th>result</th></tr><tr><td>{}</td><td>{}</td></tr></table>"
BOUNDS = ["1 ≤ <code>boxes</code>의 길이 ≤ 8", "boxes의 원소는 1 이상 1,000 이하인 자연수입니다."]
SPREAD = "def solution(boxes):\n    return max(boxes) - min(boxes)\n"
TASK = {"name": "A. Twice", "url": "https://judge.test/a", "timeLimit": 1500, "memoryLimit": 64,
        "tests": [{"input": "2\r\n", "output": "4\r\n"}]}


def readme(number, title, lines=BOUNDS, table=TABLE.format("boxes", "[3, 9, 4]", 6)):
    items = "".join(f"<li>{line}</li>\n" for line in lines)
    return (f"# [level 2] {title} - {number} \n\n"
            f"[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/{number})"
            f"\n\n### 성능 요약\n\n메모리: 9 MB\n\n### 문제 설명\n\n<p>무게의 차이를 구하세요.</p>\n\n<h5>제한사항</h5>\n\n"
            f"<ul>\n{items}</ul>\n{table}\n\n> 출처: 어딘가").encode()


def statuses(*arguments, **options):
    return {(check["problem"], check["name"]): check["status"] for check in report(*arguments, **options)["checks"]}


def settings_of(package):
    return yaml.safe_load((package / "umpire.yaml").read_text())


@pytest.fixture
def folder(tmp_path):
    return write_tree(tmp_path / "1. 상자", {"README.md": readme(1, "상자"), "상자.py": SPREAD})


def test_a_problem_is_imported_practised_and_stressed(folder, tmp_path):
    umpire("import", folder, "boxes", cwd=tmp_path)
    assert "lessons/1" in umpire("show", "boxes", cwd=tmp_path).stdout
    umpire("practice", "start", "s", "--problems", "boxes", cwd=tmp_path)
    mine = write(tmp_path / "s/boxes/solution.py", "def solution(boxes):\n    return max(boxes) - boxes[0]")
    umpire("practice", "test", cwd=mine.parent)
    umpire("practice", "submit", cwd=mine.parent, code=1)
    assert "model/solution.py" in umpire("practice", "finish", cwd=mine.parent, code=1).stdout
    [result] = report("stress", mine, "--problem", tmp_path / "boxes", code=1)["results"]
    assert result["sweep"]["counterexamples"][0]["input"] == "[2,1]"


def test_one_bad_problem_does_not_stop_the_rest_and_a_second_import_keeps_edits(tmp_path):
    source = write_tree(tmp_path / "hub", {
        "README.md": "# My solutions", "a/1/README.md": readme(1, "상자"), "a/1/x.py": SPREAD,
        "b/1/README.md": readme(1, "상자"), "b/1/x.js": "const solution = (b) => Math.max(...b) - Math.min(...b);",
        "a/2/README.md": readme(2, "질의"), "a/2/x.sql": "SELECT 1", "a/3/README.md": b"\0\1\2", "a/3/x.py": SPREAD,
        "a/4/README.md": readme(4, "틀림").decode().replace("\n", "\r\n").encode("cp949"),
        "a/4/x.py": "def solution(boxes): return 0"})
    out = tmp_path / "out"
    found = statuses("import", source, out, "--no-tests", code=1)
    assert [found[name, "import"] for name in ("1-상자", "2-질의", "3", "4-틀림")] == [
        "passed", "passed", "failed", "passed"]
    assert found["4-틀림", "model"] == found["2-질의", "model"] == "warning"
    assert sorted(path.name for path in out.iterdir()) == ["1-상자", "2-질의", "4-틀림"]
    assert sorted(path.suffix for path in out.glob("1-*/submissions/accepted/*")) == [".js", ".py"]
    edited = write(out / "1-상자/statement/problem.ko.md", "mine")
    assert "0 made, 3 already there" in umpire("import", source, out, code=1).stdout
    assert edited.read_text() == "mine"


def test_an_unread_line_is_shown_holds_back_the_tests_and_qualifies_a_counterexample(folder, tmp_path):
    line = "boxes의 원소의 곱은 제곱수가 아닙니다."
    write(folder / "README.md", readme(1, "상자", [*BOUNDS, line]))
    assert line in umpire("import", folder, tmp_path / "p").stdout
    assert settings_of(tmp_path / "p")["unread"] == [line] and not list(tmp_path.glob("p/data/secret/*/*.in"))
    mine = write(tmp_path / "mine.py", "def solution(boxes): return 6")
    assert line in umpire("stress", mine, "--problem", tmp_path / "p").stdout


@pytest.mark.parametrize("files, tests", [
    ({"상자.py": "def solution(b): return b[1] - b[0]"}, "warning"),
    ({"z.py": "def solution(b): return max(b) - min(b) if len(b) > 1 else 7"}, "passed")],
    ids=["crash", "disagreement"])
def test_rules_on_which_an_accepted_solution_fails_give_only_tests_that_two_agree_on(folder, tmp_path, files, tests):
    found = statuses("import", write_tree(folder, files), tmp_path / "p")
    assert [found["p", name] for name in ("model", "rules", "hidden tests")] == ["passed", "warning", tests]
    assert all("," in file.read_text() for file in tmp_path.glob("p/data/secret/*/*.in"))


def test_a_problem_whose_largest_input_is_its_example_is_tested_in_full(folder, tmp_path):
    write_tree(folder, {"README.md": readme(1, "상자", ["1 ≤ n ≤ 9"], TABLE.format("n", 9, 18)),
                        "상자.py": "def solution(n): return 2 * n"})
    umpire("import", folder, tmp_path / "p")
    assert settings_of(tmp_path / "p")["tested"] == "full"


def test_an_efficiency_test_is_of_full_size_and_fails_a_quadratic_solution(folder, tmp_path):
    page = readme(1, "상자", ["1 ≤ boxes의 길이 ≤ 30,000", BOUNDS[1]]).decode()
    write(folder / "README.md", page.replace("### 문제 설명", "### 채점결과\n\n정확성: 50.0<br/>효율성: 50.0\n\n### 문제 설명"))
    umpire("import", folder, tmp_path / "p")
    assert yaml.safe_load((tmp_path / "p/problem.yaml").read_text())["limits"]["time_limit"] < 10
    assert "python" not in settings_of(tmp_path / "p")["language_limits"]
    assert grade(tmp_path / "p", folder / "상자.py")["tested"] == "full"
    slow = write(tmp_path / "slow.py", "def solution(b): return max(x - y for x in b for y in b)")
    assert grade(tmp_path / "p", slow)["verdict"] == "TLE"


@pytest.mark.parametrize("result, returns", [
    ("n * n", "long"), ("27 / n", "double"), ("n ** (2 if n < 9 else 9)", "int")])
def test_the_result_type_holds_the_models_answers_or_there_are_no_tests(folder, tmp_path, result, returns):
    write_tree(folder, {"README.md": readme(1, "제곱", ["1 ≤ n ≤ 10<sup>6</sup>"], TABLE.format("n", 3, 9)),
                        "상자.py": f"def solution(n): return {result}"})
    umpire("import", folder, tmp_path / "p")
    assert settings_of(tmp_path / "p")["function"]["returns"] == returns
    assert any(tmp_path.glob("p/data/secret/*/*.in")) == (returns != "int")


def test_a_pasted_page_takes_its_function_from_the_model(tmp_path):
    page = "Example 1:\nInput: a = [1,2]\nOutput: 3\nConstraints:\n1 <= a.length <= 5\n0 <= a[i] <= 9\n"
    model = write(tmp_path / "m.py", "class Solution:\n    def total(self, a: List[int]) -> int: return sum(a)")
    umpire("import", "-", tmp_path / "p", "--model", model, typed=page)
    assert grade(tmp_path / "p", write(tmp_path / "s.py", "def total(a): return a[0] + a[-1]"))["verdict"] == "WA"


def test_what_is_no_problem_or_would_replace_another_is_refused(folder, tmp_path):
    assert "no problem was found" in umpire("import", "-", tmp_path / "p", typed="Dear diary", code=2).stderr
    assert not (tmp_path / "p").exists()
    umpire("import", write(tmp_path / "task.json", json.dumps(TASK)), tmp_path / "p")
    assert "another problem" in umpire("import", folder, tmp_path / "p", code=2).stderr
    assert "already there" in umpire("import", folder, folder, code=2).stderr


def test_it_listens_for_the_extension_and_turns_web_pages_away(tmp_path):
    listener = start("import", "--listen", tmp_path / "in", "--port", 0)
    try:
        port = int(listener.stdout.readline().strip("/\n").rpartition(":")[2])

        def post(body, origin):
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
            connection.request("POST", "/", body, {"Content-Type": "application/json", "Origin": origin})
            return connection.getresponse().status
        assert post(json.dumps({**TASK, "name": "Planted"}), "https://page.test") == 403
        post("{not json", "moz-extension://1")
        assert post(json.dumps({**TASK, "name": "../A. Twice"}), "chrome-extension://abc") == 200
        wait_until((tmp_path / "in/a-twice/problem.yaml").exists)
        listener.send_signal(signal.SIGINT)
        assert "not Competitive Companion's JSON" in listener.communicate(timeout=60)[1]
    finally:
        listener.kill()
    assert [path.name for path in (tmp_path / "in").iterdir()] == ["a-twice"]
    result = grade(tmp_path / "in/a-twice", write(tmp_path / "s.py", "print(2 * int(input()))"))
    assert (result["verdict"], result["limits"]["time_seconds"], result["limits"]["memory_mib"]) == ("AC", 1.5, 64)
