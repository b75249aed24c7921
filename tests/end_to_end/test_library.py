"""Problems by SITE:NUMBER, made from the folders that people have."""
import shutil

import pytest
from collecting import ALSO_RIGHT, RIGHT, WRONG_FROM_700, saved_page, snapshot, store, submitted
from driving import FIXTURES, grade, outcome, report, umpire, write, write_tree


@pytest.fixture(autouse=True)
def own_library(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    write_tree(tmp_path, {"right.py": ALSO_RIGHT, "wrong.py": WRONG_FROM_700})


def added(tmp_path, changes):
    umpire("library", "add", store(tmp_path / "store", {"boj/1": changes}))
    return tmp_path / "store/testcase/boj/1"


def listed(*flags):
    return {problem["id"]: problem for problem in report("problems", *flags)["problems"] if ":" in problem["id"]}


def test_sources_are_joined_and_every_command_takes_the_name(launch, tmp_path):
    sources = tmp_path / "sources"
    store(sources / "store", {"boj/1": {}, "boj/20": {"metadata.yaml": "title: '하노이: 탑'"}, "koi/2023/1/elem/2": {}})
    saved_page(sources / "backup", 1)
    submitted(sources / "backup", 1, 7, "틀렸습니다", WRONG_FROM_700)
    before = snapshot(sources)
    umpire("library", "add", sources / "store", sources / "backup")
    assert list(listed()) == ["boj:1", "boj:20", "koi:2023-1-elem-2"]
    assert list(listed("--search", "하노이")) == list(listed("--search", "20")) == ["boj:20"]
    assert list(listed("--level", "silver", "--tag", "사칙", "--status", "failed")) == ["boj:1"]
    shown = umpire("show", "boj:1").stdout
    assert all(part in shown for part in ("두 배로 만든다", "42", "8", "틀렸습니다"))

    result = grade("boj:1", "right.py")
    assert (result["problem"], outcome(result), result["tested"]) == ("boj:1", ("AC", 100), "small")
    assert result["limits"] == {"time_seconds": 5, "memory_mib": 288, "output_mib": 8}
    again = umpire("grade", "1", "right.py")
    assert "on small tests alone" in again.stdout and "Making" not in again.stderr
    assert grade("koi:2023/1/elem/2", "wrong.py")["verdict"] == "WA"
    [found] = report("stress", "wrong.py", "--problem", "boj:1", code=1)["results"]
    assert found["sweep"]["counterexamples"][0]["input"].strip() == "700"
    umpire("verify", "boj:1")
    umpire("export", "boj:1", "exported")
    assert grade("exported", "right.py")["verdict"] == "AC"
    umpire("practice", "start", "test", "--problems", "boj:1")
    write(tmp_path / "test/boj:1/solution.py", RIGHT)
    assert "on small tests alone" in umpire("practice", "submit", "boj:1", cwd=tmp_path / "test").stdout
    write_tree(tmp_path / "class", {"red/1.py": RIGHT, "blue/1.py": WRONG_FROM_700})
    book = report("gradebook", "class", "--problems", "boj:1")
    assert {student["name"]: student["total"] for student in book["students"]} == {"red": 100, "blue": 0}
    launch("host", "hosted", "--problems", "boj:1", "--port", 0)
    assert "boj:1" in "".join(file.read_text() for file in (tmp_path / "hosted").rglob("*.json"))
    assert snapshot(sources) == before


@pytest.mark.parametrize("changes, tested", [
    ({"singlegen_1.py": "print(1000)"}, "full"),
    ({"singlegen_1.py": "print(5000)"}, "small"),
    ({"singlegen_1.py": "print(3)"}, "small"),
    ({"sample_1.out": ""}, "small"),
    ({"sample_1.in": "", "generator_1.py": None, "testcase_1.txt": "800\n"}, "small"),
    ({"generator_1.py": None}, "examples"),
    ({"correct.py": "print(0)"}, "examples"),
    ({"correct.py": "print(0)", "correct_a.cpp": "int main( {", "correct_b.py": RIGHT}, "small"),
    ({"validator.cpp": "int main( {"}, "examples"),
])
def test_a_folder_needs_no_library_and_says_how_far_its_tests_go(tmp_path, changes, tested):
    folder = store(tmp_path / "store", {"boj/1": changes}) / "testcase/boj/1"
    result = grade(folder, "right.py")
    assert (result["verdict"], result["tested"]) == ("AC", tested)
    assert grade(folder, "wrong.py")["verdict"] == ("AC" if tested == "examples" else "WA")


def test_with_no_working_model_and_no_example_there_is_no_verdict(tmp_path):
    added(tmp_path, {"correct.py": "print(", "sample_1.in": None, "sample_1.out": None})
    assert "correct.py does not build" in umpire("grade", "boj:1", "right.py", code=3).stderr


OVERFLOWS = '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d", (int)(n * 3000000) / 1500000); }'


@pytest.mark.parametrize("doubter", ["another model", "the backup", "the sanitizer"])
def test_a_test_that_an_accepted_solution_disputes_does_not_count(tmp_path, doubter):
    model = {"correct.py": None, "correct.c": OVERFLOWS.replace("cstdio", "stdio.h").replace(
        "(int)(n * 3000000) / 1500000", "(n *= 3000000, n) / 1500000")} if doubter == "the sanitizer" else {
        "correct.py": WRONG_FROM_700}
    added(tmp_path, {**model, "correct_2.py": RIGHT if doubter == "another model" else None})
    if doubter == "the backup":
        submitted(tmp_path / "backup", 1, 7, "맞았습니다!!", RIGHT)
        umpire("library", "add", "backup")
    result = grade("boj:1", "right.py")
    assert result["verdict"] == "AC" and any("in doubt" in note for note in result["notes"])
    assert grade("boj:1", write(tmp_path / "a.py", "n = int(input())\nprint(2 * n + (n > 4))"))["verdict"] == "WA"
    umpire("export", "boj:1", "exported")
    exported = grade("exported", "right.py")
    assert (exported["verdict"], exported["tested"]) == ("AC", "small")


def test_a_model_whose_cin_cuts_a_word_short_is_doubted(tmp_path):
    model = "#include <iostream>\nchar word[3];\nint main() { std::cin >> word; std::cout << 2 * atoi(word); }"
    added(tmp_path, {"correct.py": None, "correct.cpp": model})
    result = grade("boj:1", "right.py")
    assert result["verdict"] == "AC" and any("checked build" in note for note in result["notes"])


def test_a_checker_a_special_judge_without_one_and_a_problem_with_no_input(tmp_path):
    special = {"metadata.yaml": "title: x\nisSpecialJudge: true"}
    checker = """#include <fstream>
        int main(int, char** a) { int n, got; std::ifstream(a[1]) >> n; std::ifstream(a[2]) >> got;
                                  return got >= 2 * n ? 0 : 1; }"""
    umpire("library", "add", store(tmp_path / "store", {
        "boj/1": {**special, "checker.cpp": checker}, "boj/2": special,
        "boj/3": {"metadata.yaml": "title: x\noutputOnly: true", "correct.py": "print('a b')", "generator_1.py": None,
                  "validator.cpp": None, "sample_1.in": None, "sample_1.out": None}}))
    assert [grade(problem, "wrong.py")["verdict"] for problem in ("boj:1", "boj:2")] == ["AC", "JE"]
    assert grade("boj:1", write(tmp_path / "a.py", "print(9)"))["verdict"] == "WA"
    results = report("grade", "boj:3", *(write(tmp_path / f"{i}.py", f"print({text!r})")
                                         for i, text in enumerate(("a\nb ", "a  b", "A b"))), code=1)["results"]
    assert [(result["verdict"], result["tested"]) for result in results] == [("AC", "full"), *[("WA", "full")] * 2]


def test_spaces_that_end_a_line_reach_neither_the_validator_nor_the_checker(tmp_path):
    strict = """#include <fstream>
        int main(int, char** a) { std::ifstream out(a[2]); int n; out >> n; return out.get() != 10; }"""
    validator = '#include <cstdio>\nint main() { int n; scanf("%d", &n); return getchar() != 10; }'
    added(tmp_path, {"checker.cpp": strict, "generator_1.py": "import sys\nprint(sys.argv[1], '')",
                     "validator.cpp": validator})
    result = grade("boj:1", write(tmp_path / "a.py", "print(8, end=' ')"))
    assert (result["verdict"], result["tested"]) == ("AC", "small")


def test_an_example_that_the_page_cut_short_is_not_the_answer(tmp_path):
    saved_page(tmp_path / "backup", 1, examples=[("", "1\n...\n3")])
    submitted(tmp_path / "backup", 1, 7, "맞았습니다!!", "print(1, 2, 3)")
    umpire("library", "add", "backup")
    assert [grade("boj:1", write(tmp_path / "a.py", f"print(1, {n}, 3)"))["verdict"] for n in (2, 4)] == ["AC", "WA"]


def test_a_page_can_deny_the_extra_time_or_list_a_languages_own(tmp_path):
    saved_page(tmp_path / "backup", 1, time="0.5 초 (추가 시간 없음)")
    saved_page(tmp_path / "backup", 2, extra='<section id="problem-time-limit"><ul><li>Python 3: 1.5 초</ul></section>')
    umpire("library", "add", "backup")
    assert [grade(problem, "right.py")["limits"]["time_seconds"] for problem in ("boj:1", "boj:2")] == [0.5, 1.5]
    assert grade("boj:2", "right.py", "--language", "pypy3")["limits"]["time_seconds"] == 5
    assert grade("boj:2", "right.py", "--time-limit", 2)["limits"]["time_seconds"] == 2


def test_a_source_that_changes_gives_a_fresh_grade_or_a_message(tmp_path):
    folder = added(tmp_path, {})
    saved_page(tmp_path / "backup", 1)
    umpire("library", "add", "backup")
    assert grade("boj:1", "wrong.py")["verdict"] == "WA"
    write(folder / "correct.py", WRONG_FROM_700)
    shutil.copytree(folder, folder.with_name("2"))
    assert [grade(problem, "wrong.py")["verdict"] for problem in ("boj:1", "boj:2")] == ["AC", "AC"]
    write(folder.with_name("2") / "metadata.yaml", 'title: "두')
    assert "metadata.yaml" in umpire("grade", "boj:2", "wrong.py", code=2).stderr
    write(folder.with_name("2") / "metadata.yaml", 'title: "두 배"\ntimeLimitMs: 1')
    assert "cut short" in umpire("grade", "boj:2", "wrong.py", code=2).stderr
    page = tmp_path / "backup/output/solved/1/problem.html"
    whole = page.read_bytes()
    page.write_bytes(whole[:-30])
    assert "problem.html: is cut short" in umpire("grade", "boj:1", "wrong.py", code=2).stderr
    page.write_bytes(whole)
    write(folder.with_name("2") / "metadata.yaml", "")
    assert "limit is missing" in umpire("grade", "boj:2", "right.py", code=1).stderr
    (tmp_path / "store").rename(tmp_path / "moved")
    assert "no longer there" in umpire("grade", "boj:1", "wrong.py", code=2).stderr
    (tmp_path / "store").mkdir()
    assert "no longer there" in umpire("grade", "boj:1", "wrong.py", code=2).stderr
    umpire("library", "remove", "store")
    assert grade("boj:1", "wrong.py")["tested"] == "examples"


def test_repositories_of_solutions_and_imported_packages_have_names_too(tmp_path):
    write_tree(tmp_path / "hub", {
        "백준/Gold/1. 두 배/README.md":
            "# [Gold\u2005V] 두 배 - 1\n\n[문제 링크](https://www.acmicpc.net/problem/1)\n\n"
            "### 분류\n\n수학, 구현\n\n### 문제 설명\n\n<p>두 배로 만든다.</p>\n",
        "백준/Gold/1. 두 배/두 배.py": RIGHT,
        "0009-twice/README.md": '<h2><a href="https://leetcode.com/problems/twice">9. Twice</a></h2><h3>Easy</h3>'
                                "<p>Double it.</p><pre>Input: n = 4\nOutput: 8\n</pre>",
        "0009-twice/a.py": "class Solution:\n    def twice(self, n: int) -> int:\n        return 2 * n\n"})
    added(tmp_path, {"correct.py": None})
    umpire("library", "add", "hub")
    assert {name: (problem["level_name"], problem["status"]) for name, problem in listed().items()} == {
        "boj:1": ("Gold V", "solved"), "leetcode:9": ("Easy", "solved")}
    assert grade("boj:1", "wrong.py")["verdict"] == "WA"
    assert grade("leetcode:9", tmp_path / "hub/0009-twice/a.py")["verdict"] == "AC"
    umpire("import", "hub/0009-twice/README.md", "packages/p")
    umpire("library", "remove", "hub")
    umpire("library", "add", "packages")
    for name in ("leetcode:9", "9"):
        assert grade(name, tmp_path / "hub/0009-twice/a.py")["problem"] == "leetcode:9"


def test_a_counterexample_becomes_a_test_of_the_learners_own(tmp_path):
    # The tests have the seeds 1 to 100, and a search has others.
    added(tmp_path, {"generator_1.py": "import sys\nprint(5 if int(sys.argv[1]) <= 100 else 900)"})
    assert grade("boj:1", "wrong.py")["verdict"] == "AC"
    umpire("stress", "wrong.py", "right.py", "--problem", "boj:1", code=1)
    assert not list(tmp_path.glob("data/umpire/found/*/*"))
    assert "now one of your tests" in umpire("stress", "wrong.py", "--problem", "boj:1", code=1).stdout
    assert [grade("boj:1", name)["verdict"] for name in ("wrong.py", "right.py")] == ["WA", "AC"]
    write(tmp_path / "class/kim.py", WRONG_FROM_700)
    assert report("gradebook", "class", "--problems", "boj:1")["results"][0]["verdict"] == "AC"
    [kept] = tmp_path.glob("data/umpire/found/*/*.in")
    kept.unlink()
    assert grade("boj:1", "wrong.py")["verdict"] == "AC"


def test_a_stored_library_opens(tmp_path):
    stored = (FIXTURES / "format-1/library.json").read_text()
    write(tmp_path / "data/umpire/library.json", stored.replace("/home/learner", str(tmp_path)))
    store(tmp_path / "testcase-ac", {"boj/1": {}})
    saved_page(tmp_path / "backup", 2)
    assert list(listed()) == ["boj:1", "boj:2"]
