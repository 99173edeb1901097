// Each quantized type in mlir-opt's bytecode reads as its text does.
// REQUIRES: mlir-opt
// RUN: pith-opt %s -o %t
// RUN: mlir-opt-22 %s --emit-bytecode | pith-opt | diff %t -

func.func private @any(!quant.any<i4>, !quant.any<u8<1:5>:bf16>)
func.func private @calibrated(!quant.calibrated<f32<-1.0:2.5>>)
func.func private @whole(!quant.uniform<i8<-127:127>:f32, 0.5:-3>)
func.func private @by_axis(tensor<2x!quant.uniform<u8:f32:0, {0.5:1, 0.25:2}>>)
func.func private @by_block(tensor<2x4x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.0:1, 2.0}, {3.0, 4.0:4}}>>)
