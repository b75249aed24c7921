"""The installation, the manual and the catalogue of translations."""
import itertools
import os
import re
import shutil
import subprocess

import pytest
import yaml
from driving import REFERENCE, ROOT, UMPIRE, grade, outcome, umpire, write
from following import follow

COMMANDS = [
    "grade",
    "stress",
    "verify",
    "gradebook",
    "similar",
    "practice",
    "serve",
    "host",
    "worker",
    "library",
    "replay",
    "problems",
    "show",
    "play",
    "new",
    "import",
    "generate",
    "dispute",
    "export",
    "report",
    "doctor",
]
EVERY_COMMAND = [[], *([name] for name in COMMANDS),
                 *(["practice", step] for step in ("open", "progress", "start", "test", "submit", "status", "finish")),
                 *(["library", step] for step in ("add", "list", "remove"))]


def test_an_installation_stands_alone_wherever_it_is_moved(installed, tmp_path):
    moved = shutil.copytree(installed, tmp_path / "elsewhere", symlinks=True)
    assert not [path for path in moved.rglob("*") if path.is_symlink()]
    (moved / "share/umpire/testcases/dart/data/sample/1.ans").write_text("38\n")
    result = grade(
        "dart", REFERENCE / "dart/accepted/by_throw.c", "--html", "r.html", program=moved / "bin/umpire", cwd=tmp_path
    )
    assert outcome(result) == ("WA", 100)
    assert (moved / "share/umpire/schema/report.schema.json").exists()


def test_every_command_has_examples_and_is_in_the_man_page():
    for command in EVERY_COMMAND:
        assert f"Examples:\n  umpire {' '.join(command)}" in umpire(*command, "--help").stdout
    assert (
        re.findall(r"^\.B[IR]? (\w+)", (ROOT / "harness/packaging/umpire.1").read_text().split(".SH")[4], re.M)
        == COMMANDS
    )
    assert re.fullmatch(r"umpire \d+\.\d+\.\d+\n", umpire("--version").stdout)


@pytest.mark.parametrize(
    "words, offered",
    [
        ("gr", "grade gradebook"),
        ("practice s", "start submit status"),
        ("grade d", "dart"),
        ("grade dart --exh", "--exhaustive"),
    ],
)
def test_completion(words, offered):
    script = (
        f". {ROOT}/harness/packaging/completion.bash; COMP_WORDS=(umpire {words}); COMP_CWORD={len(words.split())};"
        f"_umpire {UMPIRE}; echo ${{COMPREPLY[@]}}"
    )
    assert subprocess.check_output(["bash", "-c", script], text=True) == offered + "\n"


@pytest.mark.parametrize("page, at_least", [("README.md", 8), ("docs/diagnosis.md", 1)])
def test_a_pages_commands_print_what_it_shows(tmp_path, page, at_least):
    for folder in ("reference", "docs"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    assert follow(ROOT / page, tmp_path, {**os.environ, "PATH": f"{UMPIRE.parent}:{os.environ['PATH']}"}) >= at_least


@pytest.mark.parametrize("reader, at_least", [("learner", 11), ("teacher", 3), ("setter", 7)])
def test_a_tutorial_goes_from_an_empty_folder_to_its_result(tmp_path, installed, reader, at_least):
    env = {**os.environ, "PATH": f"{installed}/bin:{os.environ['PATH']}"}
    assert follow(ROOT / f"docs/tutorials/{reader}.md", tmp_path, env) >= at_least


def test_a_page_that_shows_other_output_is_caught(tmp_path):
    with pytest.raises(AssertionError):
        follow(write(tmp_path / "page.md", "```console\n$ seq 2\n2\n1\n```"), tmp_path)


def test_the_manuals_links_lead_somewhere():
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")]:
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            file = page.parent / target if target else page
            assert file.exists(), (page, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", file.read_text().lower(), re.M)
                assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings], (page, anchor)


def test_every_message_has_a_korean_translation_with_as_many_values():
    korean = yaml.safe_load((ROOT / "harness/support/messages/ko.yaml").read_text())
    english = {"questions"}  # A metric's name.
    english |= {yaml.safe_load(file.read_text())["topic"] for file in ROOT.glob("testcases/*/umpire.yaml")}
    helps = "".join(umpire(*command, "--help").stdout for command in EVERY_COMMAND)
    english |= {key for key in korean if re.search(f"(^|  |# ){re.escape(key)}$", helps, re.M)}
    for file in [*ROOT.glob("harness/**/*.cpp"), *ROOT.glob("harness/report/pages/*.mustache")]:
        text = file.read_text()
        english |= {
            "".join(re.findall(r'"([^"]*)"', parts)) for parts in re.findall(r'\bsay\(\s*((?:"[^"]*"\s*)+)', text)
        }
        english |= set(re.findall(r"{{#say}}(.*?){{/say}}", text))
    for file in ROOT.glob("harness/language/recipes/*/recipe.yaml"):
        recipe = yaml.safe_load(file.read_text())
        for part, key in itertools.product(("compile", "driver"), ("dialects", "repairs")):
            english |= {rule["note"] for rule in recipe.get(part, {}).get(key, []) if "note" in rule}
    assert english == set(korean)
    assert [key for key, text in korean.items() if key.count("{") != text.count("{")] == []


@pytest.mark.parametrize("command", EVERY_COMMAND, ids=" ".join)
def test_the_help_is_korean(command):
    prose = re.sub(r"'[^']*'|(umpire|cd) [^#\n]*|Competitive Companion", "",
                   umpire(*command, "--locale", "ko", "--help").stdout, flags=re.M)
    assert re.findall(r"(?<![-\w])[A-Za-z][a-z]+ [a-z]{2,} [a-z]+ |Usage|Options|Examples|REQUIRED", prose) == []
    assert "사용법" in prose


@pytest.mark.parametrize("arguments, said", [
    ("grade dart", "SUBMISSION이 필요합니다"),
    ("show 동전", "동전: 그런 문제가 없습니다"),
    ("show dart --language 코틀린", "`코틀린`은 지원하는 언어가 아닙니다"),
    ("show dart --language 루비", "`루비`는 지원하는 언어가 아닙니다"),
    ("generate --what", "알 수 없는 인자입니다: --what"),
    ("new p --layout n --where m<3", "`m`이라는 이름은 없습니다"),
])
def test_mistakes_are_explained_in_korean(arguments, said, tmp_path):
    assert said in umpire(*arguments.split(), "--locale", "ko", code=2, cwd=tmp_path).stderr


def test_the_layer_check_catches_an_include_that_points_up(tmp_path):
    write(tmp_path / "sandbox/a.cpp", '#include "judge/judge.hpp"')
    finished = subprocess.run(
        ["/usr/bin/python3", ROOT / ".ci/check_layers.py", tmp_path], capture_output=True, text=True
    )
    assert finished.returncode == 1 and "sandbox/ may not include judge/" in finished.stderr
