"""The right work, for the right student."""
import io
import json
import tarfile

import pytest
from classes import SQUARED, TWICE, ZERO, program_problem, remarks, totals, zipped
from driving import report, umpire, write, write_tree


@pytest.fixture(scope="module")
def twice(tmp_path_factory):
    return program_problem(tmp_path_factory.mktemp("p") / "twice", lambda n: 2 * n)


@pytest.fixture(scope="module")
def both(tmp_path_factory, twice):
    return f"{twice},{program_problem(tmp_path_factory.mktemp('p') / 'square', lambda n: n * n)}"


def standing(book):
    return {student["name"]: (student["total"], student["missing"], student["ungraded"])
            for student in book["students"]}


USES_HELPER = "from util import double\nprint(double(int(input())))\n"
HELPER = "import sys\nsys.setrecursionlimit(9999)\ndef double(n): return 2 * n\n"
C_MAIN = '#include <stdio.h>\nint doubled(int);\nint main() { int n; scanf("%d", &n); printf("%d", doubled(n)); }'
PROJECTS = {
    "module": {"twice.py": USES_HELPER, "util.py": HELPER, "notes.py": "def ("},
    "named helper": {"run.py": USES_HELPER.replace("util", "twice"), "twice.py": HELPER},
    "package": {"src/go.py": USES_HELPER.replace("util", "pkg"), "src/pkg/__init__.py": "from .deep import *",
                "src/pkg/deep.py": HELPER, "src/venv/pyvenv.cfg": "", "src/venv/twice.py": ZERO},
    "tests": {"main.py": TWICE, "tests/test_twice.py": "import pytest\n", "twice_test.py": ZERO, "README.md": "x"},
    "strangers": {"a.py": TWICE, "z.py": SQUARED},
    "stub": {"twice.py": "# TODO", "mine.py": TWICE},
    "checker": {"main.py": TWICE, "twice_check.py": ZERO},
    "generator": {"twice.py": TWICE, "twice_gen.py": ZERO},
    "versions": {"twice_v10.py": TWICE, "twice_v9.py": ZERO},
    "furniture": {"main.py": "import sys, \\\n setup\nprint(int(open('k.cfg').read()) * setup.n)", "k.cfg": "2",
                  "setup.py": "n = int(input())"},
    "licence": {"license_plate.py": TWICE},
    "notepad": {"twice.py.txt": TWICE},
    "copies": {"twice.py": ZERO, "twice (1).py": USES_HELPER, "util.py": "", "util (1).py": HELPER},
    "c": {"main.c": C_MAIN, "arithmetic.c": "int doubled(int n) { return 2 * n; }", "try.c": "int main() {}"},
    "c beside a wreck": {"twice.c": C_MAIN + "int doubled(int n) { return 2 * n; }", "old.c": "int ("},
    "java": {"Main.java": "public class Main { public static void main(String[] a) {"
                          " System.out.println(Twice.of(new java.util.Scanner(System.in).nextInt())); } }",
             "Twice.java": "class Twice { static int of(int n) { return 2 * n; } }"},
    "node": {"a.js": "console.log(require('./lib/b')(require('fs').readFileSync(0, 'utf8')))",
             "lib/b.js": "module.exports = n => 2 * n"},
}


def test_a_solution_is_found_among_its_helpers_and_tests(tmp_path, twice):
    files = {f"{name}/{path}": text for name, project in PROJECTS.items() for path, text in project.items()}
    book = report("gradebook", write(tmp_path / "class.zip", zipped(files)), "--problems", twice)
    assert totals(book) == dict.fromkeys(PROJECTS, 100)


SITES = {
    "Blackboard": ({"HW_1_red_attempt_2026-03-02-10-00-00_twice.py": ZERO,
                    "HW_1_red_attempt_2026-03-02-10-00-00.txt": "Name: Red",
                    "HW_1_red_attempt_2026-03-03-09-00-00_new.py": TWICE,
                    "HW_1_b_2_attempt_2026-03-02-11-00-00_twice.py": TWICE,
                    "HW_1_b_2_attempt_2026-03-02-12-00-00_twice.py": ZERO},
                   "Last Name,First Name,Username\nLeaf,Red,red\nSky,Blue,b_2\n"),
    "Canvas": ({"skyblue_71_900_twice.py": ZERO, "skyblue_71_902_twice-1.py": USES_HELPER,
                "skyblue_71_901_util.py": HELPER, "other_72_903_twice.py": ZERO},
               "Student,ID,Section\n    Points Possible,,\nRed Leaf,71,A\nBlue Sky,72,A\n"),
    "GitHub Classroom": ({"hw3-rl/a.py": TWICE, "hw3-bs-codes/a.py": ZERO},
                         "identifier,github_username,github_id,name\nRed Leaf,RL,1,x\nBlue Sky,bs-codes,2,\n"),
    "Moodle": ({"Participant_12_assignsubmission_onlinetext/onlinetext.html": f"<p>{ZERO}</p>",
                "Participant_11_assignsubmission_onlinetext/onlinetext.html":
                    "<p>console.log(2 * require('fs').readFileSync(0, 'utf8'))</p>"},
               "Identifier,Full name,Grade\nParticipant 11,Red Leaf,\nParticipant 12,Blue Sky,\n"),
}


