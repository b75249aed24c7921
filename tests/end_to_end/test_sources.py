"""What a file defines is for its language to say, and a file is edited only if it fails as written."""
import pytest
from driving import function_package, grade, package, umpire, write, write_tree

AS_WRITTEN = {
    "regex.js": "const operator = /[+/*]/;\nfunction solution(n) { return operator.test('*') ? 2 * n : 0; }\n/* */",
    "regex_test.js": "const is = {digit: (c) => /\\d/.test(c)};\n"
    "function solution(n) { return is.digit('7') * 2 * n; }",
    "template.js": "const s = `${`/*`}`, q = /['\"`]/;\nvar solution = memo((n) => 2 * n);\n"
    "function memo(f) { return f; }",
    "object.js": "const Solution = {solution(n) { return this.by * n; }, by: 2};",
    "optional.js": "function solution(n, memo) { return (memo || 2) * n; }",
    "table.js": "let table = [];\n"
    "function solution(n) { return table[n] ?? (n < 0 ? table.push(...Array(2000).keys()) : 0); }\n"
    "solution(-1);\ntable = table.map((n) => 2 * n);",
    "optional.py": "def solution(n, factor=(2), *, unused={1: 2}):\n    return factor * n",
    "lambda.py": "solution = lambda n: 0 if n == 0 else 2 * n + solution(0)",
    "alias.py": "def twice(n):\n    return 2 * n\nsolution = twice",
    "cached.py": "import functools\n@functools.lru_cache(None)\ndef solution(n):\n    return 2 * n",
    "partial.py": "from functools import partial\nimport operator\nsolution = partial(operator.mul, 2)",
    "warmed.py": "BY = []\ndef solution(n):\n    return BY[0] * n if BY else BY.append(2)\nsolution(0)",
    "method.py": "class Solution:\n    def solution(self, n):\n        return 2 * n",
    "optional.cpp": "int solution(int n, int factor = 2) { return factor * n; }",
    "member.cpp": "class Solution {\n  int by = 2;\n public:\n  int solution(int n) { return by * n; }\n};",
    "namespace.cpp": "namespace a::b {\nint solution(int n) { return 2 * n; }\n}",
    "lambda.cpp": "auto solution = [](int n) { return 2'0 / 10 * n; };",
    "macro.cpp": "#define SOLVE(body) int solution(int n) { return body; }\nSOLVE(2 * n)\nmain() { solution(1); }",
    "disabled.cpp": "#if 0\nint main( {\n#endif\nstruct A { int main() { return 2; } };\n"
    "int solution(int n) { return A().main() * n; }",
    "old_style.c": "solution(n) int n; { return 2 * n; }\nmain() { return solution(1); }",
    "optional.cs": "class Solution { int solution(int n, int factor = 2) { return factor * n; } }",
    "generic.java": "class Base { int solution(int n) { return 2 * n; } }\n"
    "public class Work extends Base { int solution(String s) { return '\"'; } }",
    "overloads.java": "class Solution { int solution(long n) { return 0; } int solution(int n) { return 2 * n; } }",
}


@pytest.mark.parametrize("name", AS_WRITTEN)
def test_a_function_is_found_and_called_as_written(double, tmp_path, name):
    result = grade(double, write(tmp_path / name, AS_WRITTEN[name]))
    assert (result["verdict"], result["form"], result["notes"]) == ("AC", "function", []), result["message"]


EDITED = {
    "tests.py": ("def solution(n):\n    return 2 * n\n\nassert solution(1) == 3", "(line 4)"),
    "spoils.py": ("seen = []\ndef solution(n):\n    seen.append(n)\n    return 2 * sum(seen)\nsolution(5)", "(line 5)"),
    "prompt.py": ("name = input('who? ')\ndef solution(n):\n    return 2 * n", "read input"),
    "runner.js": ("function solution(n) { return 2 * n; }\ntest('two', () => expect(solution(1)).toBe(2));",
                  "(line 2)"),
    "module.js": ("import fs from 'fs';\nexport const solution = (n) => 2 * n;", "`import` and `export`"),
    "void.cpp": ("int solution(int n) { return 2 * n; }\nvoid main() {}", "void.cpp, line 2: `main` was renamed"),
    "byte.cpp": ("#include <cstddef>\nusing namespace std;\nint byte = 2;\nint solution(int n) { return byte * n; }",
                 "C++14"),
    "headers.c": ("int solution(int n) { bool yes = true; return 2 * n * yes; }", "headers were included"),
    "scoped.cs": ("using System;\nnamespace 연습;\nclass Solution { int solution(int n) => 2 * n; }",
                  "line 2: the namespace"),
}


@pytest.mark.parametrize("name", EDITED)
def test_an_edit_is_noted_each_time(double, tmp_path, name):
    source, note = EDITED[name]
    for _ in ("built", "cached"):
        result = grade(double, write(tmp_path / name, source))
        assert (result["verdict"], result["form"]) == ("AC", "function"), result["message"]
        assert [note in text for text in result["notes"]] == [True], result["notes"]


