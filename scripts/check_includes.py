"""Checks that each folder includes only its own headers and those of the folders before it."""

import re
import sys
from pathlib import Path

# docs/architecture.md says what each holds.
FOLDERS = [
    *("ir/support", "ir/numbers", "ir/terms", "ir/ops", "ir/expr", "ir/traits", "ir/verify"),
    *("ir/run", "grammar/format", "grammar/print", "grammar/parse", "grammar/bytecode"),
    "language",
    *("passes/analysis", "passes/rewrite", "passes/bufferize", "passes/execute"),
    *("passes/manager", "passes/general"),
    *("passes/lower", "passes/hlo", "passes/tf", "dialects/common", "dialects", "api", "driver"),
    "tools",
]
FOR_TOOLS = ("api/pith.h", "ir/support/upstream.h")  # the second is only a list of names
TOKEN_NUMBERS = "grammar/parse/mlir.h"  # lemon writes it, and it holds nothing but numbers


def rank(path: Path) -> int:
    for index, folder in enumerate(FOLDERS):
        if path.is_relative_to(folder):
            return index
    sys.exit(f"{path}: error: this file is in no folder that {__file__} lists")


def may_include(source: Path, header: Path) -> bool:
    if source.is_relative_to("tools"):
        return header.is_relative_to("tools") or str(header) in FOR_TOOLS
    if source.is_relative_to("api/python"):
        return header.is_relative_to("api/python") or header == Path("api/pith.h")
    if source.parent.parent == header.parent.parent == Path("dialects"):
        return header.parent in (source.parent, Path("dialects/common"))
    return str(header) == TOKEN_NUMBERS or rank(header) <= rank(source)


def main() -> int:
    rooms = sorted({Path(folder).parts[0] for folder in FOLDERS})
    sources = (path for room in rooms for path in sorted(Path(room).rglob("*")))
    failed = False
    for source in (path for path in sources if path.suffix in (".c", ".h", ".y", ".re")):
        for number, line in enumerate(source.read_text().splitlines(), 1):
            match = re.match(r'\s*#include "(.*)"', line)
            if match and not may_include(source, Path(match[1])):
                print(f"{source}:{number}: error: this folder may not include {match[1]}")
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
