"""Pipelines, and passes in Python."""

import warnings

import pith
from common import PROGRAM, Case, find, names, run_as_pass


class Pipelines(Case):
    def test_a_mistake_in_the_pipeline_keeps_the_module(self):
        for pipeline in (
            "builtin.module(cze)",
            "builtin.module(cse",
            "builtin.module(cse{a=1})",
            "func.func(cse)",
        ):
            self.assertRaises(pith.Error, self.module.run, pipeline)
        self.assertEqual(self.module.call("f", 1, True), 2)

    def test_invalid_ir_keeps_the_module(self):
        copy = self.function.clone(self.module.body)
        self.assertRaisesRegex(pith.Error, "redefinition", self.module.run, "builtin.module(cse)")
        copy.erase()
        self.module.run("builtin.module(cse)")

    def test_a_failed_pass_closes_the_module(self):
        self.context.load_rules(
            "a: arith.addi(x, y) => arith.subi(x, y); b: arith.subi(x, y) => arith.addi(x, y);", "loop"
        )
        self.assertRaises(pith.Error, self.module.run, "builtin.module(loop)")
        self.assertRaisesRegex(pith.HandleError, "a pass failed", str, self.module)
        self.assertEqual(pith.parse(PROGRAM, self.context).call("g", 1), 1)

    def test_handles_last_through_passes(self):
        square = find(self.module, "arith.muli")
        self.module.run("builtin.module(canonicalize)")
        self.assertEqual((square.exists, self.function.exists), (False, True))

    def test_checked(self):
        checks = self.module.run_checked("builtin.module(canonicalize)")
        self.assertEqual((checks.checked, checks.unchecked), (1, 0))
        self.context.load_rules("wrong: arith.addi(x, y) => arith.subi(x, y);", "wrong")
        self.assertRaisesRegex(pith.Error, "wrong", self.module.run_checked, "builtin.module(wrong)")


