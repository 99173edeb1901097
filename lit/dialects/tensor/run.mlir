// RUN: pith-run --split-input-file --verify-diagnostics %s | FileCheck %s

// New tensors, types and shapes
func.func @main() -> (tensor<2x?xi8>, tensor<2x2xi8>, tensor<?x2xindex>, tensor<2x?xi8>,
                      tensor<i32>, index, index, index, vector<2xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %a = arith.constant 3 : i8
  %b = arith.constant 4 : i8
  %splat = tensor.splat %a[%c1] : tensor<2x?xi8>
  %listed = tensor.from_elements %a, %b, %b, %a : tensor<2x2xi8>
  %made = tensor.generate %c2 {
  ^bb0(%i: index, %j: index):
    %row = arith.muli %i, %c2 : index
    %n = arith.addi %row, %j : index
    tensor.yield %n : index
  } : tensor<?x2xindex>
  %joined = tensor.concat dim(1) %listed, %splat : (tensor<2x2xi8>, tensor<2x?xi8>) -> tensor<2x?xi8>
  %two = arith.constant dense<2.0> : tensor<f32>
  %bits = tensor.bitcast %two : tensor<f32> to tensor<i32>
  %unranked = tensor.cast %joined : tensor<2x?xi8> to tensor<*xi8>
  %rank = tensor.rank %unranked : tensor<*xi8>
  %rows = tensor.dim %joined, %c0 : tensor<2x?xi8>
  %columns = tensor.dim %unranked, %c1 : tensor<*xi8>
  %pair = arith.constant dense<[1, 2]> : vector<2xi8>
  %pairs = tensor.splat %pair : tensor<3xvector<2xi8>>
  %last = tensor.extract %pairs[%c2] : tensor<3xvector<2xi8>>
  return %splat, %listed, %made, %joined, %bits, %rank, %rows, %columns, %last
    : tensor<2x?xi8>, tensor<2x2xi8>, tensor<?x2xindex>, tensor<2x?xi8>, tensor<i32>,
      index, index, index, vector<2xi8>
}
// CHECK: dense<3> : tensor<2x1xi8>
// CHECK-NEXT{LITERAL}: dense<[[3, 4], [4, 3]]>
// CHECK-NEXT{LITERAL}: dense<[[0, 1], [2, 3]]>
// CHECK-NEXT{LITERAL}: dense<[[3, 4, 3], [4, 3, 3]]>
// CHECK-NEXT: dense<1073741824>
// CHECK-NEXT: 2 : index
// CHECK-NEXT: 2 : index
// CHECK-NEXT: 3 : index
// CHECK-NEXT: dense<[1, 2]>

// -----

// The region of a pad runs for the border alone: at [1, 1] it would divide by zero.
func.func @main() -> (tensor<?x3xindex>, tensor<3xindex>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %middle = arith.constant dense<99> : tensor<1x1xindex>
  %square = tensor.pad %middle low[%c1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    %row = arith.muli %i, %c3 : index
    %n = arith.addi %row, %j : index
    %away = arith.subi %n, %c4 : index
    %one = arith.divsi %away, %away : index
    %same = arith.muli %n, %one : index
    tensor.yield %same : index
  } : tensor<1x1xindex> to tensor<?x3xindex>
  %row = arith.constant dense<[7, 8, 9]> : tensor<3xindex>
  %shifted = tensor.pad %row low[-1] high[1] {
  ^bb0(%i: index):
    tensor.yield %c4 : index
  } : tensor<3xindex> to tensor<3xindex>
  return %square, %shifted : tensor<?x3xindex>, tensor<3xindex>
}
// CHECK{LITERAL}: dense<[[0, 1, 2], [3, 99, 5], [6, 7, 8]]>
// CHECK-NEXT: dense<[8, 9, 4]>

// -----

// An update changes no other tensor, not even a slice of the old one.
func.func @main() -> (tensor<2x3xi32>, tensor<?xi32>, tensor<2x3xi32>, tensor<2x3xi32>, i32, tensor<i32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %nine = arith.constant 9 : i32
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %first = tensor.insert %nine into %grid[%c0, %c0] : tensor<2x3xi32>
  %ends = tensor.extract_slice %first[%c1, 0] [1, %c2] [1, 2] : tensor<2x3xi32> to tensor<?xi32>
  %second = tensor.insert %nine into %first[%c1, %c0] : tensor<2x3xi32>
  %third = tensor.insert_slice %ends into %second[0, %c1] [%c2, 1] [1, 1]
    : tensor<?xi32> into tensor<2x3xi32>
  %five = tensor.extract %second[%c1, %c1] : tensor<2x3xi32>
  %blank = tensor.empty() : tensor<i32>
  %single = tensor.insert %five into %blank[] : tensor<i32>
  return %grid, %ends, %second, %third, %five, %single
    : tensor<2x3xi32>, tensor<?xi32>, tensor<2x3xi32>, tensor<2x3xi32>, i32, tensor<i32>
}
// CHECK{LITERAL}: dense<[[1, 2, 3], [4, 5, 6]]>
// CHECK-NEXT: dense<[4, 6]>
// CHECK-NEXT{LITERAL}: dense<[[9, 2, 3], [9, 5, 6]]>
// CHECK-NEXT{LITERAL}: dense<[[9, 4, 3], [9, 6, 6]]>
// CHECK-NEXT: 5 : i32
// CHECK-NEXT: dense<5>