@pytest.mark.parametrize("site", SITES)
def test_each_sites_download_meets_its_own_roster(tmp_path, twice, site):
    files, roster = SITES[site]
    book = report("gradebook", write_tree(tmp_path / "class", files), "--problems", twice,
                  "--roster", write(tmp_path / "roster.csv", roster))
    assert standing(book) == {"Red Leaf": (100, [], []), "Blue Sky": (0, [], [])}
    assert [layout["layout"] for layout in book["layouts"]] == [site]


def tarred(files):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text if isinstance(text, bytes) else text.encode()))
    return content.getvalue()


@pytest.mark.parametrize("names", [("CS-twice-7.zip", "CS-square-8.tar.gz"), ("a.zip", "b.tgz")])
def test_one_download_for_each_problem(tmp_path, both, names):
    def moodle(first, texts):
        return {f"{name}_{first + n}_assignsubmission_file/{name[0]}.py": text
                for n, (name, text) in enumerate(zip(("Red", "Blue", "Green"), texts))}
    first = write(tmp_path / "all" / names[0], zipped(moodle(10, (TWICE, TWICE, ZERO))))
    second = write(tmp_path / "all" / names[1], tarred(moodle(30, (ZERO, SQUARED, SQUARED))))
    for downloads in ([first, second], [tmp_path / "all"]):
        assert standing(report("gradebook", *downloads, "--problems", both)) == {
            "Red": (100, [], []), "Blue": (200, [], []), "Green": (100, [], [])}


def test_a_tar_file_cannot_reach_outside(tmp_path, twice):
    download = write(tmp_path / "class.tar.gz", tarred({"../red.py": TWICE}))
    assert "leaves its folder" in umpire("gradebook", download, "--problems", twice, code=2).stderr


def test_work_with_no_grade_is_not_missing_until_the_policy_settles_it(tmp_path, both):
    folder = write_tree(tmp_path / "class", {
        "red/q1.py": TWICE, "red/q2.py": SQUARED, "blue/q1.py": TWICE, "blue/mine.py": ZERO, "green/work.rar": "x",
        "gray/twice.py": TWICE, "gray/report.pdf": "x", "pink/q1.py": ZERO, "pink/square.txt": SQUARED})
    command = ["gradebook", folder, "--problems", both]
    book = report(*command, "--csv", tmp_path / "g.csv", code=1)
    assert standing(book) == {
        "red": (200, [], []), "blue": (100, [], ["square"]), "green": (0, [], ["twice", "square"]),
        "gray": (100, ["square"], []), "pink": (0, [], ["square"])}
    assert "blue,100,,100,AC,ungraded" in (tmp_path / "g.csv").read_text()
    assert all("--policy" in remark["text"] for remark in remarks(book, "ungraded"))
    policy = write(tmp_path / "policy.yaml", json.dumps({
        "format": 1, "ignore": ["*.rar"],
        "answers": [{"file": "mine.py", "student": "red", "problem": "twice"},
                    {"file": "square.txt", "problem": "square", "language": "python3"}],
        "scores": [{"student": "green", "problem": "twice", "score": 50, "reason": "read on paper"}]}))
    assert standing(report(*command, "--policy", policy)) == {
        "red": (100, [], []), "blue": (100, ["square"], []), "green": (50, ["square"], []),
        "gray": (100, ["square"], []), "pink": (100, [], [])}


def test_a_later_upload_may_bring_only_a_helper_or_something_unreadable(tmp_path, twice):
    first, second = "attempt_2026-03-01-10-00-00", "attempt_2026-03-02-10-00-00"
    folder = write_tree(tmp_path / "class", {
        f"HW_red_{first}_main.py": USES_HELPER, f"HW_red_{first}_util.py": "def double(n): return 0",
        f"HW_red_{second}_util.py": "def double(n): return 2 * n",
        f"HW_blue_{first}_twice.py": ZERO, f"HW_blue_{second}_twice.txt": TWICE})
    assert standing(report("gradebook", folder, "--problems", twice, code=1)) == {
        "red": (100, [], []), "blue": (0, [], ["twice"])}


