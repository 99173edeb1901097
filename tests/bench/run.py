#!/usr/bin/env python3
"""Time pith on generated inputs, beside mlir-opt if that is installed, and print a table.

Times are the best of several runs. The outputs of all runs of a row must be the same bytes.
Each tool writes bytecode in its own way, so that is compared as the last tool prints it.
"""

import argparse
import hashlib
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import inputs
import programs

ONE_THREAD = "--mlir-disable-threading"
UNREGISTERED = "--allow-unregistered-dialect"
BYTECODE = "--emit-bytecode"
TO_LLVM = (
    "--convert-linalg-to-loops", "--expand-strided-metadata", "--lower-affine", "--convert-scf-to-cf",
    "--convert-to-llvm", "--reconcile-unrealized-casts",
)
NESTED_TO_LLVM = f"--pass-pipeline=builtin.module(builtin.module({','.join(flag[2:] for flag in TO_LLVM)}))"


class Workload(NamedTuple):
    generate: Callable[[Random, int], inputs.Lines]
    size: int
    flags: tuple[str, ...] = ()
    reads_bytecode: bool = False  # As the last tool writes it.
    alone: bool = False  # mlir-opt cannot do this work, so the row stays out of the summary.
    program: str = ""  # Another of pith's tools to time instead.


WORKLOADS = {
    "startup": Workload(inputs.kernels, 1),
    "functions": Workload(inputs.kernels, 2500),
    "one-function": Workload(inputs.one_kernel, 200000),
    "generic": Workload(inputs.networks, 1200, (UNREGISTERED,)),
    "locations": Workload(inputs.networks, 1200, (UNREGISTERED, "--mlir-print-debuginfo")),
    "decimal-data": Workload(inputs.decimal_tables, 120),
    "hex-data": Workload(inputs.hex_tables, 1500),
    "resources": Workload(inputs.weighted_kernels, 2500),
    "string-data": Workload(inputs.vocabulary, 400000, (UNREGISTERED,)),
    "cse": Workload(inputs.kernels, 2500, ("--cse",)),
    "canonicalize": Workload(inputs.kernels, 2500, ("--canonicalize",)),
    "inline": Workload(inputs.call_trees, 1000, ("--inline=default-pipeline=",)),
    "symbol-dce": Workload(inputs.call_trees, 2000, ("--symbol-dce",)),
    "varied": Workload(programs.varied, 7000, (UNREGISTERED,)),
    "tiles": Workload(inputs.tiles, 6000),
    "tf-graph": Workload(inputs.graphs, 150, (UNREGISTERED, "--mlir-print-op-generic")),
    "to-llvm": Workload(
        partial(programs.functions, groups="scalar memref affine linalg-on-memrefs"), 400, TO_LLVM
    ),
    "modules": Workload(
        partial(programs.modules, groups="scalar memref affine linalg-on-memrefs"), 400, (NESTED_TO_LLVM,)
    ),
    "bufferize": Workload(
        partial(programs.functions, groups="tensor linalg"), 800,
        ("--one-shot-bufferize=bufferize-function-boundaries",),
    ),
    "vectors": Workload(
        partial(programs.functions, groups="vector", largest=8), 500,
        ("--convert-vector-to-scf", "--convert-vector-to-llvm"),
    ),
    "bytecode-in": Workload(inputs.kernels, 2500, reads_bytecode=True),
    "bytecode-out": Workload(inputs.kernels, 2500, (BYTECODE,)),
    "tf-pipeline": Workload(inputs.graphs, 150, ("--tf-standard-pipeline",), alone=True),
    "interpreter": Workload(inputs.collatz, 100000, alone=True, program="pith-run"),
}


class Result(NamedTuple):
    milliseconds: float
    megabytes: float
    digest: bytes


def peak_megabytes(command: list[str], report: Path) -> float:
    """GNU time measures it, because a direct child would start with the peak of this process."""
    if not shutil.which("time"):
        return math.nan
    subprocess.run(["time", "-f%M", "-o", str(report), *command], check=True)
    return int(report.read_text()) * 1024 / 1e6


