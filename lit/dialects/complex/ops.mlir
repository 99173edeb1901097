// RUN: pith-opt %s | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt | FileCheck %s

// CHECK-LABEL: @ops
func.func @ops(%i: i32, %f: f32, %c: complex<f32>) {
  // CHECK-NEXT: %0 = complex.abs %arg2 : complex<f32>
  %0 = complex.abs %c : complex<f32>
  // CHECK-NEXT: %1 = complex.angle %arg2 : complex<f32>
  %1 = complex.angle %c : complex<f32>
  // CHECK-NEXT: %2 = complex.conj %arg2 : complex<f32>
  %2 = complex.conj %c : complex<f32>
  // CHECK-NEXT: %3 = complex.cos %arg2 : complex<f32>
  %3 = complex.cos %c : complex<f32>
  // CHECK-NEXT: %4 = complex.exp %arg2 : complex<f32>
  %4 = complex.exp %c : complex<f32>
  // CHECK-NEXT: %5 = complex.expm1 %arg2 : complex<f32>
  %5 = complex.expm1 %c : complex<f32>
  // CHECK-NEXT: %6 = complex.im %arg2 : complex<f32>
  %6 = complex.im %c : complex<f32>
  // CHECK-NEXT: %7 = complex.log %arg2 : complex<f32>
  %7 = complex.log %c : complex<f32>
  // CHECK-NEXT: %8 = complex.log1p %arg2 : complex<f32>
  %8 = complex.log1p %c : complex<f32>
  // CHECK-NEXT: %9 = complex.neg %arg2 : complex<f32>
  %9 = complex.neg %c : complex<f32>
  // CHECK-NEXT: %10 = complex.re %arg2 : complex<f32>
  %10 = complex.re %c : complex<f32>
  // CHECK-NEXT: %11 = complex.rsqrt %arg2 : complex<f32>
  %11 = complex.rsqrt %c : complex<f32>
  // CHECK-NEXT: %12 = complex.sign %arg2 : complex<f32>
  %12 = complex.sign %c : complex<f32>
  // CHECK-NEXT: %13 = complex.sin %arg2 : complex<f32>
  %13 = complex.sin %c : complex<f32>
  // CHECK-NEXT: %14 = complex.sqrt %arg2 : complex<f32>
  %14 = complex.sqrt %c : complex<f32>
  // CHECK-NEXT: %15 = complex.tan %arg2 : complex<f32>
  %15 = complex.tan %c : complex<f32>
  // CHECK-NEXT: %16 = complex.tanh %arg2 : complex<f32>
  %16 = complex.tanh %c : complex<f32>
  // CHECK-NEXT: %17 = complex.add %arg2, %arg2 : complex<f32>
  %17 = complex.add %c, %c : complex<f32>
  // CHECK-NEXT: %18 = complex.atan2 %arg2, %arg2 : complex<f32>
  %18 = complex.atan2 %c, %c : complex<f32>
  // CHECK-NEXT: %19 = complex.div %arg2, %arg2 : complex<f32>
  %19 = complex.div %c, %c : complex<f32>
  // CHECK-NEXT: %20 = complex.mul %arg2, %arg2 : complex<f32>
  %20 = complex.mul %c, %c : complex<f32>
  // CHECK-NEXT: %21 = complex.pow %arg2, %arg2 : complex<f32>
  %21 = complex.pow %c, %c : complex<f32>
  // CHECK-NEXT: %22 = complex.sub %arg2, %arg2 : complex<f32>
  %22 = complex.sub %c, %c : complex<f32>
  // CHECK-NEXT: %23 = complex.eq %arg2, %arg2 : complex<f32>
  %23 = complex.eq %c, %c : complex<f32>
  // CHECK-NEXT: %24 = complex.neq %arg2, %arg2 : complex<f32>
  %24 = complex.neq %c, %c : complex<f32>
  // CHECK-NEXT: %cst = complex.constant [1 : i8, 2 : i8] : complex<i8>
  %25 = complex.constant [1 : i8, 2 : i8] : complex<i8>
  // CHECK-NEXT: %25 = complex.create %arg1, %arg1 {a = #complex.number<:f32 1.500000e+00, -2.000000e+00> : complex<f32>} : complex<f32>
  %26 = complex.create %f, %f {a = #complex.number<:f32 1.5, -2.0>} : complex<f32>
  // CHECK-NEXT: %26 = complex.powi %arg2, %arg0 fastmath<afn> : complex<f32>, i32
  %27 = complex.powi %c, %i fastmath<afn> : complex<f32>, i32
  // CHECK-NEXT: %27 = complex.bitcast %arg2 : complex<f32> to i64
  %28 = complex.bitcast %c : complex<f32> to i64
  return
}
