"""C and C++ compute as on the sites' x86 machines, also on ARM."""
import pytest
from driving import grade, package, write

START = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); "


@pytest.mark.parametrize("extension", ["c", "cpp"])
@pytest.mark.parametrize("body, answer, verdict", [
    ('char small = n; printf("%d", small);', -1, "AC"),
    # A fused multiply-add would not round the product, and would leave 2^-54.
    ('double tenth = -0.1 * n; printf("%d", tenth * 10 + n == 0);', 1, "AC"),
    ('printf("%d", 7 / (n + 1));', 0, "RTE"),
], ids=["signed char", "rounded product", "division by zero"])
def test_a_program_gets_the_verdict_of_x86(tmp_path, extension, body, answer, verdict):
    problem = package(tmp_path / "p", {"secret/1": (-1, answer)})
    assert grade(problem, write(tmp_path / f"a.{extension}", START + body + " }"))["verdict"] == verdict
