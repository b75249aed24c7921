from classes import DART_PARSERS, DART_SCORER, TWICE, disguised, own_style, program_problem, totals
from driving import DART, report, umpire, write, write_tree


def listed(found):
    return [(*pair["students"], pair["problem"]) for pair in found["pairs"]]


def test_disguised_copies_form_a_group_and_what_everyone_wrote_does_not(tmp_path):
    usual = DART_PARSERS[0] + DART_SCORER
    own = DART_PARSERS[1] + own_style(1)
    files = {f"s{n}/a.py": usual for n in range(12)}
    files |= {"red/a.py": own, "blue/b.py": disguised(own), "green/c.py": own + own_style(2, lines=3)}
    folder = write_tree(tmp_path / "class", files)
    found = report("similar", folder, "--html", tmp_path / "page.html", "--csv", tmp_path / "pairs.csv")
    assert listed(found) == [("blue", "red", ""), ("blue", "green", ""), ("green", "red", "")]
    assert found["pairs"][0]["similarity"] == 1
    assert [group["students"] for group in found["groups"]] == [["blue", "green", "red"]]
    assert "".join(piece["text"] for piece in found["pairs"][0]["sources"][1]) == own
    assert ",1.0000,blue,red,blue/b.py,red/a.py" in (tmp_path / "pairs.csv").read_text()
    assert len(report("similar", folder, "--min", 0)["pairs"]) == 15 * 14 // 2


def test_starter_code_is_no_evidence(tmp_path):
    given = write(tmp_path / "given.py", DART_PARSERS[1] + DART_SCORER)
    folder = write_tree(tmp_path / "class", {f"{n}.py": given.read_text() + own_style(n, lines=4) for n in range(2)})
    assert len(report("similar", folder)["pairs"]) == 1
    assert report("similar", folder, "--starter", given)["pairs"] == []


def test_each_of_a_students_repositories_is_compared(tmp_path):
    own = DART_PARSERS[1] + own_style(1)
    files = {"hw-red/a.py": own, "hw-blue/a.py": disguised(own), "hw-blue-1/a.py": "pass", "hw-pink/a.py": own_style(2)}
    roster = write(tmp_path / "r.csv", "identifier,github_username\nRed,red\nBlue,blue\nPink,pink\n")
    [pair] = report("similar", write_tree(tmp_path / "class", files), "--roster", roster)["pairs"]
    assert sorted(pair["students"]) == ["Blue", "Red"]


def test_each_problem_is_compared_by_itself_whether_or_not_it_is_named(tmp_path):
    files = {f"s{n}/q{q}.py": own_style(10 * n + q) for n in range(4) for q in range(3)}
    files["s3/q1.py"] = disguised(files["s0/q1.py"])
    folder = write_tree(tmp_path / "class", files)
    assert listed(report("similar", folder, "--min", 0.8)) == [("s0", "s3", "q1")]
    assert listed(report("similar", folder, "--min", 0.8, "--problems", "q0,q1,q2")) == [("s0", "s3", "q1")]


def test_every_language_is_read_and_the_rest_is_named(tmp_path):
    extensions = {"c": "c", "cpp": "cpp", "csharp": "cs", "java": "java", "javascript": "js"}
    files = {f"{language}-{n}.{extension}": "/* mine */\n\n" * n + DART[language].replace("\n", "\n" * (n + 1))
             for language, extension in extensions.items() for n in range(2)}
    folder = write_tree(tmp_path / "class", {**files, "other.swift": "x"})
    found = report("similar", folder, "--min", 0.99)
    assert sorted(listed(found)) == [(f"{language}-0", f"{language}-1", "") for language in sorted(extensions)]
    assert "Swift is not supported, so it is not compared" in umpire("similar", folder).stdout


def test_the_gradebook_adds_the_same_rare_wrong_answers_and_changes_no_score(tmp_path):
    problem = program_problem(tmp_path / "twice", lambda n: 2 * n)
    odd = "n = int(input())\nprint(4242 if n == 70 else 2 * n)\n" + own_style(1)
    files = {"red.py": odd, "blue.py": disguised(odd), "gray.py": TWICE + own_style(2), "pink.py": TWICE + own_style(2)}
    book = report("gradebook", write_tree(tmp_path / "class", files), "--problems", problem)
    assert totals(book) == {"red": 0, "blue": 0, "gray": 100, "pink": 100}
    assert [pair.get("same_wrong_answers") for pair in book["pairs"] if pair["similarity"] > 0.9] == [
        [{"case": "secret/3", "answer": "4242"}], None]


def test_a_string_that_one_file_leaves_open_hides_no_other_file(tmp_path):
    folder = write_tree(tmp_path, {"red/work.py": own_style(1, 30), "blue/work.py": own_style(1, 30),
                                   "blue/a.py": 'x = """', "green/work.py": own_style(2, 30)})
    pair = report("similar", folder)["pairs"][0]
    assert sorted(pair["students"]) == ["blue", "red"] and pair["similarity"] > 0.9
