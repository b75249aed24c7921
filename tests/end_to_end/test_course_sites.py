"""What else a course site's download and worksheet can hold: groups, drafts, overrides and renamed uploads."""
import time

import pytest
from classes import TWICE, ZERO, csv_rows, csv_text, program_problem, remarks, totals
from driving import package, report, umpire, wait_until, write, write_tree

IN_TIME, LATER = "Monday, 2 March 2026, 9:00 AM", "Thursday, 5 March 2026, 9:00 AM"
LATE_POLICY = "format: 1\ndeadline: 2026-03-02 23:59\nlate: {penalty: 10%, per: day}\n"


@pytest.fixture(scope="module")
def twice(tmp_path_factory):
    return program_problem(tmp_path_factory.mktemp("p") / "twice", lambda n: 2 * n)


@pytest.fixture
def gradebook(tmp_path, twice):
    def graded(files, rows=None, policy="format: 1", *more, problem=twice, **options):
        roster = ["--roster", write(tmp_path / "sheet.csv", csv_text(rows).encode())] if rows else []
        return report("gradebook", write_tree(tmp_path / "class", files), "--problems", problem, *roster,
                      "--policy", write(tmp_path / "policy.yaml", policy), *more, **options)
    return graded


def worksheet(column, people):
    """Each person is a name, a status, the cell of `column` and the time of their work."""
    return [["Identifier", "Full name", "Status", column, "Grade", "Maximum grade", "Last modified (submission)"],
            *([f"Participant {11 + i}", name, status, cell, "", "10.00", when]
              for i, (name, status, cell, when) in enumerate(people))]


RED_AND_BLUE = {"Red_11_assignsubmission_file/a.py": TWICE, "Blue_12_assignsubmission_file/a.py": TWICE + "# b"}


def test_each_member_of_a_moodle_group_gets_its_grade_and_is_no_copier(gradebook):
    rows = worksheet("Group", [(name, "Submitted for grading", group, IN_TIME) for name, group in
                               [("Red", "Team_A"), ("Blue", "Team B"), ("Green", "Team_A"), ("Grey", "Default group")]])
    book = gradebook({"Team A_12_assignsubmission_file/a.py": TWICE, "Team B_11_assignsubmission_file/a.py": ZERO,
                      "Default group_assignsubmission_file/a.py": "print(int(input()) << 1)"}, rows)
    assert totals(book) == {"Red": 100, "Blue": 0, "Green": 100, "Grey": 100}
    assert not remarks(book, "identical") and not book["pairs"]


def test_a_canvas_group_leaves_the_others_ungraded_until_its_members_are_listed(gradebook, tmp_path):
    files = {"projectgroup1_501_9001_a.py": TWICE, "projectgroup2_503_9002_a.py": ZERO}
    rows = [["Student", "ID", "Section", "Twice (77)"], ["Points Possible", "", "", "10.00"],
            *([name, str(501 + i), "A", ""] for i, name in enumerate(["Red", "Blue", "Green", "Grey"]))]
    fill = ["--fill", tmp_path / "filled.csv"]
    book = gradebook(files, rows, "format: 1\nmissing: zero", *fill, code=1)
    assert [remark["student"] for remark in remarks(book, "ungraded")] == ["Blue", "Grey"]
    gradebook(files, rows, "format: 1\nmissing: zero\ngroups: {Project Group 1: [Red, 502], Project Group 2: [Green]}",
              *fill)
    assert [row[3] for row in csv_rows(fill[1])[2:]] == ["10", "10", "0", "0"]


def test_a_helper_that_canvas_renamed_with_a_uuid_keeps_its_name(gradebook):
    book = gradebook({"red_501_9001_main-3f2c1a9e-5b7d-4c21-9e0a-6d8f1b2c3e4f.py": "import aid\naid.go()",
                      "red_501_9002_aid-7a1c1a9e-5b7d-4c21-9e0a-6d8f1b2c3e4f.py": "def go(): " + TWICE,
                      "blue_502_9003_main.py": ZERO})
    assert totals(book) == {"red": 100, "blue": 0}


def test_a_draft_is_unsettled_until_the_policy_decides(gradebook):
    rows = worksheet("Email", [("Red", "Submitted for grading", "", IN_TIME),
                               ("Blue", "Draft (not submitted)", "", IN_TIME)])
    assert [remark["student"] for remark in remarks(gradebook(RED_AND_BLUE, rows, code=1), "draft")] == ["Blue"]
    assert totals(gradebook(RED_AND_BLUE, rows, "format: 1\ndrafts: grade")) == {"Red": 100, "Blue": 100}
    assert totals(gradebook(RED_AND_BLUE, rows, "format: 1\ndrafts: ignore")) == {"Red": 100, "Blue": 0}


def test_an_override_moves_one_students_deadline(gradebook):
    people = [("Red", "Submitted for grading", "Monday, 2 March 2026, 11:59 PM", LATER),
              ("Blue", "Submitted for grading", "Monday, 9 March 2026, 11:59 PM", LATER)]
    assert totals(gradebook(RED_AND_BLUE, worksheet("Due date", people), LATE_POLICY)) == {"Red": 70, "Blue": 100}
    book = gradebook(RED_AND_BLUE, worksheet("Määräpäivä", people), LATE_POLICY, code=1)
    assert [remark["files"] for remark in remarks(book, "undated")] == [["Blue_12_assignsubmission_file/a.py"]]