class Passes(Case):
    def test_edits_each_root(self):
        run_as_pass(self.module, lambda module: module.root.__setitem__("my.size", len(module.body.ops)))
        self.assertEqual([op["my.size"].value for op in self.module.body], [5, 1])

    def test_options(self):
        seen, defaults = [], {"a-b": True, "n": 3, "s": "x y", "l": ["p,q", ""]}
        self.context.register_pass("p", lambda _, **options: seen.append(options), options=defaults)
        self.module.run("builtin.module(p, p{a-b=false n=-1 s=z l=1,2})")
        self.assertEqual(seen[0], {"a_b": True, "n": 3, "s": "x y", "l": ["p,q", ""]})
        self.assertEqual(seen[1], {"a_b": False, "n": -1, "s": "z", "l": ["1", "2"]})

    def test_wrong_registrations(self):
        self.assertRaises(pith.Error, self.context.register_pass, "cse", print)
        self.assertRaises(TypeError, self.context.register_pass, "p", 1)
        self.assertRaises(TypeError, self.context.register_pass, "p", print, options={"a": 1.5})
        self.context.register_pass("p", print, anchor="func.func")
        self.assertRaises(pith.Error, self.module.run, "builtin.module(p)")

    def test_exception_comes_out_at_once(self):
        for error in KeyError("mine"), KeyboardInterrupt(), StopIteration():
            calls = []

            def fail(_, calls=calls, error=error):
                calls.append(error)
                raise error

            module = pith.parse(PROGRAM)
            with self.assertRaises(type(error)) as caught:
                run_as_pass(module, fail)
            self.assertEqual(calls, [caught.exception])
            self.assertTrue(module.closed)

    def test_a_caught_error_still_fails_the_pass(self):
        def swallow(module):
            self.assertRaises(pith.Error, module.root.fail, "mine")

        self.assertRaisesRegex(pith.Error, "^in.mlir:1:1: error: mine", run_as_pass, self.module, swallow)
        self.assertTrue(self.module.closed)

    def test_invalid_result(self):
        self.assertRaisesRegex(
            pith.Error, "invalid IR", run_as_pass, self.module, lambda m: m.body.last.erase()
        )

    def test_warnings_come_once(self):
        with warnings.catch_warnings(record=True, action="always") as caught:
            run_as_pass(self.module, lambda module: module.root.warn("mine"))
        self.assertEqual([item.message.diagnostics[0].position.line for item in caught], [1, 13])

    def test_handles_end_with_the_pass(self):
        kept = []
        run_as_pass(
            self.module,
            lambda module: kept.append((module, module.root, module.walk(), module.root["sym_name"])),
        )
        module, root, walk, attr = kept[0]
        for use in module.verify, root.erase, walk.__next__:
            self.assertRaisesRegex(pith.HandleError, "until the pass returns", use)
        self.assertEqual(attr.value, "f")

    def test_what_is_around_the_root_is_only_read(self):
        seen = []

        def read(module):
            if callee := module.root.next:
                seen.append((callee["sym_name"].value, names(callee.walk()), "func.return" in str(callee)))

        run_as_pass(self.module, read)
        self.assertEqual(seen, [("g", ["func.return"], True)])
        self.assertRaises(
            pith.Error, run_as_pass, self.module, lambda module: module.root.parent.__setitem__("a.b", 1)
        )

    def test_what_a_pass_cannot_do(self):
        def misbehave(module):
            outer = [self.module.close, self.module.verify, self.function.erase, self.module.walk]
            for use in *outer, self.context.close:
                self.assertRaises(pith.HandleError, use)
            self.assertRaises(pith.HandleError, self.module.run, "builtin.module(cse)")
            self.assertRaises(pith.HandleError, self.context.load_dialect, "dialect a;")
            self.assertRaises(pith.HandleError, self.context.load_rules, "", "a")
            self.assertRaises(pith.HandleError, self.context.register_pass, "a", print)
            self.assertRaises(pith.HandleError, module.body.first.move, self.entry)
            self.assertEqual(repr(self.module), "<running pith.Module>")
            module.close()

        run_as_pass(self.module, misbehave)
        self.assertEqual(self.module.call("f", 1, True), 2)

    def test_other_modules_of_the_context(self):
        others = []

        def use_others(module):
            dropped, kept = pith.parse(PROGRAM, module.context), pith.parse(PROGRAM, module.context)
            dropped.close()
            kept.run("builtin.module(inline)")
            others.append(kept)

        run_as_pass(self.module, use_others)
        self.assertEqual([other.call("f", 1, True) for other in others], [2, 2])

    def test_modules_outlive_a_pass_that_fails(self):
        made = []

        def make(module):
            made.extend([module.clone(), pith.parse(PROGRAM, module.context)])
            self.assertRaises(pith.Error, module.root.fail, "mine")

        self.assertRaises(pith.Error, run_as_pass, self.module, make)
        self.assertEqual(
            [str(module).split("(")[0] for module in made],
            ["func.func @f", "module {\n  func.func @f", "func.func private @g", "module {\n  func.func @f"],
        )
        self.assertEqual(made[2].call("g", 3), 3)

    def test_lookup_finds_a_callee(self):
        seen = []

        def read(module):
            for op in module.walk():
                if op.name == "func.call":
                    seen.append(names(op.lookup(op["callee"]).walk()))

        run_as_pass(self.module, read)
        self.assertEqual(seen, [["func.return"]])

    def test_a_message_is_no_lack_of_memory(self):
        self.assertRaisesRegex(pith.Error, "out of memory", self.function.fail, "out of memory")

    def test_nested_pipeline_and_call(self):
        def nest(module):
            module.run("builtin.module(canonicalize)")
            self.assertEqual(module.call("f", 1, True), 2)

        run_as_pass(self.module, nest, anchor=None)
        self.assertNotIn("arith.muli", str(self.module))

    def test_endless_nesting(self):
        self.context.register_pass("again", lambda module: module.run("builtin.module(again)"))
        self.assertRaises(RecursionError, self.module.run, "builtin.module(again)")

    def test_inside_a_pass_that_uses_threads(self):
        body = "%0 = arith.addi %x, %x : i32\n" + "arith.addi %0, %0 : i32\n" * 500 + "return"
        module = pith.parse(
            "".join(f"func.func @f{i}(%x: i32) {{{body}}}" for i in range(100)), pith.Context(threads=4)
        )
        seen = set()
        module.context.register_pass("note", lambda inner: seen.add(inner.root["sym_name"].value))
        for pipeline in "func.func(note)", "inline{default-pipeline=note}":
            seen.clear()
            module.run(f"builtin.module({pipeline})")
            self.assertEqual(len(seen), 100)
