import csv
import os
import resource
import shutil
import unicodedata

import pytest
from classes import remarks, totals, zipped
from driving import DART, FIRST_CANDIDATE, REFERENCE, report, start, umpire, wait_until, write, write_tree

RIGHT = DART["python3"]
WRONG = (REFERENCE / "dart/wrong_answer/one_digit.py").read_text()
LESSON = "프로그래머스/1/17682.\u2005［1차］\u2005다트\u2005게임/［1차］\u2005다트\u2005게임.py"


@pytest.fixture
def both(dart, baseball):
    return "--problems", f"{dart},{baseball}"


LAYOUTS = {
    "student/problem": ["김철수/dart.py", "김철수/야구.py", "이영희/다트 게임.py"],
    "student/problem/": ["김철수/dart/main.py", "김철수/baseball/풀이.py", "이영희/17682/solution.py"],
    "problem/student": ["dart/김철수.py", "baseball/김철수.py", "dart/이영희.py"],
    "flat": ["김철수_dart.py", "김철수_숫자 야구.py", "이영희_dart.py"],
    "wrapped": ["3주차/김철수/dart.py", "3주차/김철수/baseball.py", "3주차/이영희/dart.py"],
    "repository": ["김철수/src/one.py", "김철수/src/two.py", "이영희/week3/DartGame.py"],
    "moodle": [
        "김철수_101_assignsubmission_file_/dart.py",
        "김철수_101_assignsubmission_file_/b.py",
        "이영희_102_assignsubmission_file/dart.py",
    ],
    "flat moodle": [
        "김철수_101_assignsubmission_file_dart.py",
        "김철수_101_assignsubmission_file_baseball.py",
        "이영희_102_assignsubmission_file_풀이.py",
    ],
    "canvas": ["김철수_11_901_dart.py", "김철수_LATE_11_902_my_baseball-1.py", "이영희_12_903_solution.py"],
    "baekjoonhub": ["김철수/" + LESSON, "김철수/프로그래머스/3/451808.\u2005제목/제목.py", "이영희/" + LESSON],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(tmp_path, both, layout):
    folder = write_tree(tmp_path / "class", dict(zip(LAYOUTS[layout], [RIGHT, FIRST_CANDIDATE, WRONG])))
    book = report("gradebook", folder, *both)
    assert book["students"][0]["missing"] == [] and book["students"][1]["missing"] == ["baseball"]
    assert totals(book) == {"김철수": 190, "이영희": 65}


@pytest.mark.parametrize("system", ["windows", "macos"])
def test_zips_with_korean_names_and_a_zip_per_student(tmp_path, dart, system):
    def archive(files):
        if system == "windows":
            return zipped(files, "cp949")
        files = {**files, "__MACOSX/._x.py": "\0"}
        return zipped({unicodedata.normalize("NFD", name): text for name, text in files.items()})

    download = write(tmp_path / "a.zip", archive({"김철수.py": RIGHT, "이영희.zip": archive({"과제/다트.py": WRONG})}))
    assert totals(report("gradebook", download, "--problems", dart)) == {"김철수": 100, "이영희": 65}


def test_nobody_and_nothing_vanishes_and_no_file_harms_another_student(tmp_path, both):
    folder = write_tree(
        tmp_path / "class",
        {
            "broken/dart.c": "int solution(",
            "swift/dart.swift": "print(1)",
            "notes/todo.pdf": "x",
            "twice/dart_old.py": WRONG,
            "twice/dart.py": RIGHT,
            "copy/dart.py": RIGHT.replace("\n", "\r\n").encode(),
            "stray/sort.py": "def order(a): pass",
            "escape.zip": zipped({"../copy/dart.py": "x"}),
            "torn.zip": b"PK\3\4",
            "hub/프로그래머스/1/12345. 다른 문제/다른 문제.py": RIGHT,
            "empty/.keep": "",
            "parts/dart/main.py": "from helper import solution as s\nprint(s(input()))",
            "parts/dart/helper.py": RIGHT,
        },
    )
    os.utime(folder / "twice/dart_old.py", (1e9, 1e9))
    (folder / "thief").mkdir()
    (folder / "thief/dart.py").symlink_to(folder / "twice/dart.py")
    os.mkfifo(folder / "thief/baseball.py")
    book = report("gradebook", folder, *both, code=1)
    assert {name for name, total in totals(book).items() if total == 100} == {"twice", "copy", "parts"}
    assert len(book["students"]) == 12
    assert [result["student"] for result in book["results"] if result["verdict"] == "CE"] == ["broken"]
    listed = {
        kind: {remark["student"] for remark in remarks(book, kind)}
        for kind in ("unsupported", "unmatched", "unreadable")
    }
    assert listed == {
        "unsupported": {"swift"},
        "unmatched": {"notes", "stray", "hub"},
        "unreadable": {"escape", "torn", "thief"},
    }
    assert [remark["text"] for remark in remarks(book, "superseded") if remark["student"] == "twice"] == [
        "another attempt counts: twice/dart.py, because it is the newest"
    ]
    assert "copy/dart.py" in remarks(book, "identical")[0]["files"]
    shown = umpire("gradebook", folder, *both, "--dry-run").stdout
    assert "twice/dart_old.py" in shown and "its name" in shown
    assert {result["verdict"] for result in report("gradebook", folder, *both, "--dry-run")["results"]} == {"SKIP"}


@pytest.mark.parametrize("separator, encoding", [(",", "utf-8-sig"), (";", "cp949"), ("\t", "utf-16")])
def test_a_roster_shows_who_sent_nothing(tmp_path, dart, separator, encoding):
    rows = ["2026 자료구조 수강생,,", "번호,학번,이름", "1,20260001,김철수", "2,20260002,이영희", "3,20260003,박민수"]
    roster = write(tmp_path / "roster.csv", "\r\n".join(rows).replace(",", separator).encode(encoding))
    folder = write_tree(tmp_path / "class", {"김철수.py": RIGHT, "20260002.py": WRONG, "guest.py": RIGHT})
    book = report("gradebook", folder, "--problems", dart, "--roster", roster)
    assert list(totals(book).items()) == [("김철수", 100), ("이영희", 65), ("박민수", 0), ("guest", 100)]
    assert book["students"][2]["missing"] == ["dart"] and remarks(book, "not_on_roster")[0]["student"] == "guest"


def test_two_numbers_in_a_name_are_not_canvas_ids(tmp_path, dart):
    folder = write_tree(tmp_path / "class", {"dart_2026_01_blue.py": RIGHT, "dart_2026_01_red.py": WRONG})
    assert totals(report("gradebook", folder, "--problems", dart)) == {"2026_01_blue": 100, "2026_01_red": 65}


def test_a_file_is_matched_by_what_it_defines_or_if_it_does_not_compile_by_its_words(tmp_path, both):
    hidden = "const operator = /[+/*]/;\n" + DART["javascript"] + "/* */"
    folder = write_tree(tmp_path / "class", {"red/one.js": hidden, "blue/one.java": DART["java"] + "}"})
    results = report("gradebook", folder, *both)["results"]
    assert [(result["problem"], result["verdict"]) for result in results] == [("dart", "CE"), ("dart", "AC")]


def test_namesakes_stay_apart(tmp_path, dart):
    folder = write_tree(
        tmp_path / "class", {"김철수_1_assignsubmission_file/a.py": RIGHT, "김철수_2_assignsubmission_file/a.py": WRONG}
    )
    assert totals(report("gradebook", folder, "--problems", dart)) == {"김철수 (1)": 100, "김철수 (2)": 65}


def test_the_csv_is_safe_in_excel_and_feedback_reveals_nothing(tmp_path, dart):
    nosy = "def solution(record):\n    print(record)\n    return 37"
    folder = write_tree(tmp_path / "class", {"=1+1/dart.py": nosy, "김철수/dart.py": nosy})
    umpire(
        "gradebook",
        folder,
        "--problems",
        dart,
        "--csv",
        tmp_path / "g.csv",
        "--feedback",
        tmp_path / "pages",
        "--sample",
        50,
    )
    assert (tmp_path / "g.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert [row[0] for row in csv.reader((tmp_path / "g.csv").read_text("utf-8-sig").splitlines())] == [
        "student",
        "'=1+1",
        "김철수",
    ]
    page = (tmp_path / "pages/김철수.html").read_text()
    assert "secret/1-areas" in page and "1+1" not in page
    assert not [case for case in dart.glob("data/secret/*/*.in") if case.read_text().strip() in page]


def class_of(folder, size):
    return write_tree(folder, {f"s{n:02}.py": f"# {n}\n" + (WRONG if n % 3 else RIGHT) for n in range(size)})


def grades(book):
    return [
        (result["student"], result["score"], [case["verdict"] for case in result["cases"]])
        for result in book["results"]
    ]


@pytest.mark.parametrize("mishap", ["kill", "full disk"])
def test_a_broken_run_resumes_to_the_same_grades(tmp_path, dart, mishap):
    command = ["gradebook", class_of(tmp_path / "class", 48), "--problems", dart]
    journal = tmp_path / "journal"
    if mishap == "kill":
        process = start(*command, "--journal", journal, "-j", 1)
        wait_until(lambda: journal.exists() and journal.read_text().count('"score"') > 24)
        process.kill()
        process.communicate()
    else:
        refusal = umpire(
            *command,
            "--journal",
            journal,
            code=3,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (90000, -1)),
        ).stderr
        assert "journal cannot be written" in refusal
    summary = umpire(*command, "--journal", journal).stdout.splitlines()[-1].split()
    assert 0 < int(summary[0]) < 48
    assert grades(report(*command, "--journal", journal)) == grades(report(*command))


def test_only_what_a_change_affects_is_regraded(tmp_path, dart, baseball):
    shutil.copytree(dart.parents[1], tmp_path / "own")
    folder = write_tree(tmp_path / "class", {"a/dart.py": RIGHT, "b/dart.py": WRONG, "b/baseball.py": FIRST_CANDIDATE})

    def graded_now(*flags):
        shown = umpire("gradebook", folder, "--problems", f"{tmp_path}/own/testcases/dart,{baseball}", *flags).stdout
        return int(shown.splitlines()[-1].split()[0])

    assert [graded_now(), graded_now()] == [3, 0]
    write(folder / "b/dart.py", RIGHT + "#")
    assert graded_now() == 1
    write(tmp_path / "own/testcases/dart/data/sample/1.ans", "38\n")
    assert [graded_now(), graded_now("--time-limit", 3), graded_now("--regrade")] == [2, 3, 3]
