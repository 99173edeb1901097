"""seed.py FOLDER: cut the tests, docs and bundled files into small inputs for the fuzz targets.

Writes FOLDER/TARGET/ for each target, and FOLDER/words.dict.
"""

import hashlib
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SEPARATOR = "\n// -----\n"
LARGEST = 4000
WORD = re.compile(r"[A-Za-z_]\w*")
OP_NAME = re.compile(r"\b[a-z_]+\.[\w.]+")
DECLARED = re.compile(r"(?:op|class|type|attr|enum|flags|constraint|let) ([\w.\", \n]+)")


def without_comments(text: str) -> str:
    text = re.sub(r"(?m)(^|\s)//.*|^(# |[A-Z][A-Z0-9-]+:).*", "", text)
    return re.sub(r"\n\s*\n", "\n", text).strip()


def pieces() -> Iterator[tuple[str, str]]:
    """Each text with a file name whose suffix tells what it holds."""
    for path in sorted(ROOT.glob("*/**/*")):
        if path.relative_to(ROOT).parts[0] not in ("lit", "docs", "dialects", "passes"):
            continue
        if path.suffix == ".md":
            for block in re.findall(r"(?s)```\w*\n(.*?)```", path.read_text()):
                kind = "dialect" if "dialect " in block else "rules" if "=>" in block else "mlir"
                yield f"doc.{kind}", block
        elif path.suffix in (".mlir", ".test", ".dialect", ".rules"):
            parts = re.split(r"(?m)^(?://|#)--- (\S+)$", path.read_text(errors="replace"))
            yield from zip([path.name] + parts[1::2], parts[::2], strict=True)


def top_level(text: str, start: str) -> list[str]:
    return [item.strip() for item in re.split(rf"(?m)^(?={start})", text) if item.strip()]


def cut_ir(text: str) -> Iterator[str]:
    for chunk in map(without_comments, text.split("// -----")):
        if len(chunk) < LARGEST // 4:
            yield chunk
            continue
        aliases = re.findall(r"(?m)^[#!]\w+ = .*\n", chunk)
        for item in top_level(chunk, r"[a-z\"%#!]"):
            yield "".join(alias for alias in aliases if alias.split()[0] in item) + item


def needed(declarations: list[str], user: str) -> list[str]:
    """The declarations that `user` names, and those that they name in turn."""
    names = [set(WORD.findall(m[1])) if (m := DECLARED.match(d)) else set() for d in declarations]
    words = set(WORD.findall(user))
    chosen: set[int] = set()
    while found := {i for i, own in enumerate(names) if own & words} - chosen:
        chosen |= found
        words = {word for i in found for word in WORD.findall(declarations[i])}
    return [declarations[i] for i in sorted(chosen)]


def dialect_seeds(text: str, programs: list[str]) -> Iterator[str]:
    """Each op of a program with the declarations that it needs. A copy of a bundled dialect comes
    under a name of its own, and under its real name for what C code takes for granted of it."""
    yield text
    name = re.match(r"dialect (\w+)", text)
    if not name:
        return
    head, *declarations = top_level(text, r"[a-z]")
    for included in re.findall(r'include "(\w+)"', text):
        for path in ROOT.glob(f"dialects/*/{included}.dialect"):
            declarations += top_level(without_comments(path.read_text()), r"[a-z]")
    use = re.compile(rf"\b{name[1]}[.<]([\w.]+)")
    seen: Counter[str] = Counter()
    for program in programs:
        used = use.findall(program) if name[1] in program else []
        others = sorted({op.split(".")[0] for op in OP_NAME.findall(program)})
        settings = {f"{op} {other}" for op in used for other in others}
        is_rare, is_new = any(seen[op] < 3 for op in used), not all(map(seen.get, settings))
        if not is_rare and not is_new:
            continue
        seen.update({*used, *settings})
        seed = "\n".join([head] + needed(declarations, " ".join(used))) + SEPARATOR + program
        if is_new:
            yield seed
        if is_rare:
            yield re.sub(rf"\b{name[1]}(?=[.<])", "d", seed).replace(name[0], "dialect d", 1)


