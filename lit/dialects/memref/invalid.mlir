// RUN: pith-opt %s --split-input-file --verify-diagnostics

func.func @f(%v0: index) {
  // expected-error@+1 {{'memref.alloc' op incorrect number of dynamic sizes, has 1, expected 2}}
  "memref.alloc"(%v0) <{alignment = 8 : i64, operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?x?xindex, 1>
  return
}

// -----

func.func @f(%v0: index) {
  // expected-error@+1 {{'memref.alloc' op symbol operand count does not equal memref symbol count: expected 0, got 1}}
  "memref.alloc"(%v0) <{operandSegmentSizes = array<i32: 0, 1>}> : (index) -> memref<4xf32>
  return
}

// -----

func.func @f(%v0: memref<4x4xf32>) {
  // expected-error@+1 {{'memref.assume_alignment' op inferred type(s) 'memref<4x4xf32>' are incompatible with return type(s) of operation 'memref<4x?xf32>'}}
  "memref.assume_alignment"(%v0) <{alignment = 16 : i32}> : (memref<4x4xf32>) -> memref<4x?xf32>
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>) {
  // expected-error@+1 {{'memref.assume_alignment' op alignment must be power of 2}}
  "memref.assume_alignment"(%v0) <{alignment = 3 : i32}> : (memref<4x?xf32>) -> memref<4x?xf32>
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>) {
  // expected-error@+1 {{'memref.assume_alignment' op requires the same type for all operands and results}}
  "memref.assume_alignment"(%v0) <{alignment = 16 : i32}> : (memref<4x?xf32>) -> memref<4x?xindex>
  return
}

// -----

func.func @f(%v0: f32, %v1: memref<4x1xf32>, %v2: index, %v3: index) {
  // expected-error@+1 {{'memref.atomic_rmw' op failed to verify that all of {value, result} have same type}}
  "memref.atomic_rmw"(%v0, %v1, %v2, %v3) <{kind = 0 : i64}> : (f32, memref<4x1xf32>, index, index) -> i32
  return
}

// -----

func.func @f(%v0: f32, %v1: memref<4x?xf32, affine_map<(a,b)->(b,a)>>, %v2: index, %v3: index) {
  // expected-error@+1 {{'memref.atomic_rmw' op with kind 'andi' expects an integer type}}
  "memref.atomic_rmw"(%v0, %v1, %v2, %v3) <{kind = 2 : i64}> : (f32, memref<4x?xf32, affine_map<(a,b)->(b,a)>>, index, index) -> f32
  return
}

// -----

func.func @f(%v0: f32, %v1: memref<4x?xf64>, %v2: index, %v3: index) {
  // expected-error@+1 {{'memref.atomic_rmw' op failed to verify that value type matches element type of memref}}
  "memref.atomic_rmw"(%v0, %v1, %v2, %v3) <{kind = 0 : i64}> : (f32, memref<4x?xf64>, index, index) -> f32
  return
}

// -----

func.func @f(%v0: f32, %v1: memref<?xf32>, %v2: index, %v3: index) {
  // expected-error@+1 {{'memref.atomic_rmw' op expects the number of subscripts to be equal to memref rank}}
  "memref.atomic_rmw"(%v0, %v1, %v2, %v3) <{kind = 0 : i64}> : (f32, memref<?xf32>, index, index) -> f32
  return
}

// -----

func.func @f(%v0: i32, %v1: memref<1xi32>, %v2: index) {
  // expected-error@+1 {{'memref.atomic_rmw' op with kind 'addf' expects a floating-point type}}
  "memref.atomic_rmw"(%v0, %v1, %v2) <{kind = 0 : i64}> : (i32, memref<1xi32>, index) -> i32
  return
}

// -----

func.func @f(%v0: memref<*xf32>) {
  // expected-error@+1 {{'memref.cast' op result #0 must be ranked or unranked memref of any type values, but got 'tensor<*xf32>'}}
  "memref.cast"(%v0) : (memref<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @f(%v0: memref<1x8xf32>) {
  // expected-error@+1 {{expected a 64-bit signed integer or '?'}}
  "memref.cast"(%v0) : (memref<1x8xf32>) -> memref<1x8xf32, strided<[8, -9223372036854775808]>>
  return
}

// -----

func.func @f(%v0: memref<2x3x1x4xf32, strided<[24, 8, 5, 2]>>) {
  // expected-error@+1 {{'memref.collapse_shape' op expected collapsed type to be 'memref<6x4xf32, strided<[8, 2]>>' but found 'memref<6x4xf32, strided<[8, -1]>>'}}
  "memref.collapse_shape"(%v0) <{reassociation = [[0, 1, 2], [3]]}> : (memref<2x3x1x4xf32, strided<[24, 8, 5, 2]>>) -> memref<6x4xf32, strided<[8, -1]>>
  return
}

// -----

func.func @f(%v0: memref<2x3x1x4xf32, strided<[24, 8, 5, 2]>>) {
  // expected-error@+1 {{'memref.collapse_shape' op reassociation indices must be contiguous}}
  "memref.collapse_shape"(%v0) <{reassociation = [[0, 100, 2], [3]]}> : (memref<2x3x1x4xf32, strided<[24, 8, 5, 2]>>) -> memref<6x4xf32, strided<[8, 2]>>
  return
}

// -----

func.func @f(%v0: memref<2x3x1x4xf32, strided<[25, 8, 5, 2]>>) {
  // expected-error@+1 {{'memref.collapse_shape' op invalid source layout map or collapsing non-contiguous dims}}
  "memref.collapse_shape"(%v0) <{reassociation = [[0, 1, 2], [3]]}> : (memref<2x3x1x4xf32, strided<[25, 8, 5, 2]>>) -> memref<6x4xf32, strided<[8, 2]>>
  return
}

// -----

func.func @f(%v0: memref<2x3x?x4xf32, strided<[24, 8, 5, 2]>>) {
  // expected-error@+1 {{'memref.collapse_shape' op collapsed dim (0) must be dynamic if and only if reassociation group is dynamic}}
  "memref.collapse_shape"(%v0) <{reassociation = [[0, 1, 2], [3]]}> : (memref<2x3x?x4xf32, strided<[24, 8, 5, 2]>>) -> memref<6x4xf32, strided<[8, 2]>>
  return
}

// -----

func.func @f(%v0: memref<2x8x1x4xf32, strided<[1, 8, 5, 2]>>) {
  // expected-error@+1 {{'memref.collapse_shape' op collapsed dim size (6) must equal reassociation group size (16)}}
  "memref.collapse_shape"(%v0) <{reassociation = [[0, 1, 2], [3]]}> : (memref<2x8x1x4xf32, strided<[1, 8, 5, 2]>>) -> memref<6x4xf32, strided<[8, 2]>>
  return
}

// -----

func.func @f(%v0: memref<6x?x1xf32>) {
  // expected-error@+1 {{'memref.collapse_shape' op expanded rank (3) inconsistent with number of reassociation indices (2)}}
  "memref.collapse_shape"(%v0) <{reassociation = [[0, 1]]}> : (memref<6x?x1xf32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%v0: memref<6x?xf32>) {
  // expected-error@+1 {{'memref.collapse_shape' op invalid number of reassociation groups: found 1, expected 0}}
  "memref.collapse_shape"(%v0) <{reassociation = [[0, 1]]}> : (memref<6x?xf32>) -> memref<f32>
  return
}

// -----

func.func @f(%v0: memref<?xf32>) {
  // expected-error@+1 {{'memref.collapse_shape' op reassociation index 1 is out of bounds}}
  "memref.collapse_shape"(%v0) <{reassociation = [[0, 1]]}> : (memref<?xf32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>, %v1: memref<4x?xindex, 1>) {
  // expected-error@+1 {{'memref.copy' op requires the same element type for all operands}}
  "memref.copy"(%v0, %v1) : (memref<4x?xf32>, memref<4x?xindex, 1>) -> ()
  return
}

// -----

func.func @f(%v0: memref<?x4xf32>, %v1: memref<4x2xf32, 1>) {
  // expected-error@+1 {{'memref.copy' op requires the same shape for all operands}}
  "memref.copy"(%v0, %v1) : (memref<?x4xf32>, memref<4x2xf32, 1>) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?xf32, strided<[9, 1]>>, %v1: memref<4x?xf32>) {
  // expected-error@+1 {{'memref.distinct_objects' op operand types and result types must match}}
  "memref.distinct_objects"(%v0, %v1) : (memref<4x?xf32, strided<[9, 1]>>, memref<4x?xf32>) -> (memref<4x?xf32>, memref<4x?xf32>)
  return
}

// -----

func.func @f(%v0: memref<*xf32>, %v1: index, %v2: index, %v3: memref<4x2xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<1xi32>, %v8: index) {
  // expected-error@+1 {{'memref.dma_start' op expected source to be of memref type}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8) : (memref<*xf32>, index, index, memref<4x2xf32, 1>, index, index, index, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?x1xf32>, %v1: index, %v2: index, %v3: memref<4x2x1xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<1xi32>, %v8: index) {
  // expected-error@+1 {{'memref.dma_start' op expected source indices to be of index type}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8) : (memref<4x?x1xf32>, index, index, memref<4x2x1xf32, 1>, index, index, index, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>, %v1: index, %v2: index, %v3: memref<4x2xf32, 1>, %v4: f64, %v5: index, %v6: index, %v7: memref<1xi32>, %v8: index) {
  // expected-error@+1 {{'memref.dma_start' op expected destination indices to be of index type}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8) : (memref<4x?xf32>, index, index, memref<4x2xf32, 1>, f64, index, index, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>, %v1: index, %v2: index, %v3: memref<4x2xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<*xi32>, %v8: index, %v9: index) {
  // expected-error@+1 {{'memref.dma_start' op expected tag to be of memref type}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8, %v9) : (memref<4x?xf32>, index, index, memref<4x2xf32, 1>, index, index, index, memref<*xi32>, index, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>, %v1: index, %v2: index, %v3: memref<4x2xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<1x1xi32>, %v8: index) {
  // expected-error@+1 {{'memref.dma_start' op expected at least 10 operands}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8) : (memref<4x?xf32>, index, index, memref<4x2xf32, 1>, index, index, index, memref<1x1xi32>, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>, %v1: index, %v2: index, %v3: memref<4x2xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<1xi32>, %v8: f32) {
  // expected-error@+1 {{'memref.dma_start' op expected tag indices to be of index type}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8) : (memref<4x?xf32>, index, index, memref<4x2xf32, 1>, index, index, index, memref<1xi32>, f32) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>, %v1: index, %v2: index, %v3: memref<4x2xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<1xi32>, %v8: index, %v9: i32, %v10: index) {
  // expected-error@+1 {{'memref.dma_start' op expected stride and num elements per stride to be of type index}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8, %v9, %v10) : (memref<4x?xf32>, index, index, memref<4x2xf32, 1>, index, index, index, memref<1xi32>, index, i32, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>, %v1: index, %v2: index, %v3: memref<?x2x1xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<1xi32>, %v8: index) {
  // expected-error@+1 {{'memref.dma_start' op expected num elements to be of index type}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8) : (memref<4x?xf32>, index, index, memref<?x2x1xf32, 1>, index, index, index, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>, %v1: index, %v2: index, %v3: memref<?x2xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<1xi32>, %v8: index, %v9: index) {
  // expected-error@+1 {{'memref.dma_start' op incorrect number of operands}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8, %v9) : (memref<4x?xf32>, index, index, memref<?x2xf32, 1>, index, index, index, memref<1xi32>, index, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<?xf32>, %v1: index, %v2: index, %v3: memref<4x2xf32, 1>, %v4: index, %v5: index, %v6: index, %v7: memref<1xf64>, %v8: index) {
  // expected-error@+1 {{'memref.dma_start' op expected destination to be of memref type}}
  "memref.dma_start"(%v0, %v1, %v2, %v3, %v4, %v5, %v6, %v7, %v8) : (memref<?xf32>, index, index, memref<4x2xf32, 1>, index, index, index, memref<1xf64>, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<i32>, %v1: index, %v2: index) {
  // expected-error@+1 {{'memref.dma_wait' op expected tagIndices to have the same number of elements as the tagMemRef rank, expected 0, but got 1}}
  "memref.dma_wait"(%v0, %v1, %v2) : (memref<i32>, index, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<6x?xf32>, %v1: f64) {
  // expected-error@+1 {{integer constant out of range}}
  "memref.expand_shape"(%v0, %v1) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 6, -9223372036854775809, 2>}> : (memref<6x?xf32>, f64) -> memref<6x?x2xf32>
  return
}

// -----

func.func @f(%v0: memref<6x?xf32>, %v1: index) {
  // expected-error@+1 {{'memref.expand_shape' op expected number of static shape bounds to be equal to the output rank (3) but found 2 inputs instead}}
  "memref.expand_shape"(%v0, %v1) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 6, 2>}> : (memref<6x?xf32>, index) -> memref<6x?x2xf32>
  return
}

// -----

func.func @f(%v0: memref<6x?xf32>, %v1: index) {
  // expected-error@+1 {{'memref.expand_shape' op invalid output shape provided at pos 2}}
  "memref.expand_shape"(%v0, %v1) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 6, -9223372036854775808, 8>}> : (memref<6x?xf32>, index) -> memref<6x?x2xf32>
  return
}

// -----

func.func @f(%v0: memref<6x?xf32>, %v1: index, %v2: index) {
  // expected-error@+1 {{'memref.expand_shape' op mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has 1 dynamic dims while output_shape has 2 values}}
  "memref.expand_shape"(%v0, %v1, %v2) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 6, -9223372036854775808, 2>}> : (memref<6x?xf32>, index, index) -> memref<6x?x?xf32>
  return
}

// -----

func.func @f(%v0: memref<6x?xf64>, %v1: index) {
  // expected-error@+1 {{'memref.expand_shape' op expected expanded type to be 'memref<6x?x2xf64>' but found 'memref<6x?x2xf32>'}}
  "memref.expand_shape"(%v0, %v1) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 6, -9223372036854775808, 2>}> : (memref<6x?xf64>, index) -> memref<6x?x2xf32>
  return
}

// -----

func.func @f(%v0: memref<4x?x0xf32>) {
  // expected-error@+1 {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index', 'index', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index', 'index', 'index', 'index', 'index'}}
  "memref.extract_strided_metadata"(%v0) : (memref<4x?x0xf32>) -> (memref<f32>, index, index, index, index, index)
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>) {
  // expected-error@+1 {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<i32>', 'index', 'index', 'index', 'index', 'index'}}
  "memref.extract_strided_metadata"(%v0) : (memref<4x?xf32>) -> (memref<i32>, index, index, index, index, index)
  return
}

// -----

func.func @f(%v0: memref<?xf32>) {
  // expected-error@+1 {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index', 'index', 'index', 'index', 'index'}}
  "memref.extract_strided_metadata"(%v0) : (memref<?xf32>) -> (memref<f32>, index, index, index, index, index)
  return
}

// -----

memref.global @table : memref<2xf32>
func.func @f() {
  // expected-error@+1 {{'memref.get_global' op 'f' does not reference a valid global memref}}
  "memref.get_global"() <{name = @f}> : () -> memref<2xf32>
  return
}

// -----

memref.global @table : memref<2xf32>
func.func @f() {
  // expected-error@+1 {{'memref.get_global' op result type 'memref<3xf32>' does not match type 'memref<2xf32>' of the global memref @table}}
  "memref.get_global"() <{name = @table}> : () -> memref<3xf32>
  return
}

// -----

// expected-error@+1 {{'memref.global' op initial value element expected to be of type 'f32', but was of type 'f64'}}
"memref.global"() <{alignment = 64 : i64, constant, initial_value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>, sym_name = "table", sym_visibility = "private", type = memref<2xf32>}> : () -> ()

// -----

// expected-error@+1 {{'memref.global' op initial value shape expected to be 0 but was 2}}
"memref.global"() <{alignment = 64 : i64, constant, initial_value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>, sym_name = "table", sym_visibility = "private", type = memref<0xf32>}> : () -> ()

// -----

// expected-error@+1 {{'memref.global' op initial value shape expected to be 2, 1 but was 2}}
"memref.global"() <{alignment = 64 : i64, constant, initial_value = dense<[1.000000e+00, 2.000000e+2]> : tensor<2xf32>, sym_name = "table", sym_visibility = "private", type = memref<2x1xf32>}> : () -> ()

// -----

// expected-error@+1 {{'memref.global' op type should be static shaped memref, but got 'memref<?xf32>'}}
"memref.global"() <{alignment = 64 : i64, constant, initial_value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>, sym_name = "table", sym_visibility = "private", type = memref<?xf32>}> : () -> ()

// -----

// expected-error@+1 {{expected integer elements, but parsed floating-point}}
"memref.global"() <{alignment = 64 : i64, constant, initial_value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xindex>, sym_name = "table", sym_visibility = "private", type = memref<2xf32>}> : () -> ()

// -----

func.func @f(%v0: memref<4x1x?xf32>, %v1: index, %v2: index) {
  // expected-error@+1 {{'memref.load' op incorrect number of indices for load, expected 3 but got 2}}
  "memref.load"(%v0, %v1, %v2) <{nontemporal = true}> : (memref<4x1x?xf32>, index, index) -> f32
  return
}

// -----

func.func @f(%v0: memref<4x?xindex>, %v1: index, %v2: index) {
  // expected-error@+1 {{'memref.load' op failed to verify that result type matches element type of 'memref'}}
  "memref.load"(%v0, %v1, %v2) <{nontemporal = true}> : (memref<4x?xindex>, index, index) -> f32
  return
}

// -----

func.func @f(%v0: memref<*xf32>) {
  // expected-error@+1 {{'memref.memory_space_cast' op operand type 'memref<*xf32>' and result type 'memref<4x8xf32, 3>' are cast incompatible}}
  "memref.memory_space_cast"(%v0) : (memref<*xf32>) -> memref<4x8xf32, 3>
  return
}

// -----

func.func @f(%v0: memref<4x?xf32>) {
  // expected-error@+1 {{multiple memory spaces specified in memref type}}
  "memref.memory_space_cast"(%v0) : (memref<4x?xf32>) -> memref<4x8xf32, 3, 3>
  return
}

// -----

func.func @f(%v0: tensor<4x8xf32>) {
  // expected-error@+1 {{'memref.memory_space_cast' op operand #0 must be ranked or unranked memref of any type values, but got 'tensor<4x8xf32>'}}
  "memref.memory_space_cast"(%v0) : (tensor<4x8xf32>) -> memref<4x3xf32, 3>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{'memref.memory_space_cast' op requires a single operand}}
  "memref.memory_space_cast"() : () -> memref<4x8xf32, 4>
  return
}

// -----

func.func @f(%v0: memref<4x1x?xf32>, %v1: index, %v2: index) {
  // expected-error@+1 {{'memref.prefetch' op too few indices}}
  "memref.prefetch"(%v0, %v1, %v2) <{isDataCache = false, isWrite = true, localityHint = 2 : i32}> : (memref<4x1x?xf32>, index, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4xf32, 2>, %v1: index) {
  // expected-error@+1 {{different memory spaces specified for source memref type 'memref<4xf32, 2>' and result memref type 'memref<?xf32>'}}
  "memref.realloc"(%v0, %v1) : (memref<4xf32, 2>, index) -> memref<?xf32>
  return
}

// -----

func.func @f(%v0: memref<4xf32>) {
  // expected-error@+1 {{missing dimension operand for result type 'memref<?xf32>'}}
  "memref.realloc"(%v0) : (memref<4xf32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%v0: memref<4xf32>, %v1: index) {
  // expected-error@+1 {{different element types specified for source memref type 'memref<4xf32>' and result memref type 'memref<?xi32>'}}
  "memref.realloc"(%v0, %v1) : (memref<4xf32>, index) -> memref<?xi32>
  return
}

// -----

func.func @f(%v0: memref<4xf32>, %v1: index) {
  // expected-error@+1 {{unnecessary dimension operand for result type 'memref<4xf32>'}}
  "memref.realloc"(%v0, %v1) : (memref<4xf32>, index) -> memref<4xf32>
  return
}

// -----

func.func @f(%v0: memref<4xf32>, %v1: index, %v2: index) {
  // expected-error@+1 {{'memref.realloc' op operand group starting at #1 requires 0 or 1 element, but found 2}}
  "memref.realloc"(%v0, %v1, %v2) : (memref<4xf32>, index, index) -> memref<?xf32>
  return
}

// -----

func.func @f(%v0: memref<*xf32>, %v1: f64) {
  // expected-error@+1 {{'memref.reinterpret_cast' op operand #1 must be variadic of index, but got 'f64'}}
  "memref.reinterpret_cast"(%v0, %v1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 2>, static_sizes = array<i64: -9223372036854775808, 4>, static_strides = array<i64: 4, 1>}> : (memref<*xf32>, f64) -> memref<?x4xf32, strided<[4, 1], offset: 2>>
  return
}

// -----

func.func @f(%v0: memref<*xf32>, %v1: index) {
  // expected-error@+1 {{expected result type with offset = 2 instead of 0}}
  "memref.reinterpret_cast"(%v0, %v1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 2>, static_sizes = array<i64: -9223372036854775808, 4>, static_strides = array<i64: 4, 1>}> : (memref<*xf32>, index) -> memref<?x4xf32>
  return
}

// -----

func.func @f(%v0: memref<*xf32>, %v1: index) {
  // expected-error@+1 {{expected result type with size = dynamic instead of 4 in dim = 0}}
  "memref.reinterpret_cast"(%v0, %v1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 2>, static_sizes = array<i64: -9223372036854775808, 4>, static_strides = array<i64: 4, 1>}> : (memref<*xf32>, index) -> memref<4x4xf32, strided<[4, 1], offset: 2>>
  return
}

// -----

func.func @f(%v0: memref<*xf32>, %v1: index) {
  // expected-error@+1 {{expected result type with stride = 2 instead of 1 in dim = 1}}
  "memref.reinterpret_cast"(%v0, %v1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 2>, static_sizes = array<i64: -9223372036854775808, 4>, static_strides = array<i64: 4, 2>}> : (memref<*xf32>, index) -> memref<?x4xf32, strided<[4, 1], offset: 2>>
  return
}

// -----

func.func @f(%v0: memref<*xf32>, %v1: index) {
  // expected-error@+1 {{expected the number of 'sizes' to match the number of dynamic entries in 'static_sizes' (1 vs 0)}}
  "memref.reinterpret_cast"(%v0, %v1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 2>, static_sizes = array<i64: -8, 4>, static_strides = array<i64: 4, 1>}> : (memref<*xf32>, index) -> memref<?x4xf32, strided<[4, 1], offset: 2>>
  return
}

// -----

func.func @f(%v0: memref<6x?x1xf32>, %v1: memref<?xindex>) {
  // expected-error@+1 {{'memref.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked memref type}}
  "memref.reshape"(%v0, %v1) : (memref<6x?x1xf32>, memref<?xindex>) -> memref<?x?xf32>
  return
}

// -----

func.func @f(%v0: memref<6x?xf32, strided<[9, 1]>>, %v1: memref<2xindex>) {
  // expected-error@+1 {{'memref.reshape' op source memref type should have identity affine map}}
  "memref.reshape"(%v0, %v1) : (memref<6x?xf32, strided<[9, 1]>>, memref<2xindex>) -> memref<?x?xf32, 2>
  return
}

// -----

func.func @f(%v0: memref<6x?xf32>, %v1: memref<1xindex>) {
  // expected-error@+1 {{'memref.reshape' op element types of source and destination memref types should be the same}}
  "memref.reshape"(%v0, %v1) : (memref<6x?xf32>, memref<1xindex>) -> memref<?x?xindex>
  return
}

// -----

func.func @f(%v0: memref<6x?xf32>, %v1: memref<2xindex>) {
  // expected-error@+1 {{'memref.reshape' op length of shape operand differs from the result's memref rank}}
  "memref.reshape"(%v0, %v1) : (memref<6x?xf32>, memref<2xindex>) -> memref<?x?x1xf32>
  return
}

// -----

func.func @f(%v0: memref<6x?xf32>, %v1: memref<2xindex>) {
  // expected-error@+1 {{'memref.reshape' op result memref type should have identity affine map}}
  "memref.reshape"(%v0, %v1) : (memref<6x?xf32>, memref<2xindex>) -> memref<?x?xf32, affine_map<(a,b)->(b,a)>>
  return
}

// -----

func.func @f(%v0: f32, %v1: memref<4x?xi32>, %v2: index, %v3: index) {
  // expected-error@+1 {{'memref.store' op failed to verify that type of 'value' matches element type of 'memref'}}
  "memref.store"(%v0, %v1, %v2, %v3) <{nontemporal = false}> : (f32, memref<4x?xi32>, index, index) -> ()
  return
}

// -----

func.func @f(%v0: f32, %v1: memref<4xf32, 2>, %v2: index, %v3: index) {
  // expected-error@+1 {{'memref.store' op store index operand count not equal to memref rank}}
  "memref.store"(%v0, %v1, %v2, %v3) <{nontemporal = false}> : (f32, memref<4xf32, 2>, index, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<4x16x4xf32>) {
  // expected-error@+1 {{slice along dimension 0 runs out-of-bounds: 7 >= 4}}
  "memref.subview"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2, 0>, static_sizes = array<i64: 4, 1, 4>, static_strides = array<i64: 2, 1, 1>}> : (memref<4x16x4xf32>) -> memref<4x4xf32, strided<[128, 1], offset: 72>>
  return
}

// -----

func.func @f(%v0: memref<8x16x4xf32>) {
  // expected-error@+1 {{expected mixed offsets rank to match mixed sizes rank (4 vs 3) so the rank of the result type is well-formed.}}
  "memref.subview"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2, 0, 0>, static_sizes = array<i64: 4, 1, 4>, static_strides = array<i64: 2, 1, 1>}> : (memref<8x16x4xf32>) -> memref<4x4xf32>
  return
}

// -----

func.func @f(%v0: memref<8x16x4xf32>) {
  // expected-error@+1 {{expected mixed sizes rank to match mixed strides rank (3 vs 4) so the rank of the result type is well-formed.}}
  "memref.subview"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2, 0>, static_sizes = array<i64: 4, 1, 4>, static_strides = array<i64: 2, 1, 1, 1>}> : (memref<8x16x4xf32>) -> memref<4x4xf32, strided<[128, 1], offset: 72>>
  return
}

// -----

func.func @f(%v0: memref<8x16x4xf32>) {
  // expected-error@+1 {{expected offsets to be non-negative, but got -1}}
  "memref.subview"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 4, 2, -1>, static_sizes = array<i64: 4, 1, 4>, static_strides = array<i64: 2, 1, 1>}> : (memref<8x16x4xf32>) -> memref<4x4xf32, strided<[128, 1], offset: 72>>
  return
}

