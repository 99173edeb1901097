"""Time the Python package, beside jaxlib's bindings if those can be imported, and print a table.

Each time is the best of several runs. FILE is a large StableHLO module, as text or compressed by xz.
"""

import argparse
import importlib
import importlib.util
import lzma
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pith

numpy: Any = importlib.import_module("numpy")

SMALL = """func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = stablehlo.add %x, %x : tensor<?xf32>
  return %0 : tensor<?xf32>
}"""
SCALAR = "func.func @f(%x: i32) -> i32 { return %x : i32 }"

Work = Callable[[], object]


def best_time(work: Work, runs: int) -> float:
    """Short work is repeated for 20 ms in each run. Freeing the last result is not timed."""
    times = []
    for _ in range(runs):
        start, count, kept = time.perf_counter(), 0, None
        while (elapsed := time.perf_counter() - start) < 0.02 or not count:
            kept = work()
            count += 1
        times.append(elapsed / count)
        del kept
    return min(times)


def pith_work(text: str) -> dict[str, Work]:
    large, small, scalar, built = (pith.parse(source) for source in (text, SMALL, SCALAR, SCALAR))
    end = list(built.walk())[-1]
    x, data = end.operands[0], numpy.arange(1 << 20, dtype="f4")

    def parse_alone(_: object = None) -> pith.Module:
        return pith.parse(text, pith.Context(threads=1))

    return {
        "Parse and verify the file": lambda: pith.parse(text),
        "The same with `threads=1`": parse_alone,
        "That twice at once, on two Python threads": lambda: list(
            ThreadPoolExecutor(2).map(parse_alone, "ab")
        ),
        "Walk its ops and read their names": lambda: [op.name for op in large.walk()],
        "Print it": lambda: str(large),
        "Parse a function of two ops, in a new context": lambda: pith.parse(SMALL),
        "The same in a shared context": lambda: pith.parse(SMALL, small.context),
        "Build an `arith.addi`": lambda: end.build_before("arith.addi", lhs=x, rhs=x),
        "`call` on an integer": lambda: scalar.call("f", 1),
        "`call` of an addition on 4 floats": lambda: small.call("main", data[:4]),
        "The same on 1,048,576": lambda: small.call("main", data),
    }


def jaxlib_work(text: str) -> dict[str, Work]:
    ir = importlib.import_module("jaxlib.mlir.ir")
    arith = importlib.import_module("jaxlib.mlir.dialects.arith")
    make_context = importlib.import_module("jax.interpreters.mlir").make_ir_context
    context = make_context()
    large, built = ir.Module.parse(text, context), ir.Module.parse(SCALAR, context)
    entry = built.body.operations[0].regions[0].blocks[0]
    x, place, location = (
        entry.arguments[0],
        ir.InsertionPoint(entry.operations[0]),
        ir.Location.unknown(context),
    )

    def walk() -> list[str]:
        names, advance = [], ir.WalkResult.ADVANCE

        def visit(op: Any) -> object:
            names.append(op.name)
            return advance

        large.operation.walk(visit)
        return names

    return {
        "Parse and verify the file": lambda: ir.Module.parse(text, make_context()),
        "Walk its ops and read their names": walk,
        "Print it": lambda: str(large),
        "Parse a function of two ops, in a new context": lambda: ir.Module.parse(SMALL, make_context()),
        "The same in a shared context": lambda: ir.Module.parse(SMALL, context),
        # Nothing else keeps this module alive.
        "Build an `arith.addi`": lambda: (built, arith.AddIOp(x, x, loc=location, ip=place)),
    }


def shown(seconds: float) -> str:
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.3g} µs"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--runs", type=int, default=9)
    arguments = parser.parse_args()
    data = arguments.file.read_bytes()
    text = (lzma.decompress(data) if arguments.file.suffix == ".xz" else data).decode()
    theirs = jaxlib_work(text) if importlib.util.find_spec("jax") else {}
    print(f"{len(text) / 1e6:.1f} MB, {sum(1 for _ in pith.parse(text).walk()):,} ops\n")
    print("| Work | pith | jaxlib | Speed-up |\n|---|--:|--:|--:|")
    for name, work in pith_work(text).items():
        ours = best_time(work, arguments.runs)
        other = best_time(theirs[name], arguments.runs) if name in theirs else None
        beside = f"{shown(other)} | {other / ours:.1f}" if other else "|"
        print(f"| {name} | {shown(ours)} | {beside} |")


if __name__ == "__main__":
    main()
