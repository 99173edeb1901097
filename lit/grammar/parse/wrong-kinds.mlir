// A type or a property of the wrong kind is refused while parsing, in the words of mlir-opt.
// RUN: pith-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{custom op 'tensor.empty' invalid kind of type specified: expected builtin.tensor, but found 'f32'}}
%0 = tensor.empty() : f32

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{custom op 'arith.cmpi' 'lhs' must be signless-integer-like, but got 'f32'}}
  %0 = arith.cmpi eq, %x, %x : f32
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{number of operands and types do not match: got 1 operands and 2 types}}
  %0 = tensor.from_elements %x : tensor<2xf32>
}

// -----

// expected-error @+1 {{invalid properties {map = [1]} for op affine.apply: Invalid attribute `map` in property conversion: [1]}}
%0 = "affine.apply"() <{map = [1]}> : () -> index

// -----

// expected-error @+1 {{Invalid attribute `predicate` in property conversion: 99 : i64}}
"arith.cmpi"() <{predicate = 99}> : () -> ()

// -----

// expected-error @+1 {{Invalid attribute `fastmath` in property conversion: #arith.overflow<nsw>}}
"arith.negf"() <{fastmath = #arith.overflow<nsw>}> : () -> ()

// -----

// expected-error @+1 {{Invalid attribute `static_basis` in property conversion: array<i32: 1>}}
"affine.delinearize_index"() <{static_basis = array<i32: 1>}> : () -> ()

// -----

// expected-error @+1 {{Invalid attribute `function_type` in property conversion: "f"}}
"func.func"() <{function_type = "f"}> : () -> ()

// -----

// expected-error @+1 {{for op memref.alloc: size mismatch in attribute conversion: 1 vs 2}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32>

// -----

// expected-error @+1 {{for op memref.alloc: expected DenseI32ArrayAttr for key `value`}}
%0 = "memref.alloc"() <{operandSegmentSizes = [0, 0]}> : () -> memref<f32>

// -----

// An integer of another width is of the right kind, so the verifier refuses it.
// expected-error @+1 {{'memref.alloc' op attribute 'alignment' failed to satisfy constraint}}
%0 = "memref.alloc"() <{alignment = 8 : i32}> : () -> memref<f32>

// -----

// expected-error @+1 {{custom op 'memref.alloc' 'memref.alloc' op attribute 'alignment' failed to satisfy constraint}}
%0 = memref.alloc() {alignment = "8"} : memref<f32>

// -----

// expected-error @+1 {{expected ::mlir::arith::FastMathFlags to be one of: none, reassoc}}
#flags = #arith.fastmath<slow>

// -----

// expected-error @+1 {{expected ']' in dynamic index list}}
%0 = vector.extract %v[0 : f32 from vector<4xf32>

// -----

// expected-error @+1 {{expected ')' in operand list}}
%0 = affine.apply affine_map<(d0) -> (d0)>(%i %j)

// -----

// expected-error @+1 {{expected ']' in affine map}}
%0 = affine.load %m[0 : memref<4xf32>

// -----

// expected-error @+1 {{expected '(' in argument list}}
scf.forall %i in (4) {}
