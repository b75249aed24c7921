"""SQL problems in the page, in a hosted test, on workers and in the library."""
from browsing import page_at
from driving import REFERENCE, grade, report, umpire, write, write_tree
from serving import code
from test_sql import ENGLISH_PAGE

RIGHT = (REFERENCE / "late-books/accepted/model.sql").read_text()
WRONG = (REFERENCE / "late-books/wrong_answer/late_on_the_day.sql").read_text()


def test_the_page_shows_tables_and_the_smallest_database(launch, tmp_path):
    umpire("practice", "start", tmp_path / "test", "--problems", "late-books", "--language", "cpp")
    with page_at(launch("serve", tmp_path / "test", "--port", 0, "--no-browser").link) as page:
        page.find("a.session").click()
        page.sees("Night Skies", ".statement table")
        page.sees("SELECT", ".editor .cm-line span")  # A keyword has a span only if it is highlighted.
        assert [option.text for option in page.all("select[name=language] option")] == ["SQL"]
        page.write_code("SELECT id,\n  NVL(title, '') FROM loan")
        page.click("Run")
        assert "NVL" in page.find(".cm-lintRange-error").text
        page.write_code(RIGHT.rstrip("\n;") + " LIMIT 1")
        page.click("Run")
        page.find(".evidence table tr.differs")
        page.write_code(WRONG)
        page.click("Submit")
        page.sees("Wrong answer", ".headline")
        page.click("Finish")
        page.click("Finish and review")
        page.find(".counterexample table tr.differs")


def test_a_hosted_test_keeps_its_databases_hidden(launch, tmp_path):
    server = launch("host", tmp_path / "test", "--problems", "late-books", "--port", 0)
    person = server.join("가온")
    server.post("/host/start")
    attempts = "/tests/mine/problems/late-books/attempts"
    wrong, right = (person.graded("/tests/mine", person.post(attempts, **code(text, "sql"))["number"])
                    for text in (WRONG, RIGHT))
    [failed] = [case for case in wrong["cases"] if case["verdict"] == "WA"]
    assert (failed["message"], "input" in failed, right["verdict"]) == ("", False, "AC")


def test_a_worker_grades_and_shrinks(farm, tmp_path):
    farm.worker("east", languages=("sql",))
    [result] = report("grade", "late-books", write(tmp_path / "a.sql", WRONG), "--sample", 200, "--nats", farm.url,
                      code=1, env={"UMPIRE_SQL": "/nowhere"})["results"]
    assert result["worker"] == "east" and result["sweep"]["counterexamples"][0]["input"].count("\n|") == 2


def test_the_library_grades_a_repositorys_sql_problem(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    idle = "SELECT id AS idle FROM Boat WHERE id NOT IN (SELECT boat_id FROM Trip)"
    umpire("library", "add", write_tree(tmp_path / "hub", {
        "9001-idle-boats/README.md": ENGLISH_PAGE, "9001-idle-boats/a.sql": idle}))
    for text, verdict in (idle, "AC"), (idle + " LIMIT 1", "WA"):
        assert grade("leetcode:9001", write(tmp_path / "a.sql", text))["verdict"] == verdict
