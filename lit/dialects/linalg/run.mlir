// RUN: pith-run --split-input-file --verify-diagnostics %s | FileCheck %s

// Ops that have a body in their syntax
#all = affine_map<(i, j) -> (i, j)>
#rows = affine_map<(i, j) -> (i)>
func.func @main() -> (tensor<2xi32>, tensor<2x3xindex>, tensor<2x3xi32>, tensor<3xi32>,
                      tensor<3x2xi32>, tensor<2x2xi32>, tensor<2xi32>, tensor<4xi32>) {
  %ten = arith.constant 10 : i32
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %pair = arith.constant dense<[100, 200]> : tensor<2xi32>
  %blank = tensor.empty() : tensor<2x3xindex>
  %sums, %places = linalg.generic {indexing_maps = [#all, affine_map<(i, j) -> ()>, #rows, #all],
                                   iterator_types = ["parallel", "reduction"]}
      ins(%grid, %ten : tensor<2x3xi32>, i32) outs(%pair, %blank : tensor<2xi32>, tensor<2x3xindex>) {
  ^bb0(%x: i32, %factor: i32, %sum: i32, %unused: index):
    %term = arith.muli %x, %factor : i32
    %next = arith.addi %sum, %term : i32
    %j = linalg.index 1 : index
    linalg.yield %next, %j : i32, index
  } -> (tensor<2xi32>, tensor<2x3xindex>)
  %squares = linalg.map { arith.muli } ins(%grid, %grid : tensor<2x3xi32>, tensor<2x3xi32>)
    outs(%grid : tensor<2x3xi32>)
  %three = tensor.empty() : tensor<3xi32>
  %tens = linalg.fill ins(%ten : i32) outs(%three : tensor<3xi32>) -> tensor<3xi32>
  %columns = linalg.reduce { arith.addi } ins(%grid : tensor<2x3xi32>) outs(%tens : tensor<3xi32>)
    dimensions = [0]
  %tall = tensor.empty() : tensor<3x2xi32>
  %flipped = linalg.transpose ins(%grid : tensor<2x3xi32>) outs(%tall : tensor<3x2xi32>)
    permutation = [1, 0]
  %square = tensor.empty() : tensor<2x2xi32>
  %wide = linalg.broadcast ins(%pair : tensor<2xi32>) outs(%square : tensor<2x2xi32>) dimensions = [1]
  %four = tensor.empty() : tensor<4xi32>
  %doubled = linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 2)>, affine_map<(i) -> (i)>],
                             iterator_types = ["parallel"]}
      ins(%pair : tensor<2xi32>) outs(%four : tensor<4xi32>) {
  ^bb0(%x: i32, %unused: i32):
    linalg.yield %x : i32
  } -> tensor<4xi32>
  return %sums, %places, %squares, %columns, %flipped, %wide, %pair, %doubled
    : tensor<2xi32>, tensor<2x3xindex>, tensor<2x3xi32>, tensor<3xi32>, tensor<3x2xi32>,
      tensor<2x2xi32>, tensor<2xi32>, tensor<4xi32>
}
// CHECK: dense<[160, 350]>
// CHECK-NEXT{LITERAL}: dense<[[0, 1, 2], [0, 1, 2]]>
// CHECK-NEXT{LITERAL}: dense<[[1, 4, 9], [16, 25, 36]]>
// CHECK-NEXT: dense<[15, 17, 19]>
// CHECK-NEXT{LITERAL}: dense<[[1, 4], [2, 5], [3, 6]]>
// CHECK-NEXT{LITERAL}: dense<[[100, 100], [200, 200]]>
// CHECK-NEXT: dense<[100, 200]>
// CHECK-NEXT: dense<[100, 100, 200, 200]>

// -----

// An op of each class whose body is implied
memref.global "private" @row : memref<4xi32> = dense<[1, 2, 3, 4]>
func.func @main() -> (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>, tensor<i32>,
                      tensor<1x2x1xi32>, tensor<1x2x1xi32>, memref<4xi32>) {
  %one = arith.constant 1 : i32
  %a = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %ones = arith.constant dense<1> : tensor<2x2xi32>
  %product = linalg.matmul ins(%a, %a : tensor<2x2xi32>, tensor<2x2xi32>)
    outs(%ones : tensor<2x2xi32>) -> tensor<2x2xi32>
  %gram = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>,
      affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%a, %a : tensor<2x2xi32>, tensor<2x2xi32>) outs(%ones : tensor<2x2xi32>) -> tensor<2x2xi32>
  %centered = linalg.quantized_matmul ins(%a, %a, %one, %one : tensor<2x2xi32>, tensor<2x2xi32>, i32, i32)
    outs(%ones : tensor<2x2xi32>) -> tensor<2x2xi32>
  %less = linalg.elementwise kind=#linalg.elementwise_kind<sub>
    ins(%a, %ones : tensor<2x2xi32>, tensor<2x2xi32>) outs(%a : tensor<2x2xi32>) -> tensor<2x2xi32>
  %pair = arith.constant dense<[3, -4]> : tensor<2xi8>
  %zero = arith.constant dense<0> : tensor<i32>
  %dot = linalg.dot ins(%pair, %pair : tensor<2xi8>, tensor<2xi8>) outs(%zero : tensor<i32>) -> tensor<i32>
  %signal = arith.constant dense<[[[1], [9], [3], [9], [2]]]> : tensor<1x5x1xi32>
  %filter = arith.constant dense<[[[10]], [[1]]]> : tensor<2x1x1xi32>
  %window = tensor.empty() : tensor<2xi32>
  %zeros = arith.constant dense<0> : tensor<1x2x1xi32>
  %filtered = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
    ins(%signal, %filter : tensor<1x5x1xi32>, tensor<2x1x1xi32>) outs(%zeros : tensor<1x2x1xi32>)
    -> tensor<1x2x1xi32>
  %pooled = linalg.pooling_nwc_sum {strides = dense<3> : tensor<1xi64>}
    ins(%signal, %window : tensor<1x5x1xi32>, tensor<2xi32>) outs(%zeros : tensor<1x2x1xi32>)
    -> tensor<1x2x1xi32>
  %row = memref.get_global @row : memref<4xi32>
  %odd = memref.subview %row[0] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2]>>
  linalg.add ins(%odd, %odd : memref<2xi32, strided<[2]>>, memref<2xi32, strided<[2]>>)
    outs(%odd : memref<2xi32, strided<[2]>>)
  return %product, %gram, %centered, %less, %dot, %filtered, %pooled, %row
    : tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>, tensor<i32>,
      tensor<1x2x1xi32>, tensor<1x2x1xi32>, memref<4xi32>
}
// CHECK{LITERAL}: dense<[[8, 11], [16, 23]]>
// CHECK-NEXT{LITERAL}: dense<[[6, 12], [12, 26]]>
// CHECK-NEXT{LITERAL}: dense<[[3, 4], [7, 12]]>
// CHECK-NEXT{LITERAL}: dense<[[0, 1], [2, 3]]>
// CHECK-NEXT: dense<25>
// CHECK-NEXT{LITERAL}: dense<[[[13], [32]]]>
// CHECK-NEXT{LITERAL}: dense<[[[10], [11]]]>
// CHECK-NEXT: dense<[2, 2, 6, 4]>

