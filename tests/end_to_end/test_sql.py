"""SQL problems, on a real server."""
import os
import shutil
import signal

import pytest

from driving import (REFERENCE, ROOT, descendants, grade, package, process_fields, report, running_below, start, umpire,
                     wait_until, write, write_tree)

SCHEMA = """
CREATE TABLE team (id INT PRIMARY KEY, name VARCHAR(20) NOT NULL UNIQUE);
CREATE TABLE player (id INT PRIMARY KEY, team_id INT REFERENCES team (id),
                     goals INT CHECK (goals >= 0), joined DATETIME NOT NULL);
"""
ROWS = "INSERT INTO team VALUES (1, 'Red'), (2, 'Blue');\nINSERT INTO player VALUES (1, 1, 5, '2022-03-01 10:00');\n"
JOINED = "FROM team t LEFT JOIN player p ON p.team_id = t.id"
SIZES = f"SELECT t.name, COUNT(p.id) AS size {JOINED} GROUP BY t.id ORDER BY size DESC"
SCORERS = "SELECT id FROM player WHERE"
# Each has the right query, a part of it, and what the mistake puts there.
MISTAKES = {
    "inner join": (SIZES, "LEFT JOIN", "JOIN"),
    "count of all rows": (SIZES, "COUNT(p.id)", "COUNT(*)"),
    "count of a column with NULL": (SIZES, "COUNT(p.id)", "COUNT(p.goals)"),
    "wrong direction": (SIZES, " DESC", ""),
    "dropped sort key": (SIZES + ", name", ", name", ""),
    "no order": ("SELECT id FROM player ORDER BY joined", " ORDER BY joined", ""),
    "filter after an outer join": (f"SELECT t.id, p.id {JOINED} AND goals > 2", "AND", "WHERE"),
    "dropped DISTINCT": ("SELECT DISTINCT goals FROM player", "DISTINCT", ""),
    "less for at most": (f"{SCORERS} goals <= 37", "<=", "<"),
    "unequal without NULL": (f"{SCORERS} goals <> 3 OR goals IS NULL", " OR goals IS NULL", ""),
    "equal to NULL": (f"{SCORERS} goals IS NULL", "IS", "="),
    "NOT IN with NULL": ("SELECT id FROM team WHERE id NOT IN (SELECT team_id FROM player WHERE team_id IS NOT NULL)",
                         " WHERE team_id IS NOT NULL", ""),
    "last day cut off": (f"{SCORERS} DATE(joined) <= '2023-06-30'", "DATE(joined)", "joined"),
    "month of any year": (f"{SCORERS} YEAR(joined) = 2021 AND MONTH(joined) = 5", "YEAR(joined) = 2021 AND", ""),
    "AND before OR": (f"{SCORERS} (goals = 1 OR goals = 2) AND team_id = 1", "(goals = 1 OR goals = 2)",
                      "goals = 1 OR goals = 2"),
    "one of a tie": (f"{SCORERS} goals = (SELECT MAX(goals) FROM player)", "player)", "player) LIMIT 1"),
    "UNION for UNION ALL": ("SELECT id FROM team UNION ALL SELECT id FROM player", " ALL", ""),
    "average without NULL": ("SELECT AVG(IFNULL(goals, 0)) FROM player", "IFNULL(goals, 0)", "goals"),
    "HAVING off by one": ("SELECT team_id FROM player GROUP BY team_id HAVING COUNT(*) >= 3", ">=", ">"),
    "start of a text for any part": ("SELECT id FROM team WHERE name LIKE '%ed%'", "'%ed", "'ed"),
}


@pytest.fixture(scope="module")
def teams(tmp_path_factory):
    top = tmp_path_factory.mktemp("sql")
    umpire("new", top / "teams", "--schema", write(top / "schema.sql", SCHEMA + ROWS),
           "--model", write(top / "model.sql", SIZES), "--names", "size", "--where", "goals <= 50")
    umpire("generate", top / "teams")
    return top / "teams"


