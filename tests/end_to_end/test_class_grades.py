"""From a course site's download to the sheet that goes back."""
import json
import zipfile

import pytest
from browsing import chromium
from classes import (TWICE, ZERO, canvas_files, csv_rows, csv_text, dart_class, moodle_files, program_problem, remarks,
                     totals, zipped)
from driving import FIXTURES, checked_report, report, umpire, write, write_tree
from selenium.webdriver.common.by import By

POLICY = FIXTURES / "format-1/policy.yaml"


@pytest.fixture(scope="module")
def twice(tmp_path_factory):
    return program_problem(tmp_path_factory.mktemp("p") / "twice", lambda n: 2 * n)


@pytest.mark.parametrize("site, column, two_days_late", [(moodle_files, 4, "16"), (canvas_files, 6, "18")])
def test_thirty_students_reach_a_filled_sheet_with_one_command(tmp_path, dart, site, column, two_days_late):
    files, rows = site(dart_class())
    sheet = write(tmp_path / "sheet.csv", csv_text(rows).encode("utf-8-sig"))
    book = report("gradebook", write(tmp_path / "class.zip", zipped(files)), "--problems", dart, "--policy", POLICY,
                  "--roster", sheet, "--fill", tmp_path / "filled.csv", "--html", tmp_path / "page.html",
                  "--feedback", tmp_path / "pages.zip", code=int(site is canvas_files))  # It says only LATE.
    expected = ["20", "20", "18", two_days_late, *["20"] * 6, *["13"] * 11, "15", *["20"] * 7, ""]
    for row, grade in zip(rows[-30:], expected):
        row[column] = grade
    assert (tmp_path / "filled.csv").read_bytes() == csv_text(rows).encode("utf-8-sig")
    names = [student["name"] for student in book["students"]]
    assert [remark["student"] for remark in remarks(book, "left_blank")] == [names[29]]

    [mistake] = book["mistakes"]
    assert mistake["students"] == names[10:22]
    assert "10" in mistake["counterexample"]["input"] and len(mistake["counterexample"]["input"].strip('"\n')) == 7
    assert sorted(pair["students"] for pair in book["pairs"] if pair["similarity"] > 0.8) == [
        [names[12], names[13]], [names[7], names[8]]][::1 if names[12] < names[7] else -1]

    with zipfile.ZipFile(tmp_path / "pages.zip") as pages:
        texts = {name: pages.read(name).decode() for name in pages.namelist()}
    assert not [name for name, text in texts.items() if "imilar work" in text or 'id="mistakes"' in text]
    if site is canvas_files:
        return
    assert set(texts) == {name.partition("/")[0] + "/feedback.html" for name in files}
    assert "10% off, 1 day late" in texts["Learner Cx_102_assignsubmission_file/feedback.html"]
    with chromium() as browser:
        browser.get((tmp_path / "page.html").as_uri())
        assert names[21] in browser.find_element(By.ID, "mistakes").text
        sides = browser.find_elements(By.CSS_SELECTOR, ".pair[open] pre")
        assert sides[0].location["y"] == sides[1].location["y"]
        assert all(side.find_elements(By.CSS_SELECTOR, "mark.rare") for side in sides)


def test_a_new_policy_regrades_nothing_and_the_columns_keep_their_places(tmp_path, twice):
    folder = write_tree(tmp_path / "class", {
        "HW_red_attempt_2026-03-01-10-00-00_a.py": TWICE,
        "HW_red_attempt_2026-03-03-10-00-00_a.py": "print(abs(2 * int(input())) or 1)"})
    command = ["gradebook", folder, "--problems", twice, "--csv", tmp_path / "g.csv"]
    assert umpire(*command).stdout.endswith("2 graded now, 0 from the journal.\n")
    assert csv_rows(tmp_path / "g.csv") == [["student", "twice", "total", "twice verdict"], ["red", "0", "0", "WA"]]
    rules = "format: 1\ndeadline: 2026-03-02 09:59\nlate: {penalty: 10%}\ncredit: each_case\nweights: {twice: 10}\n"
    for attempt, total in (("best", "10"), ("last_on_time", "10"), ("last", "4.5")):
        policy = write(tmp_path / "policy.yaml", f"{rules}attempt: {attempt}")
        shown = umpire(*command, "--policy", policy, "--json", tmp_path / "g.json").stdout
        assert shown.endswith("0 graded now, 2 from the journal.\n")
        assert csv_rows(tmp_path / "g.csv")[1][:3] == ["red", total, total]
    table = csv_rows(tmp_path / "g.csv")
    assert table[0][4:] == ["twice raw", "twice late", "twice adjustments"]
    assert table[1][4:] == ["0", "1 d 1 min",
                            "credit +50 (2 of 4 cases); weight -45 (out of 10); late -0.5 (10% off, late)"]
    assert report("report", tmp_path / "g.json") == checked_report((tmp_path / "g.json").read_text())


def test_a_deadline_with_no_times_is_not_passed_over_in_silence(tmp_path, twice):
    policy = write(tmp_path / "policy.yaml", "format: 1\ndeadline: 2020-01-01\nlate: {penalty: 50%}")
    folder = write_tree(tmp_path / "class", {"red.py": TWICE, "blue.py": TWICE})
    book = report("gradebook", folder, "--problems", twice, "--policy", policy, code=1)
    assert totals(book) == {"red": 100, "blue": 100} and len(remarks(book, "undated")[0]["files"]) == 2


