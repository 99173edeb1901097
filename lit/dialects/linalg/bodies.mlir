// RUN: pith-opt %s --mlir-print-op-generic | FileCheck %s
// The body that a pointwise op implies depends on the types of its operands.

func.func @f(%f: memref<2xf32>,
             %h: memref<2xf16>,
             %i: memref<2xi32>,
             %b: memref<2xi8>,
             %p: memref<2xi1>,
             %x: memref<2xindex>,
             %c: memref<2xcomplex<f32>>,
             %z: memref<2xcomplex<f64>>) {
  // CHECK: "linalg.exp"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.exp"
  // CHECK-NEXT: "linalg.yield"
  linalg.exp ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.log"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.log"
  // CHECK-NEXT: "linalg.yield"
  linalg.log ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.abs"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.absf"
  // CHECK-NEXT: "linalg.yield"
  linalg.abs ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.ceil"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.ceil"
  // CHECK-NEXT: "linalg.yield"
  linalg.ceil ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.floor"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.floor"
  // CHECK-NEXT: "linalg.yield"
  linalg.floor ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.negf"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.negf"
  // CHECK-NEXT: "linalg.yield"
  linalg.negf ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.reciprocal"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.constant"
  // CHECK-NEXT: "arith.divf"
  // CHECK-NEXT: "linalg.yield"
  linalg.reciprocal ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.round"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.round"
  // CHECK-NEXT: "linalg.yield"
  linalg.round ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.sqrt"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.sqrt"
  // CHECK-NEXT: "linalg.yield"
  linalg.sqrt ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.rsqrt"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.rsqrt"
  // CHECK-NEXT: "linalg.yield"
  linalg.rsqrt ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.square"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.mulf"
  // CHECK-NEXT: "linalg.yield"
  linalg.square ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.tanh"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.tanh"
  // CHECK-NEXT: "linalg.yield"
  linalg.tanh ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.erf"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.erf"
  // CHECK-NEXT: "linalg.yield"
  linalg.erf ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.add"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.addf"
  // CHECK-NEXT: "linalg.yield"
  linalg.add ins(%f, %f : memref<2xf32>, memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.add"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.addi"
  // CHECK-NEXT: "linalg.yield"
  linalg.add ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.add"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.ori"
  // CHECK-NEXT: "linalg.yield"
  linalg.add ins(%p, %p : memref<2xi1>, memref<2xi1>) outs(%p : memref<2xi1>)

  // CHECK: "linalg.add"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "complex.add"
  // CHECK-NEXT: "linalg.yield"
  linalg.add ins(%c, %c : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%c : memref<2xcomplex<f32>>)

  // CHECK: "linalg.sub"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.subf"
  // CHECK-NEXT: "linalg.yield"
  linalg.sub ins(%f, %f : memref<2xf32>, memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.sub"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.subi"
  // CHECK-NEXT: "linalg.yield"
  linalg.sub ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.sub"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "complex.sub"
  // CHECK-NEXT: "linalg.yield"
  linalg.sub ins(%c, %c : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%c : memref<2xcomplex<f32>>)

  // CHECK: "linalg.mul"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.mulf"
  // CHECK-NEXT: "linalg.yield"
  linalg.mul ins(%f, %f : memref<2xf32>, memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.mul"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.muli"
  // CHECK-NEXT: "linalg.yield"
  linalg.mul ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.mul"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.andi"
  // CHECK-NEXT: "linalg.yield"
  linalg.mul ins(%p, %p : memref<2xi1>, memref<2xi1>) outs(%p : memref<2xi1>)

  // CHECK: "linalg.mul"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "complex.mul"
  // CHECK-NEXT: "linalg.yield"
  linalg.mul ins(%c, %c : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%c : memref<2xcomplex<f32>>)

  // CHECK: "linalg.div"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.divf"
  // CHECK-NEXT: "linalg.yield"
  linalg.div ins(%f, %f : memref<2xf32>, memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.div"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.divsi"
  // CHECK-NEXT: "linalg.yield"
  linalg.div ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.div"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "complex.div"
  // CHECK-NEXT: "linalg.yield"
  linalg.div ins(%c, %c : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%c : memref<2xcomplex<f32>>)

  // CHECK: "linalg.div_unsigned"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.divui"
  // CHECK-NEXT: "linalg.yield"
  linalg.div_unsigned ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.max"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.maximumf"
  // CHECK-NEXT: "linalg.yield"
  linalg.max ins(%f, %f : memref<2xf32>, memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.max"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.maxsi"
  // CHECK-NEXT: "linalg.yield"
  linalg.max ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.min"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.minimumf"
  // CHECK-NEXT: "linalg.yield"
  linalg.min ins(%f, %f : memref<2xf32>, memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.min"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.minsi"
  // CHECK-NEXT: "linalg.yield"
  linalg.min ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.powf"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.powf"
  // CHECK-NEXT: "linalg.yield"
  linalg.powf ins(%f, %f : memref<2xf32>, memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.select"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.select"
  // CHECK-NEXT: "linalg.yield"
  linalg.select ins(%p, %i, %i : memref<2xi1>, memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.truncf"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%f : memref<2xf32>) outs(%h : memref<2xf16>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.extf"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%h : memref<2xf16>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.extsi"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%b : memref<2xi8>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.trunci"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%i : memref<2xi32>) outs(%b : memref<2xi8>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.fptosi"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%f : memref<2xf32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.sitofp"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%i : memref<2xi32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.index_cast"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%x : memref<2xindex>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.constant"
  // CHECK-NEXT: "complex.create"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%f : memref<2xf32>) outs(%c : memref<2xcomplex<f32>>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.sitofp"
  // CHECK-NEXT: "arith.constant"
  // CHECK-NEXT: "complex.create"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%i : memref<2xi32>) outs(%c : memref<2xcomplex<f32>>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "complex.re"
  // CHECK-NEXT: "complex.im"
  // CHECK-NEXT: "arith.extf"
  // CHECK-NEXT: "arith.extf"
  // CHECK-NEXT: "complex.create"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy ins(%c : memref<2xcomplex<f32>>) outs(%z : memref<2xcomplex<f64>>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.extui"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%b : memref<2xi8>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.fptoui"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%f : memref<2xf32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.copy"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.uitofp"
  // CHECK-NEXT: "linalg.yield"
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i : memref<2xi32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.elementwise"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.absf"
  // CHECK-NEXT: "linalg.yield"
  linalg.elementwise kind=#linalg.elementwise_kind<abs> ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.elementwise"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "math.erf"
  // CHECK-NEXT: "linalg.yield"
  linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.elementwise"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.mulf"
  // CHECK-NEXT: "linalg.yield"
  linalg.elementwise kind=#linalg.elementwise_kind<square> ins(%f : memref<2xf32>) outs(%f : memref<2xf32>)

  // CHECK: "linalg.elementwise"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.subi"
  // CHECK-NEXT: "linalg.yield"
  linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.elementwise"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.minui"
  // CHECK-NEXT: "linalg.yield"
  linalg.elementwise kind=#linalg.elementwise_kind<min_unsigned> ins(%i, %i : memref<2xi32>, memref<2xi32>) outs(%i : memref<2xi32>)

  // CHECK: "linalg.elementwise"
  // CHECK-NEXT: ^bb0
  // CHECK-NEXT: "arith.select"
  // CHECK-NEXT: "linalg.yield"
  linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%p, %f, %f : memref<2xi1>, memref<2xf32>, memref<2xf32>) outs(%f : memref<2xf32>)
  return
}