// -----

func.func @f(%v0: memref<8x16x4xf32>) {
  // expected-error@+1 {{expected result element type to be 'f32', but got 'memref<4x4xi32, strided<[128, 1], offset: 72>>'}}
  "memref.subview"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2, 0>, static_sizes = array<i64: 4, 1, 4>, static_strides = array<i64: 2, 1, 1>}> : (memref<8x16x4xf32>) -> memref<4x4xi32, strided<[128, 1], offset: 72>>
  return
}

// -----

func.func @f(%v0: memref<8x16x4xf32>) {
  // expected-error@+1 {{expected result type to be 'memref<4x1x4xf32, strided<[128, 4, 1], offset: 72>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<?x4xf32, strided<[128, 1], offset: 72>>'}}
  "memref.subview"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2, 0>, static_sizes = array<i64: 4, 1, 4>, static_strides = array<i64: 2, 1, 1>}> : (memref<8x16x4xf32>) -> memref<?x4xf32, strided<[128, 1], offset: 72>>
  return
}

// -----

func.func @f(%v0: memref<8x16x4xf32>) {
  // expected-error@+1 {{expected sizes to be non-negative, but got -1}}
  "memref.subview"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2, 0>, static_sizes = array<i64: 4, 1, -1>, static_strides = array<i64: 2, 1, 1>}> : (memref<8x16x4xf32>) -> memref<4x4xf32, strided<[128, 1], offset: 72>>
  return
}

