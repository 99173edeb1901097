// RUN: pith-opt %s --canonicalize | FileCheck %s
// RUN: pith-opt %s --sccp | FileCheck %s
// Fast-math flags change no fold. The values are those of mlir-opt.

// An x86 processor would set the sign.
// CHECK-LABEL: @new_nan
// CHECK-NEXT: %[[C:.*]] = arith.constant 0x7FC00000 : f32
// CHECK: return %[[C]]
func.func @new_nan() -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = arith.divf %zero, %zero fastmath<contract> : f32
  return %0 : f32
}

// CHECK-LABEL: @quieted
// CHECK-NEXT: %[[C:.*]] = arith.constant 0x7FC00123 : f32
// CHECK: return %[[C]]
func.func @quieted() -> f32 {
  %signalling = arith.constant 0x7F800123 : f32
  %two = arith.constant 2.0 : f32
  %0 = arith.maximumf %signalling, %two fastmath<contract> : f32
  return %0 : f32
}

// CHECK-LABEL: @poison
// CHECK-NEXT: %[[C:.*]] = arith.constant 0x7E00 : f16
// CHECK: return %[[C]]
func.func @poison() -> f16 {
  %zero = arith.constant 0.0 : f16
  %0 = arith.divf %zero, %zero fastmath<nnan> : f16
  return %0 : f16
}

// CHECK-LABEL: @large_splat
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<4.000000e+00>
// CHECK: return %[[C]]
func.func @large_splat() -> tensor<1000x1000xf32> {
  %two = arith.constant dense<2.0> : tensor<1000x1000xf32>
  %0 = arith.mulf %two, %two fastmath<contract> : tensor<1000x1000xf32>
  %1 = arith.maxnumf %0, %two : tensor<1000x1000xf32>
  return %1 : tensor<1000x1000xf32>
}
