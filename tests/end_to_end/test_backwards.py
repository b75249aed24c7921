"""A testlib validator that is run backwards makes the inputs of a problem that has no rules and no generator."""
from collecting import store
from driving import grade, report, umpire, write, write_tree

# As much of testlib's interface as the validator needs.
TESTLIB = r"""#include <cstdio>
#include <cstdlib>
#include <vector>
struct InStream {
  void expect(int c) { if (getchar() != c) exit(3); }
  int readInt(int least, int most, const char*) {
    int n; if (scanf("%d", &n) != 1 || n < least || n > most) exit(3); return n; }
  std::vector<int> readInts(int n, int least, int most, const char* name) {
    std::vector<int> all; while (n--) all.push_back(readInt(least, most, name)); return all; }
  void readEoln() { expect('\n'); }
  void readEof() { expect(EOF); }
} inf;
void registerValidation(int, char**) {}
void ensuref(bool holds, const char*, ...) { if (!holds) exit(3); }
"""
VALIDATOR = """#include "testlib.h"
int main(int argc, char** argv) {
  registerValidation(argc, argv);
  int n = inf.readInt(1, 50000, "n");
  inf.readEoln();
  std::vector<int> a = inf.readInts(n, 0, 1000000, "a");
  inf.readEoln();
  inf.readEof();
  for (int i = 1; i < n; ++i) ensuref(a[i - 1] <= a[i], "not sorted at %d", i);
}
"""
COUNTS_DISTINCT = "input()\nprint(len(set(input().split())))\n"
FORGETS_ZERO = "input()\nprint(len(set(input().split()) - {'0'}))\n"
QUADRATIC = "input()\nseen = []\nfor x in input().split():\n    if x not in seen: seen.append(x)\nprint(len(seen))\n"


def test_stress_needs_only_the_validator(tmp_path):
    package = write_tree(tmp_path / "distinct", {
        "problem.yaml": "problem_format_version: 2025-09\nname: Distinct\nlimits: {time_limit: 1}\n",
        "data/sample/1.in": "2\n4 7\n", "data/sample/1.ans": "2\n", "submissions/accepted/model.py": COUNTS_DISTINCT,
        "input_validators/validator.cpp": VALIDATOR, "input_validators/testlib.h": TESTLIB})

    def found(text):
        [result] = report("stress", write(tmp_path / "mine.py", text), "--problem", package, code=1)["results"]
        return result["verdict"], result["sweep"]["counterexamples"][0]["input"]

    assert found(FORGETS_ZERO) == ("WA", "1\n0")
    verdict, slow_input = found(QUADRATIC)
    assert verdict == "TLE" and int(slow_input.split()[0]) > 3000
    write(package / "input_validators/validator.cpp", VALIDATOR.replace("inf.readEof()", "inf.expect(EOF)"))
    assert "cannot be run backwards" in umpire("stress", tmp_path / "mine.py", "--problem", package, code=2).stderr


def test_a_librarys_problem_gets_boundaries_and_the_largest_inputs_unless_its_validator_is_loose(tmp_path):
    files = {"testlib.h": TESTLIB, "validator.cpp": VALIDATOR, "correct.py": COUNTS_DISTINCT, "sample_1.in": "2\n4 7\n",
             "sample_1.out": "2\n", "generator_1.py": "print('1\\n5')"}
    guessed = {**files, "validator.cpp": VALIDATOR + "// CHECK: no bound on n is stated.\n"}
    narrowed = {**files, "validator.cpp": VALIDATOR + "// CHECK: a search is meant, so require a sorted list.\n"}
    # The statement would promise that a 7 is there, as the generator knows.
    loose = {**files, "correct.py": "input()\nprint(input().split().count('7'))", "sample_1.out": "1\n",
             "generator_1.py": "import sys\nprint(2)\nprint(7, 8 + int(sys.argv[1]))"}
    problems = {"boj/1": files, "boj/2": guessed, "boj/3": loose, "boj/4": narrowed}
    top = store(tmp_path / "store", problems) / "testcase/boj"

    def graded(number, text):
        result = grade(top / number, write(tmp_path / "mine.py", text))
        return result["verdict"], result["tested"]

    assert [graded("1", text) for text in (COUNTS_DISTINCT, FORGETS_ZERO, QUADRATIC)] == [
        ("AC", "full"), ("WA", "full"), ("TLE", "full")]
    assert graded("2", QUADRATIC) == ("AC", "small")
    assert graded("4", COUNTS_DISTINCT) == ("AC", "full")
    assert graded("3", "input()\na = input().split()\nprint(a[a.index('7'):].count('7'))")[0] == "AC"
    assert "from the validator" in umpire("grade", top / "1", write(tmp_path / "a.py", FORGETS_ZERO), code=1).stdout
