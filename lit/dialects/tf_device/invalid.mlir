// RUN: pith-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{expects 'n' to be an integer attribute}}
  tf_device.replicate {} {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects 'n' to be at least 2, got 0}}
  tf_device.replicate {n = 0 : i32} {}
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error @+1 {{replicated input 0 to be 'n' (2), got 1}}
  tf_device.replicate([%x] as %a: tensor<f32>) {n = 2 : i32} {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects a single block region}}
  tf_device.replicate {n = 2 : i32} { tf_device.return ^next: tf_device.return }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects a tf_device.return terminator}}
  tf_device.replicate {n = 2 : i32} { func.return }
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error @+1 {{would have more than 1048576 results}}
  tf_device.replicate {n = 2000000000 : i32} { tf_device.return %x : tensor<f32> }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects number of devices (1) to be equal to 'n' (2)}}
  tf_device.replicate {n = 2 : i32, devices = {core = ["/CPU:0"]}} {}
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error @+1 {{expects operand 0 ('tensor<f32>') and block argument 0 ('tensor<i32>') to have compatible types}}
  "tf_device.replicate"(%x) ({ ^entry(%a: tensor<i32>): tf_device.return })
    {n = 2 : i32, operandSegmentSizes = array<i32: 0, 1>} : (tensor<f32>) -> ()
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error @+1 {{incompatible types for result 1 and terminator operand 0}}
  "tf_device.replicate"() ({ tf_device.return %x : tensor<f32> })
    {n = 2 : i32, operandSegmentSizes = array<i32: 0, 0>} : () -> (tensor<f32>, tensor<i32>)
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error @+1 {{must be a concatenated list}}
  "tf_device.parallel_execute"() ({ tf_device.return %x : tensor<f32> }) : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{refers to an undefined function: missing}}
  "tf_device.cluster_func"() {func = @missing} : () -> ()
  return
}
