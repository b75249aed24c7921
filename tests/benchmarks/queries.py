"""What umpire adds to the cost of an SQL server and of the statements that a grade needs."""
import ctypes
import os
import shutil
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

import yaml  # type: ignore[import]
from measuring import REFERENCE, ROOT, compare, grading

CASES = 30
MODEL = REFERENCE / "club-visits/accepted/model.sql"
RECIPE = yaml.safe_load((ROOT / "harness/language/recipes/sql/recipe.yaml").read_text())


def statements_to_fill(case: Path) -> list[str]:
    statements = []
    for table in case.read_text().split("\n\n"):
        name, _, *lines = table.splitlines()
        rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
        values = [",".join(cell if cell == "NULL" or cell[0] == "'" else f"'{cell}'" for cell in row) for row in rows]
        statements.append(f"DELETE FROM {name}")
        if rows:
            statements.append(f"INSERT INTO {name} VALUES ({'),('.join(values)})")
    return statements


def directly(statements: list[str]) -> float:
    """Starts MariaDB with umpire's flags, outside any sandbox, and sends it the statements by its client library."""
    client = ctypes.CDLL("libmariadb.so.3")
    client.mysql_init.restype = client.mysql_store_result.restype = ctypes.c_void_p
    engine = RECIPE["engines"][0]
    command = f"{RECIPE['run']['command']} {engine['flags']}".format(tool="/usr/sbin/mariadbd", prefix="/usr").split()
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        socket = Path(folder, "data/socket")
        socket.parent.mkdir()
        began = time.perf_counter()
        with subprocess.Popen(command + ["--user=root"] * (os.getuid() == 0), cwd=folder,
                              stderr=subprocess.DEVNULL) as server:
            try:
                handle = ctypes.c_void_p(client.mysql_init(None))
                while not client.mysql_real_connect(handle, None, b"root", None, None, 0, bytes(socket), 0):
                    assert server.poll() is None and time.perf_counter() < began + 60, command
                    time.sleep(0.001)
                for statement in engine["setup"] + statements:
                    assert client.mysql_query(handle, statement.encode()) == 0, statement
                    client.mysql_free_result(ctypes.c_void_p(client.mysql_store_result(handle)))
                client.mysql_close(handle)
            finally:
                server.kill()
        return time.perf_counter() - began


def queries(work: Path) -> None:
    problem = Path(shutil.copytree(ROOT / "testcases/club-visits", work / "testcases/club-visits"))
    shutil.copytree(REFERENCE / "club-visits", work / "reference/club-visits")
    (problem / ".umpire-generated").unlink()
    cases = sorted(problem.glob("data/**/*.in"))
    assert len(cases) >= CASES
    for case in cases[CASES:]:
        case.unlink()
        case.with_suffix(".ans").unlink()
    schema = yaml.safe_load((problem / "umpire.yaml").read_text())["query"]["schema"]
    statements = ["CREATE DATABASE problem", "USE problem", *schema.split(";")[:-1]]
    for case in cases[:CASES]:
        statements += [*statements_to_fill(case), MODEL.read_text()]
    grading(problem, MODEL)
    compare(f"{CASES} SQL cases / the server's start and the statements", partial(grading, problem, MODEL),
            partial(directly, statements), 21, at_most=1.5)
