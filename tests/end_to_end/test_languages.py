"""The optional languages, a user's own, and toolchains from elsewhere."""
import os
import re
import textwrap

import pytest
from driving import (
    FIXTURES, ROOT, conda_tool, function_package, grade, package, report, require_language, umpire, write, write_tree,
)

RUBY = (FIXTURES / "format-1/languages/ruby.yaml").read_text()


@pytest.fixture
def twice(tmp_path):
    return package(tmp_path / "twice", {"secret/1": (21, 42)}, time_limit=5)


@pytest.mark.parametrize(
    "name, source, form, note",
    [
        ("a.go", "func solution(n int) int { return 2 * n }", "function", "package main"),
        ("a.go", "package main\nvar k int\nfunc init() { k = 2 }\n"
         "func solution(n int64) uint { return uint(k) * uint(n) }\nfunc main() { panic(1) }", "function", None),
        ("a.go", 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) } // solution',
         "program", None),
        ("a.rs", "#![allow(unused)]\nfn solution(n: usize) -> u64 { 2 * n as u64 }\nfn main() { panic!() }",
         "function", None),
        ("a.rs", "impl Solution { pub fn solution(n: i32) -> i32 { 2 * n } }", "function", "struct Solution"),
        ("a.rs", "fn solution(n: i32) -> i32 { let async = 2; async * n }", "function", "Rust 2015"),
        ("a.go", "// Mine.\npackage solution\nfunc solution(n int) int { return 2 * n }", "function", "renamed"),
        ("a.rs", "#![forbid(unsafe_code)]\nstruct Solution;\n"
         "impl Solution { fn solution(&self, n: i32) -> i32 { 2 * n } }", "function", None),
        ("a.kt", "fun solution(n: Int) = listOf(n, n).sumOf { it }\nfun main() { error(1) }", "function", None),
        ("a.py", "#!/usr/bin/env pypy3\nimport __pypy__\nprint(2 * int(input()))", "program", None),
    ],
    ids=range(10),
)
def test_the_forms_that_the_sites_use(double, tmp_path, name, source, form, note):
    require_language({"go": "go", "rs": "rust", "kt": "kotlin", "py": "pypy3"}[name[2:]])
    result = grade(double, write(tmp_path / name, source))
    assert (result["verdict"], result["form"]) == ("AC", form), result["message"]
    assert note in result["notes"][0] if note else result["notes"] == []


@pytest.mark.parametrize(
    "name, source, verdict, said",
    [
        ("b.go", "package main\nfunc solution(n int) int {\n\treturn m\n}", "CE", "b.go:3"),
        ("b.go", "package main\nfunc solution(n string) int { return 0 }", "CE", "wrong parameters"),
        ("b.go", "package main\nfunc solutions(n int) int { return 0 }", "CE", "no function named"),
        ("b.go", "package main\nfunc solution(n int) int { panic(\"lost\") }", "RTE", "panic: lost"),
        ("b.rs", "fn main() {}\nfn solution(n: i32) -> i32 {\n    m\n}", "CE", "b.rs:3"),
        ("b.rs", "fn solution(n: String) -> i32 { 0 }", "CE", "wrong parameters"),
        ("b.rs", "fn solutions(n: i32) -> i32 { 0 }", "CE", "no function named"),
        ("b.rs", "fn solution(n: usize) -> i32 { vec![0][n] }", "RTE", "index out of bounds"),
        ("b.rs", 'fn solution(n: i32) { println!("{}", 2 * n) }', "WA", "returned nothing"),
    ],
    ids=range(9),
)
def test_mistakes_are_told_in_the_authors_terms(double, tmp_path, name, source, verdict, said):
    result = grade(double, write(tmp_path / name, source))
    assert result["verdict"] == verdict and said in result["message"] and "umpire" not in result["message"]


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.go", "package main\nvar sum int\nfunc solution(n int) int { sum += n; return sum + n + n/777*(n%2) }"),
        ("a.rs", "static mut SUM: i32 = 0;\n"
         "fn solution(n: i32) -> i32 { unsafe { SUM += n; SUM + n + n / 777 * (n % 2) } }"),
    ],
    ids=["go", "rust"],
)
def test_a_sweep_is_not_misled_by_globals(double, tmp_path, name, source):
    sweep = grade(double, write(tmp_path / name, source), "--exhaustive")["sweep"]
    assert (sweep["run"], sweep["failed"], sweep["counterexamples"][0]["input"].strip()) == (1000, 112, "777")


def test_verify_can_run_python_with_pypy(twice):
    write(twice / "submissions/accepted/a.py", "print(2 * int(input()))")
    write(twice / "submissions/accepted/b.c", "int main() { __builtin_puts(\"42\"); }")
    languages = [[result["language"] for result in report("verify", twice, *flags)["results"]]
                 for flags in ([], ["--language", "pypy3"])]
    assert languages == [["python3", "c"], ["pypy3", "c"]]


def test_an_optional_language_that_is_missing_fails_only_its_own_solutions(twice, tmp_path):
    no_go = {name: "/nonexistent" for name in ("UMPIRE_GO", "UMPIRE_KOTLIN", "UMPIRE_RUST")}
    assert re.search(r"go +optional .*apt install golang-go", umpire("doctor", env=no_go).stdout)
    result = grade(twice, write(tmp_path / "class/ana/twice.go", "package main"), env=no_go)
    assert result["verdict"] == "JE" and "golang-go" in result["message"]
    write(tmp_path / "class/ben/twice.py", "print(42)")
    remarks = report("gradebook", tmp_path / "class", "--problems", twice, env=no_go, code=None)["remarks"]
    assert [(remark["kind"], remark["student"]) for remark in remarks] == [("unsupported", "ana"), ("ungraded", "ana")]


