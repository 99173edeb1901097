// RUN: pith-opt %s --convert-arith-to-llvm | FileCheck %s
// RUN: pith-opt %s --convert-arith-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW

// CHECK-LABEL: func.func @flags
// CHECK-NEXT: llvm.add %arg0, %arg1 overflow<nsw> {note} : i32
// CHECK-NEXT: llvm.sdiv exact %0, %arg1 : i32
// CHECK-NEXT: llvm.fmul %arg2, %arg2 {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
// CHECK-NEXT: llvm.fcmp "ult" %2, %arg2 : f32
// CHECK-NEXT: llvm.intr.experimental.constrained.fptrunc %2 towardzero ignore : f32 to f16
// CHECK-NEXT: return %1, %3, %4
func.func @flags(%a: i32, %b: i32, %x: f32) -> (i32, i1, f16) {
  %sum = arith.addi %a, %b overflow<nsw> {note} : i32
  %quotient = arith.divsi %sum, %b exact : i32
  %square = arith.mulf %x, %x fastmath<reassoc,nnan> : f32
  %less = arith.cmpf ult, %square, %x : f32
  %half = arith.truncf %square toward_zero : f32 to f16
  return %quotient, %less, %half : i32, i1, f16
}

// A cast goes right after its value, so the later one comes first.
// CHECK-LABEL: func.func @indices
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : index to i64
// CHECK-NEXT: %2 = llvm.sub %1, %0 : i64
// CHECK-NEXT: %3 = builtin.unrealized_conversion_cast %2 : i64 to index
// CHECK-NEXT: %4 = llvm.trunc %2 : i64 to i32
// CHECK-NEXT: return %3, %4
// NARROW-LABEL: func.func @indices
// NARROW: %2 = llvm.sub %1, %0 : i32
// NARROW: return %3, %2
func.func @indices(%i: index, %j: index) -> (index, i32) {
  %difference = arith.subi %i, %j : index
  %narrow = arith.index_cast %difference : index to i32
  return %difference, %narrow : index, i32
}

// Folds see the ops of the input, so the second sum has no constant operand.
// CHECK-LABEL: func.func @folds
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32)
// CHECK-NEXT: %1 = llvm.mlir.constant(2 : i32)
// CHECK-NEXT: %2 = llvm.add %1, %0
func.func @folds() -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  %three = arith.addi %two, %one : i32
  return %three : i32
}

// CHECK-LABEL: func.func @rows
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : {{.*}} to !llvm.array<2 x vector<4xi8>>
// CHECK-NEXT: %1 = llvm.mlir.poison : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %2 = llvm.extractvalue %0[0]
// CHECK-NEXT: %3 = llvm.sitofp %2 : vector<4xi8> to vector<4xf32>
// CHECK-NEXT: %4 = llvm.insertvalue %3, %1[0]
// CHECK-NEXT: %5 = llvm.extractvalue %0[1]
// CHECK-NEXT: %6 = llvm.sitofp %5
// CHECK-NEXT: %7 = llvm.insertvalue %6, %4[1]
func.func @rows(%v: vector<2x4xi8>) -> vector<2x4xf32> {
  %r = arith.sitofp %v : vector<2x4xi8> to vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// CHECK-LABEL: func.func @scalable
// CHECK: llvm.mul {{.*}} : vector<[2]xi16>
// CHECK: llvm.mlir.constant(dense<8> : vector<[2]xi16>)
func.func @scalable(%v: vector<[2]xi8>) -> vector<[2]xi8> {
  %low, %high = arith.mulsi_extended %v, %v : vector<[2]xi8>
  return %high : vector<[2]xi8>
}

// The sum of the tensors would fold to a constant that cannot be lowered.
// CHECK-LABEL: func.func @left_alone
// CHECK-NEXT: arith.constant dense<1>
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.mulf %arg0, %arg0 : f8E5M2
// CHECK-NEXT: linalg.add ins(
func.func @left_alone(%x: f8E5M2) -> (tensor<2xi32>, f8E5M2) {
  %ones = arith.constant dense<1> : tensor<2xi32>
  %twos = arith.addi %ones, %ones : tensor<2xi32>
  %square = arith.mulf %x, %x : f8E5M2
  %r = linalg.add ins(%ones, %twos : tensor<2xi32>, tensor<2xi32>) outs(%ones : tensor<2xi32>)
    -> tensor<2xi32>
  return %r, %square : tensor<2xi32>, f8E5M2
}
