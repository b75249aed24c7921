"""Sweeps of baseball solutions that think long, against a plain loop over the games."""
import json
import statistics
import subprocess
from pathlib import Path

from measuring import BUILD, ROOT, seconds_of, show
from workloads import put

SOLUTIONS = ROOT / "tests/fixtures/thinkers"
GAMES = 3024
# The whole loop would take half an hour, so it is timed on every 126th secret.
STEP = 126

PYTHON_LOOP = f"""
for secret in SECRETS[::{STEP}]:
    solution(6, lambda question: "%dS %dB" % reply_to(str(question), secret))
"""
# Walks the solution's tree of replies, and does the work at each point once.
PYTHON_ONCE = """
def walk(secrets, question):
    for heard in {reply_to(question, secret) for secret in secrets}:
        left = [secret for secret in secrets if reply_to(question, secret) == heard]
        if len(left) > 1:
            choices = left if len(left) > 8 else left + SECRETS
            walk(left, min(choices, key=lambda choice: max(Counter(reply_to(choice, s) for s in left).values())))
walk(SECRETS, "1234")
"""
C_LOOP = f"""
static int hidden;
char* submit(int question) {{
  static char text[] = "0S 0B";
  text[0] = '0' + reply_to(question, hidden) / 5;
  text[3] = '0' + reply_to(question, hidden) % 5;
  return text;
}}
int main(void) {{
  int every[{GAMES}];
  list_secrets(every);
  for (int i = 0; i < {GAMES}; i += {STEP}) hidden = every[i], solution(6);
}}
"""


def plain_loop(work: Path, solution: Path) -> list[str | Path]:
    if solution.suffix == ".py":
        return ["/usr/bin/python3", put(work / "loop.py", solution.read_text() + PYTHON_LOOP)]
    source = put(work / "loop.c", solution.read_text() + C_LOOP)
    subprocess.run(["gcc", "-O2", "-w", "-o", work / "loop", source], check=True)
    return [work / "loop"]


def resuming(work: Path) -> None:
    for solution in sorted(SOLUTIONS.iterdir()):
        loop = plain_loop(work, solution)
        before = seconds_of(*loop)
        report = work / "resumed.json"
        whole = seconds_of(BUILD / "umpire", "grade", "baseball", solution, "--exhaustive", "-j", 2, "--json", report)
        plain = statistics.mean([before, seconds_of(*loop)]) * STEP
        sweep = json.loads(report.read_text())["results"][0]["sweep"]
        assert sweep["resumes_games"] and sweep["run"] == GAMES, sweep
        name = f"{solution.name}, {plain / GAMES:.2f} s a game"
        swept = sweep["seconds"]
        show(f"plain loop / sweep, {name}", plain / swept, f"{plain:.0f} s / {swept:.1f} s", at_least=80)
        if solution.suffix == ".py":
            once = seconds_of("/usr/bin/python3", put(work / "once.py", solution.read_text() + PYTHON_ONCE))
            show("ceiling: the same / each thought once, on two cores", plain / (once / 2),
                 f"{plain:.0f} s / {once / 2:.1f} s")
        show("the same / the sweep and the tests before it", plain / whole, f"{plain:.0f} s / {whole:.1f} s")
