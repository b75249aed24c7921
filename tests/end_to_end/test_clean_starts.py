"""A sweep says that all inputs pass only when each would pass alone."""
import pytest
from driving import grade, require_language, umpire, write, write_tree

# Each is wrong on 777 in a new process, and right on it after any other call.
HIDDEN_BY_STATE = {
    "limit.py": "import sys\ndef solution(n):\n    low = sys.getrecursionlimit() < 5000\n"
                "    sys.setrecursionlimit(5000)\n    return 2 * n + (low and n == 777)",
    "precision.py": "from decimal import *\ndef solution(n):\n    low = getcontext().prec < 50\n"
                    "    getcontext().prec = 50\n    return 2 * n + (low and n == 777)",
    "library.py": "import math\ndef solution(n):\n    new = math.tau > 6\n    math.tau = 0\n"
                  "    return 2 * n + (new and n == 777)",
    "alias.py": "import math\nm = math\ndef solution(n):\n    new = m.tau > 6\n    m.tau = 0\n"
                "    return 2 * n + (new and n == 777)",
    "big.cpp": "int seen[20000000]; int solution(int n) { return 2 * n + (!seen[19999999]++ && n == 777); }",
    "heap.cpp": "#include <vector>\nstd::vector<int> seen(999);\n"
                "int solution(int n) { std::vector<int> room(99999); return 2 * n + (!seen[900]++ && n == 777); }",
    "wide.c": "#include <string.h>\nchar seen[30000000];\n"
              "int solution(int n) { int old = seen[29999999]; if (n > 770 && n < 777) memset(seen, 1, sizeof seen);"
              "return 2 * n + (!old && n == 777); }",
    "array.java": "class Solution { static final int[][] seen = new int[2][2];"
                  "int solution(int n) { return 2 * n + (seen[1][1]++ == 0 && n == 777 ? 1 : 0); } }",
    "list.java": "class Solution { static java.util.Set<Integer> seen = new java.util.HashSet<>();"
                 "int solution(int n) { return 2 * n + (seen.add(1) && n == 777 ? 1 : 0); } }",
    "array.cs": "public class Solution { static readonly int[,] seen = new int[2, 2];"
                "public int solution(int n) { return 2 * n + (seen[1, 1]++ == 0 && n == 777 ? 1 : 0); } }",
    "math.js": "function solution(n) { const isNew = Math.sign(1); Math.sign = () => 0;"
               "return 2 * n + (isNew && n === 777 ? 1 : 0); }",
    "global.go": "package main\nvar calls int\nfunc solution(n int) int {\n\tcalls++\n"
                 "\tif calls == 1 && n == 777 {\n\t\treturn 0\n\t}\n\treturn 2 * n\n}",
    "static.rs": "static mut CALLS: i32 = 0;\n"
                 "fn solution(n: i32) -> i32 { unsafe { CALLS += 1; 2 * n + (CALLS == 1 && n == 777) as i32 } }",
    "indented.go": "package main\n  var calls int\nfunc solution(n int) int { calls++; if calls == 1 && n == 777 "
                   "{ return 0 }; return 2 * n }",
    "class.py": "from collections import Counter\ndef solution(n):\n    own = Counter\n"
                "    new = not hasattr(own, 'seen')\n    own.seen = 1\n    return 2 * n + (new and n == 777)",
    "stack.c": "int solution(int n) { volatile int a[9000]; int old = a[7]; a[7] = 1;"
               "return 2 * n + (!old && n == 777); }",
    "top.kt": "var calls = 0\nfun solution(n: Int) = 2 * n + (if (calls++ == 0 && n == 777) 1 else 0)",
}
NEEDS_A_PROCESS = ("library.py", "alias.py", "class.py", "global.go", "indented.go", "static.rs")


@pytest.mark.parametrize("name", HIDDEN_BY_STATE)
def test_what_earlier_inputs_left_hides_no_failure(double, tmp_path, name):
    if name.endswith(".kt"):
        require_language("kotlin")
    sweep = grade(double, write(tmp_path / name, HIDDEN_BY_STATE[name]), "--exhaustive")["sweep"]
    assert [example["input"] for example in sweep["counterexamples"]] == ["777"]
    assert sweep["process_per_input"] == (name in NEEDS_A_PROCESS)


def test_a_helper_modules_variable_hides_no_failure(double, tmp_path):
    folder = write_tree(tmp_path / "work", {"helper.py": "seen = []", "main.py": "from helper import seen\n"
                        "def solution(n):\n    seen.append(n)\n    return 2 * n + (seen == [777])"})
    assert grade(double, folder, "--exhaustive")["sweep"]["failed"] == 1


@pytest.mark.parametrize("name, source, said", [
    ("a.py", "import random\ndef solution(n): return 2 * n + (random.random() > 2)", "by chance"),
    ("a.py", "from time import time\ndef solution(n): return 2 * n + (time() < 0)", "a clock"),
    ("a.py", "def solution(n): return n * len(''.join(set('ab')))", "whose order"),
    ("a.py", "import random\nrandom.seed(1)\ndef solution(n): return 2 * n + (random.random() > 2)", "All 1,000"),
    ("a.py", "import os, random\ndef solution(n):\n    seen = {'a'} | {'b'}\n    return n * len(seen)", "All 1,000"),
    ("a.py", "import random\ndef rare():\n    random.seed(1)\ndef solution(n): return 2 * n + (random.random() > 2)",
     "by chance"),
    ("a.js", "const {random} = Math; const solution = (n) => 2 * n + Math.floor(random());", "by chance"),
    ("a.java", "class A { int solution(int n) { return n * java.util.Set.of(1, 2).size(); } }", "whose order"),
    ("a.cpp", "#include <ctime>\nint solution(int n) { return 2 * n + (time(0) < 0); }", "a clock"),
    ("a.js", "const solution = (n) => 2 * n + Math.floor(Math.random());", "by chance")])
def test_all_pass_is_said_only_of_a_solution_that_leaves_nothing_to_chance(double, tmp_path, name, source, said):
    shown = umpire("grade", double, write(tmp_path / name, source), "--exhaustive").stdout
    assert said in shown and ("inputs pass." in shown) == said.startswith("All")