// -----

// Gathers, scatters and reshapes
func.func @main() -> (tensor<2x2xi32>, tensor<2x1x1xi32>, tensor<2x3xi32>, tensor<4xi32>,
                      tensor<1x2x2xi32>, tensor<?x?xi32>) {
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %right_left = arith.constant dense<[[2], [0]]> : tensor<2x1xindex>
  %left_middle = arith.constant dense<[[0], [1]]> : tensor<2x1xi8>
  %points = arith.constant dense<[[1, 2], [0, 1]]> : tensor<2x2xi32>
  %columns = tensor.gather %grid[%right_left] gather_dims([1]) unique
    : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>
  %elements = tensor.gather %grid[%points] gather_dims([0, 1])
    : (tensor<2x3xi32>, tensor<2x2xi32>) -> tensor<2x1x1xi32>
  %moved = tensor.scatter %columns into %grid[%left_middle] scatter_dims([1]) unique
    : (tensor<2x2xi32>, tensor<2x3xi32>, tensor<2x1xi8>) -> tensor<2x3xi32>
  %part = tensor.extract_slice %grid[0, 1] [2, 2] [1, 1] : tensor<2x3xi32> to tensor<2x2xi32>
  %flat = tensor.collapse_shape %part [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %deep = tensor.expand_shape %flat [[0, 1, 2]] output_shape [1, 2, 2]
    : tensor<4xi32> into tensor<1x2x2xi32>
  %shape = arith.constant dense<[3, 2]> : tensor<2xi32>
  %tall = tensor.reshape %grid(%shape) : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<?x?xi32>
  return %columns, %elements, %moved, %flat, %deep, %tall
    : tensor<2x2xi32>, tensor<2x1x1xi32>, tensor<2x3xi32>, tensor<4xi32>, tensor<1x2x2xi32>,
      tensor<?x?xi32>
}
// CHECK{LITERAL}: dense<[[3, 6], [1, 4]]>
// CHECK-NEXT{LITERAL}: dense<[[[6]], [[2]]]>
// CHECK-NEXT{LITERAL}: dense<[[3, 1, 3], [6, 4, 6]]>
// CHECK-NEXT: dense<[2, 3, 5, 6]>
// CHECK-NEXT{LITERAL}: dense<[[[2, 3], [5, 6]]]>
// CHECK-NEXT{LITERAL}: dense<[[1, 2], [3, 4], [5, 6]]>

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = tensor.empty() : tensor<2xf32>
  // expected-error @+1 {{undefined behaviour: the index [2] is out of bounds for the sizes [2]}}
  %x = tensor.extract %a[%c2] : tensor<2xf32>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = tensor.empty(%c2) : tensor<?xf32>
  // expected-error @+1 {{a value of type 'tensor<3xf32>' has the sizes [2]}}
  %b = tensor.cast %a : tensor<?xf32> to tensor<3xf32>
  return
}

// -----

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %a = tensor.empty(%c2) : tensor<?xf32>
  // expected-error @+1 {{the sizes [2] and [1] differ}}
  %b = tensor.insert_slice %a into %a[0] [%c1] [1] : tensor<?xf32> into tensor<?xf32>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %a = tensor.empty(%c2, %c3) : tensor<?x?xf32>
  // expected-error @+1 {{the sizes [2, 3] do not expand to [3, 1, 2]}}
  %b = tensor.expand_shape %a [[0, 1], [2]] output_shape [%c3, 1, %c2]
    : tensor<?x?xf32> into tensor<?x1x?xf32>
  return
}

// -----

func.func @main() {
  %a = tensor.empty() : tensor<2xf32>
  %twice = arith.constant dense<1> : tensor<2x1xindex>
  // expected-error @+1 {{coordinates that are marked unique repeat}}
  %b = tensor.scatter %a into %a[%twice] scatter_dims([0]) unique
    : (tensor<2xf32>, tensor<2xf32>, tensor<2x1xindex>) -> tensor<2xf32>
  return
}

// -----

func.func @main() -> tensor<?xi8> {
  %c2 = arith.constant 2 : index
  %empty = tensor.empty(%c2) : tensor<?xi8>
  // expected-error @+1 {{dense<[poison, poison]>}}
  return %empty : tensor<?xi8>
}

// -----

func.func @main() -> tensor<?xindex> {
  %n = arith.constant -1 : index
  %row = arith.constant dense<[7, 8, 9]> : tensor<3xindex>
  // expected-error @+1 {{a padding operand is negative}}
  %cut = tensor.pad %row low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %n : index
  } : tensor<3xindex> to tensor<?xindex>
  return %cut : tensor<?xindex>
}
