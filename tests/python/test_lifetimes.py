"""No order of erasing, closing and collecting may leave a handle that crashes."""

import contextlib
import copy
import gc
import itertools
import pickle
import random
import unittest
import warnings
import weakref

import pith
from common import IS_SANITIZED, PROGRAM, Case, find

# These say something about a handle without reading the IR.
ALWAYS_THERE = {"module", "exists", "context", "closed", "close"}
SEEDS = 20


def members(handle):
    return [name for name in dir(handle) if name[0] != "_" and name not in ALWAYS_THERE]


def use(handle, name, *arguments):
    member = getattr(handle, name)
    return member(*arguments) if callable(member) else member


class Stale(Case):
    def assert_refuses_all(self, handle):
        """Each member must raise HandleError for some arguments, and succeed for none."""
        other = pith.parse(PROGRAM).body.first
        choices = [(), (0,), ("i32",), (other,), (0, other), (0, []), ("i1", "i1"), ("i1", print)]
        for name in members(handle):
            errors = set()
            for arguments in choices:
                with self.assertRaises((TypeError, pith.HandleError), msg=name) as caught:
                    use(handle, name, *arguments)
                errors.add(type(caught.exception))
            self.assertIn(pith.HandleError, errors, name)
        self.assertRegex(repr(handle), "closed|erased|pith.Context")

    def handles(self):
        add = find(self.module, "arith.addi")
        return [self.function, self.entry, self.entry.region, self.entry.arguments[0], add, add.result]

    def test_erased_op_and_all_inside(self):
        handles = self.handles()
        self.function.erase()
        for handle in handles:
            self.assert_refuses_all(handle)
            self.assertFalse(handle.exists)

    def test_erased_block_and_argument(self):
        block = self.entry.region.add_block("i1", "i8")
        first, second = block.arguments
        block.erase_argument(0)
        self.assert_refuses_all(first)
        self.assertEqual(second.index, 0)
        self.assertRaises(pith.HandleError, self.entry.last.set_operand, 0, first)
        block.erase()
        self.assert_refuses_all(block)
        self.assert_refuses_all(second)

    def test_closed_module(self):
        handles, walk, attr = self.handles(), self.module.walk(), self.function["sym_name"]
        with self.module:
            next(walk)
        self.module.close()
        for handle in self.module, *handles:
            self.assert_refuses_all(handle)
        self.assertRaises(pith.HandleError, next, walk)
        self.assertEqual(attr.value, "f")

    def test_closed_context(self):
        handles = [*self.handles(), self.function["sym_name"]]
        with self.context:
            pass
        self.context.close()
        self.module.close()
        for handle in self.context, self.module, *handles:
            self.assert_refuses_all(handle)
        self.assertRaises(pith.HandleError, pith.parse, "", self.context)
        self.assertTrue(self.module.closed and self.context.closed)

    def test_two_modules(self):
        for other in self.module.clone(), pith.parse(PROGRAM):
            value = find(other, "arith.constant").result
            self.assertRaises(pith.HandleError, self.entry.last.set_operand, 0, value)
            self.assertRaises(pith.HandleError, self.entry.build, "arith.addi", lhs=value, rhs=value)
            self.assertRaises(pith.HandleError, self.function.clone, other.body)
            self.assertRaises(pith.HandleError, value.dominates, self.entry.last)

    def test_two_contexts(self):
        attr = pith.Context().parse_attr("i32")
        self.assertNotEqual(attr, self.context.parse_attr("i32"))
        for take in self.entry.add_argument, self.function.lookup, self.context.attr:
            self.assertRaises(pith.HandleError, take, attr)
        self.assertRaises(pith.HandleError, self.function.__setitem__, "a.b", [attr])
        self.assertRaises(pith.HandleError, self.context.attr, 1, attr)
        self.assertRaises(pith.HandleError, self.module.call, "g", attr)

    def test_handles_cannot_be_forged(self):
        handles = [*self.handles(), self.function["sym_name"], self.module.walk()]
        for handle in handles:
            self.assertRaises(TypeError, type(handle))
        for handle in self.context, self.module, *handles:
            self.assertRaises(TypeError, type, "Sub", (type(handle),), {})
            self.assertRaises(TypeError, object.__new__, type(handle))
            self.assertRaises(TypeError, copy.copy, handle)
            self.assertRaises(TypeError, pickle.dumps, handle)
            self.assertRaises(TypeError, setattr, handle, "__class__", pith.Block)


