"""A backup's submissions, graded again beside the site's verdicts."""
import pytest
from browsing import chromium
from collecting import ALSO_RIGHT, RIGHT, WRONG_FROM_700, saved_page, store, submitted
from driving import report, umpire
from selenium.webdriver.common.by import By

ACCEPTED, WRONG = "맞았습니다!!", "틀렸습니다"
GLOBAL_TIME = "#include <iostream>\nint time;\nint main() { std::cin >> time; std::cout << 2 * time; }"
CONCEPT = ('#include <cstdio>\ntemplate <class> concept C = true;\n'
           'int main() { int n; scanf("%d", &n); printf("%d", 2 * n); }')


@pytest.fixture
def backup(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    umpire("library", "add", store(tmp_path / "store", {"boj/1": {}, "boj/2": {"correct.py": None}}))
    for number in (1, 2):
        saved_page(tmp_path / "backup", number)
    return tmp_path / "backup"


def verdicts(replayed):
    return [(result["site_verdict"], result["verdict"]) for result in replayed["results"]]


def test_each_submission_is_graded_in_its_own_language_and_shown_beside_the_site(backup, tmp_path):
    for number, (result, text, language, title) in enumerate([
            (ACCEPTED, ALSO_RIGHT, "PyPy3\u00a0/\u00a0수정", "두 배"), (WRONG, WRONG_FROM_700, "Python 3", "두 배"),
            ("시간 초과", RIGHT + "#", "Python 3", "두 배"), ("58점", "print(42)", "Python 3", "두 배"),
            (ACCEPTED, GLOBAL_TIME, "C++17", "두 배"), ("컴파일 에러", CONCEPT, "C++17", "두 배"),
            (WRONG, CONCEPT + "\n//", "C++20 (Clang)", "두 배"), (ACCEPTED, "42", "Text", "두 배"),
            (ACCEPTED, "print(0)", "Python 3", "<b>대회</b>"), (WRONG, "", "Python 3", "두 배")], 8):
        submitted(backup, 1, number, result, text, language, title)
    replayed = report("replay", backup, "--html", tmp_path / "page.html")
    assert verdicts(replayed) == [("AC", "AC"), ("WA", "WA"), ("TLE", "AC"), ("PARTIAL", "WA"), ("AC", "AC"),
                                  ("CE", "CE"), ("WA", "AC"), ("AC", "SKIP"), ("AC", "SKIP"), ("WA", "SKIP")]
    assert replayed["agreement"]["AC"] == {"AC": 2, "SKIP": 2} and replayed["results"][0]["language"] == "pypy3"
    assert ["replay" in result for result in replayed["results"][:2]] == [False, True]
    assert replayed["results"][1]["sweep"]["counterexamples"][0]["input"].strip() == "700"
    again = umpire("replay", backup).stdout
    assert "7 of them from the journal" in again and "fails on `700`" in again
    assert "umpire accepts 2 of the 2 that the site accepted" in again
    assert len(report("replay", backup, "--sample", 3, "--only", 1)["results"]) == 3
    with chromium() as browser:
        browser.get((tmp_path / "page.html").as_uri())
        assert "<b>대회</b>" in browser.find_element(By.ID, "replayed").text
        browser.find_element(By.PARTIAL_LINK_TEXT, "9.py").click()
        assert "1400" in browser.find_element(By.CSS_SELECTOR, "details:target").text


def test_a_submission_is_neither_its_own_model_nor_its_own_witness(backup):
    for number in (1, 2):
        submitted(backup, number, number, ACCEPTED, WRONG_FROM_700)
    replayed = report("replay", backup)
    assert verdicts(replayed) == [("AC", "WA"), ("AC", "AC")]
    assert replayed["results"][1]["tested"] == "examples"


def test_workers_make_the_problem_and_grade_it(backup, farm):
    submitted(backup, 1, 1, WRONG, WRONG_FROM_700 + "# on a worker")
    farm.worker("near", languages=("python3", "cpp"))
    [result] = report("replay", backup, "--nats", farm.url)["results"]
    assert result["verdict"] == "WA" and result["worker"]
