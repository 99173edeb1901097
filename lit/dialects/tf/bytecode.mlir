// The bytecode that TensorFlow 2.19.1 makes of this file reads as this file does.
//
// Version 1 has properties by name. It is from
//   tf.mlir.experimental.write_bytecode("Inputs/version-1.mlirbc", open("bytecode.mlir").read())
// Version 6 has rows, and those of func are shorter than in MLIR 22. It is from
// xla::SerializeUsingBytecode in libtensorflow_cc, which writes as `tf-opt --emit-bytecode` does.

// RUN: pith-opt %s --mlir-print-op-generic -o %t
// RUN: pith-opt %S/Inputs/version-1.mlirbc --mlir-print-op-generic | diff %t -
// RUN: pith-opt %S/Inputs/version-6.mlirbc --mlir-print-op-generic | diff %t -
// RUN: pith-opt %s --emit-bytecode | pith-opt --mlir-print-op-generic | diff %t -

!t = tensor<1x4x4x1xf32>

func.func private @layer(%x: !t {tf._user_specified_name = "x"}) -> !t {
  %w = "tf.Const"() {value = dense<0.5> : tensor<1x1x1x1xf32>} : () -> tensor<1x1x1x1xf32>
  %0 = "tf.Conv2D"(%x, %w) {padding = "SAME", strides = [1, 1, 1, 1], data_format = "NHWC", T = f32}
    : (!t, tensor<1x1x1x1xf32>) -> !t
  %1 = "tf.EnsureShape"(%0) {shape = #tf_type.shape<1x?x?x1>} : (!t) -> !t
  return %1 : !t
}

func.func @main(%x: !t, %p: tensor<i1>) -> !t {
  %0 = call @layer(%x) : (!t) -> !t
  %1 = "tf.If"(%p, %0) {then_branch = @layer, else_branch = @layer, is_stateless = true}
    : (tensor<i1>, !t) -> !t
  %2 = "tf.XlaLaunch"(%1) {function = @layer, operandSegmentSizes = array<i32: 0, 1, 0>}
    : (!t) -> !t
  %3 = "tf_device.launch"() ({
    %4 = "tf.NotModelled"(%2) {n = 1} : (!t) -> !t
    tf_device.return %4 : !t
  }) {device = "/CPU:0"} : () -> !t
  return %3 : !t
}

func.func @graph(%x: !t) -> !t {
  %0 = tf_executor.graph {
    %1:2 = tf_executor.Enter %x frame "loop" parallel_iterations 4 : !t
    tf_executor.fetch %1#0 : !t
  }
  return %0 : !t
}