def graded(problem, folder, text, *arguments, **options):
    return grade(problem, write(folder / "mine.sql", text), *arguments, **options)


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_usual_mistake_is_found_with_at_most_four_rows(tmp_path, mistake):
    right, part, wrong = MISTAKES[mistake]
    files = [write(tmp_path / name, text) for name, text in (("a.sql", right.replace(part, wrong)), ("b.sql", right))]
    [result] = report("stress", *files, "--schema", write(tmp_path / "s.sql", SCHEMA), code=1)["results"]
    example = result["sweep"]["counterexamples"][0]
    assert example["verdict"] == "WA" and example["input"].count("\n|") - 2 <= 4, example["input"]


@pytest.mark.parametrize("right, wrong", [
    ("SELECT id FROM team WHERE CHAR_LENGTH(name) > 15", "SELECT id FROM team WHERE CHAR_LENGTH(name) >= 15"),
    (f"{SCORERS} DATEDIFF(CURDATE(), joined) <= 30", f"{SCORERS} DATEDIFF(CURDATE(), joined) < 30"),
    (f"{SCORERS} goals * 12 > 500", f"{SCORERS} goals > 40"),
    (f"{SCORERS} goals % 2 = 1", f"{SCORERS} goals = 1"),
    ("SELECT goals FROM player GROUP BY 1 HAVING COUNT(*) >= 20",
     "SELECT goals FROM player GROUP BY 1 HAVING COUNT(*) > 20"),
    ("SELECT CONCAT(UPPER(LEFT(name, 1)), LOWER(SUBSTR(name, 2))) FROM team", "SELECT name FROM team"),
    ("(SELECT id FROM team ORDER BY id DESC)", "SELECT id FROM team ORDER BY id"),
])
def test_hidden_tests_reach_boundaries_that_no_constant_spells(tmp_path, right, wrong):
    umpire("new", tmp_path / "p", "--schema", write(tmp_path / "s.sql", SCHEMA + ROWS),
           "--model", write(tmp_path / "m.sql", right))
    umpire("generate", tmp_path / "p")
    assert graded(tmp_path / "p", tmp_path, wrong)["verdict"] == "WA"


def test_tests_that_any_empty_result_would_pass_are_refused(tmp_path):
    umpire("new", tmp_path / "p", "--schema", write(tmp_path / "s.sql", SCHEMA + ROWS),
           "--model", write(tmp_path / "m.sql", "SELECT id FROM team WHERE name REGEXP '^[xy]{5}z$'"))
    assert "Add a sample" in umpire("generate", tmp_path / "p", code=2).stderr


@pytest.mark.parametrize("text", [
    SIZES.replace("size DESC", "ROUND(size, 1) DESC"),
    SIZES.replace("t.name", "REGEXP_REPLACE(t.name, '^(.)', '$1') AS offset"),
    SIZES.replace("COUNT(p.id)", "CAST(COUNT(p.id) AS REAL)"),
])
def test_what_only_mysql_takes_is_rewritten(teams, tmp_path, text):
    assert graded(teams, tmp_path, text)["verdict"] == "AC"


@pytest.mark.parametrize("name", ["late-books", "club-visits", "best-sellers"])
def test_a_built_in_problems_tests_are_those_of_its_model_and_catch_both_mistakes(tmp_path, name):
    problem = shutil.copytree(ROOT / "testcases" / name, tmp_path / "testcases" / name)
    shutil.copytree(REFERENCE / name, tmp_path / "reference" / name)
    assert sorted(result["verdict"] for result in report("verify", problem)["results"]) == ["AC", "AC", "WA", "WA"]
    assert " 0 files changed" in umpire("generate", problem).stdout


