"""What a package keeps for the judges reaches no student."""
import pytest
from driving import package, umpire, write, write_tree
from serving import code

VALIDATOR = """
    import sys
    print("hello", flush=True)
    input()
    open(sys.argv[3] + "/judgemessage.txt", "w").write("JUDGES-ONLY")
    open(sys.argv[3] + "/teammessage.txt", "w").write("FOR-THE-TEAM")
    sys.exit(43)"""
GUESS = "input(); print(1)"


@pytest.fixture
def guess(tmp_path):
    return package(tmp_path / "guess", {"sample/1": ("HIDDEN-777", ""), "secret/1": (3, "")}, "type: interactive",
                   {"output_validator/v.py": VALIDATOR})


def assert_for_students(text):
    assert "FOR-THE-TEAM" in text and "JUDGES-ONLY" not in text and "HIDDEN-777" not in text


def test_gradescope_and_feedback_have_the_team_message_alone(tmp_path, guess):
    folder = write_tree(tmp_path / "class", {"red.py": GUESS})
    whole = umpire("grade", guess, folder / "red.py", "--gradescope", tmp_path / "results.json", code=1).stdout
    assert "JUDGES-ONLY" in whole and "HIDDEN-777" in whole
    umpire("gradebook", folder, "--problems", guess, "--feedback", tmp_path / "pages")
    for file in ("results.json", "pages/red.html"):
        assert_for_students((tmp_path / file).read_text())


def test_a_hosted_run_and_attempt_have_the_team_message_alone(launch, tmp_path, guess):
    server = launch("host", tmp_path / "test", "--problems", guess, "--port", 0)
    person = server.join("Red")
    server.post("/host/start")
    path = "/tests/mine/problems/guess"
    assert_for_students(str([person.post(path + "/run", **code(GUESS)), person.get("/tests/mine/problems")]))
    assert_for_students(str(person.graded("/tests/mine", person.post(path + "/attempts", **code(GUESS))["number"])))


def test_a_hint_about_a_hidden_case_stays_with_the_instructor(tmp_path):
    problem = package(tmp_path / "p", {"sample/1": (1, "1.0"), "secret/1": (3, "0.333333333")})
    folder = write_tree(tmp_path / "class", {"red.py": "print(round(1 / int(input()), 6))"})
    umpire("gradebook", folder, "--problems", problem, "--feedback", tmp_path / "pages", "--html", tmp_path / "a.html")
    assert "last digits" in (tmp_path / "a.html").read_text()
    assert "last digits" not in (tmp_path / "pages/red.html").read_text()


CRASHES_FROM = "n = int(input())\nif n >= {}:\n    print([][n])\nprint(n)\n"


def test_feedback_explains_a_crash_on_a_sample_and_not_on_a_hidden_case(tmp_path):
    problem = package(tmp_path / "p", {"sample/1": (1, 1), "secret/1": (987654, 987654)})
    folder = write_tree(tmp_path / "class", {"red.py": CRASHES_FROM.format(1), "blue.py": CRASHES_FROM.format(2)})
    umpire("gradebook", folder, "--problems", problem, "--feedback", tmp_path / "pages")
    assert "red.py:3" in (tmp_path / "pages/red.html").read_text()
    blue = (tmp_path / "pages/blue.html").read_text()
    assert "blue.py:3" not in blue and "987654" not in blue


def test_a_hosted_test_explains_a_run_and_not_an_attempt(launch, tmp_path):
    problem = package(tmp_path / "p", {"sample/1": (1, 1), "secret/1": (987654, 987654)})
    server = launch("host", tmp_path / "test", "--problems", problem, "--port", 0)
    person = server.join("Red")
    server.post("/host/start")
    path = "/tests/mine/problems/p"
    assert "diagnosis" not in person.post(path + "/run", **code(CRASHES_FROM.format(1)))["result"]
    server.join("Blue").post(path + "/diagnosis", status=422)
    assert person.post(path + "/diagnosis")["result"]["diagnosis"]["line"] == 3
    result = person.graded("/tests/mine", person.post(path + "/attempts", **code(CRASHES_FROM.format(2)))["number"])
    assert result["verdict"] == "RTE" and "diagnosis" not in result and "987654" not in str(result)
    person.post(path + "/diagnosis", status=422)


def test_a_statement_shows_what_the_package_puts_in_place_of_a_sample(tmp_path):
    problem = package(tmp_path / "p", {"sample/1": ("REAL-IN", "REAL-ANS"), "sample/2": (2, "REAL-TWO")}, files={
        "data/sample/1.in.statement": "ONE", "data/sample/1.ans.statement": "TWO", "data/sample/2.out": "THREE"})
    shown = umpire("show", problem).stdout
    assert "REAL" not in shown and all(word in shown for word in ("ONE", "TWO", "THREE"))


def test_gradescope_is_told_why_an_upload_cannot_be_graded(tmp_path, guess):
    upload = write(tmp_path / "upload/a.rb", "puts 1").parent
    umpire("grade", guess, upload, "--gradescope", tmp_path / "results.json", code=2)
    assert "Ruby" in (tmp_path / "results.json").read_text() and '"score": 0' in (tmp_path / "results.json").read_text()
