import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

pytest.register_assert_rewrite("driving", "serving", "browsing", "farming")
from driving import BUILD, CONDA, function_package, trimmed_copy  # noqa: E402
from farming import Farm  # noqa: E402
from serving import Server  # noqa: E402


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    """One cache for all the workers, and nothing of the person who runs the tests."""
    base = tmp_path_factory.getbasetemp()
    os.environ["XDG_CACHE_HOME"] = str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
    os.environ["XDG_CONFIG_HOME"] = str(base / "config")
    os.environ["XDG_DATA_HOME"] = str(base / "data")
    os.environ["UMPIRE_KOTLIN"] = str(CONDA / "kotlin")
    os.environ["LANG"] = "C.UTF-8"
    for name in ("LC_ALL", "LC_MESSAGES", "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "NO_COLOR"):
        os.environ.pop(name, None)


@pytest.fixture(scope="session")
def dart(tmp_path_factory):
    """Dart with a case or two in each group: the same scores for a tenth of the runs."""
    return trimmed_copy("dart", tmp_path_factory.mktemp("dart"), ["sample/1.in", "01.in", "6-*/edge-3.in"])


@pytest.fixture(scope="session")
def baseball(tmp_path_factory):
    kept = ["sample/3.in", "[1-4]-*/edge/2.in", "5-*/edge/[12].in"]
    return trimmed_copy("baseball", tmp_path_factory.mktemp("baseball"), kept)


@pytest.fixture(scope="session")
def double(tmp_path_factory):
    """`int solution(int n)` is 2n, for n from 1 to 1,000."""
    files = {
        "umpire.yaml": "sweep: {enumerate: generators/all.py}",
        "generators/all.py": "for n in range(1, 1001): print(n)",
        "submissions/accepted/model.py": "def solution(n): return 2 * n",
    }
    cases = {"sample/1": (1, 2), "secret/1": (21, 42), "secret/2": (400, 800)}
    return function_package(tmp_path_factory.mktemp("p") / "double", "int solution(int n)", cases, files, time_limit=5)


@pytest.fixture
def launch():
    """Starts `serve` or `host`, and ends whatever it started."""
    servers = []

    def launched(*arguments, **options):
        servers.append(Server(*arguments, **options))
        return servers[-1]
    yield launched
    for server in servers:
        server.stop()


@pytest.fixture
def idle_farm(tmp_path):
    """Starts NATS servers, workers and senders, and ends whatever it started."""
    farm = Farm(tmp_path)
    yield farm
    farm.close()


@pytest.fixture
def farm(idle_farm):
    return idle_farm.serve()


@pytest.fixture(scope="session")
def public_folder():
    """A folder that any user can reach, unlike pytest's own."""
    folder = Path(tempfile.mkdtemp(prefix="test-of-umpire-"))
    folder.chmod(0o777)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def installed(public_folder):
    if BUILD.name == "bin":  # The tests are being run against an unpacked archive.
        return BUILD.parent
    subprocess.run(["cmake", "--install", BUILD, "--prefix", public_folder / "prefix"], check=True, capture_output=True)
    return public_folder / "prefix"
