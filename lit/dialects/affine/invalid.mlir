// RUN: pith-opt %s --split-input-file --verify-diagnostics=only-expected --allow-unregistered-dialect

func.func @f(%i: index, %j: index) {
  // expected-error @+1 {{custom op 'affine.apply' dimension or symbol index mismatch}}
  %0 = affine.apply affine_map<(d0) -> (d0)>(%i, %j)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{custom op 'affine.apply' invalid kind of attribute specified}}
  %0 = affine.apply 1(%i)
  return
}

// -----

func.func @f(%i: index, %j: index) {
  // expected-error @+1 {{'affine.apply' op operand count and affine map dimension and symbol count must match}}
  %0 = "affine.apply"(%i, %j) <{map = affine_map<(d0) -> (d0)>}> : (index, index) -> index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'affine.apply' op mapping must produce one value}}
  %0 = "affine.apply"(%i) <{map = affine_map<(d0) -> (d0, d0)>}> : (index) -> index
  return
}

// -----

func.func @f() {
  affine.for %a = 0 to 4 {
    // expected-error @+1 {{dimensional operand cannot be used as a symbol}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%a]
  }
  return
}

// -----

func.func @f(%i: index, %j: index) {
  // expected-error @+1 {{'affine.min' op operand count and affine map dimension and symbol count must match}}
  %0 = affine.min affine_map<(d0) -> (d0)>(%i, %j)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'affine.max' op affine map expect at least one result}}
  %0 = affine.max affine_map<(d0) -> ()>(%i)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'affine.delinearize_index' op should return an index for each basis element and up to one extra index}}
  %0 = affine.delinearize_index %i into (4, 8) : index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'affine.delinearize_index' op no basis element may be statically non-positive}}
  %0:2 = affine.delinearize_index %i into (4, 0) : index, index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{'affine.linearize_index' op should be passed a basis element for each index except possibly the first}}
  %0 = affine.linearize_index [%i] by (4, 8) : index
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index, %j: index) {
  // expected-error @+1 {{'affine.load' op affine map num results must equal memref rank}}
  %0 = affine.load %m[%i, %j] : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{'affine.load' op result type must match element type of memref}}
  %0 = "affine.load"(%m, %i) <{map = affine_map<(d0) -> (d0)>}> : (memref<?xf32>, index) -> f64
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @+1 {{'affine.load' op expects as many subscripts as affine map inputs}}
  %0 = "affine.load"(%m) <{map = affine_map<(d0) -> (d0)>}> : (memref<?xf32>) -> f32
  return
}

// -----

func.func @f(%d: f64, %m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{'affine.store' op value to store must have the same type as memref element type}}
  "affine.store"(%d, %m, %i) <{map = affine_map<(d0) -> (d0)>}> : (f64, memref<?xf32>, index) -> ()
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{'affine.vector_load' op requires memref and vector types of the same elemental type}}
  %0 = affine.vector_load %m[%i] : memref<?xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%vi: vector<4xi32>, %m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{'affine.vector_store' op requires memref and vector types of the same elemental type}}
  affine.vector_store %vi, %m[%i] : memref<?xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  affine.for %a = 0 to 4 {
    // expected-error @+1 {{'affine.load' op operand cannot be used as a symbol}}
    %0 = affine.load %m[symbol(%a)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  affine.for %a = 0 to 4 {
    %x = arith.addi %a, %a : index
    // expected-error @+1 {{'affine.load' op operand cannot be used as a dimension id}}
    %0 = affine.load %m[%x] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  affine.for %a = 0 to 4 {
    %x = "test.any"() : () -> index
    // expected-error @+1 {{'affine.prefetch' op index must be a valid dimension or symbol identifier}}
    affine.prefetch %m[%x], read, locality<3>, data : memref<?xf32>
  }
  return
}

// -----

func.func @f() {
  affine.for %a = 0 to 4 {
    %zero = arith.constant 0 : index
    %b = memref.alloc(%a) : memref<?xf32>
    %x = memref.dim %b, %zero : memref<?xf32>
    // expected-error @+1 {{'affine.for' op operand cannot be used as a symbol}}
    affine.for %e = 0 to %x {
    }
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{'affine.prefetch' op affine.prefetch affine map num results must equal memref rank}}
  affine.prefetch %m[%i, %i], read, locality<3>, data : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{'affine.prefetch' op attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  affine.prefetch %m[%i], read, locality<4>, data : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{custom op 'affine.prefetch' rw specifier has to be 'read' or 'write'}}
  affine.prefetch %m[%i], fetch, locality<3>, data : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{custom op 'affine.prefetch' cache type has to be 'data' or 'instr'}}
  affine.prefetch %m[%i], read, locality<3>, code : memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %tag: memref<1xi32>, %n: index, %i: index) {
  // expected-error @+1 {{custom op 'affine.dma_start' expected two stride related operands}}
  affine.dma_start %m[0], %m[0], %tag[0], %n, %i : memref<?xf32>, memref<?xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %tag: memref<1xi32>, %n: index) {
  // expected-error @+1 {{custom op 'affine.dma_start' expected three types}}
  affine.dma_start %m[0], %m[0], %tag[0], %n : memref<?xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %t: tensor<?xf32>, %tag: memref<1xi32>, %n: index) {
  // expected-error @+1 {{'affine.dma_start' op expected DMA destination to be of memref type}}
  affine.dma_start %m[0], %t[0], %tag[0], %n : memref<?xf32>, tensor<?xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>, %n: index) {
  // expected-error @+1 {{custom op 'affine.dma_wait' expected tag to be of memref type}}
  affine.dma_wait %t[0], %n : tensor<?xf32>
  return
}

// -----

func.func @f(%tag: memref<1xi32>, %n: index) {
  affine.for %a = 0 to 4 {
    %x = "test.any"() : () -> index
    // expected-error @+1 {{'affine.dma_wait' op index must be a valid dimension or symbol identifier}}
    affine.dma_wait %tag[%x], %n : memref<1xi32>
  }
  return
}

// -----

func.func @f(%tag: memref<1xi32>, %k: i32, %n: index) {
  // expected-error @+1 {{'affine.dma_wait' op index to dma_wait must have 'index' type}}
  "affine.dma_wait"(%tag, %k, %n) {tag_map = affine_map<(d0) -> (d0)>} : (memref<1xi32>, i32, index) -> ()
  return
}

// -----

func.func @f(%tag: memref<1xi32>, %n: index) {
  // expected-error @+1 {{requires attribute 'tag_map'}}
  "affine.dma_wait"(%tag, %n) : (memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%tag: memref<1xi32>) {
  // expected-error @+1 {{incorrect number of operands}}
  "affine.dma_wait"(%tag) {tag_map = affine_map<(d0) -> (d0)>} : (memref<1xi32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.for' expected 'to' between bounds}}
  affine.for %a = 0 until 4 {
  }
  return
}

// -----

func.func @f(%i: index, %j: index) {
  // expected-error @+1 {{custom op 'affine.for' expected only one loop bound operand}}
  affine.for %a = %i, %j to 4 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.for' expected valid affine map representation for loop bounds}}
  affine.for %a = "x" to 4 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.for' lower loop bound affine map with multiple results requires 'max' prefix}}
  affine.for %a = affine_map<() -> (0, 1)>() to 4 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.for' dim operand count and affine map dim count must match}}
  affine.for %a = 0 to affine_map<(d0) -> (d0)>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.for' symbol operand count and affine map symbol count must match}}
  affine.for %a = 0 to affine_map<()[s0] -> (s0)>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'affine.for' op expected upper bound map to have at least one result}}
  affine.for %a = 0 to min affine_map<() -> ()>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.for' expected step to be representable as a positive signed integer}}
  affine.for %a = 0 to 4 step -1 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.for' invalid kind of attribute specified}}
  affine.for %a = 0 to 4 step "x" {
  }
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{custom op 'affine.for' mismatch between the number of loop-carried values and results}}
  %0 = affine.for %a = 0 to 4 iter_args(%x = %f, %y = %f) -> f32 {
  }
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{'affine.yield' op parent of yield must have same number of results as the yield operands}}
  %0 = affine.for %a = 0 to 4 iter_args(%x = %f) -> f32 {
  }
  return
}

