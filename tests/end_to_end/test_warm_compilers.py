"""One compiler serves build after build, and no build sees another."""
import time

import pytest
from driving import checked_report, grade, package, require_language, running_below, start, write, write_tree

# A program that prints what a helper gives, and a helper that gives a number.
PARTS = {
    "java": ("class Main { public static void main(String[] a) { System.out.println(lib.Helper.NUMBER); } }",
             "package lib; public class Helper { public static final int NUMBER = %d; }", "java"),
    "kotlin": ("fun main() = println(lib.NUMBER)", "package lib\nconst val NUMBER = %d", "kt"),
}


@pytest.mark.parametrize("language", PARTS)
def test_a_build_sees_nothing_of_the_one_before(tmp_path, language):
    require_language(language)
    main, helper, extension = PARTS[language]
    main += f"\n// {time.time()}"  # So that no build is cached.
    works = [{f"Main.{extension}": main, f"lib/Helper.{extension}": helper % number if number else "// Nothing."}
             for number in (7, None, 8, 7)]
    works[3][f"Main.{extension}"] += " again"
    folders = [write_tree(tmp_path / f"student{index}", files) for index, files in enumerate(works)]
    problem = package(tmp_path / "p", {"secret/1": (1, 7)}, time_limit=9)
    with open(tmp_path / "out", "w") as output:
        process = start("grade", problem, *folders, "-j", 1, "--json", "-", stdout=output)
        servers = set()
        while process.poll() is None:
            servers.update(running_below(process.pid, "UmpireServer\0"))
            time.sleep(0.05)
    results = checked_report((tmp_path / "out").read_text())["results"]
    assert [result["verdict"] for result in results] == ["AC", "CE", "WA", "AC"]
    assert len(servers) == 1


def test_a_warm_compiler_says_what_a_new_one_does(tmp_path):
    source = write(tmp_path / "Main.java", 'class Main { int 점수 = "점수"; }')
    usual = package(tmp_path / "usual", {"secret/1": (1, 7)})
    # Under limits lower than the usual ones, each build has a process of its own.
    strict = package(tmp_path / "strict", {"secret/1": (1, 7)})
    write(strict / "problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1, compilation_time: 20}")
    message = grade(usual, source)["message"]
    assert 'int 점수 = "점수"' in message and message == grade(strict, source)["message"]
