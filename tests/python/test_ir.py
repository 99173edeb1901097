"""Reading, walking, editing and building."""

import pith
from common import Case, find, names

OUTER_FIRST = ["arith.constant", "scf.if", "arith.addi", "scf.yield", "scf.yield", "arith.muli"]
INNER_FIRST = ["arith.constant", "arith.addi", "scf.yield", "scf.yield", "scf.if", "arith.muli"]
END = ["func.call", "func.return"]


class Reading(Case):
    def test_neighbours(self):
        branch = find(self.module, "scf.if")
        self.assertEqual(names([branch.previous, branch.next]), ["arith.constant", "arith.muli"])
        self.assertEqual((branch.block, branch.parent), (self.entry, self.function))
        self.assertEqual((self.entry.parent, self.entry.region.op), (self.function, self.function))
        self.assertEqual([names(block) for block in branch.regions[1]], [["scf.yield"]])
        root = self.module.root
        self.assertEqual((root.parent, root.block, root.next), (None, None, None))

    def test_values(self):
        x, c = self.entry.arguments
        square = find(self.module, "arith.muli")
        self.assertEqual((c.op, c.block, c.index, str(c.type)), (None, self.entry, 1, "i1"))
        self.assertEqual({use.operand for use in x.uses if use.op == square}, {0, 1})
        self.assertEqual((square.result.op, square.result.is_used, x.is_used), (square, False, True))
        self.assertRaisesRegex(ValueError, "0 results", getattr, self.function, "result")

    def test_slots(self):
        call = find(self.module, "func.call")
        self.assertEqual((call["operands"], call["results"]), (call.operands, call.results))
        self.assertEqual(find(self.module, "scf.if")["condition"], self.entry.arguments[1])
        self.assertEqual((call["callee"].value, call["no_inline"]), ("g", None))
        self.assertEqual(["callee" in call, "no_inline" in call, "other" in call], [True, False, False])
        self.assertRaises(KeyError, call.__getitem__, "other")
        self.assertEqual(dict(call.attributes), {"callee": call["callee"]})
        self.assertEqual(call.properties.keys, ("callee",))

    def test_handles_are_keys(self):
        ops = set(self.module.walk())
        self.assertEqual(ops, set(self.module.walk(post_order=True)))
        self.assertTrue(ops.isdisjoint(self.module.clone().walk()))
        self.assertNotEqual(self.function, self.entry)
        self.module.close()
        self.assertIn(self.function, ops)

    def test_many_names(self):
        wanted = [f"my.op{i}" for i in range(1000)]
        text = "".join(f'"{name}"() : () -> ()\n' for name in wanted * 2)
        self.assertEqual(
            names(pith.parse(text, pith.Context(allow_unregistered_dialects=True)).walk()), wanted * 2
        )

    def test_symbols(self):
        call, callee = find(self.module, "func.call"), self.module.body.last
        self.assertEqual(
            [call.lookup(call["callee"]), call.lookup("g"), call.lookup("h")], [callee, callee, None]
        )
        self.assertEqual((callee.symbol_users, self.function.symbol_users), ((call,), ()))

    def test_dominance_traits_and_effects(self):
        one, add, call = (find(self.module, name) for name in ("arith.constant", "arith.addi", "func.call"))
        self.assertEqual([one.dominates(add), add.dominates(call)], [True, False])
        self.assertEqual([one.result.dominates(add), add.result.dominates(call)], [True, False])
        self.assertEqual(
            [self.entry.last.has_trait("Terminator"), add.has_trait("Terminator")], [True, False]
        )
        self.assertFalse(add.effects)
        self.assertIn(pith.Effects.MORE, call.effects)


