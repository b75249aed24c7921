"""Small folders as testcase-ac and boj-vault lay them out. The problem is to double a number from 1 to 1,000."""
import json

from driving import write, write_tree

RIGHT = "print(2 * int(input()))\n"
ALSO_RIGHT = "n = int(input())\nprint(n + n)\n"
WRONG_FROM_700 = "n = int(input())\nprint(2 * n + (n >= 700))\n"
GENERATOR = "import random, sys\nprint(random.Random(sys.argv[1]).randint(1, 1200))\n"
HEADER = ("#include <cstdio>\ninline bool within(int least, int most) {"
          " int n; return scanf(\"%d\", &n) == 1 && n >= least && n <= most; }\n")
VALIDATOR = '#include "testlib.h"\nint main() { return within(1, 1000) ? 0 : 3; }\n'
USUAL = {"metadata.yaml": 'title: "두 배"\ntimeLimitMs: 1000\nmemoryLimitMb: 128\nisSpecialJudge: false\n',
         "correct.py": RIGHT, "generator_1.py": GENERATOR, "validator.cpp": VALIDATOR,
         "sample_1.in": "4\n", "sample_1.out": "8\n"}


def store(top, problems):
    """`problems` maps a path below testcase/ to the files that differ from the usual ones; None leaves one out."""
    write(top / "third_party/testlib/testlib.h", HEADER)
    for place, changes in problems.items():
        files = {name: text for name, text in {**USUAL, **changes}.items() if text is not None}
        write_tree(top / "testcase" / place, files)
    return top


def saved_page(backup, number, title="두 배", time="1 초", examples=(("21", "42"),), extra=""):
    samples = "".join(f'<h2>예제 입력 {i}</h2><pre id="sample-input-{i}">{given}\n</pre>'
                      f'<h2>예제 출력 {i}</h2><pre id="sample-output-{i}">{answer}\n</pre>'
                      for i, (given, answer) in enumerate(examples, 1))
    write_tree(backup / f"output/solved/{number}", {
        "problem.json": json.dumps({"problemId": number, "title": title, "timeLimit": time, "memoryLimit": "128 MB",
                                    "tags": ["다국어", "사칙연산"]}),
        "problem.html": f'<!DOCTYPE html><html><img src="/tier/7.svg"><span id="problem_title">{title}</span>'
                        f'<table id="problem-info"><tr><th>시간 제한<th>메모리 제한<tr><td>{time}<td>128 MB</table>'
                        f'<div id="problem-body"><h2>문제</h2><p>수를 두 배로 만든다.</p>{samples}</div>{extra}</html>'})


def submitted(backup, number, submission, result, text, language="Python 3", title="두 배"):
    folder = backup / f"output/submissions/{number}"
    write(folder / f"{submission}.json", json.dumps(
        {"submissionId": submission, "problemId": number, "problemTitle": title, "result": result,
         "language": language}))
    return write(folder / f"{submission}.{'cpp' if language.startswith('C++') else 'py'}", text)


def snapshot(folder):
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in folder.rglob("*")}
