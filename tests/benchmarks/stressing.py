"""How the benchmarks run `umpire stress`."""
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from measuring import BUILD
from workloads import put


@dataclass
class Finding:
    verdict: str
    input: str
    seconds: float


def stress(work: Path, shape: str, rules: str, solution: str, model: str, seed: int = 1) -> Finding:
    """`shape` is a signature, or layout lines parted by |. The rules are parted by ;. Builds are not in the time."""
    flags = [word for line in shape.split("|") for word in ("--signature" if "(" in shape else "--layout", line)]
    flags += [word for rule in rules.split(";") if rule for word in ("--where", rule.strip())]
    files = [put(work / (name + (".cpp" if "#include" in text else ".py")), text)
             for name, text in (("solution", solution), ("model", model)) if text]
    flags += ["--seed", str(seed), "-j", "2", "--json", "-"]
    finished = subprocess.run([BUILD / "umpire", "stress", *files, *flags], capture_output=True, text=True)
    assert finished.returncode in (0, 1), finished.stderr
    result = json.loads(finished.stdout)["results"][0]
    examples = result["sweep"]["counterexamples"]
    return Finding(result["verdict"], examples[0]["input"] if examples else "", result["sweep"]["seconds"])
