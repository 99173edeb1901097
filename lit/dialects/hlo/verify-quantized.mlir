// RUN: pith-opt %s --split-input-file --verify-diagnostics
// What stablehlo and mhlo ask of quantized types.

!a = tensor<2x!quant.uniform<i8:f32, 0.5>>
!b = tensor<2x!quant.uniform<i8:f32:0, {2.0, 3.0:1}>>
func.func @scales_may_differ(%a: !a, %b: !b) {
  stablehlo.add %a, %b : (!a, !b) -> !b
  stablehlo.uniform_quantize %a : (!a) -> tensor<2x!quant.uniform<i32:f32, 1.0>>
  // expected-error @+1 {{requires one storage type for all quantized operands and results}}
  mhlo.tanh %a : (!a) -> tensor<2x!quant.uniform<u8:f32, 0.5>>
  return
}
// -----
func.func @expressed(%a: tensor<!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{requires one expressed type for all operands and results, but has 'f32', 'f16'}}
  stablehlo.uniform_dequantize %a : (tensor<!quant.uniform<i8:f32, 0.5>>) -> tensor<f16>
  return
}
// -----
func.func @axis(%x: tensor<3xf32>) {
  // expected-error @+1 {{requires a scale for each index of the quantized dimension}}
  stablehlo.uniform_quantize %x : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32:0, {1.0, 2.0}>>
  return
}
// -----
func.func @bits(%a: tensor<!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{operand #0 must be tensor of boolean or}}
  stablehlo.not %a : tensor<!quant.uniform<i8:f32, 0.5>>
  return
}
