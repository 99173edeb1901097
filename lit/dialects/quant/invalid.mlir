// RUN: pith-opt %s --split-input-file --verify-diagnostics
// What the parser and the verifier say about the quant dialect.

// expected-error @+1 {{illegal storage type size: 64}}
!q = !quant.uniform<i64:f32, 1.0>
// -----
// expected-error @+1 {{illegal storage type prefix}}
!q = !quant.uniform<x8:f32, 1.0>
// -----
// expected-error @+1 {{expected storage type width}}
!q = !quant.any<u>
// -----
// expected-error @+1 {{storage type must be integral}}
!q = !quant.any<f32>
// -----
// expected-error @+1 {{illegal storage type minimum: -9}}
!q = !quant.any<i4<-9:7>>
// -----
// expected-error @+1 {{illegal storage type maximum: 16}}
!q = !quant.any<u4<0:16>>
// -----
// expected-error @+1 {{illegal storage min and storage max: (5:5)}}
!q = !quant.any<i8<5:5>>
// -----
// expected-error @+1 {{invalid kind of type specified}}
!q = !quant.uniform<i8:i32, 1.0>
// -----
// expected-error @+1 {{scale 7.000000e+04 out of expressed type range [5.960464e-08, 6.550400e+04]}}
!q = !quant.uniform<i8:f16, 7.0e4>
// -----
// expected-error @+1 {{scale -1.000000e+00 out of expressed type range}}
!q = !quant.uniform<i8:f32:0, {1.0, -1.0}>
// -----
// expected-error @+1 {{illegal quantized dimension: -1}}
!q = !quant.uniform<i8:f32:-1, {1.0}>
// -----
// expected-error @+1 {{illegal block size: 0}}
!q = !quant.uniform<i8:f32:{0:0}, {1.0}>
// -----
// expected-error @+1 {{ranks are not consistent between elements}}
!q = !quant.uniform<i8:f32:{0:1}, {{1.0}, 2.0}>
// -----
// expected-error @+1 {{illegal min and max: (2.000000e+00:1.000000e+00)}}
!q = !quant.calibrated<f32<2.0:1.0>>
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{both scalars or both tensors with matching shape}}
  quant.qcast %x : f32 to tensor<!quant.uniform<i8:f32, 1.0>>
  return
}
// -----
func.func @f(%x: !quant.uniform<i8:f32, 1.0>) {
  // expected-error @+1 {{expressed type in quantized type expected to match float type}}
  quant.dcast %x : !quant.uniform<i8:f32, 1.0> to f16
  return
}
// -----
func.func @f(%x: i8) {
  // expected-error @+1 {{input must be integer and result must be quantized, or vice versa}}
  quant.scast %x : i8 to i8
  return
}
// -----
func.func @f(%x: i16) {
  // expected-error @+1 {{storage type in quantized type expected to match integer type}}
  quant.scast %x : i16 to !quant.uniform<i8:f32, 1.0>
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{scalar types may not use per-axis quantization}}
  quant.qcast %x : f32 to !quant.uniform<i8:f32:0, {1.0}>
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{scalar types may not use sub-channel quantization}}
  quant.qcast %x : f32 to !quant.uniform<i8:f32:{0:1}, {1.0}>
  return
}
// -----
func.func @f(%x: tensor<2xf32>) {
  // expected-error @+1 {{quantized dimension must be less than tensor rank}}
  quant.qcast %x : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:1, {1.0}>>
  return
}
// -----
func.func @f(%x: tensor<2xf32>) {
  // expected-error @+1 {{quantized dimension size does not match number of scales}}
  quant.qcast %x : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:0, {1.0}>>
  return
}
// -----
func.func @f(%x: tensor<*xf32>) {
  // expected-error @+1 {{sub-channel quantized type must be ranked}}
  quant.qcast %x : tensor<*xf32> to tensor<*x!quant.uniform<i8:f32:{0:1}, {1.0}>>
  return
}
// -----
func.func @f(%x: tensor<2xf32>) {
  // expected-error @+1 {{quantized dimension 1 must be less than tensor rank 1}}
  quant.qcast %x : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:{1:1}, {1.0}>>
  return
}
// -----
func.func @f(%x: tensor<6xf32>) {
  // expected-error @+1 {{size 6 at axis 0 must be divisible by the corresponding block size 4}}
  quant.qcast %x : tensor<6xf32> to tensor<6x!quant.uniform<i8:f32:{0:4}, {1.0}>>
  return
}
// -----
func.func @f(%x: tensor<0xf32>) {
  // expected-error @+1 {{size of zero is not allowed}}
  quant.qcast %x : tensor<0xf32> to tensor<0x!quant.uniform<i8:f32:{0:4}, {1.0}>>
  return
}
// -----
func.func @f(%x: tensor<2x2xf32>) {
  // expected-error @+1 {{Rank of scales 1 must match the rank of the tensor 2}}
  quant.qcast %x : tensor<2x2xf32> to tensor<2x2x!quant.uniform<i8:f32:{0:2}, {1.0}>>
  return
}
// -----
func.func @f(%x: tensor<6xf32>) {
  // expected-error @+1 {{dimension size 1 of scales tensor at axis 0 should match (tensor dimension at axis / block sizes at axis) = 3}}
  quant.qcast %x : tensor<6xf32> to tensor<6x!quant.uniform<i8:f32:{0:2}, {1.0}>>
  return
}
