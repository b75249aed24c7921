"""Solutions as they sit on people's disks."""
import json
import unicodedata

import pytest
from driving import DART, EXTENSIONS, FIRST_CANDIDATE, FIXTURES, REFERENCE, grade, outcome, umpire, write, write_tree

C, CPP, CS, JAVA, JS, PY = (DART[language] for language in EXTENSIONS)
BASEBALL_CPP = (REFERENCE / "baseball/wrong_answer/least_used_digits.cpp").read_text()
BASEBALL_C = (REFERENCE / "baseball/accepted/minimax.c").read_text()
BASEBALL_JS = (REFERENCE / "baseball/accepted/smallest_largest.js").read_text()
BASEBALL_JAVA = (REFERENCE / "baseball/accepted/SquaredSizes.java").read_text()


def changed(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2]):
        assert old in source
        source = source.replace(old, new, 1)
    return source


def with_member(source, member):
    return source.rstrip()[:-1] + member + "\n}\n"


DART_FORMS = {
    "prints.py": changed(PY, "    points: list", "    print('? 1', end='')\n    points: list"),
    "prints.c": "#include <stdio.h>\n" + changed(C, "  int scores", '  printf("99");\n  int scores'),
    "prints.js": changed(JS, "  const throws", "  process.stdout.write('9'); console.log('! 1');\n  const throws"),
    "prints.java": changed(JAVA, "int total = 0;", 'int total = 0; System.out.print("9");'),
    "prints.cs": changed(CS, "int points = 0;", 'int points = 0; Console.Write("9");'),
    "test_calls.py": PY + "\nprint(solution('1S2D*3T'))\nassert solution('1S1S1S') == 99\n",
    "reads_input.py": PY + "\nrecord = input('기록: ')\nprint(record.upper())\nprint(solution(record))\n",
    "guarded.py": PY + "\nif __name__ == '__main__':\n    while True:\n        print(solution(input()))\n",
    "test_calls.js": JS + "\nconsole.log(solution('1S2D*3T'));\n",
    "reads_input.js": JS + "\nconsole.log(solution(require('fs').readFileSync(0, 'utf8').trim()));\n",
    "own_main.cpp": CPP + '\n#include <iostream>\nint main() { std::cout << solution("1S2D*3T"); }\n',
    "void_main.cpp": CPP + '\n#include <cstdlib>\nvoid main() { solution("1S2D*3T"); system("pause"); }\n',
    "void_main.c": C + '\nvoid main() { printf("%d", solution("1S2D*3T")); }\n',
    "own_main.java": with_member(JAVA, "public static void main(String[] a) { System.out.println(1); }"),
    "own_main.cs": with_member(CS, "static void Main() { Console.ReadLine(); }"),
    "globals.cpp": changed(CPP, "int solution", "int total = 0;\nint solution", "  int total = 0;\n", ""),
    "다트게임.java": "package 카카오.문제;\n" + changed(JAVA, "class Solution", "public class 다트게임"),
    "other_name.java": changed(JAVA, "class Solution", "class Throw {}\npublic class Dart", "public int", "static int"),
    "tester.java": JAVA + "\npublic class Main { public static void main(String[] a) { new Solution(); } }\n",
    "nested.java": changed(JAVA, "class Solution {", "public class Outer { static class Solution {") + "}",
    "namespace.cs": changed(
        CS, "public class Solution {", "namespace 연습.Kakao { class Dart {", "public int", "static int"
    )
    + "}",
    "twice.py": "def solution(dartResult):\n    return 0\n\n" + PY,
    "twice.js": "function solution(dartResult) { return 0; }\n" + JS,
    "old_in_string.py": PY + '\n"""\ndef solution(a, b):\n    return 0\n"""\n',
    "old_in_comment.cpp": CPP + "\n/* int solution(int a, int b) { return 0; }\nint main() { cin >> x; } */\n",
    "arrow.js": changed(JS, "function solution(dartResult) {", "const solution = (dartResult) => {"),
    "exports.js": JS + "\nmodule.exports = solution;\n",
    "exports_object.js": JS + "\nmodule.exports = { solution };\n",
    "export_default.js": changed(JS, "function solution", "export default function solution"),
    "method.js": changed(JS, "function solution", "export default class Dart { solution") + "}",
    "sloppy.js": changed(JS, "const throws", "throws"),
    "float_result.py": changed(PY, "return sum(", "return 1.0 * sum("),
    "double_result.cpp": changed(CPP, "int solution", "double solution"),
    "all_headers.cpp": changed(CPP, "<string>", "<bits/stdc++.h>\nusing namespace std;\n#define ll long long"),
    "no_header.c": changed(C, "  int scores", '  if (strcmp(dartResult, "") == 0) return 0;\n  int scores'),
    "pause.cpp": changed(
        CPP, "<string>", "<string>\n#include <cstdlib>", "  return total", '  system("pause");\n  return total'
    ),
    "crlf.py": PY.replace("\n", "\r\n").encode(),
    "bom.java": ("// 다트\n" + JAVA).encode("utf-8-sig"),
    "utf16.cpp": ("// 다트\n" + CPP).replace("\n", "\r\n").encode("utf-16"),
    "cp949.java": changed(JAVA, "int total = 0;", 'int total = "다트".length() - 2;').encode("cp949"),
    "cp949.py": ("# -*- coding: cp949 -*-\nassert len('똠방') == 2\n" + PY).encode("cp949"),
    unicodedata.normalize("NFD", "17682.\u2005［1차］\u2005다트 게임/［1차］\u2005다트\u2005게임.java"): JAVA,
}


