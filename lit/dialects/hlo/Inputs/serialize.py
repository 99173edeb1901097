"""Write the bytecode in this folder from the tests that read it. It needs JAX."""

from pathlib import Path

from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

HERE = Path(__file__).parent


def main() -> None:
    with make_ir_context():
        for name in "bytecode", "portable-artifact":
            text = (HERE.parent / f"{name}.mlir").read_text()
            with (HERE / f"{name}.mlirbc").open("wb") as file:
                ir.Module.parse(text).operation.write_bytecode(file)
        for version in "1.0.0", "1.17.0":
            artifact = stablehlo.serialize_portable_artifact(ir.Module.parse(text), version)
            (HERE / f"portable-artifact-{version}.mlirbc").write_bytes(artifact)


if __name__ == "__main__":
    main()
