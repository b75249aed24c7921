"""Problems and solutions as the sites' own tools and editors leave them."""
import json

import pytest
from driving import conda_tool, function_package, grade, package, require_language, umpire, write, write_tree

GAP = """<h2><a href="https://leetcode.com/problems/gap">9. Gap</a></h2><p>Return the widest gap.</p>
<p><strong>Example 1:</strong></p><pre><strong>Input:</strong> nums = [4,1,9]\n<strong>Output:</strong> 8\n</pre>"""
IN_EACH_LANGUAGE = {
    "a.go": "func widestGap(nums []int) int {\n\tsort.Ints(nums)\n"
            "\treturn int(math.Abs(float64(nums[2] - nums[0])))\n}",
    "a.rs": "impl Solution { pub fn widest_gap(nums: Vec<i32>) -> i32 { nums[2] - nums[1] } }",
    "a.kt": "class Solution { fun widestGap(nums: IntArray) = TreeSet(nums.toList()).run { last() - first() } }"}


@pytest.mark.parametrize("name", IN_EACH_LANGUAGE)
def test_a_leetcode_solution_is_graded_as_written(tmp_path, name):
    require_language("kotlin" if name == "a.kt" else "go")
    problem = function_package(tmp_path / "p", "int widestGap(int[] nums)", {"secret/1": ("[4,1,9]", 8)})
    assert grade(problem, write(tmp_path / name, IN_EACH_LANGUAGE[name]))["verdict"] == "AC"


@pytest.mark.parametrize("name", ["a.go", "a.rs"])
def test_it_names_the_function_and_becomes_the_model(tmp_path, name):
    repository = write_tree(tmp_path / "r", {"0009-gap/README.md": GAP, "0009-gap/" + name: IN_EACH_LANGUAGE[name],
                                             "0010-count-odd/a.py": "pass"})
    shown = umpire("import", repository, tmp_path / "out", "--no-tests", code=None).stdout
    assert "count-odd" in shown and "no README" in shown
    assert "widestGap" in (tmp_path / "out/9-gap/umpire.yaml").read_text()
    assert len(list(tmp_path.glob("out/9-gap/submissions/accepted/*"))) == 1


def test_examples_that_baekjoonhub_saved_beside_a_readme_are_samples(tmp_path):
    folder = write_tree(tmp_path / "1000. 두 배", {
        "README.md": "# [Bronze V] 두 배 - 1000\n\n[문제 링크](https://www.acmicpc.net/problem/1000)\n\n"
                     "### 문제 설명\n\n<p>두 배를 구한다.</p>\n\n### 입력\n\n<p>N</p>\n",
        "input1.txt": "4", "output1.txt": "8", "input2.txt": "9\r\n", "output2.txt": "18\r\n"})
    umpire("import", folder, tmp_path / "p")
    assert [file.read_text() for file in sorted(tmp_path.glob("p/data/sample/*.in"))] == ["4\n", "9\n"]


CPP = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }"


@pytest.mark.parametrize("sent, name, source, verdict", [
    ({"timeLimit": None, "memoryLimit": None}, "a.cpp", CPP, "AC"), ({"memoryLimit": 1}, "a.cpp", CPP, "AC"),
    *(({"input": {"type": "file", "fileName": "t.in"}, "output": {"type": "file", "fileName": "t.out"}}, "a.py",
       f"print({factor} * int(open('t.in').read()), file=open('t.out', 'w'))", verdict)
      for factor, verdict in ((2, "AC"), (3, "WA")))])
def test_competitive_companions_limits_and_files(tmp_path, sent, name, source, verdict):
    tests = [{"input": "4", "output": "8"}]
    task = write(tmp_path / "task.json", json.dumps({"name": "Twice", "tests": tests, **sent}))
    umpire("import", task, tmp_path / "p")
    assert grade(tmp_path / "p", write(tmp_path / name, source))["verdict"] == verdict


def test_a_row_of_totals_is_no_example(tmp_path):
    umpire("new", tmp_path / "p", "--examples", write(tmp_path / "a.csv", "n,result\n1,2\n2,4\nTotal,6\n"),
           "--signature", "def solution(n)")
    assert len(list(tmp_path.glob("p/data/sample/*.in"))) == 2
    words = write(tmp_path / "b.csv", "s,result\nab,2\nTotal,5\n")
    assert "row of totals" in umpire("new", tmp_path / "q", "--examples", words, "--signature", "int f(string s)",
                                     code=2).stderr