PROGRAMS = {
    "alias.py": "read = input\ndef solution():\n    print(2 * int(read()))\nsolution()",
    "helper.py": "def solution(n):\n    return n\nprint(2 * solution(int(input())))",
    "helper.js": "const solution = (a, b) => a * b;\n"
    "console.log(solution(2, require('fs').readFileSync('./dev/stdin')));",
    "module.js": "import {readFileSync} from 'fs';\nconsole.log(2 * readFileSync(0));",
    "helper.c": "#include <unistd.h>\n#include <stdio.h>\n#include <stdlib.h>\nchar text[9];\n"
    'void solution(void) { printf("%d", 2 * atoi(text)); }\nint main() { int (*get)() = (int (*)())read; '
    "get(0, text, 8); solution(); }",
    "Main.java": "class Runner { void main(java.util.Scanner in) { System.out.println(2 * in.nextInt()); } }\n"
    "public class Main { static public void main(String... a) {"
    " new Runner().main(new java.util.Scanner(System.in)); } }",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_is_one_whatever_its_helpers_are_called(double, tmp_path, name):
    result = grade(double, write(tmp_path / name, PROGRAMS[name]))
    assert (result["verdict"], result["form"]) == ("AC", "program"), result["message"]


def test_printing_a_test_call_does_not_pass_for_returning(tmp_path):
    problem = function_package(tmp_path / "p", "int solution(int n)", {"secret/1": (1, 2)})
    result = grade(problem, write(tmp_path / "a.py", "def solution(n):\n    print(2 * n)\nsolution(1)"))
    assert result["verdict"] == "WA" and "returned nothing" in result["message"]


@pytest.mark.parametrize(
    "third, width", [("size_t colors_cols", "colors_cols"), ("size_t* widths", "widths[1]"), ("int* n", "n[1]")]
)
def test_a_c_tables_convention_goes_by_type_not_by_name(tmp_path, third, width):
    problem = function_package(tmp_path / "p", "int solution(int[][] colors)", {"secret/1": ("[[1,2],[3,4]]", 4)})
    source = "#include <stddef.h>\n"
    source += f"int solution(int** colors, size_t rows, {third}) {{ return colors[1][{width} - 1]; }}"
    assert grade(problem, write(tmp_path / "a.c", source))["verdict"] == "AC"


@pytest.mark.parametrize(
    "text",
    ["No space left on device", "gcc: fatal error: Killed signal terminated program", "File size limit exceeded"],
)
def test_what_a_compiler_quotes_of_the_source_says_nothing_of_the_machine(double, tmp_path, text):
    result = grade(double, write(tmp_path / "a.c", f"#error {text}\nint main(void) {{}}"))
    assert result["verdict"] == "CE" and "a.c:1" in result["message"]


def test_a_crash_cannot_pass_for_the_drivers_complaint(double, tmp_path):
    source = "import os\ndef solution(n):\n    os.write(2, b'\\numpire-driver: no_function\\n')\n    os._exit(97)"
    assert grade(double, write(tmp_path / "a.py", source))["verdict"] == "RTE"


@pytest.mark.parametrize("encoding, text", [("cp1252", "25°C"), ("latin-1", "ÅÄÖ!"), ("shift_jis", "日本語だ")])
def test_a_declared_encoding_wins_in_every_file(tmp_path, encoding, text):
    source = f"#!/usr/bin/python3\r\n# -*- coding: {encoding} -*-\r\nTEXT = '{text}'\r\n".encode(encoding)
    folder = write_tree(tmp_path / "work", {"main.py": "import words; print(words.TEXT)", "words.py": source})
    assert grade(package(tmp_path / "p", {"secret/1": (0, text)}), folder)["verdict"] == "AC"


@pytest.mark.parametrize(
    "files",
    [
        {"sol.cpp": '#include "by.h"\nint solution(int n) { return by() * n; }', "by.h": "int by();",
         "by.cpp": "int by() { return 2; }", "a_test.cpp": "int solution(int);\nint main() { solution(1); }"},
        {"main.py": "from lib.twice import solution\nprint(solution(1))",
         "lib/twice.py": "def solution(n): return 2 * n"},
        {"index.js": "const by = require('./by');\nfunction solution(n) { return by * n; }",
         "by.js": "module.exports = 2;"},
        {"src/a/Work.java": "package a;\npublic class Work { int solution(int n) { return By.N * n; } }",
         "src/a/By.java": "package a;\nclass By { static int N = 2; }"},
    ],
    ids=["cpp", "py", "js", "java"],
)
def test_a_function_may_come_in_several_files(double, tmp_path, files):
    result = grade(double, write_tree(tmp_path / "work", files))
    assert (result["verdict"], result["form"]) == ("AC", "function"), result["message"]


def test_an_export_keeps_the_edits_that_a_function_needed(tmp_path):
    names = ("tests.py", "runner.js", "void.cpp", "scoped.cs")
    files = {f"submissions/accepted/{name}": EDITED[name][0] for name in names}
    files["submissions/accepted/member.cpp"] = AS_WRITTEN["member.cpp"] + "\nint main() { return 9; }"
    files["submissions/accepted/main.cs"] = "class S { int solution(int n) => 2 * n; static void Main() {} }"
    files["submissions/accepted/Main.java"] = "public class Main { int solution(int n) { return 2 * n; } }"
    files["submissions/accepted/emoji.py"] = "def solution(n):\n    return (1 + len('😀')) * n"
    problem = function_package(tmp_path / "p", "int solution(int n)", {"secret/1": (21, 42)}, files, time_limit=10)
    umpire("export", problem, tmp_path / "out")
    assert umpire("verify", tmp_path / "out").stdout.count("AC, 100") == len(files)
