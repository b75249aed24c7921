"""What works on Programmers and Baekjoon works here, and what cannot gets a hint."""
import pytest
from driving import cannot_confine, grade, package, umpire, write

READ_TWO = 'int a, b; scanf("%d %d", &a, &b);'
JAVA_MAIN = (
    "import java.nio.file.*;\npublic class Main { public static void main(String[] z) throws Exception {"
    " var in = new java.util.Scanner(System.in); int sum = in.nextInt() + in.nextInt(); %s } }"
)
HABITS = {
    "digits.py": "print(len(str(10 ** 5000)) - 4994)",
    "macro.cpp": '#include <cstdio>\n#ifndef ONLINE_JUDGE\n#include "debug.h"\n#endif\n'
    'int main() { %s printf("%%d", a + b); }' % READ_TWO,
    "macro.c": '#include <stdio.h>\nint main() {\n#ifndef BOJ\nfreopen("in.txt", "r", stdin);\n#endif\n'
    '%s printf("%%d", a + b); }' % READ_TWO,
    "macro.cs": "class A { static void Main() {\n#if ONLINE_JUDGE\nSystem.Console.Write(7);\n#endif\n} }",
    "property.java": JAVA_MAIN % 'if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(sum);',
    "tmpfile.c": '#include <stdio.h>\nint main() { FILE* f = tmpfile(); fputs("7", f); rewind(f); putchar(getc(f)); }',
    "temporary.java": JAVA_MAIN
    % (
        'Path p = Files.createTempFile("a", "b"); Files.writeString(p, "" + sum);'
        ' System.out.println(Files.readString(Files.copy(p, Path.of("q"), StandardCopyOption.COPY_ATTRIBUTES)));'
    ),
    "copy.py": "import shutil, tempfile\nwith tempfile.TemporaryDirectory() as d:\n"
    "    open('x', 'w').write('7'); print(open(shutil.copy2(shutil.copy('x', 'y'), d)).read())",
    "pool.py": "from multiprocessing.pool import ThreadPool\n"
    "with ThreadPool(2) as pool: print(sum(pool.map(int, input().split())))",
    "stack.py": "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\nprint(7)",
    "thread.py": "import functools, sys, threading\nsys.setrecursionlimit(10**6)\n"
    "down = functools.lru_cache(None)(lambda k: down(k - 1) if k else 7)\n"
    "threading.Thread(target=lambda: print(down(8000))).start()",
    "thread.cpp": "#include <cstdio>\n#include <thread>\nint down(int k) { volatile char pad[99] = {}; "
    'return k ? down(k - 1) + pad[0] : 7; }\nint main() { std::thread([] { printf("%d", down(300000)); }).join(); }',
    "newer.cpp": '#include <cstdio>\n#include <string>\n'
    'int main() { printf("%d", 7 * std::string("ab").contains("b")); }',
}


@pytest.fixture
def add(tmp_path):
    return package(tmp_path / "add", {"secret/1": ("3 4", 7)}, time_limit=10)


@pytest.mark.parametrize("mode", ["namespaces", "landlock"])
@pytest.mark.parametrize("name", HABITS)
def test_habits(add, tmp_path, name, mode):
    finished = umpire("grade", add, write(tmp_path / name, HABITS[name]), "--isolation", mode, code=None)
    if "cannot be confined" in finished.stderr:
        cannot_confine(finished.stderr)
    assert finished.returncode == 0, finished.stdout


@pytest.mark.parametrize(
    "name, source, hint",
    [
        ("a.py", "import multiprocessing\nprint(multiprocessing.Pool(2).map(abs, [7])[0])", "one process"),
        ("a.py", "import sys\nsys.stdin = open('input.txt')\nprint(7)", "`sys.stdin = open('input.txt')` names a file"),
        ("a.js", "console.log(require('fs').readFileSync('./input.txt') + '');", "standard input"),
        ("a.c", '#include <stdio.h>\nint main() {\nfreopen("input.txt", "r", stdin);\n%s puts("0"); }' % READ_TWO,
         "freopen"),
        ("a.c", '#include <stdio.h>\nint main() {\n%s\nfreopen("a.out", "w", stdout);\nputs("7"); }' % READ_TWO,
         "a.out"),
    ],
    ids=range(5),
)
def test_what_a_judge_refuses_gets_a_hint(add, tmp_path, name, source, hint):
    result = grade(add, write(tmp_path / name, source))
    assert result["verdict"] in ("WA", "RTE")
    assert [hint in note for note in result["notes"]] == [True]


def test_a_plain_wrong_answer_gets_no_hint(add, tmp_path):
    source = "import os\nif os.path.exists('input.txt'): pass\ninput(); print(8)"
    assert grade(add, write(tmp_path / "a.py", source))["notes"] == []