@pytest.mark.parametrize("name", DART_FORMS, ids=lambda name: name.encode("ascii", "ignore").decode())
def test_dart_forms_score_100(dart, tmp_path, name):
    result = grade(dart, write(tmp_path / name, DART_FORMS[name]))
    assert (*outcome(result), result["form"]) == ("AC", 100, "function"), result["message"]


MOCK_CPP = 'std::string submit(int question) { return "4S 0B"; }'
BASEBALL_FORMS = {
    "protocol_prints.py": (
        changed(FIRST_CANDIDATE, "        heard =", "        print('? 1111\\n! 1111')\n        heard ="),
        90,
    ),
    "mock.py": (
        FIRST_CANDIDATE + "\ndef submit(q):\n    return reply_to(str(q), '1357')\n\nprint(solution(6, submit))\n",
        90,
    ),
    "global_mock.py": (
        "def submit(q):\n    return '4S 0B'\n"
        + changed(FIRST_CANDIDATE, ", submit: Callable[[int], str]", "")
        + "\nsolution(6)\n",
        90,
    ),
    "mock.cpp": (
        changed(BASEBALL_CPP, "extern std::string submit(int question);", MOCK_CPP)
        + "int main() { return solution(6); }",
        90,
    ),
    "as_parameter.cpp": (
        changed(
            BASEBALL_CPP,
            "extern std::string submit(int question);",
            "#include <functional>",
            "int n)",
            "int n, std::function<std::string(int)> submit)",
        ),
        90,
    ),
    "mock.c": (BASEBALL_C + 'char* submit(int question) { return "4S 0B"; }\nint main() { solution(6); }', 100),
    "mock.js": (BASEBALL_JS + "const submit = (q) => `0S ${q % 2}B`;\nconsole.log(solution(6, submit));", 100),
    "mock.java": (
        with_member(
            BASEBALL_JAVA,
            'static String submit(int q) { return "4S 0B"; }\n'
            "public static void main(String[] a) { new Solution().solution(6, Solution::submit); }",
        ),
        100,
    ),
}


