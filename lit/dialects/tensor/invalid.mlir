// RUN: pith-opt %s --split-input-file --verify-diagnostics

func.func @f(%v0: memref<4x?xf32>) {
  // expected-error@+1 {{'tensor.bitcast' op operand #0 must be tensor of signless integer or unsigned integer or signed integer or floating-point values, but got 'memref<4x?xf32>'}}
  "tensor.bitcast"(%v0) : (memref<4x?xf32>) -> memref<4x2xui32>
  return
}

// -----

func.func @f(%v0: tensor<4x?xf32>) {
  // expected-error@+1 {{expected non-function type}}
  "tensor.bitcast"(%v0) : (tensor<4x?xf32>) -> tensor<4x2xuindex>
  return
}

// -----

func.func @f(%v0: memref<*xf32>) {
  // expected-error@+1 {{'tensor.cast' op operand #0 must be tensor of any type values, but got 'memref<*xf32>'}}
  "tensor.cast"(%v0) : (memref<*xf32>) -> tensor<5x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<*xf32>) {
  // expected-error@+1 {{'tensor.cast' op result #0 must be tensor of any type values, but got 'memref<4x?xf32>'}}
  "tensor.cast"(%v0) : (tensor<*xf32>) -> memref<4x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<*xi32>) {
  // expected-error@+1 {{'tensor.cast' op operand type 'tensor<*xi32>' and result type 'tensor<4x?xf32>' are cast incompatible}}
  "tensor.cast"(%v0) : (tensor<*xi32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{'tensor.cast' op requires a single operand}}
  "tensor.cast"() : () -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x3x?x4xf32>) {
  // expected-error@+1 {{'tensor.collapse_shape' op expected collapsed rank (1) to equal the number of reassociation maps (2).}}
  "tensor.collapse_shape"(%v0) <{reassociation = [[0, 1], [3, 3]]}> : (tensor<2x3x?x4xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x3x?x4xf32>) {
  // expected-error@+1 {{'tensor.collapse_shape' op expected dimension 1 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic}}
  "tensor.collapse_shape"(%v0) <{reassociation = [[0, 1], [2, 3]]}> : (tensor<2x3x?x4xf32>) -> tensor<6x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x3x?x4xf32>) {
  // expected-error@+1 {{'tensor.collapse_shape' op expected reassociation map #0 to have size equal to the expanded rank (4), but it is  5.}}
  "tensor.collapse_shape"(%v0) <{reassociation = [[0, 4], [2, 3]]}> : (tensor<2x3x?x4xf32>) -> tensor<6x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x3x?x4xf32>) {
  // expected-error@+1 {{'tensor.collapse_shape' op expected reassociation map #1 to be valid and contiguous.}}
  "tensor.collapse_shape"(%v0) <{reassociation = [[0, 1], [3, 3]]}> : (tensor<2x3x?x4xf32>) -> tensor<6x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x3x?x4xindex>) {
  // expected-error@+1 {{'tensor.collapse_shape' op expected collapsed type to be 'tensor<6x?xindex>', but got 'tensor<6x?xf32>'}}
  "tensor.collapse_shape"(%v0) <{reassociation = [[0, 1], [2, 3]]}> : (tensor<2x3x?x4xindex>) -> tensor<6x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<0x?xf32>) {
  // expected-error@+1 {{'tensor.concat' op result type 'tensor<4x?xf32>'does not match inferred shape 'tensor<0x?xf32>' static sizes}}
  "tensor.concat"(%v0) <{dim = 1 : i64}> : (tensor<0x?xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<1x?xf32>, %v1: tensor<4x3xf32>) {
  // expected-error@+1 {{'tensor.concat' op static concatenation size mismatch along non-concatenated dimension 0}}
  "tensor.concat"(%v0, %v1) <{dim = 1 : i64}> : (tensor<1x?xf32>, tensor<4x3xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x?xf32>, %v1: tensor<4x3xf32>) {
  // expected-error@+1 {{'tensor.concat' op concatenation dim must be less than the tensor rank}}
  "tensor.concat"(%v0, %v1) <{dim = 5 : i64}> : (tensor<4x?xf32>, tensor<4x3xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x?xf64>, %v1: tensor<4x3xf32>) {
  // expected-error@+1 {{'tensor.concat' op inputs and result element type must match}}
  "tensor.concat"(%v0, %v1) <{dim = 1 : i64}> : (tensor<4x?xf64>, tensor<4x3xf32>) -> tensor<4x?xindex>
  return
}

// -----

func.func @f(%v0: tensor<4xf32>, %v1: tensor<4x3xf32>) {
  // expected-error@+1 {{'tensor.concat' op rank of concatenated inputs must match result rank}}
  "tensor.concat"(%v0, %v1) <{dim = 1 : i64}> : (tensor<4xf32>, tensor<4x3xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%v0: index) {
  // expected-error@+1 {{'tensor.empty' op incorrect number of dynamic sizes, has 1, expected 0}}
  "tensor.empty"(%v0) : (index) -> tensor<4xf32, "encoded">
  return
}

// -----

func.func @f(%v0: tensor<6x?xf32>, %v1: index) {
  // expected-error@+1 {{'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (4) but found 5 inputs instead}}
  "tensor.expand_shape"(%v0, %v1) <{reassociation = [[0, 1], [2, 3]], static_output_shape = array<i64: 2, 3, 3, -9223372036854775808, 4>}> : (tensor<6x?xf32>, index) -> tensor<2x3x?x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<6x?xf32>, %v1: index) {
  // expected-error@+1 {{'tensor.expand_shape' op mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has 0 dynamic dims while output_shape has 1 values}}
  "tensor.expand_shape"(%v0, %v1) <{reassociation = [[0, 1], [2, 3]], static_output_shape = array<i64: 2, 3, -3, 4>}> : (tensor<6x?xf32>, index) -> tensor<2x3x?x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x1x5x6xf32>, %v1: index, %v2: index, %v3: index) {
  // expected-error@+1 {{'tensor.extract' op incorrect number of indices for extract_element}}
  "tensor.extract"(%v0, %v1, %v2, %v3) : (tensor<4x1x5x6xf32>, index, index, index) -> f32
  return
}

// -----

func.func @f(%v0: tensor<4x5x6xf64>, %v1: index, %v2: index, %v3: index) {
  // expected-error@+1 {{'tensor.extract' op failed to verify that result type matches element type of tensor}}
  "tensor.extract"(%v0, %v1, %v2, %v3) : (tensor<4x5x6xf64>, index, index, index) -> f32
  return
}

// -----

func.func @f(%v0: tensor<8x16x1x4xf32>, %v1: index, %v2: index, %v3: index) {
  // expected-error@+1 {{expected 4 offset values, got 3}}
  "tensor.extract_slice"(%v0, %v1, %v2, %v3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: 0, -9223372036854775808, 1>, static_sizes = array<i64: 4, -9223372036854775808, 1>, static_strides = array<i64: 2, 1, -9223372036854775808>}> : (tensor<8x16x1x4xf32>, index, index, index) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<8x16x4xf32>, %v1: index, %v2: index, %v3: index) {
  // expected-error@+1 {{offset 2 is out-of-bounds: 4 >= 4}}
  "tensor.extract_slice"(%v0, %v1, %v2, %v3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: 0, -9223372036854775808, 4>, static_sizes = array<i64: 4, -9223372036854775808, 1>, static_strides = array<i64: 2, 1, -9223372036854775808>}> : (tensor<8x16x4xf32>, index, index, index) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%v0: f32, %v1: f32) {
  // expected-error@+1 {{'tensor.from_elements' op failed to verify that operand types match result element type}}
  "tensor.from_elements"(%v0, %v1) : (f32, f32) -> tensor<3x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x5x6xf32>, %v1: tensor<7x2x1xindex>) {
  // expected-error@+1 {{'tensor.gather' op gather_dims length must match the size of last dimension of indices}}
  "tensor.gather"(%v0, %v1) <{gather_dims = array<i64: 0, 2>}> : (tensor<4x5x6xf32>, tensor<7x2x1xindex>) -> tensor<7x1x5x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x5x6xf32>, %v1: tensor<7x2xindex>) {
  // expected-error@+1 {{'tensor.gather' op gather_dims value must be non-negative}}
  "tensor.gather"(%v0, %v1) <{gather_dims = array<i64: 0, -9223372036854775808>}> : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x1x5x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x5x6xf32>, %v1: tensor<7x2xindex>) {
  // expected-error@+1 {{'tensor.gather' op gather_dims value must be smaller than source rank}}
  "tensor.gather"(%v0, %v1) <{gather_dims = array<i64: 0, 4>}> : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x1x5x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x5x6xf32>, %v1: tensor<7x2xindex>) {
  // expected-error@+1 {{'tensor.gather' op result type mismatch: expected 'tensor<7x1x5x1xf32>' or its rank-reduced variant 'tensor<7x5xf32>' (got: 'tensor<7x?x5x1xf32>')}}
  "tensor.gather"(%v0, %v1) <{gather_dims = array<i64: 0, 2>}> : (tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<7x?x5x1xf32>
  return
}

// -----

func.func @f(%v0: index, %yf32: f32) {
  // expected-error@+1 {{'tensor.generate' op body must be terminated with a `yield` operation of the tensor element type}}
  "tensor.generate"(%v0) ({
^bb0(%arg21: index, %arg22: index):
"tensor.yield"(%yf32) : (f32) -> ()
}) : (index) -> tensor<4x?xf64>
  return
}

// -----

func.func @f(%v0: index, %yf32: f32) {
  // expected-error@+1 {{all body arguments must be index}}
  "tensor.generate"(%v0) ({
^bb0(%arg21: index, %arg22: i32):
"tensor.yield"(%yf32) : (f32) -> ()
}) : (index) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%v0: index, %yf32: f32) {
  // expected-error@+1 {{must have one body argument per input dimension}}
  "tensor.generate"(%v0) ({
^bb0(%arg21: index, %arg22: index):
"tensor.yield"(%yf32) : (f32) -> ()
}) : (index) -> tensor<4x?x1xf32>
  return
}

// -----

func.func @f(%v0: index, %v1: tensor<4x5x6xf32>, %v2: index, %v3: index) {
  // expected-error@+1 {{'tensor.insert' op failed to verify that scalar type matches element type of dest}}
  "tensor.insert"(%v0, %v1, %v2, %v3) : (index, tensor<4x5x6xf32>, index, index) -> tensor<4x5x6xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x1xf32>, %v1: tensor<8x16x4xf32>, %v2: index) {
  // expected-error@+1 {{expected type to be 'tensor<4x?x1xf32>' or a rank-reduced version. (size mismatch)}}
  "tensor.insert_slice"(%v0, %v1, %v2) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 4, 0, 3>, static_sizes = array<i64: 4, -9223372036854775808, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<4x1xf32>, tensor<8x16x4xf32>, index) -> tensor<8x16x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x?xf32>, %v1: tensor<8x16x4xf32>, %v2: index) {
  // expected-error@+1 {{'tensor.insert_slice' op failed to verify that expected result type to match dest type}}
  "tensor.insert_slice"(%v0, %v1, %v2) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 4, 0, 3>, static_sizes = array<i64: 4, -9223372036854775808, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<4x?xf32>, tensor<8x16x4xf32>, index) -> tensor<8x?x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x?xf32>, %v1: tensor<8x16x4xf32>, %v2: index) {
  // expected-error@+1 {{expected mixed offsets rank to match mixed sizes rank (3 vs 4) so the rank of the result type is well-formed.}}
  "tensor.insert_slice"(%v0, %v1, %v2) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 4, 0, 3>, static_sizes = array<i64: 4, -9223372036854775808, 1, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<4x?xf32>, tensor<8x16x4xf32>, index) -> tensor<8x16x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x?xf32>, %v1: tensor<8x16x4xf32>, %v2: index) {
  // expected-error@+1 {{expected the number of 'sizes' to match the number of dynamic entries in 'static_sizes' (1 vs 0)}}
  "tensor.insert_slice"(%v0, %v1, %v2) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 4, 0, 3>, static_sizes = array<i64: 4, -100, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<4x?xf32>, tensor<8x16x4xf32>, index) -> tensor<8x16x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x?xf64>, %v1: tensor<8x16x4xf32>, %v2: index) {
  // expected-error@+1 {{expected element type to be 'f32'}}
  "tensor.insert_slice"(%v0, %v1, %v2) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 4, 0, 3>, static_sizes = array<i64: 4, -9223372036854775808, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<4x?xf64>, tensor<8x16x4xf32>, index) -> tensor<8x16x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x3xf32>, %v1: index, %yf32: f32) {
  // expected-error@+1 {{'tensor.pad' op expected block argument 2 to be an index}}
  "tensor.pad"(%v0, %v1) <{nofold, operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 2, 0>, static_low = array<i64: 1, -9223372036854775808>}> ({
^bb0(%arg19: index, %arg20: f32):
"tensor.yield"(%yf32) : (f32) -> ()
}) : (tensor<4x3xf32>, index) -> tensor<7x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x3xf32>, %v1: index, %yf32: f32) {
  // expected-error@+1 {{failed to infer expectedType from sourceType 'tensor<4x3xf32>', specified resultType is 'tensor<7x?xf32>'}}
  "tensor.pad"(%v0, %v1) <{nofold, operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 2, 0>, static_low = array<i64: 1, -9223372036854775808, -9223372036854775808>}> ({
^bb0(%arg19: index, %arg20: i32):
"tensor.yield"(%yf32) : (f32) -> ()
}) : (tensor<4x3xf32>, index) -> tensor<7x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x3xf32>, %v1: index, %yf32: f32) {
  // expected-error@+1 {{integer constant out of range}}
  "tensor.pad"(%v0, %v1) <{nofold, operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 2, 0>, static_low = array<i64: 1, -0>}> ({
^bb0(%arg19: index, %arg20: index):
"tensor.yield"(%yf32) : (f32) -> ()
}) : (tensor<4x3xf32>, index) -> tensor<7x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x3xf32>, %v1: index, %yf32: f32) {
  // expected-error@+1 {{specified type 'tensor<7x?xf32>' does not match the inferred type 'tensor<8x?xf32>'}}
  "tensor.pad"(%v0, %v1) <{nofold, operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 3, 0>, static_low = array<i64: 1, -9223372036854775808>}> ({
^bb0(%arg19: index, %arg20: index):
"tensor.yield"(%yf32) : (f32) -> ()
}) : (tensor<4x3xf32>, index) -> tensor<7x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<4x3xf32>, %v1: index, %yindex: index) {
  // expected-error@+1 {{'tensor.pad' op expected yield type to match shape element type}}
  "tensor.pad"(%v0, %v1) <{nofold, operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 2, 0>, static_low = array<i64: 1, -9223372036854775808>}> ({
^bb0(%arg19: index, %arg20: index):
"tensor.yield"(%yindex) : (index) -> ()
}) : (tensor<4x3xf32>, index) -> tensor<7x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<1x1xf32>, %v1: tensor<100xi32>) {
  // expected-error@+1 {{'tensor.reshape' op length of shape operand differs from the result's tensor rank}}
  "tensor.reshape"(%v0, %v1) : (tensor<1x1xf32>, tensor<100xi32>) -> tensor<1x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<1x1xf32>, %v1: tensor<2xi32>) {
  // expected-error@+1 {{'tensor.reshape' op element types of source and destination tensor types should be the same}}
  "tensor.reshape"(%v0, %v1) : (tensor<1x1xf32>, tensor<2xi32>) -> tensor<1xf64>
  return
}

// -----

func.func @f(%v0: tensor<1x1xf32>, %v1: tensor<?xi32>) {
  // expected-error@+1 {{'tensor.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked tensor type}}
  "tensor.reshape"(%v0, %v1) : (tensor<1x1xf32>, tensor<?xi32>) -> tensor<1x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<1x3xf32>, %v1: tensor<2xi32>) {
  // expected-error@+1 {{'tensor.reshape' op source and destination tensor should have the same number of elements}}
  "tensor.reshape"(%v0, %v1) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<1x1xf32>
  return
}

// -----

func.func @f(%v0: tensor<7x5xf32>, %v1: tensor<4x1x6xf32>, %v2: tensor<7x2xindex>) {
  // expected-error@+1 {{'tensor.scatter' op scatter_dims value must be non-negative}}
  "tensor.scatter"(%v0, %v1, %v2) <{scatter_dims = array<i64: 0, -1>, unique}> : (tensor<7x5xf32>, tensor<4x1x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
  return
}

// -----

func.func @f(%v0: tensor<7x5xf32>, %v1: tensor<4x5x6xf32>, %v2: tensor<7x1x2xindex>) {
  // expected-error@+1 {{'tensor.scatter' op source type mismatch: expected 'tensor<7x1x1x5x1xf32>' or its rank-reduced variant 'tensor<7x1x5xf32>' (got: 'tensor<7x5xf32>')}}
  "tensor.scatter"(%v0, %v1, %v2) <{scatter_dims = array<i64: 0, 2>, unique}> : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x1x2xindex>) -> tensor<4x5x6xf32>
  return
}

// -----

func.func @f(%v0: tensor<7x5xf32>, %v1: tensor<4x5x6xf32>, %v2: tensor<7x2x1xindex>) {
  // expected-error@+1 {{'tensor.scatter' op scatter_dims length must match the size of last dimension of indices}}
  "tensor.scatter"(%v0, %v1, %v2) <{scatter_dims = array<i64: 0, 2>, unique}> : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x2x1xindex>) -> tensor<4x5x6xf32>
  return
}