@pytest.mark.parametrize("isolation", ["namespaces", "landlock"])
def test_a_query_is_taken_as_people_save_it(teams, tmp_path, isolation):
    text = ("-- 팀별 인원\r\nSET @none := 0;\r\n/* a; b */ WITH P AS (SELECT * FROM PLAYER)\r\n"
            "SELECT Name, @none + (SELECT COUNT(*) FROM P WHERE team_id = Team.id) / 1 SIZE FROM Team\r\n"
            "ORDER BY 2 DESC, name DESC; # ties may come either way")
    assert graded(teams, tmp_path, text.encode("cp949"), "--isolation", isolation)["verdict"] == "AC"


def test_a_wrong_answer_has_both_tables_with_the_rows_marked(teams, tmp_path):
    path = write(tmp_path / "mine.sql", SIZES.replace("COUNT(p.id)", "COUNT(*)"))
    [case] = report("grade", teams, path, "--html", tmp_path / "r.html", code=1)["results"][0]["cases"][:1]
    assert case["expected"] == "| name | size |\n| Red  | 1    |\n| Blue | 0    | ←\n"
    assert "| Blue | 1    | ←" in case["actual"] and case["actual"].count("←") == 1
    assert '<tr class="differs bad"><td class="">Blue</td>' in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize("text, verdict, words", [
    (SIZES.replace("size", "n"), "WA", "must be named `size`"),
    ("SELECT name,\n  NVL(id, 0) FROM team", "CE", "mine.sql:2: `NVL` is Oracle's"),
    ("SELECT name,\n  nmae FROM team", "CE", "mine.sql:2: Unknown column 'nmae'"),
    ("SELECT name,\n  sizeof(id) FROM team", "CE", "mine.sql:2: there is no function `sizeof`"),
    ("-- teams\nSELECT name,\nFROM team", "CE", "mine.sql:3: the syntax is wrong at `FROM team`"),
    ("SELECT (SELECT id FROM team), 1", "RTE", "more than 1 row"),
    ("WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT MAX(n), 1 FROM r", "RTE", "1000"),
    ("SELECT * FROM team, LATERAL (SELECT id) x", "JE", "MariaDB does not"),
    ("SELECT SUM(goals) OVER (ORDER BY joined RANGE INTERVAL 6 DAY PRECEDING) FROM player", "JE", "RANGE INTERVAL"),
    ("SELECT (SELECT MAX(id) FROM (SELECT id FROM player WHERE team_id = t.id) x) FROM team t", "JE", "MariaDB does"),
    ("SELECT a FROM (SELECT id FROM team) x (a)", "JE", "MariaDB does not"),
    ("SELECT ROW_NUMBER() OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) FROM team", "JE", "MariaDB does not"),
    ("SELECT * FROM mysql.db", "CE", "denied"),
    ("SET @a = 1, GLOBAL max_connections = 11; SELECT 1", "CE", "denied"),
    ("SELECT 1 INTO OUTFILE 'x'", "CE", "denied"),
    ("SELECT 1; DROP TABLE team; SELECT 1", "CE", "starts with `DROP`"),
    ("SELECT LOAD_FILE('pid'), 1 size", "WA", "got `NULL | 1`"),
])
def test_what_is_refused_is_told_plainly(teams, tmp_path, text, verdict, words):
    result = graded(teams, tmp_path, text)
    assert result["verdict"] == verdict and words in result["message"], result["message"]


def test_a_case_sees_nothing_of_the_one_before(teams, tmp_path):
    text = "SET @runs = IFNULL(@runs, 0) + 1;\n" + SIZES.replace("COUNT(p.id)", "COUNT(p.id) * @runs")
    assert graded(teams, tmp_path, text, "-j", 1)["verdict"] == "AC"


COUNTING = "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 900) "


@pytest.mark.parametrize("text, verdict", [
    (COUNTING + "SELECT SUM(a.n * b.n + c.n), 1 FROM r a, r b, r c", "TLE"),
    ("SELECT SLEEP(60), 1", "TLE"),
    (COUNTING + "SELECT a.n, b.n FROM r a, r b", "OLE"),
    ("SET " + ", ".join(f"@v{i} = REPEAT('x', 15000000)" for i in range(8)) + "; SELECT SLEEP(1), 1", "MLE"),
])
def test_a_runaway_query_does_not_take_the_next_one_with_it(teams, tmp_path, text, verdict):
    files = write(tmp_path / "a.sql", text), write(tmp_path / "b.sql", SIZES)
    results = report("grade", teams, *files, "-j", 1, "--time-limit", 0.5, "--memory-limit", 64, code=1)["results"]
    assert [result["verdict"] for result in results] == [verdict, "AC"]