// -----

func.func @f(%f: f32, %k: i32) {
  %0 = affine.for %a = 0 to 4 iter_args(%x = %f) -> f32 {
    // expected-error @+1 {{'affine.yield' op types mismatch between yield op and its parent}}
    affine.yield %k : i32
  }
  return
}

// -----

func.func @f() {
  affine.for %a = 0 to 4 {
    // expected-error @+1 {{'affine.for' op operand cannot be used as a symbol}}
    affine.for %b = 0 to %a {
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.if' dim operand count and integer set dim count must match}}
  affine.if affine_set<(d0) : (d0 == 0)>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.if' symbol operand count and integer set symbol count must match}}
  affine.if affine_set<()[s0] : (s0 == 0)>() {
  }
  return
}

// -----

func.func @f() {
  affine.for %a = 0 to 4 {
    // expected-error @+1 {{'affine.if' op operand cannot be used as a symbol}}
    affine.if affine_set<()[s0] : (s0 == 0)>()[%a] {
    }
  }
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{'affine.if' op along control flow edge from parent to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  %0 = affine.if affine_set<() : (0 == 0)>() -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'affine.parallel' op the number of region arguments (2) and the number of map groups for lower (1) and upper bound (2), and the number of steps (2) must all match}}
  affine.parallel (%a, %b) = (0) to (4, 4) {
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{custom op 'affine.parallel' steps must be constant integers}}
  affine.parallel (%a) = (0) to (4) step (%i) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'affine.parallel' op a reduction must be specified for each output}}
  affine.parallel (%a) = (0) to (4) reduce ("addf") {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{custom op 'affine.parallel' invalid reduction value: "sum"}}
  %0 = affine.parallel (%a) = (0) to (4) reduce ("sum") -> f32 {
  }
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{'affine.parallel' op result type cannot match reduction attribute}}
  %0 = affine.parallel (%a) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

func.func @f(%k: i32) {
  // expected-error @+1 {{'affine.parallel' op result type cannot match reduction attribute}}
  %0 = affine.parallel (%a) = (0) to (4) reduce ("maxs") -> i32 {
    affine.yield %k : i32
  }
  return
}

// -----

func.func @f() {
  affine.parallel (%a) = (0) to (4) {
    // expected-error @+1 {{'affine.parallel' op operand cannot be used as a symbol}}
    affine.parallel (%b) = (0) to (symbol(%a)) {
    }
  }
  return
}

// -----

func.func @f() {
  "test.region"() ({
    // expected-error @+1 {{'affine.yield' op only terminates affine.if/for/parallel regions}}
    affine.yield
  }) : () -> ()
  return
}

// -----

// Being isolated from above does not make an op an affine scope.
ml_program.func @no_scope(%m: memref<4xf32>, %i: index) {
  // expected-error @+1 {{operand cannot be used as a dimension id}}
  affine.load %m[%i] : memref<4xf32>
  ml_program.return
}
