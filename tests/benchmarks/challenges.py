"""The properties of github.com/jlink/shrinking-challenge, each as a function that is to return true."""
import statistics
from pathlib import Path

from measuring import show
from stressing import stress

SEEDS = range(1, 21)
FIVE = "int[] a, int[] b, int[] c, int[] d, int[] e"
POSITIVE = "1 <= a, b"
WRAPPED = "(lambda wrap: any(wrap(sum(x)) >= 256 for x in (a, b, c, d, e)) or wrap(sum(a + b + c + d + e)) < 5 * 256)"

# The parameters, the rules, the property, and the smallest inputs that the challenge accepts, a space between lines.
CHALLENGES = {
    "reverse": ("int[] a", "", "a == a[::-1]", ["[0,1]"]),
    "distinct": ("int[] a", "", "len(set(a)) < 3", ["[0,1,-1]", "[0,1,2]"]),
    "lengthlist": ("int n, int[] a", "1 <= n <= 100; len(a) == n; 0 <= a[i] <= 1000", "max(a) < 900", ["1 [900]"]),
    "nestedlists": ("int[][] a", "", "sum(map(len, a)) <= 10", ["[[0,0,0,0,0,0,0,0,0,0,0]]"]),
    "deletion": ("int[] a, int x", "", "x not in a or x not in a[a.index(x) + 1:]", ["[0,0] 0"]),
    "coupling": ("int[] a", "0 <= a[i] <= 10; a[i] < len(a)", "all(j == i or a[j] != i for i, j in enumerate(a))",
                 ["[1,0]"]),
    "large_union_list": ("int[][] a", "", "len({x for row in a for x in row}) < 5", ["[[0,1,-1,2,-2]]"]),
    "bound5": (FIVE, "-32768 <= a, b, c, d, e <= 32767", WRAPPED + "(lambda x: (x + 32768) % 65536 - 32768)",
               ["[-1] [-32768]", "[-32768] [-1]"]),
    "difference must not be zero": ("int a, int b", POSITIVE, "a < 10 or a != b", ["10 10"]),
    "difference must not be small": ("int a, int b", POSITIVE, "a < 10 or not 1 <= abs(a - b) <= 4", ["10 6"]),
    "difference must not be one": ("int a, int b", POSITIVE, "a < 10 or abs(a - b) != 1", ["10 9"]),
}


def challenges(work: Path) -> None:
    for name, (parameters, rules, holds, smallest) in CHALLENGES.items():
        head = "def solution(%s): return " % ", ".join(part.split()[1] for part in parameters.split(","))
        signature = f"bool solution({parameters})"
        found = [stress(work, signature, rules, head + holds, head + "True", seed) for seed in SEEDS]
        # Which of bound5's lists are the empty ones does not matter.
        inputs = [" ".join(line for line in one.input.split("\n") if line != "[]") for one in found]
        others = sorted(set(inputs) - set(smallest))
        show(f"{name}: smallest, of 20 seeds", sum(one in smallest for one in inputs),
             f"median {statistics.median(one.seconds for one in found):.2f} s {others or ''}", at_least=18)
