"""Parsing, printing, loading and diagnostics."""

import contextlib
import pickle
import tempfile
import warnings
from pathlib import Path

import pith
from common import PROGRAM, Case, find, names

TOY = """
dialect toy;
enum Rounding { up, down }
type box(size: I64Attr) { format "`<` $size `>`"; }
op twice(input: I32) -> (result: I32) { traits Pure; format "$input attr-dict"; }
"""


class Sources(Case):
    def test_text_bytes_and_bytecode(self):
        data = PROGRAM.encode()
        for source in data, bytearray(data), memoryview(data), self.module.bytecode(), str(self.module):
            self.assertEqual(str(pith.parse(source)), str(self.module))

    def test_empty_text_is_no_file_name(self):
        for source in "", b"", bytearray():
            self.assertEqual(str(pith.parse(source, name="in.mlir")), str(pith.Module()))

    def test_paths(self):
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for name in "a.mlir", "-", "\udcff":
                Path(name).write_text(PROGRAM)
                self.assertEqual(str(pith.parse(Path(name))), str(self.module))
            self.assertEqual(pith.parse(Path("a.mlir")).body.first.position, ("a.mlir", 1, 1))
            self.assertRaisesRegex(pith.Error, "absent", pith.parse, Path("absent"))

    def test_flags(self):
        invalid = "func.func @f() -> i32 { return }"
        self.assertRaises(pith.Error, pith.parse, invalid)
        self.assertRaises(pith.Error, pith.parse(invalid, verify=False).verify)
        self.assertEqual(pith.parse("func.func private @f()", implicit_module=False).root.name, "func.func")
        self.assertEqual(names(pith.parse("my.op [odd]", allow_unknown_syntax=True).walk()), ["my.op"])

    def test_unregistered_dialects(self):
        self.assertRaises(pith.Error, pith.parse, '"my.op"() : () -> ()')
        context = pith.Context(allow_unregistered_dialects=True, threads=1)
        self.assertIs(pith.parse('"my.op"() : () -> ()', context).context, context)

    def test_wrong_arguments(self):
        self.assertRaises(TypeError, pith.parse, 3)
        self.assertRaises(TypeError, pith.parse, "", self.module)
        self.assertRaises(ValueError, pith.Context, threads=-1)

    def test_each_parse_has_its_own_context(self):
        self.assertIsNot(pith.parse("").context, pith.parse("").context)


class Printing(Case):
    def test_flags(self):
        self.assertIn('"func.func"', self.module.text(generic=True))
        self.assertIn('loc("in.mlir":2:10)', self.module.text(debug_info=True, local_scope=True))
        self.assertNotIn("arith", self.function.text(skip_regions=True))

    def test_repr(self):
        op = find(self.module, "arith.constant")
        self.assertEqual(repr(self.module), str(self.module))
        self.assertEqual(str(op), "%c1_i32 = arith.constant 1 : i32")
        self.assertEqual(repr(op), "<pith.Op arith.constant at in.mlir:2:10>")
        self.assertEqual(repr(op.result), "<pith.Value #0 of arith.constant at in.mlir:2:10: i32>")
        self.assertEqual(repr(self.entry), "<pith.Block in func.func at in.mlir:1:1>")

    def test_invalid_ir_prints_in_generic_form(self):
        self.entry.last.erase()
        self.assertIn('"func.func"', str(self.module))
        self.assertRaises(pith.Error, self.module.bytecode)

    def test_clone_is_apart(self):
        copy = self.module.clone()
        self.module.close()
        self.assertEqual(copy.call("f", 1, True), 2)