// -----

func.func @f(%v0: memref<8x1x16x4xf32>) {
  // expected-error@+1 {{expected 4 offset values, got 3}}
  "memref.subview"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2, 0>, static_sizes = array<i64: 4, 1, 4>, static_strides = array<i64: 2, 1, 1>}> : (memref<8x1x16x4xf32>) -> memref<4x4xf32, strided<[128, 1], offset: 72>>
  return
}

// -----

func.func @f(%v0: memref<0x3xf32>) {
  // expected-error@+1 {{'memref.transpose' op expected a permutation map}}
  "memref.transpose"(%v0) <{permutation = affine_map<(d0, d1) -> (d0)>}> : (memref<0x3xf32>) -> memref<3x2xf32, strided<[1, 3]>>
  return
}

// -----

func.func @f(%v0: memref<3xf32>) {
  // expected-error@+1 {{'memref.transpose' op expected a permutation map of same rank as the input}}
  "memref.transpose"(%v0) <{permutation = affine_map<(d0, d1) -> (d1, d0)>}> : (memref<3xf32>) -> memref<3x2xf32, strided<[1, 3]>>
  return
}

// -----

func.func @f(%v0: memref<64xi8>, %v1: index, %v2: index) {
  // expected-error@+1 {{different memory spaces specified for base memref type 'memref<64xi8>' and view memref type 'memref<?x2xf32, 2>'}}
  "memref.view"(%v0, %v1, %v2) : (memref<64xi8>, index, index) -> memref<?x2xf32, 2>
  return
}

// -----

func.func @f(%v0: memref<64xi8>, %v1: index, %v2: index) {
  // expected-error@+1 {{unsupported map for result memref type 'memref<?x2xf32, affine_map<(d0, d1) -> (d1, d0)>>'}}
  "memref.view"(%v0, %v1, %v2) : (memref<64xi8>, index, index) -> memref<?x2xf32, affine_map<(a,b)->(b,a)>>
  return
}
