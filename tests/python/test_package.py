"""The installed package as a whole: its tools, its stubs and its manual."""

import doctest
import importlib.metadata
import importlib.util
import re
import subprocess
import sys
import sysconfig
import tempfile
import unittest
from pathlib import Path

import pith
from common import IS_SANITIZED, Case

HERE = Path(__file__).parent


class Package(Case):
    def test_version(self):
        self.assertEqual(pith.__version__, importlib.metadata.version("pith"))

    @unittest.skipIf(IS_SANITIZED, "that build keeps its symbols")
    def test_tools_are_stripped_binaries(self):
        for name in "opt", "run", "diff", "reduce", "import":
            tool = Path(sysconfig.get_path("scripts"), f"pith-{name}")
            self.assertEqual(tool.read_bytes()[:4], b"\x7fELF")
            self.assertNotIn(b".symtab\0", tool.read_bytes())
            self.assertEqual(subprocess.run([tool, "--help"], capture_output=True, check=False).returncode, 0)

    def test_prints_as_pith_opt_does(self):
        tool = Path(sysconfig.get_path("scripts"), "pith-opt")
        printed = subprocess.check_output([tool], input=self.module.bytecode())
        self.assertEqual(printed.decode().strip(), str(self.module).strip())

    @unittest.skipUnless(importlib.util.find_spec("mypy"), "needs mypy")
    def test_stubs_match(self):
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "mypy.stubtest", "pith._pith"]
            ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        self.assertEqual(ran.returncode, 0, ran.stdout + ran.stderr)

    def test_everything_has_a_docstring(self):
        classes = [pith.Context, pith.Module, pith.Op, pith.Region, pith.Block, pith.Value, pith.Attr]
        members = [member for owner in classes for name, member in vars(owner).items() if name[0] != "_"]
        self.assertEqual([item for item in [pith.parse, *classes, *members] if not item.__doc__], [])

    def test_manual(self):
        """The blocks marked `python` need JAX. Without it, a stored export stands in for them."""
        page = next(path for path in (HERE / "python.md", HERE / "../../docs/python.md") if path.exists())
        scope = {"text": (HERE / "export.mlir").read_text()}
        runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
        for language, code in re.findall(r"^```(pycon|python)\n(.*?)^```", page.read_text(), re.M | re.S):
            if language == "pycon":
                test = doctest.DocTestParser().get_doctest(code, scope, page.name, None, 0)
                runner.run(test, clear_globs=False)
                scope = test.globs
            elif importlib.util.find_spec("jax"):
                exec(code, scope)
        self.assertEqual(runner.failures, 0)
        self.assertGreater(runner.tries, 25)