@pytest.mark.parametrize("encoding, separator", [("cp949", ","), ("utf-16", "\t"), ("utf-8", ";")])
def test_a_sheet_in_any_language_and_encoding_keeps_every_other_byte(tmp_path, twice, encoding, separator):
    rows = [["식별자", "이름", "평점", "만점", "비고"], ["참가자 1", "가온", "", "7,50", "=1+1"],
            ["참가자 2", "나래", "3,00", "7,50", ""], ["참가자 3", "다솜", "1,00", "7,50", ""]]
    folder = write_tree(tmp_path / "class", {"가온_1_assignsubmission_file/a.py": TWICE,
                                             "나래_2_assignsubmission_file/a.hwp": "x",
                                             "라온_4_assignsubmission_file/a.py": ZERO})
    sheet = write(tmp_path / "sheet.csv", csv_text(rows, separator).encode(encoding))
    book = report("gradebook", folder, "--problems", twice, "--roster", sheet, "--fill", tmp_path / "out.csv",
                  "--policy", write(tmp_path / "p.yaml", "format: 1\nmissing: zero"), code=1)
    rows[1][2] = "7,5"
    assert (tmp_path / "out.csv").read_bytes() == csv_text(rows, separator).encode(encoding)
    assert {remark["student"] for remark in remarks(book, "unplaced")} == {"나래", "라온"}


def test_a_worksheet_that_was_rearranged_and_totalled_is_filled_alike(tmp_path, twice):
    rows = [["Last modified (submission)", "Full name", "Identifier", "Grade", "Year", "Maximum Grade"],
            ["3 March 2026 10:00", "Red", "Participant 1", "", "2", "20.00"],
            ["1 March 2026 10:00", "Red", "Participant 2", "", "2", "20.00"],
            ["-", "Blue", "Participant 3", "", "2", ""], ["Total", "", "", "=SUM(D2:D4)", "", "40.00"]]
    folder = write_tree(tmp_path / "class", {f"Red_{n}_assignsubmission_file/a.py": TWICE for n in (1, 2)})
    policy = write(tmp_path / "p.yaml", "format: 1\ndeadline: 2026-03-02\nlate: {penalty: 10%}\nmissing: zero")
    umpire("gradebook", folder, "--problems", twice, "--roster", write(tmp_path / "sheet.csv", csv_text(rows)),
           "--fill", tmp_path / "out.csv", "--policy", policy)
    assert [row[3] for row in csv_rows(tmp_path / "out.csv")[1:]] == ["18", "20", "0", "=SUM(D2:D4)"]


def test_fill_refuses_before_grading_what_it_cannot_do(tmp_path, twice):
    command = ["gradebook", write_tree(tmp_path / "class", {"red_1_9_a.py": TWICE}), "--problems", twice, "--roster"]
    text = "Student,ID,Section,A (5),B (6)\nPoints Possible,,,4,8\nRed,1,x,,\nBlue,2,x,,\n"
    sheet, out = write(tmp_path / "sheet.csv", text), tmp_path / "out.csv"
    assert "A (5); B (6)" in umpire(*command, sheet, "--fill", out, code=2).stderr
    assert "write over it" in umpire(*command, sheet, "--fill", sheet, "--column", "B", code=2).stderr
    assert "neither" in umpire(*command, write(tmp_path / "r.csv", "name\nRed"), "--fill", out, code=2).stderr
    assert not out.exists()
    umpire(*command, sheet, "--fill", out, "--column", "B",
           "--policy", write(tmp_path / "p.yaml", "format: 1\nmissing: zero"))
    assert [row[3:] for row in csv_rows(out)[2:]] == [["", "8"], ["", "0"]]


def test_a_column_named_for_one_problem_gets_no_total_and_a_replaced_grade_is_told(tmp_path, twice):
    folder = write_tree(tmp_path / "class", {"red_1_9_twice.py": TWICE})
    sheet = write(tmp_path / "sheet.csv", "Student,ID,Section,Twice (5)\nPoints Possible,,,4\nRed,1,x,3\n")
    book = report("gradebook", folder, "--problems", f"{twice},{program_problem(tmp_path / 'other', abs)}",
                  "--roster", sheet, "--fill", tmp_path / "out.csv")
    assert csv_rows(tmp_path / "out.csv")[2][3] == "4"
    assert [remark["kind"] for remark in book["remarks"]] == ["unsent", "replaced"]


def test_gradescope_results_hide_hidden_cases(tmp_path, twice):
    nosy = write(tmp_path / "a.py", "n = int(input())\nprint(2 * n if n < 70 else f'<{n}>')")
    assert "<70>" in umpire("grade", twice, nosy, "--gradescope", tmp_path / "results.json", code=1).stdout
    results = json.loads((tmp_path / "results.json").read_text())
    assert "<70>" not in json.dumps(results) and results["stdout_visibility"] == "hidden"
    assert "secret" not in results["tests"][0]["output"]
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 0
    assert [(test["name"], test["max_score"], test["visibility"], test["status"]) for test in results["tests"]] == [
        ("twice", 100, "visible", "failed"), ("sample/1", 0, "visible", "passed"), ("secret/1", 0, "hidden", "passed"),
        ("secret/2", 0, "hidden", "passed"), ("secret/3", 0, "hidden", "failed")]
