"""Inputs of the benchmark that are made of many kinds of op, drawn at random from ops.txt."""

import re
from pathlib import Path
from random import Random

from inputs import Lines

FLOATS, INTEGERS = ("f16", "bf16", "f32", "f32", "f64"), ("i8", "i16", "i32", "i64")
WORDS = ("accel", "bus", "cache", "dma", "grid", "lane", "mesh", "queue", "stream", "tile")


def read_groups(path: Path) -> dict[str, list[str]]:
    _, *parts = re.split(r"(?m)^\[(.*)\]\n", re.sub(r"(?m)^//.*\n", "", path.read_text()))
    groups = zip(parts[::2], parts[1::2], strict=True)
    return {name: re.split(r"\n(?! )", text.strip()) for name, text in groups}


GROUPS = read_groups(Path(__file__).with_name("ops.txt"))


def variables(random: Random, largest: int) -> dict[str, object]:
    a, b, c = (random.randint(2, largest) for _ in range(3))
    f = random.choice(FLOATS)
    return {
        "A": a, "B": b, "C": c, "P": a * b, "S": a + c,
        "F": f, "I": random.choice(INTEGERS),
        "T": f"tensor<{a}x{b}x{f}>", "X": f"tensor<{c}x?x?x?x{f}>",
        "M": f"memref<{a}x{b}x{f}>", "U": f"memref<2x{b}x{f}, strided<[{b}, 1], offset: ?>>",
        "V": f"vector<{a}x{b}x{f}>", "L": f"vector<{b}x{f}>",
        "N": random.randint(1, 99), "R": f"{random.uniform(0, 8):.3f}", "W": random.choice(WORDS),
    }


class Function:
    """An op uses recent values of the types that it needs, or else new arguments and constants."""

    def __init__(self, random: Random, largest: int) -> None:
        self.random, self.variables = random, variables(random, largest)
        self.arguments: list[str] = []
        self.lines: list[str] = []
        self.values: dict[str, list[str]] = {}
        self.unused: dict[str, str] = {}

    def operand(self, type_: str) -> str:
        if type_.startswith("empty "):
            self.lines.append(f"%{len(self.lines)} = tensor.empty() : {type_.removeprefix('empty ')}")
            return f"%{len(self.lines) - 1}"
        known = self.values.setdefault(type_, [])
        if not known or self.random.random() < 0.2:
            if type_ in FLOATS + INTEGERS and self.random.random() < 0.5:
                known.append(f"%c{len(self.lines)}")
                number = f"{self.random.uniform(1, 8):.2f}" if type_ in FLOATS else self.random.randint(1, 7)
                self.lines.append(f"{known[-1]} = arith.constant {number} : {type_}")
            else:
                known.append(f"%arg{len(self.arguments)}")
                self.arguments.append(f"{known[-1]}: {type_}")
        name = self.random.choice(known[-2:])
        self.unused.pop(name, None)
        return name

    def add(self, op: str) -> None:
        op = re.sub(r"\$\((.*?)\)", lambda m: self.random.choice(str(m[1]).split("|")), op)
        op = re.sub(r"\$(\w)", lambda m: str(self.variables[m[1]]), op)
        result = re.match(r"%\{(.*?)\} = ", op)
        op = re.sub(r"%\{(.*?)\}", lambda m: self.operand(m[1]), op[result.end() :] if result else op)
        if result:
            name = f"%{len(self.lines)}"
            self.values.setdefault(result[1], []).append(name)
            self.unused[name] = result[1]
            op = f"{name} = {op}"
        self.lines += op.split("\n")

    def text(self, name: str) -> str:
        """The function returns what it has not used, so none of it is dead."""
        body, types = "\n    ".join(self.lines), ", ".join(self.unused.values())
        for number, constant in enumerate(("%zero", "%one")):
            if constant in body:
                body = f"{constant} = arith.constant {number} : index\n    {body}"
        results = f" {', '.join(self.unused)} : {types}" if types else ""
        head = f"func.func @{name}({', '.join(self.arguments)}) -> ({types})"
        return f"  {head} {{\n    {body}\n    return{results}\n  }}"


def function(random: Random, name: str, groups: list[str], ops: int, largest: int) -> str:
    made = Function(random, largest)
    for _ in range(ops):
        made.add(random.choice(GROUPS[random.choice(groups)]))
    return made.text(name)


def functions(random: Random, count: int, groups: str, largest: int = 64) -> Lines:
    """Functions of ops from the named groups. Each has its own element types, and sizes up to `largest`."""
    for i in range(count):
        yield function(random, f"f{i}", groups.split(), random.randrange(8, 40), largest)


def modules(random: Random, count: int, groups: str) -> Lines:
    """Nested modules of one function each, as for the kernels of a device."""
    for i, text in enumerate(functions(random, count, groups)):
        yield f"module @kernel{i} {{\n{text}\n}}"


def varied(random: Random, count: int) -> Lines:
    """Small programs from any groups, as in a test suite. Each is a nested module after its own aliases."""
    for i in range(count):
        text = function(random, f"f{i}", random.sample(list(GROUPS), 2), random.randint(1, 5), 200)
        for j, term in enumerate(dict.fromkeys(re.findall(r"affine_(?:map|set)<.*?\)>", text))):
            yield f"#map{i}_{j} = {term}"
            text = text.replace(term, f"#map{i}_{j}")
        yield f"module @case{i} {{\nmodule {{\n{text}\n}}\n}}"