def test_test_data_are_bytes_unless_their_encoding_is_named(tmp_path):
    problem = package(tmp_path / "p", {}, files={"data/secret/1.in": "O’Brien café\n".encode("cp1252"),
                                                 "data/secret/1.ans": "O’Brien\n".encode("cp1252")})
    copier = write(tmp_path / "a.py", "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read().split()[0])")
    assert grade(problem, copier)["verdict"] == "AC"
    literal = write(tmp_path / "b.py", "print('O’Brien')")
    refusal = grade(problem, literal)
    assert refusal["verdict"] == "JE" and "--encoding" in refusal["message"]
    assert grade(problem, literal, "--encoding", "CP1252")["verdict"] == "AC"


def test_a_source_whose_encoding_is_in_doubt_is_refused_and_not_failed(tmp_path):
    problem = package(tmp_path / "p", {"secret/1": (1, "Привет")})
    source = write(tmp_path / "a.py", "print('Привет') # мир".encode("cp1251"))
    assert "--encoding" in umpire("grade", problem, source, code=2).stderr
    assert grade(problem, source, "--encoding", "cp1251")["verdict"] == "AC"


def test_a_draft_package_loads_and_one_with_static_validation_is_refused(tmp_path):
    problem = package(tmp_path / "p", {"secret/1": (1, 2)})
    write(problem / "problem.yaml", "problem_format_version: draft\nlimits: {time_limit: 2}")
    source = write(tmp_path / "a.py", "print(2)")
    assert grade(problem, source)["verdict"] == "AC"
    write(problem / "data/secret/test_group.yaml", "static_validation_score: pass-fail")
    assert "static validators are not supported" in umpire("grade", problem, source, code=2).stderr


@pytest.mark.parametrize("signature, answer, body, verdict", [
    ("int[][] pairs(int n)", "[[0,1]]", "return combinations(range(n), 2)", "AC"),
    ("int[] upTo(int n)", "[0,1]", "return SortedList([1, 0])", "AC"),
    ("int[] upTo(int n)", "[]", "return", "AC"),
    ("bool isOdd(int n)", "false", "return", "AC"),
    ("int[] solution(int n)", "[0,1]", "return map(int, '01')", "WA"),
])
def test_leetcode_alone_takes_an_iterable_or_none_from_python(tmp_path, signature, answer, body, verdict):
    problem = function_package(tmp_path / "p", signature, {"sample/1": (2, answer)})
    name = signature.split()[1].partition("(")[0]
    source = write(tmp_path / "a.py", f"class Solution:\n    def {name}(self, n):\n        {body}\n")
    assert grade(problem, source)["verdict"] == verdict


@pytest.mark.parametrize("text, verdict, said", [
    ("function grow(root: TreeNode | null): TreeNode {\n  return new TreeNode(0, root!);\n}", "AC", ""),
    ("enum V { Top }\nconst grow = (root: TreeNode): TreeNode => new TreeNode(V.Top, root);", "AC", ""),
    ("interface A {\n  b: number;\n}\nfunction grow(root: any) {\n  return root.left.val;\n}", "RTE", "a.ts:5"),
    ("const n: string = require('fs').readFileSync(0, 'utf8');\nthrow new Error(n);", "RTE", "a.ts:2"),
    ("import {readFileSync} from 'fs';\nconst n: number = readFileSync(0).length;\nconsole.log('[0,1]');", "AC", ""),
    ("\nfunction grow(root: ) {}", "CE", "a.ts:2"),
])
def test_typescript_runs_with_its_types_taken_out_and_its_lines_in_place(tmp_path, text, verdict, said):
    problem = function_package(tmp_path / "p", "TreeNode grow(TreeNode root)", {"sample/1": ("[1]", "[0,1]")})
    result = grade(problem, write(tmp_path / "a.ts", text.encode()),
                   env={"UMPIRE_TYPESCRIPT": conda_tool("node24", "node")})
    assert result["verdict"] == verdict
    assert said in result["message"] + "".join(case.get("stderr", "") for case in result["cases"])