class Walking(Case):
    def test_orders(self):
        self.assertEqual(names(self.function.walk()), OUTER_FIRST + END)
        self.assertEqual(names(self.function.walk(post_order=True)), INNER_FIRST + END)
        self.assertEqual(list(self.entry.last.walk()), [])

    def test_skip(self):
        walk, seen = self.function.walk(), []
        self.assertRaises(ValueError, walk.skip)
        for op in walk:
            seen.append(op)
            walk.skip()
        self.assertEqual(seen, list(self.entry))
        self.assertEqual(list(walk), [])
        self.assertRaises(ValueError, self.function.walk(post_order=True).skip)

    def walk_and_replace(self, post_order):
        for op in self.function.walk(post_order=post_order):
            yield op.name
            if op.name in ("scf.if", "arith.muli"):
                op.replace(self.entry.arguments[0])

    def test_erasing_outer_first(self):
        self.assertEqual(list(self.walk_and_replace(False)), ["arith.constant", "scf.if", "arith.muli", *END])

    def test_erasing_inner_first(self):
        self.assertEqual(list(self.walk_and_replace(True)), INNER_FIRST + END)

    def test_erasing_the_op_around(self):
        walk = self.module.walk()
        next(op for op in walk if op.name == "arith.addi")
        self.function.erase()
        self.assertEqual(names(walk), ["func.func", "func.return"])

    def test_walks_that_cannot_go_on(self):
        moved, erased, rerun = self.function.walk(), self.function.walk(), self.module.walk()
        next(moved).move(self.module.body)
        self.assertRaisesRegex(pith.HandleError, "moved", next, moved)
        self.function.erase()
        self.assertRaisesRegex(pith.HandleError, "erased", next, erased)
        self.module.run("builtin.module(cse)")
        self.assertRaisesRegex(pith.HandleError, "pipeline", next, rerun)


class Editing(Case):
    def test_a_dangling_use_is_refused(self):
        self.assertRaisesRegex(pith.Error, "still used", self.entry.first.erase)
        self.assertRaises(pith.Error, self.module.root.erase)
        self.assertRaises(pith.Error, self.function.move, self.entry)
        self.assertRaises(ValueError, self.function.move, self.module.root)
        self.assertEqual(self.module.call("f", 1, True), 2)

    def test_attributes(self):
        self.function["my.list"] = [1, "a", True]
        self.assertIn('my.list = [1, "a", true]', str(self.function))
        del self.function["my.list"]
        self.assertNotIn("my.list", self.function)
        self.assertRaises(KeyError, self.function.__delitem__, "my.list")
        self.assertRaises(TypeError, self.function.__setitem__, "body", 1)
        self.assertRaises(TypeError, self.function.__setitem__, "my.none", None)

    def test_operands(self):
        add, (x, _) = find(self.module, "arith.addi"), self.entry.arguments
        add.set_operand(-1, x)
        self.assertEqual(self.module.call("f", 5, True), 10)
        self.assertRaises(IndexError, add.set_operand, 2, x)
        self.assertRaises(IndexError, add.erase_operand, -3)
        self.assertRaises(TypeError, add.set_operand, 0, add)
        x.replace_uses(self.entry.first.result)
        self.assertEqual(self.module.call("f", 5, True), 2)

    def test_arguments_keep_the_signature(self):
        call, entry = find(self.module, "func.call"), self.module.body.last["body"].blocks[0]
        entry.add_argument("i64").type = "i1"
        call.insert_operands(1, self.entry.arguments[1:], slot="operands")
        self.module.verify()
        self.assertEqual(str(entry.parent["function_type"]), "(i32, i1) -> i32")
        entry.erase_argument(-1)
        call.erase_operand(1)
        self.module.verify()

    def test_move_and_clone(self):
        square = find(self.module, "arith.muli")
        square.move(self.entry.first)
        copy = square.clone(self.entry)
        self.assertEqual((self.entry.first, self.entry.last), (square, copy))
        self.assertEqual(copy.operands, square.operands)

    def test_blocks(self):
        region, tail = self.entry.region, find(self.module, "func.call").split_block()
        spare = region.add_block()
        branch = self.entry.build("cf.br", dest=spare)
        spare.move(tail)
        self.assertEqual(region.blocks, (self.entry, spare, tail))
        branch.set_successor(0, tail)
        spare.erase()
        self.assertEqual((branch.successors, self.module.call("f", 1, True)), ((tail,), 2))

    def test_moving_a_region(self):
        twin = self.module.body.build("func.func", sym_name="h", function_type=self.function["function_type"])
        self.function["body"].move_blocks(twin["body"])
        self.function.erase()
        self.assertEqual((self.entry.parent, self.module.call("h", 1, True)), (twin, 2))

    def test_locations(self):
        place, x = self.context.parse_attr('loc("b":4:5)'), self.entry.arguments[0]
        self.function.location = x.location = place
        self.assertEqual(
            (self.function.location, x.location, str(self.function.position)), (place, place, "b:4:5")
        )
        self.assertRaises(pith.Error, setattr, self.function, "location", x.type)
        for owner, name in (self.function, "location"), (x, "location"), (x, "type"):
            self.assertRaises(AttributeError, delattr, owner, name)


