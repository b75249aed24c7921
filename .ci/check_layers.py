"""Fails if an include points up or across the layers of harness/, or if an upper layer knows a package format."""
import re
import sys
from pathlib import Path

LAYERS = [["support"], ["sandbox", "value"], ["task"], ["language", "inputs"], ["problem"], ["execute"],
          ["remote", "judge"], ["sweep"], ["report"], ["similarity"], ["verify", "gradebook", "practice", "importer"],
          ["hosting"], ["web"], ["cli"]]
HEIGHTS = {folder: height for height, folders in enumerate(LAYERS) for folder in folders}
FORMAT_NAMES = re.compile(r'"problem/formats/|\.format\.|(?i:legacy|domjudge|polygon|dmoj)')


def faults(harness: Path) -> list[str]:
    found = []
    for file in sorted(harness.glob("*/**/*.[ch]pp")):
        own, text = file.relative_to(harness).parts[0], file.read_text()
        for other in re.findall(r'^#include "([^"/]+)/', text, re.MULTILINE):
            if other != own and HEIGHTS.get(other, len(LAYERS)) >= HEIGHTS[own]:
                found.append(f"{file}: {own}/ may not include {other}/")
        # The user names the format that `export` is to write.
        if HEIGHTS[own] > HEIGHTS["execute"] and "export" not in file.name and (name := FORMAT_NAMES.search(text)):
            found.append(f"{file}: only problem/ may know a package format, but this has `{name[0]}`")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1] if len(sys.argv) > 1 else "harness"))) or None)