def measure(command: list[str], output: Path, runs: int, printer: str) -> Result:
    command = [*command, "-o", str(output)]
    best = math.inf
    for _ in range(runs):
        output.unlink(missing_ok=True)
        start = time.perf_counter()
        _, status = os.waitpid(os.posix_spawnp(command[0], command, os.environ), 0)
        best = min(best, time.perf_counter() - start)
        if status:
            sys.exit(f"error: this failed: {' '.join(command)}")
    text = subprocess.check_output([printer, output]) if BYTECODE in command else output.read_bytes()
    digest = hashlib.sha256(text).digest()
    return Result(best * 1e3, peak_megabytes(command, output.with_suffix(".peak")), digest)


def write_input(workload: Workload, scale: float, path: Path) -> None:
    with path.open("w") as file:
        for line in workload.generate(Random(0), math.ceil(workload.size * scale)):
            print(line, file=file)


def print_row(name: str, cells: list[str]) -> None:
    print(f"| {name:12} | " + " | ".join(f"{cell:>12}" for cell in cells) + " |", flush=True)


def run_workload(name: str, options: argparse.Namespace, folder: Path) -> float | None:
    """Prints its row, and returns the peer's best time over pith's if the peer took part."""
    workload, source = WORKLOADS[name], folder / "input.mlir"
    tool = os.path.join(os.path.dirname(options.tool), workload.program) if workload.program else options.tool
    tools = [tool, options.peer] if options.peer and not workload.alone else [tool]
    write_input(workload, options.scale, source)
    if workload.reads_bytecode:
        subprocess.run([tools[-1], BYTECODE, source, "-o", folder / "input.mlirbc"], check=True)
        source = folder / "input.mlirbc"
    commands = [command for tool in tools for command in ([tool, ONE_THREAD], [tool])]
    arguments, output = [*workload.flags, str(source)], folder / "output.mlir"
    results = [measure(command + arguments, output, options.runs, tools[-1]) for command in commands]
    if len({result.digest for result in results}) > 1:
        sys.exit(f"error: the outputs for {name} differ")
    figures = [source.stat().st_size / 1e6]
    for alone, together in zip(results[::2], results[1::2], strict=True):
        figures += [alone.milliseconds, together.milliseconds, together.megabytes]
    if len(tools) > 1:
        figures.append(min(result.milliseconds for result in results[2:]) / results[1].milliseconds)
    blanks = [""] * 4 if options.peer and workload.alone else []
    print_row(name, [f"{figure:.1f}" for figure in figures] + blanks)
    return figures[-1] if len(tools) > 1 else None


def print_summary(speedups: dict[str, float]) -> None:
    worst, best = (pick(speedups, key=speedups.__getitem__) for pick in (min, max))
    print(
        f"\nSpeed-up without startup: from {speedups[worst]:.1f} ({worst}) to {speedups[best]:.1f}"
        f" ({best}), with a geometric mean of {statistics.geometric_mean(speedups.values()):.1f}"
    )


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default="build/pith-opt", help="pith-opt, with pith-run beside it")
    parser.add_argument("--peer", default=shutil.which("mlir-opt-22"), help="mlir-opt 22; '' for none")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--scale", type=float, default=1, help="a factor for the size of the inputs")
    parser.add_argument("workloads", nargs="*", help=", ".join(WORKLOADS))
    options = parser.parse_args()
    if options.runs < 1 or options.scale <= 0:
        parser.error("--runs and --scale must be positive")
    for name in set(options.workloads) - set(WORKLOADS):
        parser.error(f"there is no workload '{name}'")
    for tool in (options.tool, options.peer):
        if tool and not shutil.which(tool):
            parser.error(f"cannot run '{tool}'")
    return options


def main() -> None:
    options = parse_options()
    headings = ["Input MB", "pith 1 ms", "pith all ms", "pith MB"]
    if options.peer:
        headings += ["mlir 1 ms", "mlir all ms", "mlir MB", "Speed-up"]
    print(f"Wall time with 1 thread and with all {len(os.sched_getaffinity(0))}, and peak memory.\n")
    print_row("Workload", headings)
    print_row("-" * 12, ["-" * 11 + ":"] * len(headings))
    with tempfile.TemporaryDirectory() as folder:
        names = options.workloads or WORKLOADS
        rows = {name: run_workload(name, options, Path(folder)) for name in names}
    if speedups := {name: speedup for name, speedup in rows.items() if speedup and name != "startup"}:
        print_summary(speedups)


if __name__ == "__main__":
    main()