// -----

// An element may be a vector.
func.func @main() -> vector<2xi8> {
  %c19 = arith.constant 19 : index
  %pair = arith.constant dense<[3, 4]> : vector<2xi8>
  %blank = tensor.empty() : tensor<20xvector<2xi8>>
  %pairs = linalg.fill ins(%pair : vector<2xi8>) outs(%blank : tensor<20xvector<2xi8>>)
    -> tensor<20xvector<2xi8>>
  %squares = linalg.map { arith.muli } ins(%pairs, %pairs : tensor<20xvector<2xi8>>, tensor<20xvector<2xi8>>)
    outs(%blank : tensor<20xvector<2xi8>>)
  %last = tensor.extract %squares[%c19] : tensor<20xvector<2xi8>>
  return %last : vector<2xi8>
}
// CHECK: dense<[9, 16]>

// -----

// A large input does not overflow softmax.
func.func @main() -> (tensor<2x2xf32>, memref<2x2xf32>) {
  %x = arith.constant dense<[[500.0, 500.0], [0.0, 500.0]]> : tensor<2x2xf32>
  %rows = linalg.softmax dimension(1) ins(%x : tensor<2x2xf32>) outs(%x : tensor<2x2xf32>) -> tensor<2x2xf32>
  %buffer = bufferization.to_buffer %x : tensor<2x2xf32> to memref<2x2xf32>
  linalg.softmax dimension(0) ins(%buffer : memref<2x2xf32>) outs(%buffer : memref<2x2xf32>)
  return %rows, %buffer : tensor<2x2xf32>, memref<2x2xf32>
}
// CHECK{LITERAL}: dense<[[5.000000e-01, 5.000000e-01], [0.000000e+00, 1.000000e+00]]>
// CHECK-NEXT{LITERAL}: dense<[[1.000000e+00, 5.000000e-01], [0.000000e+00, 5.000000e-01]]>

// -----

func.func @main() -> (tensor<2x2x?xi32>, tensor<2x3xi32>, tensor<1x1x3x2xi32>) {
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %room = tensor.empty(%c2) : tensor<2x2x?xi32>
  %packed = linalg.pack %grid padding_value(%zero : i32) outer_dims_perm = [1, 0]
    inner_dims_pos = [1] inner_tiles = [%c2] into %room : tensor<2x3xi32> -> tensor<2x2x?xi32>
  %blank = tensor.empty() : tensor<2x3xi32>
  %back = linalg.unpack %packed outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [%c2]
    into %blank : tensor<2x2x?xi32> -> tensor<2x3xi32>
  %tile = tensor.empty() : tensor<1x1x3x2xi32>
  %flipped = linalg.pack %grid inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %tile
    : tensor<2x3xi32> -> tensor<1x1x3x2xi32>
  return %packed, %back, %flipped : tensor<2x2x?xi32>, tensor<2x3xi32>, tensor<1x1x3x2xi32>
}
// CHECK{LITERAL}: dense<[[[1, 2], [4, 5]], [[3, 0], [6, 0]]]>
// CHECK-NEXT{LITERAL}: dense<[[1, 2, 3], [4, 5, 6]]>
// CHECK-NEXT{LITERAL}: dense<[[[[1, 4], [2, 5], [3, 6]]]]>

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc(%c2) : memref<?xf32>
  %b = memref.alloc() : memref<3xf32>
  // expected-error @+1 {{undefined behaviour: its operands give loop 0 the sizes 2 and 3}}
  linalg.copy ins(%a : memref<?xf32>) outs(%b : memref<3xf32>)
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.alloc(%c2) : memref<?xf32>
  // expected-error @+1 {{loops of the sizes [2, 2] reach outside the sizes [2]}}
  linalg.conv_1d ins(%a, %a : memref<?xf32>, memref<?xf32>) outs(%a : memref<?xf32>)
  return
}

// -----

func.func @main() {
  %c3 = arith.constant 3 : index
  %a = tensor.empty(%c3) : tensor<?xf32>
  %b = tensor.empty() : tensor<2x2xf32>
  // expected-error @+1 {{the tiles do not divide the sizes [3]}}
  %c = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<?xf32> -> tensor<2x2xf32>
  return
}
