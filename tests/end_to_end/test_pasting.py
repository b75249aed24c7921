"""What people paste into `umpire new`, and the files that they wrote for other sites."""
import pytest
from driving import function_package, grade, umpire, write

LETTERS = {
    "a.py": "class Solution:\n    def f(self, g: List[List[str]], w: List[str]) -> List[str]:\n"
            "        return [*chain(*g), *(word[0] for word in deque(w))]",
    "a.cpp": "class Solution { public: vector<char> f(vector<vector<char>>& g, vector<string>& w) {\n"
             "  vector<char> all; for (auto& row : g) for (char c : row) all.push_back(c);\n"
             "  all.push_back(w[0][0]); return all; } };",
    "A.java": "class Solution { public List<Character> f(char[][] g, List<String> w) {\n"
              "  List<Character> all = new ArrayList<>(); for (char[] row : g) for (char c : row) all.add(c);\n"
              "  all.add(w.get(0).charAt(0)); return all; } }",
    "A.cs": "public class Solution { public IList<char> F(char[][] g, IList<string> w) {\n"
            "  return g.SelectMany(row => row).Concat(w.Select(word => word[0])).ToList(); } }",
}


def new(folder, text, *flags, **options):
    umpire("new", folder, "--examples", "-", *flags, typed=text, **options)
    return [(path.read_text(), path.with_suffix(".ans").read_text()) for path in sorted(folder.glob("data/*/*.in"))]


@pytest.mark.parametrize("text", [
    "n\ts\tresult\n1,200\ts = \"a, b\"\t[5]\n", "이름\t값\ns\t\"a, b\"\nn\t1200\n출력\t[5]\n",
    "n,1200\ns,\"a, b\"\nresult,[5]\n",
    "Example 1:\n\nInput: n = 1200, s = \"a, b\"\nOutput: [5]\nExplanation: why\n", "입력: 1200, \"a, b\"\n출력: [5]\n",
    "**Input:** s = \"a, b\", n = 1200\r\n**Output:** [5]\r\n"])
@pytest.mark.parametrize("signature", ["int[] f(int n, string s)", "function f(n, s) {"])
def test_a_functions_examples_in_any_shape(tmp_path, text, signature):
    assert new(tmp_path / "p", text, "--signature", signature) == [("1200\na, b\n", "[5]\n")]
    assert 'returns: "int[]"' in (tmp_path / "p/umpire.yaml").read_text()


@pytest.mark.parametrize("text", [
    "예제 입력 1 복사\n2\n\n예제 출력 1 복사\n *\n**\n\n", "in\tout\n2\t *\\n**\n",
    "Input\n2\nOutput\n *\n**\n", "Sample Input\n```\n2\n```\nSample Output\n```\n *\n**\n```"])
def test_a_programs_examples_keep_their_spacing(tmp_path, text):
    assert new(tmp_path / "p", text) == [("2\n", " *\n**\n")]


def test_only_trailing_space_is_forgiven_and_examples_alone_are_said_to_be_so(tmp_path):
    new(tmp_path / "p", "Input\n2\nOutput\n *\n**\n")
    right = grade(tmp_path / "p", write(tmp_path / "a.py", r"print(' * \n**\n')"))
    assert right["verdict"] == "AC" and "examples alone" in right["notes"][0]
    assert grade(tmp_path / "p", write(tmp_path / "b.py", r"print('*\n**')"))["verdict"] == "WA"


@pytest.mark.parametrize("name", LETTERS)
def test_chars_lists_and_implied_imports(tmp_path, name):
    new(tmp_path / "p", 'Input: g = [["a"],["b"]], w = ["cd"]\nOutput: ["a","b","c"]', "--signature",
        "List<Character> f(char[][] g, List<String> w)")
    result = grade(tmp_path / "p", write(tmp_path / name, LETTERS[name]))
    assert result["verdict"] == "AC" and "usual imports" in result["notes"][0]


@pytest.mark.parametrize("name, source, verdict", [
    ("a.py", "def solution(n): return len(deque([n]))", "RTE"),
    ("A.java", "class Solution { int solution(int n) { return List.of(n).size(); } }", "CE")])
def test_a_site_that_supplies_no_imports_gets_none(tmp_path, name, source, verdict):
    problem = function_package(tmp_path / "p", "int solution(int n)", {"secret/1": (1, 1)})
    assert grade(problem, write(tmp_path / name, source))["verdict"] == verdict


@pytest.mark.parametrize("name, source, hint", [
    ("a.py", "print(1 / int(input()))", "--tolerance"), ("a.py", "def solution(n): return 1 / n", "--signature"),
    ("a.cpp", "double solution(int n) { return 1.0 / n; }", "--signature")])
def test_hints(tmp_path, name, source, hint):
    new(tmp_path / "p", "in,out\n3,0.333333")
    assert hint in grade(tmp_path / "p", write(tmp_path / name, source))["message"]


def test_with_no_model_an_input_is_run_and_said_to_be_unjudged(tmp_path):
    new(tmp_path / "p", "n,result\n3,6", "--signature", "int solution(int n)")
    shown = umpire("grade", tmp_path / "p", write(tmp_path / "a.py", "def solution(n): return 2 * n"), "--input", 617)
    assert "1234" in shown.stdout and "no model" in shown.stdout