def rule_seeds(name: str, text: str, programs: list[str]) -> Iterator[str]:
    """Each item, after what it needs and under a copy of its pass."""
    items = top_level(text, r"[a-z]")
    heading = [item for item in items if item.startswith("include ")]
    in_pass: list[str] = []
    for rule in items:
        if rule.startswith("pass "):
            in_pass = [rule.replace("pass ", "pass my-", 1)]
            continue
        if rule.startswith("type "):
            in_pass.append(rule)
        ops = set(OP_NAME.findall(rule))
        fitting = [program for program in programs if any(op in program for op in ops)]
        fitting.sort(key=lambda program: -sum(op in program for op in ops))
        lets = [d for d in needed(items, " ".join([rule, *in_pass])) if d != rule and d not in in_pass]
        file = "\n".join([f"// {name}", *heading, *lets, *in_pass, rule])
        for program in fitting[:2] or [""]:
            yield file + SEPARATOR + program
    if in_pass:
        ops = set(OP_NAME.findall(text))
        best = sorted(programs, key=lambda program: -len(ops.intersection(OP_NAME.findall(program))))
        yield from (text + SEPARATOR + program for program in best[:4])


def pipeline_seeds(programs: list[str]) -> Iterator[str]:
    tests = "".join(path.read_text(errors="replace") for path in sorted(ROOT.glob("lit/**/*.*")))
    sources = "".join(path.read_text() for path in sorted(ROOT.glob("passes/**/*.c")))
    pipelines = re.findall(r"'((?:builtin\.module|any)\(.*?)'", tests)
    rules = "".join(path.read_text() for path in sorted(ROOT.glob("passes/**/*.rules")))
    for name in re.findall(r'\.name = "([\w-]+)"', sources) + re.findall(r"(?m)^pass ([\w-]+)", rules):
        pipelines += [f"builtin.module({name},cse)", f"any(func.func({name}))"]
        for options in re.findall(rf"--{name}=['\"]?([\w=,@. -]+?)(?:['\"]| [-|%])", tests):
            pipelines.append(f"builtin.module({name}{{{options}}})")
    calling = [program for program in programs if "call @" in program]
    for i, pipeline in enumerate(pipelines):
        yield pipeline + SEPARATOR + calling[i % len(calling)]


def dictionary(texts: list[str]) -> str:
    """The commonest words, and those that the docs set as code."""
    counts = Counter(re.findall(r"[#!]?[A-Za-z_][\w.-]+[<(]?", "\n".join(texts)))
    words = {word for word, _ in counts.most_common(1500)}
    for path in ROOT.glob("docs/*.md"):
        words.update(re.findall(r"`([A-Za-z][\w.-]+[<(]?)", path.read_text()))
    words.update(str(sign * (2**bits - less)) for bits in (31, 32, 63, 64) for less in (0, 1)
                 for sign in (1, -1))
    return "".join(f'"{word}"\n' for word in sorted(words) if word.isascii() and len(word) < 60)


def main(folder: Path) -> None:
    files = list(pieces())
    programs = sorted(
        {chunk for name, text in files if name.endswith(".mlir") for chunk in cut_ir(text)},
        key=lambda chunk: (len(chunk), chunk),
    )
    seeds: dict[str, list[str]] = {"ir": programs, "passes": programs, "dialect": [], "rules": []}
    seeds["pipeline"] = list(pipeline_seeds(programs))
    seeds["bytecode"] = programs
    for name, text in files:
        if name.endswith(".dialect"):
            seeds["dialect"] += dialect_seeds(without_comments(text), programs)
        elif name.endswith(".rules"):
            seeds["rules"] += rule_seeds(name, without_comments(text), programs)
    for target, texts in seeds.items():
        (folder / target).mkdir(parents=True, exist_ok=True)
        for seed in (text.encode() for text in texts if 0 < len(text) <= LARGEST):
            (folder / target / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    for path in ROOT.glob("lit/**/*.mlirbc"):
        (folder / "bytecode" / path.name).write_bytes(path.read_bytes())
    (folder / "words.dict").write_text(dictionary([without_comments(text) for _, text in files]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
