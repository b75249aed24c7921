"""Lists, trees, classes and functions that work in place, in every language and in an export."""
import json
import shutil

import pytest
from driving import (EVERY_EXTENSION, FIXTURES, INSTALLED, all_accepted, from_starter, function_package, grade, package,
                     report, umpire, write, write_tree)


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def accepted_here_and_in_an_export(problem, count=len(INSTALLED)):
    assert len(all_accepted(problem)) == count
    exported = problem.with_name("exported")
    umpire("export", problem, exported)
    assert [result["form"] for result in all_accepted(exported)] == ["program"] * count


NODES = {
    "ListNode": [[], [-(2**31), 2**31 - 1], list(range(100000))],
    "TreeNode": [[], [1, None, 2, 3], [5, 4, 8, 1, None, 7, 4, None, 2], [0] + [None, 1] * 99999],
    "ListNode[]": [[], [[]], [[1, 2], [], [3]]],
}


@pytest.mark.parametrize("kind", NODES)
def test_nodes_come_back_as_they_went(tmp_path, kind):
    cases = {f"secret/{number}": (compact(value), compact(value)) for number, value in enumerate(NODES[kind])}
    problem = function_package(tmp_path / "echo", f"{kind} solution({kind} value)", cases, time_limit=10)
    languages = set(INSTALLED) - ({"c"} if kind.endswith("[]") else set())  # An export has no length to give C.
    if kind == "ListNode":
        languages.discard("kotlin")  # It is slow to build, and has its lists in an array.
    for language in languages:
        from_starter(problem, language, "return value")
    accepted_here_and_in_an_export(problem, len(languages))


def test_a_class_is_called_as_its_site_would(tmp_path):
    problem = shutil.copytree(FIXTURES / "shelf", tmp_path / "shelf")
    accepted = problem / "submissions/accepted"
    shutil.copy(accepted / "shelf.py", accepted / "shelf.pypy3")
    if "kotlin" not in INSTALLED:
        (accepted / "shelf.kt").unlink()
    accepted_here_and_in_an_export(problem)


def test_the_starter_of_a_class_runs(tmp_path):
    files = [write(tmp_path / ("a." + EVERY_EXTENSION[language]), umpire("show", FIXTURES / "shelf", "--language",
                                                                         language).stdout) for language in INSTALLED]
    assert [grade(FIXTURES / "shelf", file)["verdict"] for file in files] == ["WA"] * len(files)


IN_PLACE = {
    "c": "void markCells(int row, char** board, int boardSize, int* boardColSize) { board[row][0] = 'X'; }",
    "cpp": "class Solution { public: void markCells(int row, vector<vector<char>>& b) { b[row][0] = 'X'; } };",
    "csharp": "public class Solution { public void MarkCells(int row, char[][] board) { board[row][0] = 'X'; } }",
    "go": "func markCells(row int, board [][]byte) { board[row][0] = 'X' }",
    "java": "class Solution { public void markCells(int row, char[][] board) { board[row][0] = 'X'; } }",
    "javascript": "var markCells = function (row, board) { board[row][0] = 'X'; };",
    "kotlin": "class Solution { fun markCells(row: Int, board: Array<CharArray>): Unit { board[row][0] = 'X' } }",
    "python3": "class Solution:\n    def markCells(self, row, board: List[List[str]]) -> None: board[row][0] = 'X'",
    "rust": "impl Solution { pub fn mark_cells(row: i32, b: &mut Vec<Vec<char>>) { b[row as usize][0] = 'X'; } }",
}