def test_the_server_is_no_root_and_never_outlives_umpire(teams, tmp_path):
    process = start("grade", teams, write(tmp_path / "a.sql", "SELECT SLEEP(60), 1"), "--time-limit", 20)
    try:
        server = wait_until(lambda: running_below(process.pid, "--skip-networking"))[0]
        assert os.stat(f"/proc/{server}").st_uid != 0
        below = descendants(process.pid)
    finally:
        process.send_signal(signal.SIGKILL)
        process.wait()
    wait_until(lambda: not any(map(process_fields, below)), 20)


@pytest.mark.parametrize("best", [
    "SELECT id FROM player WHERE goals IS NOT NULL ORDER BY goals DESC{} LIMIT 1",
    "SELECT name FROM team WHERE id = (SELECT team_id id FROM player GROUP BY 1 ORDER BY COUNT(*) DESC{} LIMIT 1)",
    "SELECT id FROM (SELECT id, ROW_NUMBER() OVER (ORDER BY COUNT(*){}) r FROM (SELECT team_id id FROM player) p"
    " GROUP BY id) x WHERE r = 1",
])
def test_a_database_whose_answer_is_not_determined_is_no_counterexample(tmp_path, best):
    files = write(tmp_path / "a.sql", best.format(", id DESC")), write(tmp_path / "b.sql", best.format(""))
    [result] = report("stress", *files, "--schema", write(tmp_path / "s.sql", SCHEMA), "--seconds", 1)["results"]
    assert result["sweep"]["run"] > 20


def test_a_query_and_a_program_are_not_taken_for_each_other(teams, tmp_path):
    assert "only these languages: sql" in grade(teams, write(tmp_path / "a.py", "print(1)"))["message"]
    assert "has no tables" in graded(package(tmp_path / "p", {"sample/1": (1, 1)}), tmp_path, "SELECT 1")["message"]


def test_without_a_server_the_package_to_install_is_named(teams, tmp_path):
    result = graded(teams, tmp_path, SIZES, env={"UMPIRE_SQL": "/nowhere"})
    assert result["verdict"] == "JE" and "mariadb-server-core" in result["message"]


def test_a_session_has_a_query_to_write_and_reviews_it(tmp_path):
    umpire("practice", "start", tmp_path, "--problems", "late-books,timer", "--language", "cpp")
    assert (tmp_path / "timer/solution.cpp").exists()
    assert "| Night Skies |" in (tmp_path / "late-books/statement.md").read_text()
    shutil.copy(REFERENCE / "late-books/wrong_answer/late_on_the_day.sql", tmp_path / "late-books/solution.sql")
    write(tmp_path / "late-books/cases/own.in", "loan\n|id|title|due\n|1|A|2024-01-01")
    assert "Passed 2 of 2." in umpire("practice", "test", "late-books", cwd=tmp_path).stdout
    umpire("practice", "submit", "late-books", cwd=tmp_path, code=1)
    assert "a row that it should not" in umpire("practice", "finish", cwd=tmp_path, code=1).stdout


def test_a_class_of_queries_is_graded_and_compared(tmp_path):
    model = (REFERENCE / "best-sellers/accepted/model.sql").read_text()
    folder = write_tree(tmp_path / "class", {
        "red.sql": model, "blue.sql": "-- mine\n" + model.lower(),
        "green.sql": (REFERENCE / "best-sellers/wrong_answer/groups_by_name.sql").read_text()})
    book = report("gradebook", folder, "--problems", "best-sellers")
    assert {student["name"]: student["total"] for student in book["students"]} == {"red": 100, "blue": 100, "green": 0}
    assert sorted(book["pairs"][0]["students"]) == ["blue", "red"]