def test_a_day_late_ends_at_the_deadlines_time_when_the_clocks_change(gradebook):
    book = gradebook({"HW_red_attempt_2026-11-01-23-30-00_a.py": TWICE,
                      "HW_blue_attempt_2026-11-02-00-30-00_a.py": TWICE},
                     None, LATE_POLICY.replace("03-02", "10-31"), env={"TZ": "EST5EDT,M3.2.0,M11.1.0"})
    assert totals(book) == {"red": 90, "blue": 80}


def test_autolabs_last_version_counts(gradebook):
    book = gradebook({"red@example.edu_1_handin.py": TWICE, "red@example.edu_2_handin.py": ZERO,
                      "blue@example.edu_1_handin.py": TWICE},
                     [["name", "email"], ["Red Oak", "red@example.edu"], ["Blue Elm", "blue@example.edu"]])
    assert totals(book) == {"Red Oak": 0, "Blue Elm": 100}


def test_each_case_counts_a_case_by_the_share_that_it_earned(gradebook, tmp_path):
    validator = "import sys\nopen(sys.argv[3] + '/score_multiplier.txt', 'w').write(input())\nsys.exit(42)"
    problem = package(tmp_path / "p", {"secret/1": (1, 1), "secret/2": (2, 2)}, "type: scoring",
                      {"output_validator/v.py": validator})
    book = gradebook({"red.py": "print(1)", "blue.py": "print(0.1)"}, None, "format: 1\ncredit: each_case",
                     problem=problem)
    assert totals(book) == {"red": 100, "blue": 10}


def test_an_inferred_limit_is_kept_for_those_who_are_graded_later(gradebook, tmp_path):
    """The reference is quick at first and slow later, as a machine's speed may vary."""
    slow_after = tmp_path.stat().st_mtime + 5
    reference = f"import time\nwhile time.time() > {slow_after} and time.process_time() < 0.6: pass\n" + TWICE
    problem = package(tmp_path / "p", {"secret/1": (1, 2)}, files={"submissions/accepted/a.py": reference},
                      time_limit=0)
    first = gradebook({"red.py": TWICE}, problem=problem)["results"][0]["limits"]
    wait_until(lambda: time.time() > slow_after)
    assert [result["limits"] for result in gradebook({"blue.py": ZERO}, problem=problem)["results"]] == [first] * 2


def test_a_western_roster_names_the_same_students_as_the_folders(tmp_path, twice):
    roster = write(tmp_path / "sheet.csv", "name,id\nÄrla Öst,1\nRed O’Neil,2\n".encode("cp1252"))
    folder = write_tree(tmp_path / "class", {"Ärla Öst/a.py": TWICE, "Red O’Neil/a.py": ZERO})
    book = report("gradebook", folder, "--problems", twice, "--roster", roster)
    assert totals(book) == {"Ärla Öst": 100, "Red O’Neil": 0}


def test_scores_of_which_the_lowest_is_best_are_not_added_up(tmp_path):
    problem = write_tree(tmp_path / "p", {"problem.yaml": "type: scoring\ngrading: {objective: min}",
                                          "data/secret/1.in": "1", "data/secret/1.ans": "2"})
    folder = write_tree(tmp_path / "class", {"red.py": TWICE})
    assert "a lower score is better" in umpire("gradebook", folder, "--problems", problem, code=2).stderr


def test_the_earliest_due_date_may_be_an_override_too(gradebook):
    people = [("Red", "Submitted for grading", "Friday, 6 March 2026, 11:59 PM", LATER),
              ("Blue", "Submitted for grading", "Monday, 9 March 2026, 11:59 PM", LATER)]
    assert totals(gradebook(RED_AND_BLUE, worksheet("Due date", people), LATE_POLICY)) == {"Red": 100, "Blue": 100}


def test_a_draft_is_known_in_any_language(gradebook):
    rows = worksheet("Email", [("Red", "Palautettu", "", IN_TIME), ("Blue", "Luonnos (ei palautettu)", "", IN_TIME)])
    assert totals(gradebook(RED_AND_BLUE, rows, "format: 1\ndrafts: ignore")) == {"Red": 100, "Blue": 0}


def test_groups_whose_names_differ_in_a_sign_stay_apart(gradebook):
    rows = worksheet("Group", [("Red", "Submitted", "Team 1.1", IN_TIME), ("Blue", "Submitted", "Team 11", IN_TIME)])
    files = {"Team 1.1_11_assignsubmission_file/a.py": TWICE, "Team 11_12_assignsubmission_file/a.py": ZERO}
    assert totals(gradebook(files, rows)) == {"Red": 100, "Blue": 0}


def test_a_canvas_group_is_not_taken_for_a_member_who_has_its_letters(gradebook):
    rows = [["Student", "ID", "Section", "Twice (77)"], ["Martinez, Amanda", "501", "A", ""], ["Blue", "502", "A", ""]]
    book = gradebook({"teama_501_9001_a.py": TWICE}, rows, "format: 1\nmissing: zero", code=1)
    assert [remark["student"] for remark in remarks(book, "ungraded")] == ["Blue"]
