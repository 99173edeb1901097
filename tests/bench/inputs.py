"""The inputs of the benchmark. Each generator yields lines, and takes a size in ops or functions."""

import struct
from collections.abc import Iterator
from random import Random

Lines = Iterator[str]

INTEGER_OPS = ("addi", "subi", "muli", "andi", "xori", "maxsi")
FLOAT_OPS = ("addf", "subf", "mulf", "maximumf")
SIGNATURE = "(%n: i32, %x: f32, %data: memref<?xf32>) -> (i32, f32)"
CALL_TYPE = "(i32, f32, memref<?xf32>) -> (i32, f32)"


class Kernel:
    """The body of a function that carries one integer and one float from step to step."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.lines: list[str] = []
        self.integers, self.floats = ["%n"], ["%x"]

    def define(self, text: str) -> str:
        name = f"%{len(self.lines)}"
        self.lines.append(f"  {name} = {text}")
        return name

    def integer_step(self) -> None:
        constant = self.define(f"arith.constant {int(self.random.paretovariate(0.5)) % 9999} : i32")
        other = self.random.choice([constant, *self.integers[-3:]])
        op = self.random.choice(INTEGER_OPS)
        self.integers.append(self.define(f"arith.{op} {self.integers[-1]}, {other} : i32"))

    def float_step(self) -> None:
        index = self.define(f"arith.index_cast {self.integers[-1]} : i32 to index")
        loaded = self.define(f"memref.load %data[{index}] : memref<?xf32>")
        op = self.random.choice(FLOAT_OPS)
        self.floats.append(self.define(f"arith.{op} {self.floats[-1]}, {loaded} : f32"))

    def loop_step(self) -> None:
        zero, one = (self.define(f"arith.constant {value} : i32") for value in (0, 1))
        header = f"scf.for %i = {zero} to %n step {one} iter_args(%sum = {self.floats[-1]})"
        self.floats.append(self.define(header + " -> (f32) : i32 {"))
        scale = self.define(f"arith.constant {self.random.uniform(0, 8):.4f} : f32")
        product = self.define(f"arith.mulf %sum, {scale} : f32")
        self.lines += [f"  scf.yield {product} : f32", "  }"]

    def call(self, callee: str) -> None:
        name = f"%{len(self.lines)}"
        arguments = f"{self.integers[-1]}, {self.floats[-1]}, %data"
        self.lines.append(f"  {name}:2 = func.call {callee}({arguments}) : {CALL_TYPE}")
        self.integers.append(name + "#0")
        self.floats.append(name + "#1")

    def function(self, name: str, ops: int) -> Lines:
        steps = [self.integer_step, self.float_step, self.loop_step]
        while len(self.lines) < ops:
            self.random.choices(steps, weights=[6, 3, 1])[0]()
        yield f"func.func {name}{SIGNATURE} {{"
        yield from self.lines
        yield f"  return {self.integers[-1]}, {self.floats[-1]} : i32, f32\n}}"


def kernels(random: Random, count: int) -> Lines:
    for i in range(count):
        yield from Kernel(random).function(f"@kernel{i}", random.randrange(20, 140))


def weighted_kernels(random: Random, count: int) -> Lines:
    """Each comes with a constant that is kept as a resource, as in a model from PyTorch."""
    for i in range(count):
        yield f"memref.global constant @weights{i} : memref<64xf32> = dense_resource<weights{i}>"
        yield from Kernel(random).function(f"@kernel{i}", random.randrange(20, 140))
    blobs = (f'weights{i}: "0x04000000{random.randbytes(256).hex()}"' for i in range(count))
    yield "{-# dialect_resources: { builtin: {\n" + ",\n".join(blobs) + "\n} } #-}"


def one_kernel(random: Random, ops: int) -> Lines:
    return Kernel(random).function("@kernel", ops)


def call_trees(random: Random, count: int) -> Lines:
    """Binary trees of seven functions. Only every other root is public, so half of them are dead."""
    for tree in range(count):
        for node in range(1, 8):
            kernel = Kernel(random)
            for child in (2 * node, 2 * node + 1) if node < 4 else ():
                kernel.call(f"@tree{tree}_{child}")
            visibility = "" if node == 1 and tree % 2 else "private "
            yield from kernel.function(f"{visibility}@tree{tree}_{node}", 14)


def layer_attributes(random: Random, path: str) -> str:
    window = ", ".join(str(random.randrange(1, 8)) for _ in range(2))
    choices = [
        f'activation = "{random.choice(["relu", "gelu", "none"])}"',
        f"rate = {random.random():.5f} : f32",
        f"shard = {random.randrange(64)} : i32",
        f"window = array<i64: {window}>",
    ]
    return ", ".join([f'path = "{path}"', *random.sample(choices, random.randrange(4))])


def networks(random: Random, count: int) -> Lines:
    """Unregistered ops in generic form, each with attributes of its own and a location alias."""
    locations = ['#at0 = loc("train.py":1:1)']
    for i in range(count):
        types = [f"tensor<?x{16 * random.randrange(1, 64)}xf32>" for _ in range(61)]
        yield f"func.func @network{i}(%0: {types[0]}) -> {types[-1]} {{"
        for layer in range(1, len(types)):
            path, skip = f"network{i}/layer{layer}", random.randrange(layer)
            site = f'"layers.py":{random.randrange(1, 2000)}:{random.randrange(1, 80)}'
            locations.append(f'#at{len(locations)} = loc(callsite("{path}"({site}) at #at0))')
            yield (
                f'  %{layer} = "net.{random.choice(["dense", "conv", "pool", "norm"])}"'
                f"(%{layer - 1}, %{skip}) {{{layer_attributes(random, path)}}}"
                f" : ({types[layer - 1]}, {types[skip]}) -> {types[layer]} loc(#at{len(locations) - 1})"
            )
        yield f"  return %{len(types) - 1} : {types[-1]}\n}}"
    yield from locations


def tiles(random: Random, count: int) -> Lines:
    """Views and products whose types never repeat, as after tiling and unrolling."""
    whole = "memref<65536x128xf32>"
    for i in range(count):
        m, k, n = random.randrange(8, 256), random.randrange(8, 128), i + 8
        a = f"memref<{m}x{k}xf32, strided<[128, 1], offset: {128 * i}>>"
        b, c = f"memref<{k}x{n}xf32>", f"memref<{m}x{n}xf32>"
        yield f"""func.func @tile{i}(%whole: {whole}, %flat: memref<{k * n}xf32>, %c: {c}, %i: index) {{
  %a = memref.subview %whole[{i}, 0] [{m}, {k}] [1, 1] : {whole} to {a}
  %b = memref.expand_shape %flat [[0, 1]] output_shape [{k}, {n}] : memref<{k * n}xf32> into {b}
  linalg.matmul ins(%a, %b : {a}, {b}) outs(%c : {c})
  %row = vector.load %a[%i, %i] : {a}, vector<8xf32>
  vector.transfer_write %row, %c[%i, %i] : vector<8xf32>, {c}
  return
}}"""


def graphs(random: Random, count: int) -> Lines:
    """Dense layers as TensorFlow imports them: an island for each node, and few known shapes.

    They are in generic form, which mlir-opt reads without having the dialects.
    """
    unknown, control = "tensor<*xf32>", "!tf_executor.control"

    def node(op: str, operands: list[int], properties: str = "", result: str = unknown) -> int:
        names = ", ".join(f"%{operand}#0" for operand in operands)
        signature = f"({', '.join(types[operand] for operand in operands)}) -> {result}"
        attributes = f'{{_node = "model{i}/{op}_{len(types)}", device = "/device:GPU:{i % 4}"}}'
        lines.append(f"""    %{len(types)}:2 = "tf_executor.island"() ({{
      %y = "tf.{op}"({names}) {properties and f"<{{{properties}}}> "}{attributes} : {signature}
      "tf_executor.yield"(%y) : ({result}) -> ()
    }}) : () -> ({result}, {control})""")
        types.append(result)
        return len(types) - 1

    def constant(shape: str) -> int:
        type_ = f"tensor<{shape}xf32>"
        return node("Const", [], f"value = dense<{random.uniform(2, 3):.4f}> : {type_}", type_)

    yield "module attributes {tf.versions = {producer = 2129 : i32}} {"
    for i in range(count):
        width, x = 8 * random.randrange(1, 128), 0
        types, lines = [f"tensor<?x{width}xf32>"], list[str]()
        for _ in range(random.randrange(10, 60)):
            before, width = width, 8 * random.randrange(1, 128)
            x = node("MatMul", [x, constant(f"{before}x{width}")], "transpose_a = false, transpose_b = false")
            x = node("BiasAdd", [x, constant(f"{width}")], 'data_format = "NHWC"')
            y = node(random.choice(["Relu", "Tanh", "Sigmoid", "Softplus", "Identity"]), [x])
            x = node(random.choice(["AddV2", "Mul", "Maximum"]), [x, y])
        yield f'func.func @model{i}(%0: {types[0]}) -> {unknown} {{\n  %out = "tf_executor.graph"() ({{'
        yield from lines
        yield f'    "tf_executor.fetch"(%{x}#0) : ({unknown}) -> ()\n  }}) : () -> {unknown}'
        yield f"  return %out : {unknown}\n}}"
    yield "}"


def collatz(_: Random, count: int) -> Lines:
    """A program to run: it adds up the steps that the numbers below `count` take to reach 1."""
    yield "func.func @main() -> i64 {"
    for name, value in {"zero": 0, "one": 1, "three": 3, "count": count}.items():
        yield f"  %{name} = arith.constant {value} : i64"
    yield """  %total = scf.for %start = %one to %count step %one iter_args(%sum = %zero) -> (i64) : i64 {
    %end:2 = scf.while (%n = %start, %steps = %sum) : (i64, i64) -> (i64, i64) {
      %go = arith.cmpi ne, %n, %one : i64
      scf.condition(%go) %n, %steps : i64, i64
    } do {
    ^bb0(%n: i64, %steps: i64):
      %odd = arith.trunci %n : i64 to i1
      %half = arith.shrui %n, %one : i64
      %triple = arith.muli %n, %three : i64
      %up = arith.addi %triple, %one : i64
      %next = arith.select %odd, %up, %half : i64
      %more = arith.addi %steps, %one : i64
      scf.yield %next, %more : i64, i64
    }
    scf.yield %end#1 : i64
  }
  return %total : i64
}"""


def table(index: int, size: int, literal: str) -> str:
    return f"memref.global constant @table{index} : memref<{size}xf32> = dense<{literal}>"


def decimal_tables(random: Random, count: int) -> Lines:
    for i in range(count):
        numbers = [f"{random.gauss(0, 0.05):.7e}" for _ in range(random.randrange(2000, 20000))]
        yield table(i, len(numbers), f"[{', '.join(numbers)}]")


def hex_tables(random: Random, count: int) -> Lines:
    pool = struct.pack("<200000f", *(random.gauss(0, 0.05) for _ in range(200000))).hex()
    for i in range(count):
        start, size = random.randrange(150000), random.randrange(2000, 20000)
        yield table(i, size, f'"0x{pool[8 * start : 8 * (start + size)]}"')


def vocabulary(random: Random, count: int) -> Lines:
    words = ", ".join(f'"{random.randbytes(random.randint(2, 8)).hex()}"' for _ in range(count))
    yield f'"text.table"() {{keys = dense<[{words}]> : tensor<{count}x!text.string>}} : () -> ()'