def test_a_function_is_judged_by_the_argument_that_it_changed(tmp_path):
    cases = {"secret/1": ('1\n[["a","b"],["c"]]', '[["a","b"],["X"]]')}
    problem = function_package(tmp_path / "mark", "void markCells(int row, char[][] board)", cases, time_limit=10)
    languages = set(IN_PLACE) & set(INSTALLED)
    for language in languages:
        write(problem / f"submissions/accepted/a.{EVERY_EXTENSION[language]}", IN_PLACE[language])
    accepted_here_and_in_an_export(problem, len(languages))
    copies = grade(problem, write(tmp_path / "a.py", "def markCells(row, board):\n    board = [['a', 'b'], ['X']]\n"
                                                     "    return board"))
    assert (copies["verdict"], copies["cases"][0]["actual"].strip()) == ("WA", '[["a","b"],["c"]]')


# Each file has a node type of its own.
CYCLES = {
    "a.c": "struct TreeNode { struct TreeNode *left, *right; int val; };\n"
           "struct TreeNode* f(struct TreeNode* t) { t->left->right = t; return t; }",
    "a.cpp": "struct TreeNode { int val; TreeNode *left, *right; TreeNode(int x) : val(x) {} };\n"
             "TreeNode* f(TreeNode* t) { t->left->right = t; return t; }",
    "a.cs": "public class TreeNode { public int val; public TreeNode left, right; public TreeNode(int x) { val = x; } }"
            "public class Solution { public TreeNode F(TreeNode t) { t.left.right = t; return t; } }",
    "a.go": "type TreeNode struct { Left, Right *TreeNode; Val int }\n"
            "func f(t *TreeNode) *TreeNode { t.Left.Right = t; return t }",
    "a.java": "class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }"
              "class Solution { TreeNode f(TreeNode t) { t.left.right = t; return t; } }",
    "a.js": "class TreeNode { constructor(x) { this.val = x; this.left = this.right = null; } }\n"
            "function f(t) { t.left.right = t; return t; }",
    "a.py": "class TreeNode:\n    def __init__(self, x): self.val, self.left, self.right = x, None, None\n"
            "def f(t):\n    t.left.right = t\n    return t",
    "a.rs": "type Link = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;\n"
            "struct TreeNode { val: i32, left: Link, right: Link }\n"
            "fn f(t: Link) -> Link { t.as_ref()?.borrow().left.as_ref()?.borrow_mut().right = t.clone(); t }",
}


@pytest.mark.parametrize("name", CYCLES)
def test_a_cycle_is_a_wrong_answer(tmp_path, name):
    problem = function_package(tmp_path / "p", "TreeNode f(TreeNode t)", {"sample/1": ("[1,2,3]", "[1,2,3]")})
    [case] = grade(problem, write(tmp_path / name, CYCLES[name]))["cases"]
    assert (case["verdict"], case["actual"].strip()) == ("WA", "a cycle of nodes")


OWN_NODES = {
    "a.cpp": "struct ListNode { int val; ListNode* next; ListNode(int v, ListNode* n) : val(v), next(n) {}"
             "  ListNode* rest() { return next; } }; ListNode* f(ListNode* head) { return head->rest(); }",
    "a.java": "class Solution { ListNode f(ListNode head) { return new ListNode(2, head.next.next) {}; } }",
    "a.js": "class ListNode { rest() { return this.next; } }\nconst f = (head) => head.rest();",
    "a.py": "class ListNode:\n    def __init__(self, val, next): self.val, self.next = val, next\n"
            "    def rest(self): return self.next\ndef f(head): return head.rest()",
}


@pytest.mark.parametrize("name", OWN_NODES)
def test_a_node_type_may_have_its_own_constructor_methods_and_subclasses(tmp_path, name):
    problem = function_package(tmp_path / "p", "ListNode f(ListNode head)", {"sample/1": ("[1,2,3]", "[2,3]")})
    assert grade(problem, write(tmp_path / name, OWN_NODES[name]))["verdict"] == "AC"


@pytest.mark.parametrize("answers, verdicts", [("any_outer_order", ["AC", "WA", "WA"]),
                                               ("any_order_at_all", ["AC", "AC", "WA"])])
