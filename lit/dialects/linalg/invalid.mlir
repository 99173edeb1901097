// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{expected parent op with LinalgOp interface}}
  linalg.yield
}

// -----

func.func @f() {
  // expected-error @+1 {{expected parent op with LinalgOp interface}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    // expected-error @+1 {{expected dim (2) to be lower than the number of loops (2) of the enclosing LinalgOp}}
    %k = linalg.index 2 : index
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    // expected-error @+1 {{expected number of yield values (0) to match the number of inits / outs operands of the enclosing LinalgOp (1)}}
    linalg.yield
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%n: index, %t: tensor<4x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    // expected-error @+1 {{type of yield operand 1 ('index') doesn't match the element type of the enclosing linalg.generic op ('f32')}}
    linalg.yield %n : index
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+2 {{expects regions to end with 'linalg.yield', found 'x.end'}}
  // expected-note @+1 {{in custom textual format, the absence of terminator implies 'linalg.yield'}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    "x.end"() : () -> ()
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected type of operand #1 ('tensor<4x4xf32>') to match type of corresponding result ('tensor<4xf32>')}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %m: memref<4x4xf32>) {
  // expected-error @+1 {{expected to have pure tensor or buffer semantics}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%m : memref<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected the number of indexing_map (1) to be equal to the number of input/output operands (2)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected operand #0 rank (1) to match the result rank of indexing_map (2)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%v : tensor<4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{invalid indexing maps are non-invertible: ((d0, d1) -> (d0, d0, d0, d0))}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, i)>, affine_map<(i, j) -> (i, i)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{unexpected result less than 0 at expression #1 in (d0, d1) -> (d0, d1 - 1)}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j - 1)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 5, but found 4}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j + 1)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %w: tensor<4x3xf32>) {
  // expected-error @+1 {{inferred input/output operand #1 has shape's dimension #1 to be 3, but found 4}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%w : tensor<4x3xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected indexing_map #0 to have 1 dim(s) to match the number of loops}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      // expected-error @+1 {{unexpected iterator_type (window)}}
      iterator_types = ["window"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected as many non-induction variable region arguments as the number of input/output operands}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %i: tensor<4x4xi32>) {
  // expected-error @+1 {{expected type of bb argument #0 ('f32') to match element or self type of the corresponding operand ('i32')}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%i : tensor<4x4xi32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{unexpected symbols in indexing_map #0}}
  linalg.generic {indexing_maps = [affine_map<(i, j)[s] -> (i, j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected "iterator_types" array attribute}}
  linalg.generic {} {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid kind of attribute specified}}
  linalg.generic 1 {}
  return
}

// -----

func.func @f(%vec: vector<4xf32>) {
  // expected-error @+1 {{expected that operand #1 is a tensor or a memref}}
  linalg.softmax dimension(0) ins(%vec : vector<4xf32>) outs(%vec : vector<4xf32>)
  return
}

// -----

