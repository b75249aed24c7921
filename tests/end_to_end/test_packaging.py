"""What the archive, the container and the action rely on. `./dev try-dist` tries the archive itself."""
import hashlib
import platform
import re
import shutil
import socket
import subprocess
import tarfile

import pytest
from driving import REFERENCE, ROOT, grade, umpire, write

NO_COMPILER = {"UMPIRE_CPP": "/nonexistent", "UMPIRE_C": "/nonexistent"}


def test_a_prebuilt_validator_needs_no_compiler_while_its_source_is_unchanged(installed, baseball, tmp_path):
    prefix = shutil.copytree(installed, tmp_path / "prefix")
    problem = shutil.copytree(baseball, tmp_path / "baseball", ignore=shutil.ignore_patterns("umpire.yaml"))
    source = problem / "output_validator/referee.cpp"
    prebuilt = prefix / "share/umpire/prebuilt" / hashlib.sha256(source.read_bytes()).hexdigest()
    prebuilt.parent.mkdir()
    subprocess.run(["g++", "-static", "-o", prebuilt, source], check=True)
    options = {"program": prefix / "bin/umpire", "env": NO_COMPILER}
    guesser = write(tmp_path / "a.py", "input(); print('! 1111')")
    assert grade(problem, guesser, **options)["verdict"] == "WA"
    source.write_text(source.read_text() + "\n// Changed.\n")
    assert "C++ is not available" in grade(problem, guesser, **options)["message"]


def test_without_a_compiler_the_python_model_gives_the_answers():
    result = grade("dart", REFERENCE / "dart/wrong_answer/one_digit.py", "--input", "1S10S3S", env=NO_COMPILER)
    assert (result["verdict"], result["cases"][0]["expected"].strip()) == ("WA", "14")


def test_doctor_names_one_command_for_a_missing_language():
    assert re.search(r"cpp +no .*Install it with `(sudo )?apt install g\+\+`",
                     umpire("doctor", env={**NO_COMPILER, "UMPIRE_KOTLIN": "/nonexistent"}, code=3).stdout)


def test_a_variable_that_points_nowhere_is_named_as_the_cause():
    result = grade("dart", REFERENCE / "dart/accepted/model.cpp", env=NO_COMPILER)
    assert "is not at /nonexistent, and umpire looks nowhere else until you unset UMPIRE_CPP" in result["message"]


def test_serve_can_listen_on_another_address_and_still_serves_only_loopbacks_name(launch, tmp_path):
    server = launch("serve", tmp_path, "--bind", "127.0.0.2", "--port", 0, "--no-browser")

    def status_for(host):
        with socket.create_connection(("127.0.0.2", server.port)) as connection:
            connection.sendall(f"GET / HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
            return int(connection.recv(100).split()[1])
    assert server.link.startswith("http://127.0.0.1:")
    assert [status_for(host) for host in (f"127.0.0.1:{server.port}", "192.0.2.1")] == [200, 403]


@pytest.mark.parametrize("tag, is_intact, is_unpacked", [("v9.1.0", True, True), ("v9.1.0", False, False),
                                                         ("0123abc", True, False)])
def test_the_action_takes_a_releases_archive_and_otherwise_builds(tmp_path, tag, is_intact, is_unpacked):
    name = ".github/actions/verify/install"
    script = write(tmp_path / "source" / name, (ROOT / name).read_text())
    write(tmp_path / "source/dev", '#!/bin/sh\necho "dev $1"; [ "$1" = need ]').chmod(0o755)
    archive = tmp_path / tag / f"umpire-9.1.0-linux-{platform.machine()}.tar.gz"
    archive.parent.mkdir()
    with tarfile.open(archive, "w:gz") as packed:
        packed.add(write(tmp_path / "program", "released"), "umpire-9.1.0/bin/umpire")
    digest = hashlib.sha256(archive.read_bytes() if is_intact else b"").hexdigest()
    write(archive.parent / "SHA256SUMS", f"{digest}  {archive.name}\n")
    printed = subprocess.run(["bash", script, "into", tmp_path / "prefix", "python3", archive.parent.as_uri()],
                             capture_output=True, text=True).stdout
    assert ("dev install" not in printed, (tmp_path / "prefix/bin/umpire").exists()) == (is_unpacked, is_unpacked)
