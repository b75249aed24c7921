"""A library of thousands of problems, in testcase-ac's format."""
import itertools
import os
import shutil
from functools import partial
from pathlib import Path

from measuring import BUILD, compare, grading, seconds_of, show
from workloads import put

UMPIRE = BUILD / "umpire"
PROBLEMS = 8000
METADATA = ('title: "문제 {0}"\nexternalLink: "https://www.acmicpc.net/problem/{0}"\n'
            "timeLimitMs: 1000\nmemoryLimitMb: 128\n")

# Like testlib.h, it has many functions that are not inline, and a program calls few of them.
HEADER = "".join(f"#include <{name}>\n" for name in (
    "algorithm", "fstream", "functional", "iostream", "map", "random", "set", "sstream", "string", "vector")) + "".join(
    f"""long long helper{i}(const std::string& text) {{
        std::istringstream words(text); std::map<std::string, std::vector<long long>> seen; std::string word;
        while (words >> word) seen[word + std::to_string({i})].push_back(std::stoll(word));
        std::vector<long long> all; for (auto& one : seen) all.insert(all.end(), one.second.begin(), one.second.end());
        std::sort(all.begin(), all.end(), [](long long a, long long b) {{ return a < b; }});
        return all.empty() ? 0 : all.back(); }}\n""" for i in range(30))
PROGRAMS = {
    "generator.cpp": '#include "testlib.h"\nint main(int, char** a) { std::cout << helper0(a[1]) << "\\n"; }',
    "validator.cpp": '#include "testlib.h"\nint main() { std::string n; std::cin >> n; return helper1(n) < 1; }',
    "correct.cpp": "#include <bits/stdc++.h>\nint main() { long long n; std::cin >> n; std::cout << 2 * n; }"}


def library(work: Path) -> None:
    os.environ["XDG_DATA_HOME"] = str(work / "data")
    store = work / "store"
    header = put(store / "third_party/testlib/testlib.h", HEADER)
    for number in range(1000, 1000 + PROBLEMS):
        put(store / f"testcase/boj/{number}/metadata.yaml", METADATA.format(number))

    def indexed_anew() -> float:
        shutil.rmtree(work / "data", ignore_errors=True)
        return seconds_of(UMPIRE, "library", "add", store)

    reading = partial(seconds_of, "find", store, "-name", "metadata.yaml", "-exec", "cat", "{}", "+")
    compare("indexing 8,000 problems / reading their metadata", indexed_anew, reading, 9, at_most=2)
    searches = sorted(seconds_of(UMPIRE, "problems", "--search", "문제 192") for _ in range(9))
    show("a search among them, seconds", searches[4], "", at_most=0.2)

    numbers = itertools.count(1000)
    solution = put(work / "mine.py", "print(2 * int(input()))")

    def first_verdict() -> float:
        number = next(numbers)
        for name, text in PROGRAMS.items():
            put(store / f"testcase/boj/{number}/{name}", f"{text}\n// {number}\n")
        return grading(f"boj:{number}", solution)

    def plain_builds() -> float:
        folder = store / "testcase/boj/1000"
        return sum(seconds_of("g++", "-O2", "-I", header.parent, "-o", work / "plain", folder / name)
                   for name in PROGRAMS)

    first_verdict()  # It precompiles the two headers.
    compare("a first verdict / g++ -O2 of model, generator, validator", first_verdict, plain_builds, 3, at_most=0.5)
