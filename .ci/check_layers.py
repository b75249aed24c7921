"""Fails if an include points up or across the layers of harness/, if an upper layer knows a package format, or if
two headers define a type of one name, which links and then crashes."""
import re
import sys
from pathlib import Path

LAYERS = [["support"], ["sandbox", "value"], ["task"], ["language", "inputs", "query"], ["problem"],
          ["execute"], ["remote", "judge"], ["sweep"], ["diagnose", "report"], ["similarity"],
          ["verify", "gradebook", "practice", "importer"], ["hosting", "library"], ["replay", "web"],
          ["cli", "packaging"]]
HEIGHTS = {folder: height for height, folders in enumerate(LAYERS) for folder in folders}
FORMAT_NAMES = re.compile(r'"problem/formats/|\.format\.|(?i:legacy|domjudge|polygon|dmoj)')


def faults(harness: Path) -> list[str]:
    found = []
    homes: dict[tuple[str, str], Path] = {}
    for file in sorted(harness.glob("*/**/*.[ch]pp")):
        own, text = file.relative_to(harness).parts[0], file.read_text()
        for other in re.findall(r'^#include "([^"/]+)/', text, re.MULTILINE):
            if other != own and HEIGHTS.get(other, len(LAYERS)) >= HEIGHTS[own]:
                found.append(f"{file}: {own}/ may not include {other}/")
        space = re.search(r"^namespace (\S+) \{", text, re.MULTILINE)
        for kind in re.findall(r"^(?:struct|class|enum class) (\w+) [:{]", text, re.MULTILINE):
            if space and file.suffix == ".hpp" and homes.setdefault((space[1], kind), file) != file:
                found.append(f"{file}: {homes[space[1], kind]} defines {kind} too")
        # The user names the format that `export` is to write.
        if HEIGHTS[own] > HEIGHTS["execute"] and "export" not in file.name and (name := FORMAT_NAMES.search(text)):
            found.append(f"{file}: only problem/ may know a package format, but this has `{name[0]}`")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1] if len(sys.argv) > 1 else "harness"))) or None)