def with_recipe(tmp_path, text, name="ruby.yaml"):
    write(tmp_path / "config/umpire/languages" / name, text)
    return {"XDG_CONFIG_HOME": str(tmp_path / "config")}


def test_the_manuals_recipe_adds_ruby(twice, double, tmp_path):
    assert RUBY in (ROOT / "docs/languages.md").read_text()
    env = with_recipe(tmp_path, RUBY)
    solution = write(tmp_path / "a.rb", "require 'set'\nputs 2 * gets.to_i")
    assert "Ruby is not supported" in umpire("grade", twice, solution, code=2).stderr
    assert [grade(problem, solution, env=env)["verdict"] for problem in (twice, double)] == ["AC", "AC"]
    broken = grade(twice, write(tmp_path / "b.rb", "1\nputs (("), env=env)
    assert broken["verdict"] == "CE" and "b.rb:2" in broken["message"]
    assert "only as a program" in grade(double, solution, "--form", "function", env=env)["message"]
    thief = write(tmp_path / "c.rb", f"puts File.read('{twice}/data/secret/1.ans')")
    assert grade(twice, thief, env=env)["verdict"] == "RTE"


@pytest.mark.parametrize(
    "name, old, new, cause",
    [
        ("ruby.yaml", "readable", "readble", "is not a key"),
        ("ruby.yaml", "../program/{main}", "{file}", "`{file}` stands for nothing"),
        ("ruby.yaml", "'{tool} ../program", "'ruby ../program", "must start with {tool}"),
        ("ruby.yaml", "[.rb]", "[rb]", "with its dot"),
        ("ruby.yaml", "[.rb]", "[.py]", "already means Python"),
        ("ruby.yaml", "format: 1", "format: 2", "only format 1"),
        ("ruby.yaml", "memory_overhead: 32", "out_of_memory: '('", "not a regular expression"),
        ("java.yaml", "", "", "is taken"),
    ],
    ids=range(8),
)
def test_a_faulty_recipe_is_refused(twice, tmp_path, name, old, new, cause):
    env = with_recipe(tmp_path, RUBY.replace(old, new), name)
    refusal = umpire("grade", twice, write(tmp_path / "a.py", "print(42)"), env=env, code=2).stderr
    assert name in refusal and cause in refusal


def test_rustups_proxy_is_asked_for_the_compiler(twice, tmp_path):
    proxy = write(tmp_path / "bin/rustup", '#!/bin/sh\n[ "$*" = "which rustc" ] && echo /usr/bin/rustc\n')
    proxy.chmod(0o755)
    os.link(proxy, tmp_path / "bin/rustc")
    solution = write(tmp_path / "a.rs", 'fn main() { println!("42") }')
    assert grade(twice, solution, env={"UMPIRE_RUST": str(tmp_path / "bin/rustc")})["verdict"] == "AC"


def test_numpy_works_or_its_package_is_named(twice, tmp_path):
    solution = write(tmp_path / "a.py", "import numpy\nprint(round(numpy.linalg.det([[2, 0], [0, int(input())]])))")
    assert grade(twice, solution)["verdict"] == "AC"
    result = grade(twice, solution, env={"UMPIRE_PYTHON3": conda_tool("python312-node12", "python3")})
    assert result["verdict"] == "RTE" and "python3-numpy" in result["message"]


def test_a_toolchain_that_is_too_old_is_missing(twice, tmp_path):
    old = {"UMPIRE_JAVASCRIPT": conda_tool("python312-node12", "node")}
    result = grade(twice, write(twice / "submissions/accepted/a.js", "console.log(42)"), env=old)
    assert result["verdict"] == "JE" and "needs 18 or later" in result["message"]
    write(twice / "submissions/accepted/b.py", "print(42)")
    assert "skip  accepted/a.js" in umpire("verify", twice, env=old).stdout


@pytest.mark.parametrize("environment", ["python312-node12", "python313-gcc14"])
def test_newer_pythons_recurse_through_a_cache(double, tmp_path, environment):
    deep = textwrap.dedent("""
        import functools, sys, threading
        sys.setrecursionlimit(10**6)
        @functools.lru_cache(None)
        def depth(n, salt): return n and 1 + depth(n - 1, salt)
        def solution(n):
            found = [depth(20000, 0)]
            thread = threading.Thread(target=lambda: found.append(depth(20000, 1)))
            thread.start(), thread.join()
            return sum(found) // 20000 * n
        """)
    env = {"UMPIRE_PYTHON3": conda_tool(environment, "python3")}
    files = write_tree(tmp_path, {"a.py": deep, "b.py": deep + "print(solution(int(input())))",
                                  "c.py": deep.replace("10**6", "1000")})
    assert grade(double, files / "a.py", env=env)["verdict"] == "AC"
    assert grade(double, files / "b.py", "--form", "program", env=env)["verdict"] == "AC"
    assert "RecursionError" in grade(double, files / "c.py", env=env)["message"]


def test_gcc_14_takes_what_the_sites_take(tmp_path):
    problem = function_package(tmp_path / "p", "int solution(int[] a)", {"secret/1": ("[3,1,2]", 1)})
    source = """
        #include <stdlib.h>
        int order(const int* a, const int* b) { return *a - *b; }
        first(int* a) { return a[0]; }
        int solution(int a[], size_t a_len) { qsort(a, a_len, sizeof *a, order); return first(a); }"""
    result = grade(problem, write(tmp_path / "a.c", source), env={"UMPIRE_C": conda_tool("python313-gcc14", "gcc")})
    assert (result["verdict"], result["notes"]) == ("AC", []) and " 14." in result["toolchain"]
