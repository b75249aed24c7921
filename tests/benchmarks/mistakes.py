"""Twenty mistakes that people make, each to be found and shrunk by `umpire stress`."""
import statistics
from pathlib import Path

from measuring import show
from stressing import stress

FOLDER = Path(__file__).parents[1] / "fixtures/mistakes"


def mistakes(work: Path) -> None:
    """A file has the input's shape, its rules and the verdict, a line each; then the solution and the model."""
    seconds = []
    for file in sorted(FOLDER.glob("*.txt")):
        heading, solution, model = file.read_text().split("---\n")
        shape, rules, verdict = heading.splitlines()
        found = [stress(work, shape, rules, solution, model, seed) for seed in (1, 2, 3)]
        slowest = max(one.seconds if one.verdict == verdict else float("inf") for one in found)
        seconds += [one.seconds for one in found]
        longest = max((one.input for one in found), key=len).replace("\n", " / ")
        show(f"{file.stem}, worst of 3, s", slowest, f"{found[0].verdict}  {longest[:60]}", at_most=10)
    show("median of all, s", statistics.median(seconds), "", at_most=2)