def test_nobody_is_missing_who_by_moodles_word_handed_in(tmp_path, twice):
    folder = write_tree(tmp_path / "class", {
        "Red_1_assignsubmission_file/Main.class": "x", "Blue_2_assignsubmission_file/gen.py": ZERO,
        "Blue_2_assignsubmission_onlinetext/onlinetext.html": f"<p>{TWICE}</p>"})
    sheet = write(tmp_path / "sheet.csv",
                  "Identifier,Full name,Grade,Last modified (submission)\nParticipant 1,Red,,-\n"
                  "Participant 2,Blue,,-\nParticipant 3,Gray,,2 March 2026 10:00\nParticipant 4,Pink,,-\n")
    assert standing(report("gradebook", folder, "--problems", twice, "--roster", sheet, code=1)) == {
        "Red": (0, [], ["twice"]), "Blue": (100, [], []), "Gray": (0, [], ["twice"]), "Pink": (0, ["twice"], [])}


def test_the_best_of_a_students_github_repositories_counts_with_its_own_helpers(tmp_path, twice):
    starter = {"main.py": USES_HELPER, "util.py": "def double(n): return 0"}
    done = {**starter, "util.py": HELPER}
    repositories = {"rl": starter, "rl-1": done, "bs": done, "bs-1": starter, "gm-2": done, "ps": starter}
    folder = write_tree(tmp_path / "class", {
        f"hw-{name}/{path}": text for name, files in repositories.items() for path, text in files.items()})
    roster = write(tmp_path / "r.csv", "identifier,github_username\nRed,rl\nBlue,bs\nGreen,gm\nPink,ps\n")
    book = report("gradebook", folder, "--problems", twice, "--roster", roster)
    assert totals(book) == {"Red": 100, "Blue": 100, "Green": 100, "Pink": 0}
    assert {remark["student"] for remark in remarks(book, "loose_name")} == {"Red", "Blue", "Green"}


def test_an_unlinked_github_account_may_be_whoever_has_none(tmp_path, twice):
    folder = write_tree(tmp_path / "class", {"hw-rl/a.py": TWICE, "hw-xyz/a.py": TWICE})
    roster = write(tmp_path / "r.csv", "identifier,github_username,github_id,name\nRed,rl,1,\nBlue,,,\n")
    command = ["gradebook", folder, "--problems", twice, "--roster", roster]
    assert standing(report(*command, code=1))["Blue"] == (0, [], ["twice"])
    policy = write(tmp_path / "p.yaml", "format: 1\nanswers: [{file: a.py, student: Blue}]")
    assert "fits the files of 2 senders" in umpire(*command, "--policy", policy, code=2).stderr


def test_a_numbered_repository_may_be_an_unlinked_students_until_the_policy_says(tmp_path, twice):
    folder = write_tree(tmp_path / "class", {"hw-rl/a.py": ZERO, "hw-rl-7/a.py": TWICE})
    roster = write(tmp_path / "r.csv", "identifier,github_username\nRed,rl\nBlue,\n")
    command = ["gradebook", folder, "--problems", twice, "--roster", roster]
    assert standing(report(*command, code=1))["Blue"] == (0, [], ["twice"])
    policy = write(tmp_path / "p.yaml", "format: 1\nanswers: [{file: hw-rl-7/*, student: Blue}]")
    assert totals(report(*command, "--policy", policy)) == {"Red": 0, "Blue": 100}


def test_an_answer_under_another_problems_name_is_not_missing(tmp_path, both):
    folder = write_tree(tmp_path / "class", {
        "red/twice/q1.py": TWICE, "red/twice/q2.py": SQUARED, "blue/twice/q1.py": TWICE, "blue/twice/q2.py": ZERO,
        "pink/twice/main.py": TWICE, "pink/twice/scratch.py": ZERO})
    assert standing(report("gradebook", folder, "--problems", both, code=1)) == {
        "red": (200, [], []), "blue": (100, [], ["square"]), "pink": (100, ["square"], [])}
    first = write_tree(tmp_path / "twice", {"red/twice.py": TWICE, "red/square.py": SQUARED, "blue/a.py": TWICE})
    second = write_tree(tmp_path / "square", {"blue/a.py": SQUARED, "pink/a.py": SQUARED})
    assert standing(report("gradebook", first, second, "--problems", both, code=1))["red"] == (100, [], ["square"])
