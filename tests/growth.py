"""Checks that four times the input takes about four times the work.

Work is the number of instructions that Valgrind counts, so a busy machine changes nothing.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from shapes import SHAPES

MOST_GROWTH = 5

# A conversion of types, by a user's rules.
WIDEN = f"--rules={Path(__file__).parent / 'widen.rules'} --widen"
BUFFERIZE = "--one-shot-bufferize=bufferize-function-boundaries"

# A shape, and the flag that has most to do on it.
QUICK = [
    ("equal-ops", "--cse"),
    ("blocks", "--canonicalize"),
    ("one-exit", "--sccp"),
    ("call-chain", "--inline=default-pipeline="),
    ("call-chain", "--remove-dead-values"),
    ("two-dialects", "--group-by-dialect"),
    ("islands", "--executor-island-coarsening"),
    ("wide-fetch", "--executor-island-coarsening"),
    ("shared-island", "--executor-island-coarsening"),
    ("placed-ops", "--device-cluster-formation"),
    ("passthrough-ops", "--materialize-passthrough-op"),
    ("tf-ifs", "--region-control-flow-to-functional --functional-control-flow-to-regions"),
    ("nested-regions", "--canonicalize=top-down=false"),
    ("wide-definer", "--canonicalize"),
    ("wide-users", "--canonicalize=top-down=false"),
    ("wide-switch-one-target", "--canonicalize"),
    ("wide-switch", "--canonicalize=region-simplify=aggressive"),
    ("like-functions", "--duplicate-function-elimination"),
    ("like-nests", "--cse"),
    ("like-pairs", "--canonicalize=region-simplify=aggressive"),
    ("rewired-ifs", "--cse"),
    ("rerouted-functions", "--duplicate-function-elimination"),
    ("sizes-of-casts", "--verify-each"),
    ("wide-subscripts", "--verify-each"),
    ("wide-call", "--remove-unused-arguments"),
    ("wide-hlo-reduce", "--mlir-print-op-generic"),
    ("wide-forall", "--verify-each"),
    ("wide-reductions", "--verify-each"),
    ("wide-affine-parallel", "--verify-each"),
    ("wide-linalg-reduce", "--verify-each"),
    ("high-rank-vectors", "--verify-each"),
    ("high-rank-tensors", "--verify-each"),
    ("high-rank-memrefs", "--verify-each"),
    ("high-rank-linalg", "--verify-each"),
    ("affine-chain-stores", "--canonicalize"),
    ("affine-chain-calls", "--inline"),
    ("shifting-block-loop", "--sccp"),
    ("shifting-for", "--sccp"),
    ("shifting-while", "--sccp"),
    ("shifting-calls", "--sccp"),
    ("many-loops", "--convert-scf-to-cf"),
    ("nested-ifs", "--convert-scf-to-cf"),
    ("nested-loops", "--convert-scf-to-cf"),
    ("nested-affine-loops", "--lower-affine"),
    ("chain-of-views", "--expand-strided-metadata"),
    ("chain-of-views", "--fold-memref-alias-ops"),
    ("loads-and-stores", "--mem2reg"),
    ("variables-backwards", "--mem2reg"),
    ("wide-if", "--canonicalize"),
    ("wide-while", "--canonicalize"),
    ("wide-linalg", "--canonicalize"),
    ("high-rank", "--verify-each"),
    ("updates", BUFFERIZE),
    ("updates-of-slices", BUFFERIZE),
    ("selected-tensors", BUFFERIZE),
    ("wide-tensor-loop", BUFFERIZE),
    ("call-chain", WIDEN),
    ("blocks", WIDEN),
    ("many-loops", WIDEN),
    ("nested-loops", WIDEN),
]


def instructions(tool: str, text: str, flag: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        command = ["valgrind", "--tool=cachegrind", "--cache-sim=no",
                   f"--cachegrind-out-file={folder}/counts",
                   tool, "--allow-unregistered-dialect", "--mlir-disable-threading", "-o", os.devnull,
                   *re.split(" (?=--)", flag)]
        run = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    count = re.search(r"I +refs: +([\d,]+)", run.stderr)
    if run.returncode or not count:
        sys.exit(f"{' '.join(command)} failed:\n{run.stderr[:2000]}")
    return int(count[1].replace(",", ""))


def growth(tool: str, size: int, case: tuple[str, str]) -> float:
    shape, flag = case
    small, large = (instructions(tool, SHAPES[shape](n), flag) for n in (size, 4 * size))
    return large / small


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default="build/pith-opt")
    parser.add_argument("--size", type=int, default=1000, help="of the smaller input")
    parser.add_argument("--every-shape", metavar="FLAG", help="try this flag, as in --every-shape=--cse")
    options = parser.parse_args()
    cases = [(shape, options.every_shape) for shape in SHAPES] if options.every_shape else QUICK
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        factors = list(pool.map(partial(growth, options.tool, options.size), cases))
    for (shape, flag), factor in zip(cases, factors, strict=True):
        if factor > MOST_GROWTH:
            print(f"{shape} {flag}: 4 times the input takes {factor:.1f} times the work")
    print(f"growth: {len(cases)} cases, at most {max(factors):.1f} times the work for 4 times the input")
    return int(max(factors) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