def rows(*lines):
    return "<table>" + "".join(
        "<tr>" + "".join(f"<td>{cell}</td>" for cell in line.split("|")) + "</tr>" for line in lines) + "</table>"


KOREAN_PAGE = f"""# [level 2] 화분 고르기 - 900001

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/900001)

### 문제 설명

<p><code>POT_INFO</code> 테이블은 다음과 같습니다.</p>
{rows("Column name|Type|Nullable", "POT_ID|INTEGER|FALSE", "HEIGTH|NUMBER|TRUE", "POTTED|DATE|FALSE")}
<p>높이가 30 이상인 화분의 ID와 높이를 조회하는 SQL문을 작성해주세요. 높이의 컬럼명은 TALL로 하고, 높이 순으로 정렬해주세요.</p>
<p>예를 들어 <code>POT_INFO</code> 테이블이 다음과 같다면</p>
{rows("POT_ID|HEIGHT|POTTED", "1|45|2021/03/02", "2||2021/04/01", "3|32|2022/01/09", "4|12|2022/01/09")}
<p>다음과 같이 나와야 합니다.</p>
{rows("POT_ID|TALL", "3|32", "1|45")}
"""
ENGLISH_PAGE = """<h2><a href="https://leetcode.com/problems/idle-boats/">9001. Idle Boats</a></h2><h3>Easy</h3><hr>
<p>Table: <code>Boat</code></p>
<pre>+-------------+---------+
| Column Name | Type    |
+-------------+---------+
| id          | int     |
| kind        | ENUM    |
+-------------+---------+
id is the primary key (column with unique values) for this table.
kind is an ENUM (category) of type ('sail', 'row').
</pre>
<p>Table: <code>Trip</code></p>
<pre>| Column Name | Type    |
| boat_id     | int     |
boat_id is a foreign key (reference column) to the Boat table. This table may have duplicate rows.
</pre>
<p>Write a solution to find the boats with no trip. Return the result table in <strong>any order</strong>.</p>
<p><strong class="example">Example 1:</strong></p>
<pre><strong>Input:</strong>
Boat table:
| id | kind |
| 1  | sail |
| 2  | row  |
Trip table:
| boat_id |
| 1       |
<strong>Output:</strong>
| idle |
| 2    |
</pre>
"""


def test_both_sites_pages_are_imported_with_hidden_tests(tmp_path):
    tall = "SELECT POT_ID, HEIGHT AS TALL FROM POT_INFO WHERE HEIGHT >= 30 ORDER BY HEIGHT"
    idle = "SELECT id AS idle FROM Boat WHERE id NOT IN (SELECT boat_id FROM Trip)"
    write_tree(tmp_path / "hub", {
        "900001. 화분/README.md": KOREAN_PAGE, "900001. 화분/a.sql": tall.replace("HEIGHT >=", "NVL(HEIGHT, 0) >="),
        "900001. 화분/b.sql": tall,
        "9001-idle-boats/README.md": ENGLISH_PAGE, "9001-idle-boats/a.sql": idle + " ORDER BY id"})
    told = umpire("import", tmp_path / "hub", tmp_path / "p").stdout
    assert "a.sql is not the model: line 1: `NVL` is Oracle's" in told
    pots, boats = tmp_path / "p/900001-화분-고르기", tmp_path / "p/9001-idle-boats"
    assert "Trip.boat_id in Boat.id" in (boats / "umpire.yaml").read_text()
    for problem, text, verdict in [(pots, tall + ", POT_ID DESC", "AC"), (pots, tall.replace(">=", ">"), "WA"),
                                   (pots, tall.replace("TALL", "H"), "WA"), (boats, idle + " ORDER BY id DESC", "AC"),
                                   (boats, idle.replace("id AS idle", "id"), "WA"), (boats, idle + " LIMIT 1", "WA")]:
        assert graded(problem, tmp_path, text)["verdict"] == verdict, text
