"""damage.py TOOL FILE...: give the tool each file cut short, and with a byte changed."""

import subprocess
import sys

STEP = 23

for path in sys.argv[2:]:
    with open(path, "rb") as file:
        whole = file.read()
    for at in range(5, len(whole), STEP):
        changed = whole[:at] + bytes([whole[at] ^ 6]) + whole[at + 1 :]
        for data, statuses in (whole[:at], {1}), (changed, {0, 1}):
            command = [sys.argv[1], "--allow-unregistered-dialect"]
            run = subprocess.run(command, input=data, capture_output=True, check=False)
            assert run.returncode in statuses, (path, at, run.stderr)
            assert run.returncode == 0 or b"error: " in run.stderr, (path, at)
