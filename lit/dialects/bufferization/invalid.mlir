// RUN: pith-opt %s --split-input-file --verify-diagnostics

func.func @f(%v0: index, %v1: index) {
  // expected-error@+1 {{'bufferization.alloc_tensor' op incorrect number of dynamic sizes, has 1, expected 2}}
  "bufferization.alloc_tensor"(%v0, %v1) <{memory_space = 1 : i64, operandSegmentSizes = array<i32: 1, 0, 1>}> : (index, index) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x?xf32>) {
  // expected-error@+1 {{expected that `copy` and return type match}}
  "bufferization.alloc_tensor"(%v0) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<4x?xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v0: tensor<100xi32>, %v1: tensor<?xf32>) {
  // expected-error@+1 {{'bufferization.materialize_in_destination' op failed to verify that all of {source, dest} have same element type}}
  "bufferization.materialize_in_destination"(%v0, %v1) : (tensor<100xi32>, tensor<?xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x1xf32>, %v1: tensor<?xf32>) {
  // expected-error@+1 {{'bufferization.materialize_in_destination' op rank mismatch between source and destination shape}}
  "bufferization.materialize_in_destination"(%v0, %v1) : (tensor<4x1xf32>, tensor<?xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4xf32>, %v1: memref<*xf32>) {
  // expected-error@+1 {{'bufferization.materialize_in_destination' op memref 'dest' implies zero results}}
  "bufferization.materialize_in_destination"(%v0, %v1) : (tensor<4xf32>, memref<*xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4xf32>, %v1: tensor<*xf32>) {
  // expected-error@+1 {{'bufferization.materialize_in_destination' op source/destination shapes are incompatible}}
  "bufferization.materialize_in_destination"(%v0, %v1) : (tensor<4xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%v0: tensor<4xf32>, %v1: tensor<4xf32>) {
  // expected-error@+1 {{'bufferization.materialize_in_destination' op tensor 'dest' implies exactly one tensor result}}
  "bufferization.materialize_in_destination"(%v0, %v1) <{restrict, writable}> : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

func.func @f(%v0: tensor<4xf32>, %v1: tensor<f32>) {
  // expected-error@+1 {{'bufferization.materialize_in_destination' op result and 'dest' types must match}}
  "bufferization.materialize_in_destination"(%v0, %v1) : (tensor<4xf32>, tensor<f32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4xf32>) {
  // expected-error@+1 {{element types do not match}}
  "bufferization.to_buffer"(%v0) <{read_only}> : (tensor<4xf32>) -> memref<4xi32>
  return
}

// -----

func.func @f(%v0: memref<100xf32>) {
  // expected-error@+1 {{shapes do not match}}
  "bufferization.to_tensor"(%v0) <{restrict, writable}> : (memref<100xf32>) -> tensor<4xf32>
  return
}
