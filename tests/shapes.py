"""IR of a given size in each shape that could make an algorithm slower than linear.

    shapes.py SHAPE SIZE    prints one
"""

# A line of IR reads best in one piece.
# ruff: noqa: E501

import sys
from collections.abc import Callable

Shape = Callable[[int], str]


def each(template: str, n: int, separator: str = "\n") -> str:
    """The template n times; `$` is the count from 0 and `~` is the next count."""
    return separator.join(template.replace("$", str(i)).replace("~", str(i + 1)) for i in range(n))


def listed(template: str, n: int) -> str:
    return each(template, n, ", ")


def function(body: str, result: str = "%v0") -> str:
    return ("func.func @f(%v0: i32, %a: i32, %c: i1, %i: index, %m: memref<i32>) -> i32 {\n"
            f"{body}\nreturn {result} : i32\n}}\n")


def chain(step: str, before: str = "", after: str = "") -> Shape:
    """A function whose steps lead from %v0 to its result."""
    return lambda n: function(before + each(step, n) + after, f"%v{n}")


def tensors(step: str) -> Shape:
    """A function whose steps lead from the tensor %t0 to its result."""
    return lambda n: ("!t = tensor<8xi32>\nfunc.func @f(%t0: !t, %a: i32, %c: i1, %i: index) -> !t {\n"
                      f"{each(step, n)}\nreturn %t{n} : !t\n}}\n")


def wide(text: str) -> Shape:
    """Each «template» is a list of n items, and #N is n."""
    def shape(n: int) -> str:
        parts = text.replace("#N", str(n)).replace("»", "«").split("«")
        return "".join(listed(part, n) if i % 2 else part for i, part in enumerate(parts))
    return shape