class Loading(Case):
    def test_dialect_and_rules_from_text(self):
        self.context.load_dialect(TOY)
        self.context.load_rules("lower: toy.twice(x) => arith.addi(x, x);", "lower-toy")
        module = pith.parse(
            "func.func @f(%x: i32) -> i32 { %0 = toy.twice %x return %0 : i32 }", self.context
        )
        self.assertEqual(module.call("f", 4), 8)
        module.run("builtin.module(lower-toy)")
        self.assertEqual(names(module.walk()), ["func.func", "arith.addi", "func.return"])

    def test_enums_and_declared_types(self):
        self.context.load_dialect(TOY)
        self.assertEqual(self.context.enum("toy.Rounding", "down").keyword("toy.Rounding"), "down")
        self.assertRaises(pith.Error, self.context.enum, "toy.Rounding", "sideways")
        box = self.context.make(pith.Kind.TYPE_DECLARED, "toy.box", items=[3])
        self.assertEqual((str(box), box.keys), ("!toy.box<3>", ("size",)))

    def test_dialect_from_a_file_or_a_folder(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "toy.dialect").write_text(TOY)
            by_file, by_folder = pith.Context(), pith.Context()
            by_file.load_dialect(Path(folder, "toy.dialect"))
            by_folder.add_dialect_path(folder)
            for context in by_file, by_folder:
                self.assertEqual(str(context.parse_attr("!toy.box<1>")), "!toy.box<1>")

    def test_mistakes_are_located(self):
        self.assertRaisesRegex(pith.Error, "^<dialect>:2:", self.context.load_dialect, "dialect a;\nop ;")
        self.assertRaisesRegex(pith.Error, "^<rules>:1:", self.context.load_rules, "a: =>", "a")


class Diagnostics(Case):
    def test_error_has_positions_and_notes(self):
        with self.assertRaises(pith.Error) as caught:
            pith.parse("func.func private @f()\nfunc.func private @f()", name="a.mlir")
        error, *_, note = caught.exception.diagnostics
        self.assertEqual((error.severity, error.position), ("error", ("a.mlir", 2, 1)))
        self.assertEqual((note.severity, note.position.line), ("note", 1))
        self.assertRegex(str(caught.exception), "(?s)^a.mlir:2:1: error: .*\na.mlir:1:1: note: ")
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).diagnostics[0], error)

    def test_errors_do_not_linger(self):
        self.assertRaises(pith.Error, self.context.parse_attr, "{oops")
        with self.assertRaises(pith.Error) as caught:
            self.function.fail("mine")
        self.assertEqual(str(caught.exception), "in.mlir:1:1: error: mine")

    def test_warning_points_at_the_caller(self):
        with self.assertWarnsRegex(pith.DiagnosticWarning, "^in.mlir:1:1: warning: mine$") as caught:
            self.function.warn("mine")
        self.assertEqual(caught.filename, __file__)

    def test_warning_as_error(self):
        with warnings.catch_warnings(action="error"):
            self.assertRaises(pith.DiagnosticWarning, self.function.warn, "mine")
            self.module.verify()


class OddNames(Case):
    def test_nul_is_refused_in_names(self):
        op, name = self.function, "a\0b"
        takers = [self.module.run, self.module.call, self.context.parse_attr, self.context.add_dialect_path]
        takers += [op.__getitem__, op.__delitem__, op.has_trait, op.warn, self.entry.build, self.entry.create]
        for take in takers:
            self.assertRaisesRegex(ValueError, "null", take, name)
        self.assertRaisesRegex(ValueError, "null", self.context.register_pass, name, print)
        self.assertRaisesRegex(ValueError, "null", self.entry.build, "arith.addi", **{name: 1})

    def test_strings_keep_any_bytes(self):
        self.function["my.tag"] = b"\0\xff"
        self.assertEqual(self.function["my.tag"].value, "\0\udcff")
        self.assertIn(r'"\00\FF"', str(self.module))

    def test_names_that_are_not_utf8(self):
        context = pith.Context(allow_unregistered_dialects=True)
        module = pith.parse(rb'"a.\FF"() {"\FE" = 1} : () -> () loc("\FD":1:1)', context)
        op = module.body.first
        self.assertEqual((op.name, op.position.file, op["\udcfe"].value), ("a.\udcff", "\udcfd", 1))
        self.assertEqual(module.body.create(op.name).name, op.name)
        self.assertEqual(names(pith.parse(str(module), context).walk()), [op.name] * 2)
        self.assertRaises(UnicodeEncodeError, op.has_trait, "\ud800")
