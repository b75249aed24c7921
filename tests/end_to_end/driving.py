"""Runs umpire as a user would, and makes the files that the tests give it."""
import json
import os
import re
import shutil
import subprocess
import textwrap
import time
from pathlib import Path

import jsonschema
import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("UMPIRE_BUILD", ROOT / "build"))
UMPIRE = BUILD / "umpire"
REFERENCE = ROOT / "reference"
FIXTURES = ROOT / "tests/fixtures"
SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "harness/report/schema/report.schema.json").read_text()))
EXTENSIONS = {"c": "c", "cpp": "cpp", "csharp": "cs", "java": "java", "javascript": "js", "python3": "py"}
CONDA = Path("/opt/umpire-tools")  # Where `./dev test` installs what Debian lacks, if it finds micromamba.
EVERY_EXTENSION = {**EXTENSIONS, "go": "go", "kotlin": "kt", "pypy3": "pypy3", "rust": "rs"}
INSTALLED = [language for language in EVERY_EXTENSION if language != "kotlin" or (CONDA / "kotlin").exists()]

DART = {language: next((REFERENCE / "dart/accepted").glob("*." + extension)).read_text()
        for language, extension in EXTENSIONS.items()}
FIRST_CANDIDATE = (REFERENCE / "baseball/wrong_answer/first_candidate.py").read_text()


def start(*arguments, env=None, program=UMPIRE, **options):
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen([program, *map(str, arguments)], env={**os.environ, **(env or {})}, text=True, **options)


def umpire(*arguments, code=0, typed="", **options):
    process = start(*arguments, stdin=subprocess.PIPE, **options)
    try:
        out, err = process.communicate(typed, timeout=600)
    finally:
        process.kill()
    assert not re.search(r"==ERROR: \w+Sanitizer|WARNING: \w+Sanitizer|pp:\d+:\d+: runtime error:", err), err
    assert code is None or process.returncode == code, f"exit {process.returncode}\n{out[-3000:]}\n{err[-3000:]}"
    return subprocess.CompletedProcess(arguments, process.returncode, out, err)


def cannot_confine(cause):
    """A developer's machine may lack a mode. Under CI, that would let the isolation tests pass by not running."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(cause)


def conda_tool(environment, name):
    if not (CONDA / environment).exists():
        pytest.skip("needs micromamba")
    return str(CONDA / environment / "bin" / name)


def require_language(language):
    if language not in INSTALLED:
        pytest.skip("needs micromamba")


def checked_report(text):
    parsed = json.loads(text)
    SCHEMA.validate(parsed)
    return parsed


def report(*arguments, **options):
    return checked_report(umpire(*arguments, "--json", "-", **options).stdout)


def grade(problem, *arguments, **options):
    """The one result, whose verdict the exit code must match."""
    finished = umpire("grade", problem, *arguments, "--json", "-", code=None, **options)
    assert finished.returncode != 2, finished.stderr
    [result] = checked_report(finished.stdout)["results"]
    assert finished.returncode == {"AC": 0, "JE": 3}.get(result["verdict"], 1)
    return result


def outcome(result):
    return result["verdict"], result["score"]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
    return path


def write_tree(folder, files):
    for name, content in files.items():
        write(folder / name, content)
    return folder


def package(folder, cases, settings="", files=None, time_limit=2):
    """A 2025-09 package. `cases` maps a name below data/ to its input and answer."""
    limits = f"limits: {{time_limit: {time_limit}, memory: 128, validation_time: 3}}\n" if time_limit else ""
    write(folder / "problem.yaml", f"problem_format_version: 2025-09\nname: Test\n{limits}{settings}\n")
    for name, (given, answer) in cases.items():
        write_tree(folder / "data", {name + ".in": f"{given}\n".encode(), name + ".ans": f"{answer}\n".encode()})
    return write_tree(folder, files or {})


def function_package(folder, signature, cases, files=None, **options):
    """`signature` is like "int[] f(int n, string s)", and an input has a line for each argument."""
    returns, name, parameters = re.fullmatch(r"(\S+) (\w+)\((.*)\)", signature).groups()
    listed = [dict(zip(("type", "name"), parameter.split())) for parameter in parameters.split(",")]
    files = dict(files or {})
    files["umpire.yaml"] = "function: %s\n%s" % (
        json.dumps({"name": name, "parameters": listed, "returns": returns}), files.get("umpire.yaml", ""))
    return package(folder, cases, files=files, **options)


def from_starter(problem, language, body):
    """The language's starter code, with `body` in place of its last statement."""
    starter = umpire("show", problem, "--language", language).stdout
    if language == "go":  # It refuses a variable or an import that is not used.
        starter = starter.replace("main", 'main; import "os"; func _() { os.Exit(0) }')
        starter = starter.replace("return", "_ = answer; return")
    name = "submissions/accepted/a." + EVERY_EXTENSION[language]
    return write(problem / name, starter.replace("return answer", body))


def all_accepted(*arguments):
    results = report("verify", *arguments, "--strict")["results"]
    assert {result["verdict"] for result in results} == {"AC"}
    return results


def trimmed_copy(name, top, kept):
    """A built-in problem with only the cases that match `kept`, and only its model."""
    folder = shutil.copytree(ROOT / "testcases" / name, top / "testcases" / name)
    for case in folder.glob("data/s*/**/*.in"):
        if not any(case.match(pattern) for pattern in kept):
            case.unlink()
            case.with_suffix(".ans").unlink()
    model = {"dart": "model.cpp", "baseball": "five_questions.cpp"}[name]
    write(top / "reference" / name / "accepted" / model, (REFERENCE / name / "accepted" / model).read_bytes())
    return folder


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def process_fields(pid):
    """State and parent; None once it has gone."""
    try:
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except (OSError, ValueError):
        return None
    return None if state in "ZX" else (state, int(parent))


def descendants(pid):
    parents = {int(entry): process_fields(entry) for entry in os.listdir("/proc") if entry.isdigit()}
    found = [pid]
    for ancestor in found:
        found += [child for child, fields in parents.items() if fields and fields[1] == ancestor]
    return found[1:]


def running_below(pid, name):
    """The descendants whose command line contains `name`."""
    def command_of(child):
        try:
            return Path(f"/proc/{child}/cmdline").read_text()
        except OSError:
            return ""
    return [child for child in descendants(pid) if name in command_of(child)]