def nests(opening: str, inner: str, closing: str) -> Shape:
    """Ops that are nested ever deeper as n grows, with as many again at the bottom."""
    def shape(n: int) -> str:
        depth = min(n // 16, 1900)
        return function("\n".join([each(opening, depth), each(inner, n), each(closing, depth)]))
    return shape


def affine_chain(use: str) -> Shape:
    """A loop in which each index is computed from the one before, and used."""
    return lambda n: function("%b = memref.alloc(%i) : memref<?xi32>\naffine.for %x0 = 0 to 9 {\n" + each(
        "%x~ = affine.apply affine_map<(d0) -> (d0 + 1)>(%x$)\n" + use, n) + "\n}")


def high_rank(text: str) -> Shape:
    """A wide function body, in which #S is a shape of rank n."""
    return lambda n: wide("func.func @f(%t: tensor<#Si32>, %m: memref<#Si32>, %v: vector<#Si32>, %a: i32) {\n"
                          + text + "\nreturn\n}")(n).replace("#S", "1x" * n)


def calls(link: str, last: str = "return %a : i32") -> Shape:
    """Functions that each call the next."""
    head = "func.func private @f$(%a: i32, %b: i32) -> i32 {\n"
    return lambda n: (each(head + link + "\n}", n).replace("private ", "", 1) + "\n"
                      + head.replace("$", str(n)) + last + "\n}")


def graph(nodes: str, fetch: str, name: str = "main") -> Shape:
    return lambda n: wide(f"func.func @{name}(%v0: {T}, %r: {RESOURCE}) -> {T} {{\n%g = tf_executor.graph {{\n"
                          f'%c0 = tf_executor.island wraps "tf.NoOp"() : () -> ()\n{each(nodes, n)}\n'
                          f"tf_executor.fetch {fetch}\n}}\nreturn %g : {T}\n}}")(n)


T, RESOURCE, CONTROL = "tensor<i32>", "tensor<!tf_type.resource<tensor<i32>>>", "!tf_executor.control"
ROW = "tensor<4xi32>"
ADD = "%v~ = arith.addi %v$, %a : i32"
CALL = "%r = call @f~(%a, %b) : (i32, i32) -> i32\n"
LEAF = "func.func private @g(%a: i32, %b: i32) -> i32 {\n%r = arith.muli %a, %a : i32\nreturn %r : i32\n}\n"
WIDE = "func.func @f(«%a$: i32», %c: i1, %i: index, %j: index) -> («i32») {\n"
ONE = "%k = arith.constant 1 : i32\n"
RETURN = "\nreturn «%r#$» : «i32»\n}"

SHAPES: dict[str, Shape] = {
    # Long blocks
    "chain": chain(ADD),
    "dead-chain": lambda n: function(each(ADD, n)),
    "constant-chain": chain("%k$ = arith.constant ~ : i32\n%v~ = arith.addi %v$, %k$ : i32"),
    "equal-ops": chain("%x$ = arith.muli %a, %a : i32\n%v~ = arith.divui %v$, %x$ : i32"),
    "loads": chain("%x$ = memref.load %m[] : memref<i32>\n%v~ = arith.divui %v$, %x$ : i32"),
    "loads-and-stores": chain("memref.store %v$, %m[] : memref<i32>\n%v~ = memref.load %m[] : memref<i32>"),
    "two-dialects": chain('%x$ = "t.op"(%v$) : (i32) -> i32\n%v~ = arith.addi %x$, %a : i32'),
    "many-dialects": chain('%v~ = "t$.op"(%v$, %a) : (i32, i32) -> i32'),
    "casts": chain("%v~ = builtin.unrealized_conversion_cast %v$ : i32 to i32"),
    "distinct-casts": lambda n: '%v0 = "t.def"() : () -> !t.t0\n' + each(
        "%v~ = builtin.unrealized_conversion_cast %v$ : !t.t$ to !t.t~\n" '"t.use"(%v~) : (!t.t~) -> ()', n),
    "backward-graph": lambda n: each('%v$ = "t.op"(%v~) : (i32) -> i32', n) + f'\n%v{n} = "t.def"() : () -> i32',
    "cyclic-graph": lambda n: each('%v$ = "t.op"(%w$, %v~) : (i32, i32) -> i32\n%w$ = "t.op"(%v$) : (i32) -> i32', n // 2)
    + f'\n%v{n // 2} = "t.def"() : () -> i32',
    "insertions": lambda n: f"func.func @f(%v0: tensor<{n}xi32>, %a: i32) -> tensor<{n}xi32> {{\n" + each(
        f"%k$ = arith.constant $ : index\n%v~ = tensor.insert %a into %v$[%k$] : tensor<{n}xi32>", n)
    + f"\nreturn %v{n} : tensor<{n}xi32>\n}}",
    "affine-chain": lambda n: function(each("%i~ = affine.apply affine_map<(d0) -> (d0 + 1)>(%i$)", n).replace("%i0", "%i")
                                       + f'\n"t.use"(%i{n}) : (index) -> ()'),
    "same-names": lambda n: function(each('%m$ = memref.alloc() : memref<i32>\nscf.if %c {\n%x = memref.alloc() : memref<i32>\n'
                                          '"t.use"(%m$, %x) : (memref<i32>, memref<i32>) -> ()\n}', n)),
    "one-buffer": lambda n: function("%b = memref.alloc() : memref<i32>\n" + each(
        "%x$ = arith.addi %a, %v0 : i32\nmemref.store %x$, %b[] : memref<i32>", n)),
    "resources": lambda n: each('"t.op"() {a = dense_resource<r$> : tensor<1xi8>, d = distinct[$]<>} : () -> ()', n)
    + wide('\n{-# dialect_resources: {builtin: {«r$: "0x0100000007"»}} #-}')(n),
    # Many blocks
    "blocks": chain("cf.br ^b$(%v$ : i32)\n^b$(%v~: i32):"),
    "blocks-backward": lambda n: function(f"cf.br ^b{n}\n" + each(
        '^b~:\n"t.op"() : () -> ()\ncf.br ^b$', n) + "\n^b0:"),
    "diamonds": chain("cf.cond_br %c, ^l$, ^r$\n^l$:\n%x$ = arith.muli %v$, %a : i32\ncf.br ^j$(%x$ : i32)\n"
                      "^r$:\ncf.br ^j$(%v$ : i32)\n^j$(%v~: i32):"),
    "decided-diamonds": chain("cf.cond_br %t, ^l$, ^r$\n^l$:\n%x$ = arith.muli %v$, %a : i32\ncf.br ^j$(%x$ : i32)\n"
                              "^r$:\ncf.br ^j$(%v$ : i32)\n^j$(%v~: i32):", "%t = arith.constant true\n"),
    "block-loops": chain("cf.br ^h$(%v$ : i32)\n^h$(%x$: i32):\n%v~ = arith.addi %x$, %v0 : i32\n"
                         "cf.cond_br %c, ^h$(%v~ : i32), ^e$\n^e$:"),
    "one-exit": lambda n: function(each('%p$ = "t.def"() : () -> i1\ncf.cond_br %p$, ^exit(%a : i32), ^b$\n^b$:', n)
                                   + "\ncf.br ^exit(%a : i32)\n^exit(%x: i32):", "%x"),
    "one-header": lambda n: function("cf.br ^top\n^top:\n" + each(
        '%p$ = "t.def"() : () -> i1\ncf.cond_br %p$, ^top, ^b$\n^b$:', n)),
    "ladder": lambda n: function("cf.br ^b1\n^b0:\nreturn %a : i32\n" + "".join(
        f'^b{i + 1}:\n"t.br"()[^b{i}, ^b{i + 2}] : () -> ()\n' for i in range(n)) + f"^b{n + 1}:"),
    "equal-exits": lambda n: function(each(
        '%p$ = "t.def"() : () -> i1\ncf.cond_br %p$, ^e$, ^b$\n^e$:\n%k$ = arith.constant $ : i32\n'
        "return %k$ : i32\n^b$:", n)),
    "like-pairs": lambda n: function("cf.switch %a : i32, [default: ^e, " + listed("$0: ^x$, $1: ^y$", n) + "]\n" + each(
        '^x$:\n"t.op"(%a) {n = $} : (i32) -> ()\ncf.br ^e\n^y$:\n"t.op"(%v0) {n = $} : (i32) -> ()\ncf.br ^e', n) + "\n^e:"),
    "unreachable": lambda n: function("return %a : i32\n" + each("^b$:\ncf.br ^b~", n) + f"\n^b{n}:"),
    # Many regions
    "ifs": chain("%x$ = arith.muli %v$, %a : i32\n"
                 "%v~ = scf.if %c -> i32 {\nscf.yield %x$ : i32\n} else {\n\"t.op\"() : () -> ()\nscf.yield %a : i32\n}"),
    "loops": chain("%v~ = scf.for %k$ = %i to %n step %i iter_args(%x$ = %v$) -> i32 {\n"
                   "%y$ = arith.muli %a, %a : i32\n%z$ = arith.addi %x$, %y$ : i32\nscf.yield %z$ : i32\n}",
                   '%n = "t.def"() : () -> index\n'),
    "invariant-chain": lambda n: function('%n = "t.def"() : () -> index\nscf.for %k = %i to %n step %i {\n'
                                          + each(ADD, n) + f'\n"t.use"(%v{n}) : (i32) -> ()\n}}'),
    "sinking-chain": lambda n: function(each(ADD, n) + f'\nscf.if %c {{\n"t.use"(%v{n}) : (i32) -> ()\n}}'),
    "shared-by-regions": lambda n: function("%x = arith.muli %a, %a : i32\n" + each(
        '%p$ = "t.def"() : () -> i1\nscf.if %p$ {\n"t.use"(%x) : (i32) -> ()\n}', n)),
    "like-ifs": lambda n: function(each(
        "%r$ = scf.if %c -> i32 {\n%k = arith.constant $ : i32\n%x = arith.muli %a, %k : i32\nscf.yield %x : i32\n"
        '} else {\nscf.yield %a : i32\n}\n"t.use"(%r$) : (i32) -> ()', n)),
    "like-nests": lambda n: function(each(
        "%r$ = scf.for %j = %i to %i step %i iter_args(%x = %a) -> i32 {\n%s = scf.if %c -> i32 {\n"
        "%k = arith.constant $ : i32\nscf.yield %k : i32\n} else {\nscf.yield %x : i32\n}\nscf.yield %s : i32\n}\n"
        '"t.use"(%r$) : (i32) -> ()', n)),
    "rewired-ifs": lambda n: function("".join(
        f"%r{i} = scf.if %c -> i32 {{\n%x0 = arith.muli %a, %a : i32\n%x1 = arith.subi %a, %x0 : i32\n"
        + "".join(f"%x{j + 2} = arith.subi %x{j + 1}, %x{i >> j & 1} : i32\n" for j in range(14))
        + f'scf.yield %x15 : i32\n}} else {{\nscf.yield %a : i32\n}}\n"t.use"(%r{i}) : (i32) -> ()\n' for i in range(n // 2))),
    "rerouted-functions": lambda n: "".join(f"func.func @f{i}(%c: i1) {{\n" + "".join(
        f"cf.cond_br %c, {f'^b{j}, ^e' if i >> j & 1 else f'^e, ^b{j}'}\n^b{j}:\n" for j in range(14))
        + "cf.br ^e\n^e:\nreturn\n}\n" for i in range(n // 2)),
    "sizes-of-casts": lambda n: function(
        "%z = arith.constant 0 : index\naffine.for %k = 0 to 4 {\n%m0 = memref.alloc(%i) : memref<?xi32>\n" + each(
            "%m~ = memref.cast %m$ : memref<?xi32> to memref<?xi32>\n%d$ = memref.dim %m~, %z : memref<?xi32>\n"
            "affine.load %m0[%d$] : memref<?xi32>", n) + "\n}"),
    "adjacent-ifs": lambda n: function(each('scf.if %c {\n"t.use"(%c) : (i1) -> ()\n}', n)),
    "affine-chain-calls": lambda n: "func.func private @g(%m: memref<?xi32>, %i: index, %a: i32) {\n"
    "affine.store %a, %m[%i] : memref<?xi32>\nreturn\n}\n" + affine_chain("func.call @g(%b, %x~, %a) : (memref<?xi32>, index, i32) -> ()")(n),
    "affine-chain-stores": affine_chain("affine.store %a, %b[%x~] : memref<?xi32>"),
    "affine-loops": lambda n: function(each(
        "affine.for %k = 0 to %i {\n%x = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%k)[%i]\n"
        '"t.use"(%x) : (index) -> ()\n}', n)),
    "branching-regions": chain("%v~ = scf.execute_region -> i32 {\ncf.cond_br %c, ^l, ^r\n^l:\nscf.yield %v$ : i32\n^r:\n"
                               '"t.op"() : () -> ()\nscf.yield %a : i32\n}'),
    # Deep nests
    "nested-ifs": nests('%p$ = "t.def"() : () -> i1\nscf.if %p$ {', ADD + '\n"t.use"(%v~) : (i32) -> ()', "}"),
    "many-loops": chain("%v~ = scf.for %k$ = %i to %i step %i iter_args(%x$ = %v$) -> i32 {\n"
                        "%y$ = arith.maxsi %x$, %a : i32\nscf.yield %y$ : i32\n}"),
    "nested-affine-loops": nests("affine.for %k$ = 0 to %i {", "affine.store %a, %m[] : memref<i32>", "}"),
    "chain-of-views": lambda n: "func.func @f(%s0: memref<?xi32, strided<[1], offset: ?>>, %i: index, %a: i32) {\n" + each(
        "%s~ = memref.subview %s$[%i][%i][1] : memref<?xi32, strided<[1], offset: ?>> to memref<?xi32, strided<[1], offset: ?>>\n"
        "memref.store %a, %s~[%i] : memref<?xi32, strided<[1], offset: ?>>", n) + "\nreturn\n}",
    "nested-pure-ifs": nests("scf.if %c {", ADD, "}"),
    "nested-loops": nests('%n$ = "t.def"() : () -> index\nscf.for %k$ = %i to %n$ step %i {',
                          ADD + '\n"t.use"(%v~) : (i32) -> ()', "}"),
    "nested-regions": nests('"t.op"() ({', ADD + '\n"t.use"(%v~) : (i32) -> ()', "}) : () -> ()"),
    "nested-modules": lambda n: each("module @m$ {", min(n // 16, 1900)) + each(
        "func.func private @f$()", n) + "}" * min(n // 16, 1900),
    # Many functions
    "functions": lambda n: each("func.func @f$(%a: i32) -> i32 { return %a : i32 }", n),
    "distinct-functions": lambda n: each("func.func private @f$() -> i32 {\n%k = arith.constant $ : i32\n"
                                         "return %k : i32\n}", n),
    "like-functions": lambda n: each('func.func @f$() {\n"t.op"() ({\n"t.op"() {k = $} : () -> ()\n}) : () -> ()\nreturn\n}', n),
    "many-modules": lambda n: each("module @m$ {\nfunc.func private @g()\nfunc.func @f() {\ncall @g() : () -> ()\nreturn\n}\n}\n"
                                   '"t.op"() {f = @m$::@f} : () -> ()', n),
    "globals": lambda n: each('memref.global "private" constant @g$ : memref<i32> = dense<$>', n) + chain(
        "%g$ = memref.get_global @g$ : memref<i32>\n%x$ = memref.load %g$[] : memref<i32>\n%v~ = arith.muli %v$, %x$ : i32")(n),
    "call-chain": calls(CALL + "%s = arith.addi %r, %a : i32\nreturn %s : i32"),
    "call-cycle": calls(CALL + "return %r : i32", CALL.replace("~", "0") + "return %r : i32"),
    "one-callee": lambda n: LEAF + chain("%v~ = call @g(%v$, %a) : (i32, i32) -> i32")(n),
    "branching-callee": lambda n: "func.func private @g(%a: i32, %c: i1) -> i32 {\ncf.cond_br %c, ^l, ^r\n^l:\n"
    "return %a : i32\n^r:\n%r = arith.muli %a, %a : i32\nreturn %r : i32\n}\n"
    + chain("%v~ = call @g(%v$, %c) : (i32, i1) -> i32")(n),
    "many-callees": lambda n: each(LEAF.replace("@g", "@g$"), n) + chain("%v~ = call @g$(%v$, %a) : (i32, i32) -> i32")(n),
    "many-callers": lambda n: LEAF + each("func.func @f$(%a: i32) -> i32 {\n%r = call @g(%a, %a) : (i32, i32) -> i32\n"
                                          "return %r : i32\n}", n),
    "many-references": lambda n: each("func.func private @f$()", n) + wide('\n"t.op"() {all = [«@f$»]} : () -> ()')(n),
    # Wide ops
    "wide-generic": wide('%r:#N = "t.def"() : () -> («i32»)\n"t.use"(«%r#$») {«k$ = $»} : («i32») -> ()'),
    "wide-regions": wide('"t.op"() («{"t.end"() : () -> ()}») : () -> ()'),
    "wide-call": wide("func.func private @g(«%a$: i32 {t.k = $}», «%b$: i32») -> («i32», «i32») {\n"
                      "return «%a$», «%a0» : «i32», «i32»\n}\n" + WIDE
                      + "%r:#N, %s:#N = call @g(«%a$», «%a0») : («i32», «i32») -> («i32», «i32»)" + RETURN),
    "wide-constant-call": wide("func.func private @g(«%a$: i32») -> («i32») {\nreturn «%a$» : «i32»\n}\n" + WIDE
                               + "%k = arith.constant 1 : i32\n%r:#N = call @g(«%k») : («i32») -> («i32»)" + RETURN),
    "wide-users": lambda n: function(each("%k$ = arith.constant $ : i32\n%x$ = arith.addi %k$, %k$ : i32", n)
                                     + wide('\n"t.use"(«%x$») : («i32») -> ()')(n)),
    "wide-definer": lambda n: function(wide("%r:#N = builtin.unrealized_conversion_cast %a : i32 to «i32»\n")(n)
                                       + each("%x$ = arith.addi %r#$, %a : i32", n)),
    "wide-casts": wide(WIDE + "%s:#N = builtin.unrealized_conversion_cast «%a$» : «i32» to «f32»\n"
                       "%r:#N = builtin.unrealized_conversion_cast «%s#$» : «f32» to «i32»" + RETURN),
    "wide-branch": wide(WIDE + "cf.cond_br %c, ^b(«%a$», «%a0» : «i32», «i32»), ^b(«%a0», «%a$» : «i32», «i32»)\n"
                        "^b(«%x$: i32», «%y$: i32»):\nreturn «%x$» : «i32»\n}"),
    "wide-block-loop": wide(WIDE + "%k = arith.constant 1 : i32\ncf.br ^b(%k, «%k» : i32, «i32»)\n^b(%x0: i32, «%x~: i32»):\n"
                            "cf.cond_br %c, ^b(%a0, «%x$» : i32, «i32»), ^e\n^e:\nreturn «%x#N» : «i32»\n}"),
    "wide-switch": lambda n: function(wide("cf.switch %a : i32, [default: ^e(%a : i32), «$: ^b$(%v0 : i32)»]\n")(n)
                                      + each("^b$(%x$: i32):\n%k$ = arith.constant $ : i32\n%y$ = arith.muli %x$, %k$ : i32\n"
                                             "cf.br ^e(%y$ : i32)", n) + "\n^e(%r: i32):", "%r"),
    "wide-switch-one-target": lambda n: function(wide(
        "cf.switch %a : i32, [default: ^b(%a, %a : i32, i32), «$: ^b(%v0, %a : i32, i32)»]\n^b(%r: i32, %s: i32):")(n), "%r"),
    "wide-switch-forwarding": lambda n: function(wide("cf.switch %a : i32, [default: ^e(%a : i32), «$: ^b$»]\n")(n)
                                                 + each("^b$:\ncf.br ^e(%v0 : i32)", n) + "\n^e(%r: i32):", "%r"),
    "wide-index-switch": lambda n: function("%r = scf.index_switch %i -> i32\n" + each(
        "case $ {\n%k = arith.constant $ : i32\nscf.yield %k : i32\n}", n) + "\ndefault {\nscf.yield %a : i32\n}", "%r"),
    "wide-if": wide(WIDE + "%r:#N, %s:#N = scf.if %c -> («i32», «i32») {\nscf.yield «%a$», «%a$» : «i32», «i32»\n"
                    "} else {\nscf.yield «%a0», «%a0» : «i32», «i32»\n}" + RETURN),
    "wide-for": wide(WIDE + "%s, %r:#N = scf.for %k = %i to %j step %i iter_args(%x0 = %a0, «%x~ = %a$») -> (i32, «i32») {\n"
                     "scf.yield %a1, «%x$» : i32, «i32»\n}" + RETURN),
    "wide-idle-for": wide(WIDE + "%r:#N = scf.for %k = %i to %j step %i iter_args(«%x$ = %a$») -> («i32») {\n"
                          "scf.yield «%x$» : «i32»\n}" + RETURN),
    "wide-while": wide(WIDE + "%r:#N = scf.while («%x$ = %a$») : («i32») -> («i32») {\n%p = \"t.def\"() : () -> i1\n"
                       "scf.condition(%p) «%x$» : «i32»\n} do {\n^b(«%y$: i32»):\nscf.yield «%y0» : «i32»\n}" + RETURN),
    # In these, the values of a loop stop being constant one at a time.
    "shifting-block-loop": lambda n: wide(WIDE + ONE + "cf.br ^b(%k, «%k» : i32, «i32»)\n^b(%x0: i32, «%x~: i32»):\n")(n) + each(
        "%y$ = arith.muli %x~, %x~ : i32", n) + wide(
        "\ncf.cond_br %c, ^b(«%y$», %a0 : i32, «i32»), ^e\n^e:\nreturn «%x$» : «i32»\n}")(n),
    "shifting-for": wide(WIDE + ONE + "%s, %r:#N = scf.for %l = %i to %j step %i iter_args(%x0 = %k, «%x~ = %k») -> (i32, «i32») {\n"
                         "scf.yield «%x~», %a0 : i32, «i32»\n}" + RETURN),
    "shifting-while": wide(WIDE + ONE + "%s, %r:#N = scf.while (%x0 = %k, «%x~ = %k») : (i32, «i32») -> (i32, «i32») {\n"
                           "scf.condition(%c) %x0, «%x~» : i32, «i32»\n} do {\n^b(%y0: i32, «%y~: i32»):\n"
                           "scf.yield «%y~», %a0 : i32, «i32»\n}" + RETURN),
    "shifting-calls": wide("func.func private @g(«%x$: i32», %x#N: i32) -> («i32») {\n"
                           '%u = "t.def"() : () -> i32\n%r:#N = call @g(«%x~», %u) : («i32», i32) -> («i32»)\nreturn «%x$» : «i32»\n}\n'
                           + WIDE + ONE + "%r:#N = call @g(«%k», %k) : («i32», i32) -> («i32»)" + RETURN),
    "wide-forall": lambda n: wide(f"func.func @f(%n: index, %t: {ROW}) -> («{ROW}») {{\n"
                                  f"%r:#N = scf.forall (%i) in (%n) shared_outs(«%o$ = %t») -> («{ROW}») {{\nscf.forall.in_parallel {{\n" + each(
                                      f"tensor.parallel_insert_slice %t into %o$[0] [4] [1] : {ROW} into {ROW}", n)
                                  + f"\n}}\n}}\nreturn «%r#$» : «{ROW}»\n}}")(n),
    "wide-reductions": wide(WIDE + "%r:#N = scf.parallel (%k) = (%i) to (%j) step (%j) init («%a$») -> («i32») {\n"
                            "scf.reduce(«%a$» : «i32») «{\n^b(%x: i32, %y: i32):\nscf.reduce.return %x : i32\n}»\n}" + RETURN),
    "wide-affine-parallel": wide(WIDE + '%r:#N = affine.parallel (%k) = (0) to (4) reduce («"addi"») -> («i32») {\n'
                                 "affine.yield «%a$» : «i32»\n}" + RETURN),
    "wide-linalg-map": wide("func.func @f(%a: memref<2xi32>) {\nlinalg.map ins(«%a» : «memref<2xi32>») outs(%a : memref<2xi32>)\n"
                            "(«%x$: i32», %y: i32) {\nlinalg.yield %y : i32\n}\nreturn\n}"),
    "wide-linalg-reduce": wide("func.func @f(%a: memref<2xi32>, %b: memref<i32>) {\n"
                               "linalg.reduce ins(«%a» : «memref<2xi32>») outs(«%b» : «memref<i32>») dimensions = [0]\n"
                               "(«%x$: i32», «%y$: i32») {\nlinalg.yield «%x$» : «i32»\n}\nreturn\n}"),
    "wide-elements": wide("func.func @f(«%a$: i32») -> tensor<#Nxi32> {\n%r = tensor.from_elements «%a$» : tensor<#Nxi32>\n"
                          "return %r : tensor<#Nxi32>\n}"),
    "wide-concatenate": wide("func.func @f(«%a$: tensor<1xi32>») -> (tensor<#Nxi32>, tensor<#Nxi32>) {\n"
                             "%r = stablehlo.concatenate «%a$», dim = 0 : («tensor<1xi32>») -> tensor<#Nxi32>\n"
                             "%s = tensor.concat dim(0) «%a$» : («tensor<1xi32>») -> tensor<#Nxi32>\n"
                             "return %r, %s : tensor<#Nxi32>, tensor<#Nxi32>\n}"),
    "wide-hlo-while": wide(f"func.func @f(«%a$: {T}», %c: tensor<i1>) -> («{T}») {{\n"
                           f"%r:#N = stablehlo.while(«%x$ = %a$») : «{T}»\ncond {{\nstablehlo.return %c : tensor<i1>\n}} do {{\n"
                           f"stablehlo.return «%x$» : «{T}»\n}}\nreturn «%r#$» : «{T}»\n}}"),
    "wide-hlo-reduce": wide(f"func.func @f(%a: tensor<2xi32>, %z: {T}) -> («{T}») {{\n"
                            f'%r:#N = "stablehlo.reduce"(«%a», «%z») <{{dimensions = array<i64: 0>}}> ({{\n^b(«%x$: {T}», «%y$: {T}»):\n'
                            f"stablehlo.return «%x$» : «{T}»\n}}) : («tensor<2xi32>», «{T}») -> («{T}»)\nreturn «%r#$» : «{T}»\n}}"),
    "wide-hlo-tuple": wide(f"!t = tuple<«{T}»>\nfunc.func @f(«%a$: {T}») -> («{T}») {{\n"
                           f"%t = stablehlo.tuple «%a$» : !t\n%r:#N = stablehlo.optimization_barrier «%a$» : «{T}»\n"
                           f"return «%r#$» : «{T}»\n}}"),
    "wide-linalg": wide("#m = affine_map<(d0) -> (d0)>\nfunc.func @f(«%a$: memref<2xi32>») {\n"
                        'linalg.generic {indexing_maps = [«#m», «#m»], iterator_types = ["parallel"]} '
                        "ins(«%a$» : «memref<2xi32>») outs(«%a$» : «memref<2xi32>») {\n"
                        "^b(«%x$: i32», «%y$: i32»):\nlinalg.yield «%x$» : «i32»\n}\nreturn\n}"),
    "wide-affine": wide("func.func @f(«%a$: index») -> index {\n"
                        "%r = affine.min affine_map<(«d$») -> («d$»)>(«%a$»)\nreturn %r : index\n}"),
    "wide-parallel": wide('func.func @f(%i: index, %j: index) {\nscf.parallel («%k$») = («%i») to («%j») step («%j») {\n'
                          '"t.use"(«%k$») : («index») -> ()\n}\nreturn\n}'),
    "wide-shuffle": wide("func.func @f(%a: vector<#Nxi32>) -> vector<#Nxi32> {\n"
                         "%r = vector.shuffle %a, %a [«~»] : vector<#Nxi32>, vector<#Nxi32>\nreturn %r : vector<#Nxi32>\n}"),
    "wide-subscripts": lambda n: wide("func.func @f(%m: !m, «%i$: index») {\naffine.load %m[«%i$»] : !m\nreturn\n}")(
        n).replace("!m", f"memref<{'1x' * n}i32>"),
    "high-rank": lambda n: wide("func.func @f(%a: !t, %i: index) -> (!t, i32) {\n"
                                "%r = stablehlo.transpose %a, dims = [«$»] : (!t) -> !t\n"
                                "%b = stablehlo.broadcast_in_dim %r, dims = [«$»] : (!t) -> !t\n"
                                "%s = tensor.extract_slice %b[«0»] [«1»] [«1»] : !t to !t\n"
                                "%e = tensor.extract %s[«%i»] : !t\nreturn %s, %e : !t, i32\n}")(n).replace(
                                    "!t", f"tensor<{'1x' * n}i32>"),
    "high-rank-vectors": high_rank("vector.transpose %v, [«$»] : vector<#Si32> to vector<#Si32>\n"
                                   "vector.multi_reduction <add>, %v, %a [«$»] : vector<#Si32> to i32\n"
                                   "vector.broadcast %v : vector<#Si32> to vector<#Si32>\nvector.extract %v[«0»] : i32 from vector<#Si32>"),
    "high-rank-tensors": high_rank("tensor.collapse_shape %t [«[$]»] : tensor<#Si32> into tensor<#Si32>\n"
                                   '%i = "t.def"() : () -> tensor<#Nxindex>\n'
                                   "tensor.gather %t[%i] gather_dims([«$»]) : (tensor<#Si32>, tensor<#Nxindex>) -> tensor<#Si32>"),
    "high-rank-linalg": high_rank("linalg.transpose ins(%m : memref<#Si32>) outs(%m : memref<#Si32>) permutation = [«$»]"),
    "high-rank-memrefs": high_rank("memref.subview %m[«0»] [«1»] [«1»] : memref<#Si32> to memref<#Si32>\n"
                                   "memref.collapse_shape %m [«[$]»] : memref<#Si32> into memref<#Si32>"),
    "variables-backwards": lambda n: function(
        "\n".join(f"%p{i} = memref.alloca() : memref<i32>" for i in reversed(range(n))) + "\n"
        + each("memref.store %v$, %p$[] : memref<i32>\n%v~ = memref.load %p$[] : memref<i32>\n"
               "%w$ = arith.addi %v~, %v~ : i32", n), f"%v{n}"),
    # Tensors that share buffers
    "updates": tensors("%t~ = tensor.insert %a into %t$[%i] : !t\n%e$ = tensor.extract %t~[%i] : !t"),
    "updates-of-one": tensors("%t~ = tensor.insert %a into %t0[%i] : !t\n%e$ = tensor.extract %t0[%i] : !t"),
    "updates-of-slices": tensors("%s$ = tensor.extract_slice %t$[%i] [2] [1] : !t to tensor<2xi32>\n"
                                 "%u$ = tensor.insert %a into %s$[%i] : tensor<2xi32>\n"
                                 "%t~ = tensor.insert_slice %u$ into %t$[%i] [2] [1] : tensor<2xi32> into !t"),
    "updates-in-loops": tensors("%t~ = scf.for %k = %i to %i step %i iter_args(%x = %t$) -> !t {\n"
                                "%y = tensor.insert %a into %x[%k] : !t\nscf.yield %y : !t\n}"),
    "selected-tensors": tensors("%k$ = arith.constant dense<$> : !t\n%s$ = arith.select %c, %t$, %k$ : !t\n"
                                "%t~ = tensor.insert %a into %s$[%i] : !t"),
    "wide-tensor-loop": wide("func.func @f(«%a$: tensor<2xi32>», %i: index) -> («tensor<2xi32>») {\n"
                             "%r:#N = scf.for %k = %i to %i step %i iter_args(«%x$ = %a$») -> («tensor<2xi32>») {\n"
                             "scf.yield «%x$» : «tensor<2xi32>»\n}\nreturn «%r#$» : «tensor<2xi32>»\n}"),
    # TensorFlow
    "islands": graph(f'%v~, %c~ = tf_executor.island(%c$) wraps "tf.Identity"(%v$) : ({T}) -> {T}', f"%v#N : {T}"),
    "dead-islands": graph(f'%v~, %c~ = tf_executor.island(%c$) wraps "tf.Identity"(%v$) : ({T}) -> {T}', f"%v0 : {T}"),
    "wide-fetch": graph(f'%c~ = tf_executor.island wraps "tf.AssignVariableOp"(%r, %v0) : ({RESOURCE}, {T}) -> ()',
                        f"%v0, «%c~» : {T}, «{CONTROL}»"),
    # All islands wait for the first, and each lies between two nodes that cannot be merged.
    "shared-island": lambda n: wide(
        'func.func @f() {\ntf_executor.graph {\n%c = tf_executor.island wraps "tf.NoOp"() : () -> ()\n'
        + each('%t$ = tf_executor.ControlTrigger\n'
               '%c$ = tf_executor.island(%c, %t$) wraps "tf.NoOp"() : () -> ()', n)
        + f"\n%all = tf_executor.ControlTrigger «%c$»\ntf_executor.fetch %all : {CONTROL}\n}}\nreturn\n}}")(n),
    "placed-ops": lambda n: f"func.func @f(%v0: {T}) {{\n" + each(
        f'%x$ = "tf.Neg"(%v0) {{device = "a"}} : ({T}) -> {T}\n%y$ = "tf.Abs"(%x$) : ({T}) -> {T}\n'
        f'%v~ = "tf.Sub"(%v$, %y$) {{device = "b$"}} : ({T}, {T}) -> {T}', n) + "\nreturn\n}",
    "tf-ifs": lambda n: f"func.func @f(%v0: {T}, %c: tensor<i1>) {{\n" + each(
        f'%v~ = "tf.IfRegion"(%c) ({{ "tf.Yield"(%v0) : ({T}) -> () }}, {{ "tf.Yield"(%v$) : ({T}) -> () }}) '
        f'{{is_stateless = true}} : (tensor<i1>) -> {T}', n) + "\nreturn\n}",
    "passthrough-ops": lambda n: each('"tf.MlirPassthroughOp"() {mlir_module = "func.func @main() { return }"} '
                                      ": () -> ()", n),
    "variables": lambda n: f"func.func @f(%v0: {T}) {{\n" + each(
        f'%r$ = "tf.VarHandleOp"() <{{container = "", shared_name = "$"}}> : () -> {RESOURCE}\n'
        f'"tf.AssignVariableOp"(%r$, %v$) : ({RESOURCE}, {T}) -> ()\n%v~ = "t.op"(%v$) : ({T}) -> {T}', n) + "\nreturn\n}",
    "reads": lambda n: f"func.func @f(%r: {RESOURCE}) {{\n" + each(
        f'%v$ = "tf.ReadVariableOp"(%r) : ({RESOURCE}) -> {T}\n%w$ = stablehlo.abs %v$ : {T}', n)
    + "\n" + each('"t.op"() : () -> ()', n) + "\nreturn\n}",
    "wide-tf-while": wide(f'func.func @f(«%a$: {T}», %c: tensor<i1>) -> {T} {{\n%r:#N = "tf.WhileRegion"(«%a$») '
                          f'<{{is_stateless = true}}> ({{\n^b(«%x$: {T}»):\n"tf.Yield"(%c) : (tensor<i1>) -> ()\n}}, {{\n'
                          f'^b(«%x$: {T}»):\n"tf.Yield"(«%x$») : («{T}») -> ()\n}}) : («{T}») -> («{T}»)\n'
                          f"return %r#0 : {T}\n}}"),
}

if __name__ == "__main__":
    print(SHAPES[sys.argv[1]](int(sys.argv[2])))
