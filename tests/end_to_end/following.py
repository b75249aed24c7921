"""Follows a page of the manual as a reader would. It needs only Python, so that it also runs in a bare root.

Usage: following.py PAGE..., in an empty folder, with umpire on PATH.
"""
import re
import subprocess
import sys
from pathlib import Path

STEP = re.compile(r"Save this as\s`(?P<file>[^`]+)`:\n\n```\w*\n(?P<text>.*?)```|```console\n(?P<console>.*?)```", re.S)


def run(command, shown, folder, env):
    """What it prints must have the lines that are shown, in their order. If none is shown, it must succeed."""
    finished = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True, env=env)
    printed = iter(finished.stdout.lstrip("\ufeff").splitlines())
    missing = [line for line in shown if line != "..." and line not in printed]
    assert not missing and (shown or finished.returncode == 0), \
        f"$ {command}\nlacks {missing[:1]}:\n{finished.stdout}{finished.stderr}"


def follow(page, folder, env=None):
    """Gives how many commands it ran."""
    count = 0
    for step in STEP.finditer(page.read_text()):
        if step["file"]:
            (folder / step["file"]).parent.mkdir(parents=True, exist_ok=True)
            (folder / step["file"]).write_text(step["text"])
        for example in re.split(r"^\$ ", (step["console"] or "").replace("\\\n", ""), flags=re.M)[1:]:
            command, *shown = example.splitlines()
            count += 1
            if command.startswith("cd "):
                folder = folder / command[3:]
            else:
                run(command.replace("./dev run", "umpire"), shown, folder, env)
    return count


if __name__ == "__main__":
    for page in map(Path, sys.argv[1:]):
        Path(page.stem).mkdir()
        print(f"  ok  {page.name}: {follow(page, Path(page.stem))} commands")