func.func @f(%s: f32, %m: memref<4x4xf32>) {
  // expected-error @+1 {{number of operands and types do not match: got 2 operands and 1 types}}
  linalg.fill ins(%s, %s : f32) outs(%m : memref<4x4xf32>)
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  linalg.add ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  // expected-error @+1 {{[parseNamedStructuredOpRegion] ods-gen generated region expects 3 args, got 2}}
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %i: tensor<4x4xi32>) {
  // expected-error @+1 {{Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'f32' and 'i32'}}
  linalg.add ins(%t, %i : tensor<4x4xf32>, tensor<4x4xi32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%p: tensor<4x4xi1>) {
  // expected-error @+1 {{unsupported operation: sub with bools}}
  linalg.sub ins(%p, %p : tensor<4x4xi1>, tensor<4x4xi1>) outs(%p : tensor<4x4xi1>) -> tensor<4x4xi1>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{unsupported operation: unsigned div not on uint}}
  linalg.div_unsigned ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%i: tensor<4x4xi32>) {
  // expected-error @+1 {{unsupported non numeric type}}
  linalg.exp ins(%i : tensor<4x4xi32>) outs(%i : tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%n: index, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected fill value type ('index') to match output element type ('f32')}}
  linalg.fill ins(%n : index) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @+1 {{attribute 'a' occurs more than once in the attribute list}}
  linalg.copy {a} ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>) {a}
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{element of indexing_maps array is not an affine_map}}
  linalg.matmul indexing_maps = [1] ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{Unexpected dim expression in map result.}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{Invalid broadcast requested, should be (d2).}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %t : tensor<4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%u: tensor<4x4x4xf32>) {
  // expected-error @+1 {{Indexing_map attribute must have 3 affine maps.}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>] ins(%u, %u : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%u: tensor<4x4x4xf32>) {
  // expected-error @+1 {{Invalid batch dimension expression.}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, b, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%u, %u : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %u: tensor<4x4x4xf32>) {
  // expected-error @+1 {{Invalid broadcast requested.}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%v, %u : tensor<4xf32>, tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%u: tensor<4x4x4xf32>) {
  // expected-error @+1 {{Invalid output map result dimension.}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%u, %u : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%u: tensor<4x4x4xf32>) {
  // expected-error @+1 {{expects 2 dims, but got (3).}}
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%u, %u : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected 'indexing_maps' attribute}}
  linalg.contract ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{'indexing_maps' do not specify a contracting dimension}}
  linalg.contract indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>] ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{iteration space dim at index 2 not used to access any operand}}
  linalg.contract indexing_maps = [affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (i, j)>] ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{iteration space dim at index 1 is neither a contracting dim nor of parallel iteration type}}
  linalg.contract indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>] ins(%t, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%s: f32, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{affine_map specifies shaped access while operand has non-shaped type}}
  linalg.contract indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>] ins(%s, %t : f32, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{ranks of shaped operand and results of corresponding affine_map differ}}
  linalg.contract indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>] ins(%v, %t : tensor<4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{expected add/mul op in the body}}
  "linalg.matvec"(%t, %v, %v) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %0 = arith.mulf %x, %y : f32
    %1 = arith.subf %z, %0 : f32
    linalg.yield %1 : f32
  }) : (tensor<4x4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%u: tensor<4x4x4xf32>) {
  // expected-error @+1 {{inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 7, but found 4}}
  linalg.conv_1d_nwc_wcf ins(%u, %u : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%u: tensor<4x4x4xf32>) {
  // expected-error @+1 {{unexpected loop dimension for convolution op}}
  linalg.conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>} ins(%u, %u : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{expects number of operands to match the arity of mapper, but got: 3 and 2}}
  linalg.map ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %i: tensor<4x4xi32>) {
  // expected-error @+1 {{expected element type of input 'i32' to match bbArg type 'f32'}}
  linalg.map ins(%i : tensor<4x4xi32>) outs(%t : tensor<4x4xf32>) (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %w: tensor<4x3xf32>) {
  // expected-error @+1 {{expected shape of input (4, 3) to match shape of output (4, 4)}}
  linalg.map ins(%w : tensor<4x3xf32>) outs(%t : tensor<4x4xf32>) (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{dimensions for reduction should be in the range [0, 1].}}
  linalg.reduce ins(%t : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [2] (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{number of dimensions after reduction 1 doesn't match the init rank 2}}
  linalg.reduce ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) dimensions = [0] (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<4x3xf32>) {
  // expected-error @+1 {{init dimensions [4] doesn't match input dimensions after reduction [3]}}
  linalg.reduce ins(%w : tensor<4x3xf32>) outs(%v : tensor<4xf32>) dimensions = [0] (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %i: tensor<4x4xi32>) {
  // expected-error @+1 {{input element type 'i32' does not match corresponding block argument type 'f32'}}
  linalg.reduce ins(%i : tensor<4x4xi32>) outs(%v : tensor<4xf32>) dimensions = [0] (%x: f32, %y: f32) { linalg.yield %x : f32 }
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{permutation is not valid}}
  linalg.transpose ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{input rank 1 does not match init rank 2}}
  linalg.transpose ins(%v : tensor<4xf32>) outs(%t : tensor<4x4xf32>) permutation = [0]
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{size of permutation 1 does not match the argument rank 2}}
  linalg.transpose ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) permutation = [0]
  return
}

// -----

func.func @f(%w: tensor<4x3xf32>) {
  // expected-error @+1 {{dim(result, 0) = 4 doesn't match dim(input, permutation[0]) = 3}}
  linalg.transpose ins(%w : tensor<4x3xf32>) outs(%w : tensor<4x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{input rank plus added dimensions does not match init rank. input rank: 2, dimensions size: 1, init rank: 2}}
  linalg.broadcast ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %t: tensor<4x4xf32>) {
  // expected-error @+1 {{dimension 0 is out of range. expected range: [0, 1], got: 2}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%t : tensor<4x4xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<4x3xf32>) {
  // expected-error @+1 {{input dim 0 should match init dim 1. input: 4, init: 3}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%w : tensor<4x3xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{incorrect dimension specified}}
  linalg.softmax dimension(2) ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %w: tensor<4x3xf32>) {
  // expected-error @+1 {{incompatible output shape}}
  linalg.softmax dimension(0) ins(%t : tensor<4x4xf32>) outs(%w : tensor<4x3xf32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %i: tensor<4x4xi32>) {
  // expected-error @+1 {{failed to verify that input and output have same element type}}
  linalg.softmax dimension(0) ins(%t : tensor<4x4xf32>) outs(%i : tensor<4x4xi32>) -> tensor<4x4xi32>
  return
}

// -----

func.func @f(%f: tensor<2x3x3x5xf32>, %g: tensor<6x6x5x2xf32>) {
  // expected-error @+1 {{expect filter height either equals to r or 1}}
  linalg.winograd_filter_transform fmr(F_2_5) ins(%f : tensor<2x3x3x5xf32>) outs(%g : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%f: tensor<2x3x3x5xf32>, %g: tensor<6x6x5x2xf32>) {
  // expected-error @+1 {{the output shape is not expected}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%f : tensor<2x3x3x5xf32>) outs(%g : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%f: tensor<2x3x3x5xf32>, %h: tensor<6x6x2x2x2x5xf32>) {
  // expected-error @+1 {{the output shape is not expected}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%f : tensor<2x3x3x5xf32>) outs(%h : tensor<6x6x2x2x2x5xf32>) -> tensor<6x6x2x2x2x5xf32>
  return
}

// -----

func.func @f(%f: tensor<2x3x3x5xf32>, %h: tensor<6x6x2x2x2x5xf32>) {
  // expected-error @+1 {{expect input height equals to input tile size}}
  linalg.winograd_output_transform fmr(F_2_3) ins(%h : tensor<6x6x2x2x2x5xf32>) outs(%f : tensor<2x3x3x5xf32>) -> tensor<2x3x3x5xf32>
  return
}

// -----

func.func @f(%f: tensor<2x3x3x5xf32>, %h: tensor<6x6x2x2x2x5xf32>) {
  // expected-error @+1 {{the output shape is not expected}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%h : tensor<6x6x2x2x2x5xf32>) outs(%f : tensor<2x3x3x5xf32>) -> tensor<2x3x3x5xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %q: tensor<2x4x2xf32>) {
  // expected-error @+1 {{invalid zero tile factor}}
  linalg.pack %t inner_dims_pos = [0] inner_tiles = [0] into %q : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %q: tensor<2x4x2xf32>) {
  // expected-error @+1 {{invalid inner_dims_pos vector}}
  linalg.pack %t inner_dims_pos = [2] inner_tiles = [2] into %q : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %q: tensor<2x4x2xf32>) {
  // expected-error @+1 {{outer_dims_perm must be a permutation or empty}}
  linalg.pack %t outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %q : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %q: tensor<2x4x2xf32>) {
  // expected-error @+1 {{tiling factors must equal the number of dimensions to tile}}
  linalg.pack %t inner_dims_pos = [0] inner_tiles = [2, 2] into %q : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %q: tensor<2x4x2xf32>) {
  // expected-error @+1 {{packed rank != (unpacked rank + num tiling factors), got 3 != 4}}
  linalg.pack %t inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %q : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %q: tensor<2x4x2xf32>) {
  // expected-error @+1 {{mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type}}
  linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %q : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %q: tensor<2x4x2xf32>) {
  // expected-error @+1 {{expected 'tensor<4x2x2xf32>' for the packed domain value, got 'tensor<2x4x2xf32>'}}
  linalg.pack %t inner_dims_pos = [1] inner_tiles = [2] into %q : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%n: index, %t: tensor<4x4xf32>, %q: tensor<2x4x2xf32>) {
  // expected-error @+1 {{expected padding_value has 'f32' but got: 'index'}}
  linalg.pack %t padding_value(%n : index) inner_dims_pos = [0] inner_tiles = [2] into %q : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%w: tensor<4x3xf32>, %r: tensor<4x2x2xf32>) {
  // expected-error @+1 {{invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  linalg.pack %w inner_dims_pos = [1] inner_tiles = [2] into %r : tensor<4x3xf32> -> tensor<4x2x2xf32>
  return
}
