"""Fails if an include points up or across the layers of harness/."""
import re
import sys
from pathlib import Path

LAYERS = [["support"], ["sandbox"], ["language"], ["inputs"], ["problem"], ["execute"], ["remote", "judge"],
          ["sweep"], ["report"], ["similarity"], ["verify", "gradebook", "practice", "importer"], ["hosting"], ["web"],
          ["cli"]]
HEIGHTS = {folder: height for height, folders in enumerate(LAYERS) for folder in folders}


def wrong_includes(harness: Path) -> list[str]:
    found = []
    for file in sorted(harness.glob("*/**/*.[ch]pp")):
        own = file.relative_to(harness).parts[0]
        for other in re.findall(r'^#include "([^"/]+)/', file.read_text(), re.MULTILINE):
            if other != own and HEIGHTS.get(other, len(LAYERS)) >= HEIGHTS[own]:
                found.append(f"{file}: {own}/ may not include {other}/")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(wrong_includes(Path(sys.argv[1] if len(sys.argv) > 1 else "harness"))) or None)
