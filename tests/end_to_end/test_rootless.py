"""The languages as conda-forge builds them, which is what `doctor` advises for a user without root."""
import shutil

import pytest
from driving import REFERENCE, conda_tool, grade, package, write

OVERFLOWS = "int solution(int n) {\n  return n + 2147483647;\n}"


def test_mono_finds_its_own_configuration(dart):
    env = {"UMPIRE_CSHARP": conda_tool("rootless", "mono")}
    assert grade(dart, REFERENCE / "dart/accepted/WithList.cs", env=env)["verdict"] == "AC"


@pytest.mark.parametrize("environment", ["node18", "node24"])
def test_the_oldest_and_a_new_node_run_functions_and_programs(dart, tmp_path, environment):
    env = {"UMPIRE_JAVASCRIPT": conda_tool(environment, "node")}
    assert grade(dart, REFERENCE / "dart/accepted/looking_ahead.js", "-j", 1, env=env)["verdict"] == "AC"
    listener = write(tmp_path / "a.js", "process.on('warning', (w) => console.log(w.message)); console.log(7);")
    assert grade(package(tmp_path / "p", {"secret/1": (7, 7)}), listener, env=env)["verdict"] == "AC"


def test_rust_links_with_that_gcc(double, tmp_path):
    solution = write(tmp_path / "a.rs", "fn solution(n: i32) -> i32 { 2 * n }")
    assert grade(double, solution, env={"UMPIRE_C": conda_tool("python313-gcc14", "gcc")})["verdict"] == "AC"


def test_an_overflow_is_explained_with_that_gcc(double, tmp_path):
    # This header calls for a libstdc++ that is newer than the system's.
    result = grade(double, write(tmp_path / "a.cpp", OVERFLOWS + "\n#include <iostream>"), "--explain",
                   env={"UMPIRE_CPP": conda_tool("python313-gcc14", "g++")})
    assert (result["diagnosis"]["kind"], result["diagnosis"]["line"]) == ("overflow", 2)


def test_a_probe_that_does_not_build_is_not_passed_over_in_silence(double, installed, tmp_path):
    prefix = shutil.copytree(installed, tmp_path / "prefix")
    write(prefix / "share/umpire/recipes/c/probe/places.c", "#include <not_installed.h>")
    result = grade(double, write(tmp_path / "a.c", OVERFLOWS), "--explain", program=prefix / "bin/umpire")
    assert result["verdict"] == "WA" and "could not be examined" in str(result) and "not_installed.h" in str(result)


def test_kotlin_on_a_new_java_says_nothing_of_its_own(double, tmp_path):
    result = grade(double, write(tmp_path / "a.kt", "fun solution(n: Int): Int = m"),
                   env={"UMPIRE_JAVA": conda_tool("rootless", "javac")})
    assert result["verdict"] == "CE" and "unresolved reference" in str(result) and "WARNING" not in str(result)


def test_mysql_needs_no_plugin_from_the_system():
    env = {"UMPIRE_SQL": conda_tool("rootless", "mysqld"), "MARIADB_PLUGIN_DIR": "/nonexistent"}
    assert grade("club-visits", REFERENCE / "club-visits/accepted/subquery.sql", env=env)["verdict"] == "AC"