def test_an_answer_may_come_in_any_order(tmp_path, answers, verdicts):
    problem = function_package(tmp_path / "p", "int[][] f(int n)", {"secret/1": (1, "[[1,2],[3]]")},
                               {"umpire.yaml": f"answers: {answers}"})
    results = ["[[3], [1, 2]]", "[[3], [2, 1]]", "[[3], [1, 2], [3]]"]
    files = [write(tmp_path / f"{number}.py", f"def f(n): return {result}") for number, result in enumerate(results)]
    assert [grade(problem, file)["verdict"] for file in files] == verdicts


def smallest_difference(problem, faulty):
    [result] = report("stress", faulty, "--problem", problem, code=1)["results"]
    return result["sweep"]["counterexamples"][0]


def test_stress_finds_a_faulty_search_tree_check_with_a_small_tree(tmp_path):
    problem = function_package(tmp_path / "p", "bool f(TreeNode root)", {"sample/1": ("[2,1,3]", "true")}, {
        "umpire.yaml": "inputs: ['1 <= len(root) <= 10^4', '-2^31 <= root[i] <= 2^31 - 1']",
        "submissions/accepted/a.py": """
            def f(t, low=-2**40, high=2**40):
                return not t or low < t.val < high and f(t.left, low, t.val) and f(t.right, t.val, high)"""})
    faulty = write(tmp_path / "a.py", """
        def f(t):
            return not t or ((not t.left or t.left.val < t.val) and (not t.right or t.val < t.right.val)
                             and f(t.left) and f(t.right))""")
    found = smallest_difference(problem, faulty)
    assert sum(value is not None for value in json.loads(found["input"])) == 3
    assert found["input_drawing"].count("\n") >= 2


CACHE = """
class LRUCache:
    def __init__(self, capacity): self.room, self.held = capacity, {}
    def get(self, key):
        if key in self.held: self.held[key] = self.held.pop(key)
        return self.held.get(key, -1)
    def put(self, key, value):
        self.held.pop(key, 0)
        self.held[key] = value
        if len(self.held) > self.room: del self.held[next(iter(self.held))]
"""


def test_stress_finds_a_faulty_cache_with_a_few_calls(tmp_path):
    problem = package(tmp_path / "p", {"sample/1": ('["LRUCache","get"]\n[[1],[1]]', "[null,-1]")}, files={
        "submissions/accepted/a.py": CACHE,
        "umpire.yaml": """
            class:
              name: LRUCache
              parameters: [{name: capacity, type: int}]
              methods:
                - {name: get, parameters: [{name: key, type: int}], returns: int}
                - {name: put, parameters: [{name: key, type: int}, {name: value, type: int}], returns: void}
            inputs: ['1 <= capacity <= 3000', '0 <= key <= 10^4', '0 <= value <= 10^5', 'len(calls) <= 2 * 10^5']"""})
    faulty = write(tmp_path / "a.py", CACHE.replace("= self.held.pop(key)", "= self.held[key]"))
    assert len(json.loads(smallest_difference(problem, faulty)["input"].splitlines()[0])) == 6


def test_a_leethub_folder_is_read_from_its_code_and_its_answers(tmp_path):
    folder = write_tree(tmp_path / "0009-doubles", {
        "README.md": '<h2><a href="https://leetcode.com/problems/doubles/">9. Doubles</a></h2><h3>Easy</h3><hr>'
                     "<p>Return each value of the list, doubled.</p><p><strong>Example 1:</strong></p>"
                     "<pre><strong>Input:</strong> head = [1,2]\n<strong>Output:</strong> [2,4]</pre>",
        "0009-doubles.py": """
            class Solution:
                @cache
                def doubles(self, renamed: Optional[ListNode]) -> List[int]:
                    return self.doubles(renamed.next) + [2 * renamed.val] if renamed else []"""})
    umpire("import", folder, tmp_path / "p", "--no-tests")
    assert "answers: any_outer_order" in (tmp_path / "p/umpire.yaml").read_text()
    assert grade(tmp_path / "p", folder / "0009-doubles.py")["verdict"] == "AC"