class Building(Case):
    def setUp(self):
        super().setUp()
        self.x, self.c = self.entry.arguments
        self.build = self.entry.last.build_before

    def test_the_slot_decides_what_a_plain_value_means(self):
        self.assertEqual(str(self.build("arith.extsi", **{"in": self.x, "out": "i64"}).result.type), "i64")
        self.assertEqual(self.build("cf.assert", arg=self.c, msg="i64")["msg"].value, "i64")
        call = self.build(
            "func.call", callee=self.context.parse_attr("@h"), operands=[], results=[], arg_attrs=[]
        )
        self.assertEqual((call.operands, call.results, call["arg_attrs"].value), ((), (), []))
        switch = self.build("scf.index_switch", arg=self.x, cases=[2, 5], caseRegions=2, results=None)
        self.assertEqual((len(switch.regions), str(switch["cases"])), (3, "array<i64: 2, 5>"))

    def test_lists_of_lists(self):
        blocks = [self.entry.region.add_block(*types) for types in ([], ["i32", "i1"], [])]
        switch = self.build(
            "cf.switch",
            flag=self.x,
            defaultDestination=blocks[0],
            caseDestinations=blocks[1:],
            caseOperands=[[self.x, self.c], []],
        )
        self.assertEqual(switch["case_operand_segments"].value, [2, 0])
        self.assertEqual(switch["caseOperands"], (self.x, self.c))

    def test_location_and_attribute(self):
        op = self.build("arith.addi", self.function.location, lhs=self.x, rhs=self.x, **{"my.tag": 1.5})
        self.assertEqual((op.position, op["my.tag"].value), (self.function.position, 1.5))
        self.module.verify()

    def test_mistakes_leave_nothing(self):
        before = str(self.module)
        self.assertRaisesRegex(pith.Error, "arith.addj", self.build, "arith.addj", lhs=self.x)
        self.assertRaisesRegex(pith.Error, "no slot 'left'", self.build, "arith.addi", left=self.x)
        self.assertRaisesRegex(pith.Error, "rhs", self.build, "arith.addi", lhs=self.x)
        self.assertRaises(TypeError, self.build, "arith.addi", lhs=self.x, rhs=1)
        self.assertRaises(pith.Error, self.build, "arith.cmpi", lhs=self.x, rhs=self.x, predicate="odd")
        self.assertRaises(OverflowError, self.build, "scf.index_switch", arg=self.x, caseRegions=-1)
        self.assertRaises(pith.Error, self.entry.create, "a.b", regions=-1)
        self.assertRaises(pith.Error, self.entry.create, "a.b", location=self.x.type)
        self.assertRaises(pith.Error, self.entry.region.add_block, "i32", "unit")
        self.assertEqual(str(self.module), before)

    def test_generic(self):
        self.assertRaises(pith.Error, self.context.parse_attr, "{")
        self.assertEqual(self.entry.create("my.bare").attributes, {})
        op = self.entry.first.create_before(
            "my.op", [self.x], ["f32"], attributes={"a": 1}, successors=[self.entry], regions=1
        )
        self.assertEqual(
            op.text(skip_regions=True), '%0 = "my.op"(%arg0)[^bb0] ({...}) {a = 1 : i64} : (i32) -> f32'
        )