class Interference(Case):
    """Python code that runs in the middle of a call."""

    def test_arguments_that_close_the_context(self):
        class Closes:
            def __init__(self, context):
                self.close = context.close

            def __index__(self):
                return self.close() or 0

            def __iter__(self):
                return iter(self.close() or ())

        for attempt in (
            lambda op, closes: op.erase_operand(closes),
            lambda op, closes: op.insert_operands(0, closes),
            lambda op, closes: op.create_before("a.b", op.operands, successors=closes),
            lambda op, closes: op.build_before("scf.index_switch", arg=op.result, caseRegions=closes),
            lambda op, closes: op.module.call("g", closes),
            lambda op, closes: op.module.context.make(
                pith.Kind.TYPE_VECTOR, items=[op.result.type], sizes=closes
            ),
        ):
            op = find(pith.parse(PROGRAM), "arith.addi")
            self.assertRaises(pith.HandleError, attempt, op, Closes(op.module.context))

    def test_warning_handler_that_closes_the_context(self):
        with warnings.catch_warnings(action="always"):
            warnings.showwarning = lambda *_: self.context.close()
            self.function.warn("mine")
        self.assertTrue(self.module.closed)

    def test_del_that_closes_the_context_at_any_moment(self):
        class Garbage:
            def __init__(self, context):
                self.context, self.cycle = context, self

            def __del__(self):
                self.context.close()

        self.addCleanup(gc.set_threshold, *gc.get_threshold())
        for threshold in range(1, 120):
            module = pith.parse(PROGRAM)
            gc.collect(0)
            gc.set_threshold(threshold)
            Garbage(module.context)
            kept = []
            with self.assertRaises(pith.HandleError):
                while True:
                    for op in module.walk():
                        kept += op.block.ops, op.attributes, op.location.parts, [x.uses for x in op.operands]


class Collecting(Case):
    def test_a_handle_keeps_its_module(self):
        op, attr = find(pith.parse(PROGRAM), "arith.addi"), pith.Context().attr(3)
        gc.collect()
        self.assertEqual((op.name, attr.value), ("arith.addi", 3))

    def test_a_pass_that_refers_to_its_context(self):
        def make_cycle():
            def function(_):
                pass

            module = pith.parse(PROGRAM)
            function.kept = [module.context, module, module.root, module.walk(), module.root.location]
            module.context.register_pass("p", function)
            return weakref.ref(function)

        reference = make_cycle()
        gc.collect()
        self.assertIsNone(reference())

    def test_memory_stays_flat(self):
        output = self.output_of("""
            import gc, tracemalloc
            def work():
                module = pith.parse("func.func @f(%x: i8) -> i8 { return %x : i8 }")
                module.context.register_pass("p", lambda m, a: m.root.attributes, options={"a": 1})
                module.run("builtin.module(p)")
                end = module.body.first["body"].blocks[0].last
                end.build_before("arith.addi", lhs=end.operands[0], rhs=end.operands[0]).location.parts
                try:
                    end.fail(f"{module.call('f', 1)} {module} {end!r} {end.operands[0].uses}")
                except pith.Error:
                    end.create_before("a.b", results=["i1"], attributes={"a": [1]})
            tracemalloc.start()
            for rounds in 300, 1000:
                before = tracemalloc.get_traced_memory()[0]
                for _ in range(rounds):
                    work()
                gc.collect()
            print(tracemalloc.get_traced_memory()[0] - before)
        """)
        self.assertLess(int(output), 8000)

    @unittest.skipIf(IS_SANITIZED, "the sanitizer needs all addresses")
    def test_running_out_of_memory(self):
        output = self.output_of("""
            import resource
            module = pith.Module()
            resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
            try:
                while True:
                    module.body.create("a.b", regions=1 << 20)
            except MemoryError:
                print(module.closed, pith.Module(module.context).root.name)
        """)
        self.assertEqual(output, "True builtin.module\n")

    def test_exit_with_live_objects(self):
        output = self.output_of("""
            module = pith.parse("func.func private @f()")
            module.context.register_pass("p", lambda _: module)
            op, walk = module.root, module.walk()
            print(op.name)
        """)
        self.assertEqual(output, "builtin.module\n")


class RandomUse(Case):
    """Calls any member with any arguments. Only a crash or an unexpected kind of exception fails."""

    EXPECTED = pith.Error, TypeError, ValueError, LookupError, OverflowError

    def misuse(self, module, generator):
        kinds = [
            [module],
            list(module.walk()),
            [module.body],
            [module.body.region],
            [],
            [module.root.location],
        ]
        kinds[4] += [value for op in kinds[1] for value in op.operands]
        plain = [0, 1, -1, "i32", "g", "arith.addi", "callee", "any(canonicalize)", [], kinds[4][:2]]
        successes = 0
        for _ in range(1500):
            handle = generator.choice(generator.choice([kind for kind in kinds if kind]))
            pools = [generator.choice([plain, plain, *kinds]) or plain for _ in range(generator.randrange(3))]
            try:
                result = use(handle, generator.choice(members(handle)), *map(generator.choice, pools))
            except self.EXPECTED:
                continue
            successes += 1
            for item in result if isinstance(result, tuple) else [result]:
                for kind, type_ in zip(
                    kinds[1:], (pith.Op, pith.Block, pith.Region, pith.Value, pith.Attr), strict=True
                ):
                    if isinstance(item, type_):
                        kind.append(item)
        return successes

    def test_in_and_out_of_passes(self):
        counts = []
        for seed, in_pass in itertools.product(range(SEEDS), (False, True)):
            module, generator = pith.parse(PROGRAM), random.Random(seed)
            module.context.register_pass("p", lambda inner, g=generator: counts.append(self.misuse(inner, g)))
            with warnings.catch_warnings(action="ignore"), contextlib.suppress(pith.Error):
                if in_pass:
                    module.run("builtin.module(func.func(p))")
                else:
                    counts.append(self.misuse(module, generator))
        self.assertGreater(sum(counts), 500 * SEEDS)
