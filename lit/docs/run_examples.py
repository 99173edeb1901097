"""Run the `console` blocks of Markdown pages, and compare what they print.

In a block, a line that starts with `$ ` is a command, and the lines up to the next one are its
output, standard error included. `$ cat FILE` makes FILE from that output if it does not exist. A
line `...` stands for any lines. Each page runs in a folder of its own. A command of LLVM's
runs only where that is installed.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```console\n(.*?)^```", re.M | re.S)
STEP = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


def matches(shown: str, printed: str) -> bool:
    lines = shown.rstrip().splitlines()
    parts = [r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line) + r" *\n" for line in lines]
    text = printed.rstrip()
    return re.fullmatch("".join(parts), text + "\n" if text else "") is not None


def failure(command: str, shown: str, folder: Path) -> str | None:
    made = re.fullmatch(r"cat (\S+)", command)
    if made and not (folder / made[1]).exists():
        (folder / made[1]).write_text(shown)
        return None
    if command.startswith("mlir-") and not shutil.which(command.split()[0]):
        return None
    done = subprocess.run(
        ["bash", "-c", command], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        text=True, check=False,
    )
    return None if matches(shown, done.stdout) else f"$ {command}\n{done.stdout}"


def main() -> bool:
    count = failed = 0
    for page in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder:
            for block in BLOCK.findall(page.read_text()):
                for command, shown in STEP.findall(block):
                    count += 1
                    if report := failure(command, shown, Path(folder)):
                        failed += 1
                        print(f"{page.name} shows other output for\n{report}")
    print(f"{count} commands, {failed} differ")
    return failed > 0 or count == 0


sys.exit(main())