@pytest.mark.parametrize("name", BASEBALL_FORMS)
def test_baseball_forms_get_their_score(baseball, tmp_path, name):
    source, score = BASEBALL_FORMS[name]
    result = grade(baseball, write(tmp_path / name, source))
    assert (result["score"], result["form"]) == (score, "function"), result["message"]


def test_a_random_strategy_is_graded_on_the_games_it_played(baseball, tmp_path):
    source = "import random\n" + changed(FIRST_CANDIDATE, "question = secrets[0]", "question = random.choice(secrets)")
    assert grade(baseball, write(tmp_path / "a.py", source))["score"] in (90, 100)


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.py", PY + "\nprint(solution(input()))".replace("solution", "score")),
        (
            "a.cpp",
            "#include <iostream>\n"
            + CPP.replace("solution", "score")
            + "void solution() { std::string s; std::cin >> s; std::cout << score(s); }\nint main() { solution(); }",
        ),
        (
            "a.js",
            JS.replace("solution", "score") + "console.log(score(require('fs').readFileSync('/dev/stdin', 'utf8')));",
        ),
        (
            "a.cs",
            with_member(
                CS.replace("solution", "score"),
                "static void Main() { Console.WriteLine(new Solution().score(Console.ReadLine())); }",
            ),
        ),
        (
            "a.java",
            "package a.b;\n"
            + with_member(
                JAVA.replace("solution", "score"),
                """public static void main(String[] a) {
        System.out.println(new Solution().score(new java.util.Scanner(System.in).next())); }""",
            ),
        ),
    ],
    ids=lambda value: value[:6],
)
def test_programs_are_taken_as_programs(dart, tmp_path, name, source):
    result = grade(dart, write(tmp_path / name, source.replace("def solution", "def score")))
    assert (*outcome(result), result["form"]) == ("AC", 100, "program"), result["message"]


def test_form_and_entry_override_detection(dart, tmp_path):
    assert outcome(grade(dart, write(tmp_path / "a.py", PY.replace("solution", "total")), "--entry", "total")) == (
        "AC",
        100,
    )
    assert outcome(grade(dart, write(tmp_path / "b.py", PY), "--form", "program")) == ("WA", 0)


