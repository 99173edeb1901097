"""What the tests share."""

import os
import subprocess
import sys
import textwrap
import unittest

import pith

IS_SANITIZED = "asan" in os.environ.get("LD_PRELOAD", "")

PROGRAM = """\
func.func @f(%x: i32, %c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %0 = scf.if %c -> i32 {
    %1 = arith.addi %x, %one : i32
    scf.yield %1 : i32
  } else {
    scf.yield %x : i32
  }
  %dead = arith.muli %x, %x : i32
  %2 = call @g(%0) : (i32) -> i32
  return %2 : i32
}
func.func private @g(%x: i32) -> i32 {
  return %x : i32
}
"""


def find(scope, name):
    return next(op for op in scope.walk() if op.name == name)


def names(ops):
    return [op.name for op in ops]


def run_as_pass(module, function, anchor="func.func"):
    name = f"pass-{id(function)}"
    module.context.register_pass(name, function)
    module.run(f"builtin.module({anchor}({name}))" if anchor else f"builtin.module({name})")


class Case(unittest.TestCase):
    def setUp(self):
        self.module = pith.parse(PROGRAM, name="in.mlir")
        self.context = self.module.context
        self.function = self.module.body.first
        self.entry = self.function["body"].blocks[0]

    def output_of(self, code):
        """Runs the code in another interpreter, which must end well and quietly."""
        command = [sys.executable, "-B", "-c", "import pith\n" + textwrap.dedent(code)]
        ran = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
        self.assertEqual((ran.returncode, ran.stderr), (0, ""))
        return ran.stdout
