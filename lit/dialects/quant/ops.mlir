// RUN: pith-opt %s | pith-opt --mlir-print-op-generic | pith-opt | FileCheck %s
// RUN: pith-opt %s --inline | FileCheck %s --check-prefix=FOLD
// Quantized types, their casts, and which casts cancel.

// CHECK: @any(!quant.any<i4>, !quant.any<u8<1:5>:bf16>)
func.func private @any(!quant.any<i4<-8:7>>, !quant.any<u8<1:5>:bf16>)
// CHECK: @calibrated(!quant.calibrated<f32<-0.998:1.250000e+00>>)
func.func private @calibrated(!quant.calibrated<f32<-0.998:1.25>>)
// CHECK: @per_tensor(!quant.uniform<u8:f32, 5.000000e-01:200>, !quant.uniform<i32:f64, 2.000000e+00>)
func.func private @per_tensor(!quant.uniform<ui8:f32, 0.5:200>, !quant<uniform<si32:f64, 2.0:0>>)
// CHECK: @per_axis(!quant.uniform<i8<-127:127>:f32:1, {1.000000e+00,0.12345678901:-3}>)
func.func private @per_axis(!quant.uniform<i8<-127:127>:f32:1, {1.0, 0.12345678901:-3}>)
// CHECK: @blocks(!quant.uniform<u8:f16:{0:1, 1:2}, {{[{][{]}}9.997550e-02:-56, 2.000000e+00}, {3.000000e+00, 4.000000e+00:7}}>)
func.func private @blocks(!quant.uniform<u8:f16:{0:1,1:2}, {{0.1:200,2.0},{3.0,4.0:7}}>)
// CHECK: @small_floats(!quant.uniform<f8E4M3FN:f32, 1.000000e+00>, !quant.any<f4E2M1FN<-4:6>>)
func.func private @small_floats(!quant.uniform<f8E4M3FN<-448:448>:f32, 1.0>, !quant.any<f4E2M1FN<-4:6>>)

!q = !quant.uniform<i8:f32, 2.0>
!other = !quant.uniform<i8:f32, 3.0>
!blocks = tensor<?x4x!quant.uniform<i8:f32:{0:3, 1:2}, {{1.0, 2.0}}>>

// CHECK-LABEL: @casts
// CHECK-NEXT: quant.qcast %arg0 {note} : tensor<?x4xf32> to tensor<?x4x!quant.uniform<i8:f32:{0:3, 1:2},
// CHECK-NEXT: quant.scast %0 : tensor<?x4x!quant.uniform<{{.*}}>> to tensor<?x4xi8>
// FOLD-LABEL: @casts
// FOLD-NEXT: return
func.func @casts(%x: tensor<?x4xf32>) {
  %0 = quant.qcast %x {note} : tensor<?x4xf32> to !blocks
  %1 = quant.scast %0 : !blocks to tensor<?x4xi8>
  return
}

func.func private @expressed(%q: !q) -> f32 {
  %0 = quant.dcast %q : !q to f32
  return %0 : f32
}

// FOLD-LABEL: @round_trips
// FOLD-NEXT: %0 = quant.dcast %arg0
// FOLD-NEXT: %1 = quant.qcast %0 : f32 to !quant.uniform<i8:f32, 3.000000e+00>
// FOLD-NEXT: %2 = quant.qcast %arg1
// FOLD-NEXT: %3 = quant.dcast %2
// FOLD-NEXT: return %arg0, %1, %arg0, %3
func.func @round_trips(%q: !q, %x: f32) -> (!q, !other, !q, f32) {
  %0 = call @expressed(%q) : (!q) -> f32
  %same = quant.qcast %0 : f32 to !q
  %rescaled = quant.qcast %0 : f32 to !other
  %1 = quant.scast %q : !q to i8
  %stored = quant.scast %1 : i8 to !q
  %2 = quant.qcast %x : f32 to !q
  %rounded = quant.dcast %2 : !q to f32
  return %same, %rescaled, %stored, %rounded : !q, !other, !q, f32
}

// FOLD-LABEL: @too_wide_for_its_float
// FOLD-NEXT: quant.dcast
// FOLD-NEXT: quant.qcast
!wide = !quant.uniform<i32:f32, 1.0>
func.func @too_wide_for_its_float(%q: !wide) -> !wide {
  %0 = quant.dcast %q : !wide to f32
  %1 = quant.qcast %0 : f32 to !wide
  return %1 : !wide
}