@pytest.mark.parametrize(
    "name, source, verdict, explanation",
    [
        ("a.py", "def solve(dartResult):\n    return 1", "CE", "no function named `solution`"),
        ("a.py", "def solution(a, b):\n    return 1", "CE", "wrong parameters"),
        ("a.cpp", "int solution(int a, int b) { return 1; }", "CE", "int solution(string dartResult)"),
        ("a.c", "int solution(int a, int b) { return 1; }", "CE", "wrong parameters"),
        ("a.java", "class Solution { int solution(int a) { return 1; } }", "CE", "solution(String dartResult)"),
        ("a.cs", "class Solution { int solution(int a) { return 1; } }", "CE", "solution(string dartResult)"),
        ("a.java", "import org.junit.Test;\n" + JAVA, "CE", "test framework org.junit"),
        ("a.py", "def solution(dartResult):\n    print(37)", "WA", "returned nothing"),
        ("a.js", "function solution(dartResult) { console.log(37); }", "WA", "returned nothing"),
        ("a.c", 'int solution(const char* s) { printf("37"); }', "WA", "returned nothing"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_run_is_explained_with_the_signature(dart, tmp_path, name, source, verdict, explanation):
    result = grade(dart, write(tmp_path / name, source))
    assert result["verdict"] == verdict
    assert explanation in result["message"] and "dartResult" in result["message"]


@pytest.mark.parametrize(
    "extension, source, place",
    [
        ("cpp", "#include <string>\nint solution(std::string s) {\n  return nope;\n}", "내 풀이.cpp:3"),
        ("c", "int solution(const char* s) {\n\n  return nope;\n}", "내 풀이.c:3"),
        ("java", "class Solution {\n int solution(String s) {\n  return nope; } }", "내 풀이.java:3"),
        ("java", "class Solution {\n int solution(String s) {\n  return s.charAt(99); } }", "내 풀이.java:3"),
        ("cs", "class Solution {\n int solution(string s) {\n  return nope; } }", "내 풀이.cs(3"),
        ("cs", "class Solution {\n int solution(string s) {\n  throw new System.Exception(); } }", "내 풀이.cs:3"),
        ("py", "def solution(s):\n\n    return s[99]", '내 풀이.py", line 3'),
        ("js", "function solution(s) {\n\n  return nope;\n}", "내 풀이.js:3"),
    ],
    ids=range(8),
)
def test_errors_point_at_the_authors_file_and_line(dart, tmp_path, extension, source, place):
    result = grade(dart, write(tmp_path / f"내 풀이.{extension}", source))
    told = result["message"] + "".join(case.get("stderr", "") for case in result["cases"][:1])
    assert place in told
    assert "umpire" not in told.lower()


def test_debug_prints_are_shown_beside_a_failure(dart, tmp_path):
    source = write(tmp_path / "a.py", "def solution(s):\n    print('I got', s, end='')\n    return 0")
    assert "I got 1S2D*3T" in umpire("grade", dart, source, code=1).stdout


@pytest.mark.parametrize("extension", EXTENSIONS.values())
def test_nested_arrays_strings_and_64_bits_in_every_language(extension):
    [solution] = (FIXTURES / "row_sums/submissions/accepted").glob("*." + extension)
    result = grade(FIXTURES / "row_sums", solution, "--sample", 40)
    assert (*outcome(result), result["sweep"]["run"]) == ("AC", 100, 40), json.dumps(result["message"])


@pytest.mark.parametrize("language", EXTENSIONS)
def test_the_starter_runs_and_is_not_accepted(dart, baseball, tmp_path, language):
    for problem in (dart, baseball, FIXTURES / "row_sums"):
        starter = write(
            tmp_path / f"solution.{EXTENSIONS[language]}", umpire("show", problem, "--language", language).stdout
        )
        result = grade(problem, starter)
        assert (*outcome(result), result["form"]) == ("WA", 0, "function"), result["message"]


@pytest.mark.parametrize("extension, template", [("py", "def solution(n): return %d * n"),
                                                 ("js", "function solution(n) { return %d * n; }")])
@pytest.mark.parametrize("own, verdict", [(2, "AC"), (3, "WA")])
def test_of_several_files_with_the_function_the_one_called_solution_is_graded(double, tmp_path, extension, template,
                                                                              own, verdict):
    files = {f"{name}.{extension}": template % (own if name == "solution" else 5 - own)
             for name in ("a", "solution", "z")}
    result = grade(double, write_tree(tmp_path / "work", files))
    assert result["verdict"] == verdict
    assert f"The one in solution.{extension} was graded, and not a.{extension}, z.{extension}" in result["notes"][0]


@pytest.mark.parametrize("name, source", [
    ("a.js", "class Solution { solution(n) { return 2 * n; } }\nconst solution = new Solution();"),
    ("a.py", "class Solution:\n    def solution(self, n): return 2 * n\nsolution = Solution()"),
    ("a.js", "const module = 1000000007;\nfunction solution(n) { return 2 * n % module; }"),
    ("a.cs", "abstract class B { public int solution(int n) { return K() * n; } protected abstract int K(); }\n"
             "class Solution : B { protected override int K() { return 2; } }"),
    ("a.py", "from fractions import Fraction\ndef solution(n): return Fraction(4 * n, 2)"),
    ("a.py", "from decimal import Decimal\ndef solution(n): return Decimal('2.0') * n"),
], ids=["js instance", "py instance", "own module", "inherited", "fraction", "decimal"])
def test_an_unusual_but_right_function_passes_unedited(double, tmp_path, name, source):
    result = grade(double, write(tmp_path / name, source))
    assert (result["verdict"], result.get("notes", [])) == ("AC", [])