// -----

func.func @f(%v0: tensor<7x5xf32>, %v1: tensor<4x5x6xf32>, %v2: tensor<7x2xindex>) {
  // expected-error@+1 {{'tensor.scatter' op requires 'unique' attribute to be set}}
  "tensor.scatter"(%v0, %v1, %v2) <{scatter_dims = array<i64: 0, 2>}> : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
  return
}

// -----

func.func @f(%v0: tensor<7x5xf32>, %v1: tensor<4x5x6xf32>, %v2: tensor<7x2xindex>) {
  // expected-error@+1 {{'tensor.scatter' op scatter_dims value must be smaller than dest rank}}
  "tensor.scatter"(%v0, %v1, %v2) <{scatter_dims = array<i64: 3, 2>, unique}> : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
  return
}

// -----

func.func @f(%v0: tensor<7x5xf32>, %v1: tensor<4x5x6xf32>, %v2: tensor<7x2xindex>) {
  // expected-error@+1 {{'tensor.scatter' op scatter_dims values must be strictly increasing}}
  "tensor.scatter"(%v0, %v1, %v2) <{scatter_dims = array<i64: 2, 2>, unique}> : (tensor<7x5xf32>, tensor<4x5x6xf32>, tensor<7x2xindex>) -> tensor<4x5x6xf32>
  return
}

// -----

func.func @f(%v0: f32, %v1: index) {
  // expected-error@+1 {{'tensor.splat' op failed to verify that operand type matches element type of result}}
  "tensor.splat"(%v0, %v1) : (f32, index) -> tensor<4x?xi32>
  return
}

// -----

func.func @f(%t: tensor<*xf32>) {
  // expected-error@+1 {{'tensor.expand_shape' op requires ranked tensors}}
  %0 = tensor.expand_shape %t [[0]] output_shape [4] : tensor<*xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<*xf32>) {
  // expected-error@+1 {{'tensor.collapse_shape' op requires ranked tensors}}
  %0 = tensor.collapse_shape %t [] : tensor<*xf32> into tensor<f32>
  return
}
