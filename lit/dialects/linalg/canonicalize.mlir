// RUN: pith-opt %s --canonicalize --check-passes --split-input-file --mlir-print-local-scope \
// RUN:   | FileCheck %s

// Sizes and casts

// CHECK-LABEL: @only_iteration
// CHECK: %[[J:.*]] = linalg.index 1
// CHECK-NEXT: linalg.yield %c0, %[[J]]
#map = affine_map<(i, j) -> (i, j)>
!t = tensor<1x2xindex>
func.func @only_iteration(%t: !t) -> (!t, !t) {
  %0:2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]}
      outs(%t, %t : !t, !t) {
  ^bb0(%a: index, %b: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    linalg.yield %i, %j : index, index
  } -> (!t, !t)
  return %0#0, %0#1 : !t, !t
}

// -----

// CHECK-LABEL: @no_iterations
// CHECK-NEXT: linalg.fill {{.*}} tensor<0xf32>
// CHECK-NEXT: return
func.func @no_iterations(%x: f32, %m: memref<0xf32>, %t: tensor<0xf32>) -> tensor<0xf32> {
  linalg.fill ins(%x : f32) outs(%m : memref<0xf32>)
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<0xf32>) -> tensor<0xf32>
  return %0 : tensor<0xf32>
}

// CHECK-LABEL: @skip_casts
// CHECK-NEXT: linalg.exp ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<?xf32>)
// CHECK-NEXT: linalg.softmax dimension(0) ins(%arg0 : memref<4xf32>)
func.func @skip_casts(%a: memref<4xf32>, %b: memref<?xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  linalg.exp ins(%0 : memref<?xf32>) outs(%b : memref<?xf32>)
  linalg.softmax dimension(0) ins(%0 : memref<?xf32>) outs(%b : memref<?xf32>)
  return
}

// -----

// MLIR folds these casts, and the ops no longer verify.
// CHECK-LABEL: @sizes_disagree
// CHECK: linalg.exp ins(%{{.*}} : memref<?xf32>)
// CHECK: linalg.conv_1d ins(%{{.*}} : memref<?xf32>,
// CHECK: linalg.softmax dimension(0) ins(%{{.*}} : memref<?xf32>)
// CHECK: linalg.add ins(%{{.*}} : tensor<5xf32>, tensor<5xf32>)
func.func @sizes_disagree(%a: memref<4xf32>, %b: memref<5xf32>, %s: tensor<4xf32>,
                          %t: tensor<5xf32>) -> tensor<5xf32> {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  linalg.exp ins(%0 : memref<?xf32>) outs(%b : memref<5xf32>)
  %x = memref.cast %b : memref<5xf32> to memref<?xf32>
  linalg.conv_1d ins(%x, %x : memref<?xf32>, memref<?xf32>) outs(%b : memref<5xf32>)
  linalg.softmax dimension(0) ins(%0 : memref<?xf32>) outs(%b : memref<5xf32>)
  %1 = tensor.cast %s : tensor<4xf32> to tensor<?xf32>
  %2 = linalg.add ins(%1, %t : tensor<?xf32>, tensor<5xf32>) outs(%t : tensor<5xf32>)
    -> tensor<5xf32>
  return %2 : tensor<5xf32>
}

// -----

// CHECK-LABEL: @static_sizes
// CHECK-NEXT: %[[X:.*]] = tensor.cast %arg1 : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT: %[[Y:.*]] = tensor.cast %arg2 : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT: %[[NEW:.*]] = linalg.matvec {note} ins(%arg0, %[[X]] : {{.*}}) outs(%[[Y]]
// CHECK-NEXT: tensor.cast %[[NEW]] : tensor<2xf32> to tensor<?xf32>
func.func @static_sizes(%a: tensor<2x3xf32>, %x: tensor<?xf32>, %y: tensor<?xf32>)
    -> tensor<?xf32> {
  %0 = linalg.matvec {note} ins(%a, %x : tensor<2x3xf32>, tensor<?xf32>) outs(%y : tensor<?xf32>)
    -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @window_tells_no_size
// CHECK-NOT: tensor.cast
func.func @window_tells_no_size(%x: tensor<?xf32>, %k: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.conv_1d ins(%x, %k : tensor<?xf32>, tensor<3xf32>) outs(%k : tensor<3xf32>)
    -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @absorb_casts
// CHECK-NEXT: %[[OUT:.*]] = tensor.cast %arg1 : tensor<?x?xf32> to tensor<3x2xf32>
// CHECK-NEXT: linalg.transpose ins(%arg0 : tensor<2x3xf32>) outs(%[[OUT]]
// CHECK: linalg.softmax dimension(0) ins(%arg0 : tensor<2x3xf32>)
func.func @absorb_casts(%a: tensor<2x3xf32>, %b: tensor<?x?xf32>)
    -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %0 = tensor.cast %a : tensor<2x3xf32> to tensor<?x?xf32>
  %1 = linalg.transpose ins(%0 : tensor<?x?xf32>) outs(%b : tensor<?x?xf32>) permutation = [1, 0]
  %2 = linalg.softmax dimension(0) ins(%0 : tensor<?x?xf32>) outs(%b : tensor<?x?xf32>)
    -> tensor<?x?xf32>
  return %1, %2 : tensor<?x?xf32>, tensor<?x?xf32>
}

// CHECK-LABEL: @cast_of_result
// CHECK: %[[NEW:.*]] = linalg.map { math.absf } ins(%{{.*}} : tensor<4xf32>)
// CHECK-NEXT: %[[OLD:.*]] = tensor.cast %[[NEW]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: arith.negf %[[OLD]]
// CHECK-NEXT: return %[[NEW]]
func.func @cast_of_result(%t: tensor<?xf32>) -> (tensor<4xf32>, tensor<?xf32>) {
  %0 = linalg.map { math.absf } ins(%t : tensor<?xf32>) outs(%t : tensor<?xf32>)
  %1 = arith.negf %0 : tensor<?xf32>
  %2 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
  return %2, %1 : tensor<4xf32>, tensor<?xf32>
}

// CHECK-LABEL: @cast_that_may_not_run
// CHECK-NEXT: linalg.abs ins(%arg0 : tensor<?xf32>)
func.func @cast_that_may_not_run(%t: tensor<?xf32>, %s: tensor<4xf32>, %c: i1) -> tensor<4xf32> {
  %0 = linalg.abs ins(%t : tensor<?xf32>) outs(%t : tensor<?xf32>) -> tensor<?xf32>
  %1 = scf.if %c -> tensor<4xf32> {
    %2 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
    scf.yield %2 : tensor<4xf32>
  } else {
    scf.yield %s : tensor<4xf32>
  }
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: @folded_body
// CHECK: linalg.fill_rng_2d ins
func.func @folded_body(%x: f64, %seed: i32, %m: memref<2x2xf32>) {
  linalg.fill_rng_2d ins(%x, %x, %seed : f64, f64, i32) outs(%m : memref<2x2xf32>)
  return
}

// -----

// Copies

#same = {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
         iterator_types = ["parallel"]}

// CHECK-LABEL: @identity
// CHECK-NEXT: linalg.generic {{.*}} ins(%arg2 : memref<4xf32>) outs(%arg3
// CHECK-NOT: linalg.generic
// CHECK: return %arg0, %arg0
func.func @identity(%a: tensor<4xf32>, %b: tensor<4xf32>, %m: memref<4xf32>, %n: memref<4xf32>)
    -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = linalg.generic #same ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4xf32>
  %1 = linalg.broadcast ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) dimensions = []
  linalg.generic #same ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  linalg.generic #same ins(%m : memref<4xf32>) outs(%n : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @copies
// CHECK-NEXT: %[[COPY:.*]] = linalg.copy ins(%arg0 : tensor<4xf32>) outs(%arg1
// CHECK-NEXT: return %arg0, %[[COPY]]
func.func @copies(%a: tensor<4xf32>, %b: tensor<4xf32>, %m: memref<4xf32>)
    -> (tensor<4xf32>, tensor<4xf32>) {
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  %0 = linalg.copy ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.copy ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// -----

// MLIR gives the whole input.
// CHECK-LABEL: @diagonal
// CHECK-NEXT: linalg.generic
#diagonal = affine_map<(i) -> (i, i)>
func.func @diagonal(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.generic {indexing_maps = [#diagonal, #diagonal], iterator_types = ["parallel"]}
      ins(%a : tensor<2x2xf32>) outs(%b : tensor<2x2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// MLIR goes by the name of the op, whatever its body.
// CHECK-LABEL: @other_body
// CHECK: tensor.extract
func.func @other_body(%x: f32, %t: tensor<f32>) -> f32 {
  %0 = "linalg.fill"(%x, %t) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%a: f32, %b: f32):
    linalg.yield %b : f32
  }) : (f32, tensor<f32>) -> tensor<f32>
  %1 = tensor.extract %0[] : tensor<f32>
  return %1 : f32
}

// -----

// Fills

!t = tensor<2x3xf32>

// CHECK-LABEL: @users_of_fill
// CHECK-NEXT: %[[COPY:.*]] = linalg.fill ins(%arg0 : f32) outs(%arg2
// CHECK-NEXT: %[[TURNED:.*]] = linalg.fill ins(%arg0 : f32) outs(%arg3
// CHECK-NEXT: %[[OVER:.*]] = linalg.copy ins(%arg2 : tensor<2x3xf32>) outs(%arg1
// CHECK-NEXT: return %arg0, %[[COPY]], %[[TURNED]], %[[OVER]]
func.func @users_of_fill(%x: f32, %a: !t, %b: !t, %c: tensor<3x2xf32>, %i: index)
    -> (f32, !t, tensor<3x2xf32>, !t) {
  %fill = linalg.fill ins(%x : f32) outs(%a : !t) -> !t
  %0 = tensor.extract %fill[%i, %i] : !t
  %1 = linalg.copy ins(%fill : !t) outs(%b : !t) -> !t
  %2 = linalg.transpose ins(%fill : !t) outs(%c : tensor<3x2xf32>) permutation = [1, 0]
  %3 = linalg.copy ins(%b : !t) outs(%fill : !t) -> !t
  return %0, %1, %2, %3 : f32, !t, tensor<3x2xf32>, !t
}

// CHECK-LABEL: @reshapes_of_fill
// CHECK-NEXT: %[[FLAT:.*]] = tensor.collapse_shape %arg1
// CHECK-NEXT: linalg.fill ins(%arg0 : f32) outs(%[[FLAT]]
// CHECK-NEXT: %[[WIDE:.*]] = tensor.expand_shape %arg1
// CHECK-NEXT: linalg.fill ins(%arg0 : f32) outs(%[[WIDE]]
func.func @reshapes_of_fill(%x: f32, %a: !t) -> (tensor<6xf32>, tensor<2x3x1xf32>) {
  %fill = linalg.fill ins(%x : f32) outs(%a : !t) -> !t
  %0 = tensor.collapse_shape %fill [[0, 1]] : !t into tensor<6xf32>
  %1 = tensor.expand_shape %fill [[0], [1, 2]] output_shape [2, 3, 1] : !t into tensor<2x3x1xf32>
  return %0, %1 : tensor<6xf32>, tensor<2x3x1xf32>
}

// CHECK-LABEL: @concat_of_fills
// CHECK: %[[BOTH:.*]] = tensor.concat dim(0) %arg2, %arg3
// CHECK-NEXT: linalg.fill ins(%arg0 : f32) outs(%[[BOTH]]
// CHECK-NEXT: tensor.concat dim(0) %0, %1
func.func @concat_of_fills(%x: f32, %y: f32, %a: !t, %b: !t) -> (tensor<4x3xf32>, tensor<4x3xf32>) {
  %0 = linalg.fill ins(%x : f32) outs(%a : !t) -> !t
  %1 = linalg.fill ins(%x : f32) outs(%b : !t) -> !t
  %2 = linalg.fill ins(%y : f32) outs(%b : !t) -> !t
  %3 = tensor.concat dim(0) %0, %1 : (!t, !t) -> tensor<4x3xf32>
  %4 = tensor.concat dim(0) %0, %2 : (!t, !t) -> tensor<4x3xf32>
  return %3, %4 : tensor<4x3xf32>, tensor<4x3xf32>
}

// CHECK-LABEL: @pad_of_fill
// CHECK: %[[N:.*]] = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%dim]
// CHECK-NEXT: %[[EMPTY:.*]] = tensor.empty(%[[N]])
// CHECK-NEXT: linalg.fill ins(%arg0 : f32) outs(%[[EMPTY]]
// CHECK-NEXT: tensor.pad
func.func @pad_of_fill(%x: f32, %y: f32, %a: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %fill = linalg.fill ins(%x : f32) outs(%a : tensor<?xf32>) -> tensor<?xf32>
  %0 = tensor.pad %fill low[1] high[2] { ^bb0(%i: index): tensor.yield %x : f32 }
    : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %fill low[1] high[2] { ^bb0(%i: index): tensor.yield %y : f32 }
    : tensor<?xf32> to tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// The third insertion overlaps the first.
// CHECK-LABEL: @insertion_of_pad
// CHECK: tensor.insert_slice %arg1 into %{{.*}}[1] [2] [1]
// CHECK-NEXT: tensor.insert_slice %arg1 into %{{.*}}[6] [2] [1]
// CHECK-NEXT: tensor.insert_slice %padded into %{{.*}}[2] [4] [1]
func.func @insertion_of_pad(%x: f32, %a: tensor<2xf32>, %b: tensor<9xf32>) -> tensor<9xf32> {
  %pad = tensor.pad %a low[1] high[1] { ^bb0(%i: index): tensor.yield %x : f32 }
    : tensor<2xf32> to tensor<4xf32>
  %0 = linalg.fill ins(%x : f32) outs(%b : tensor<9xf32>) -> tensor<9xf32>
  %1 = tensor.insert_slice %pad into %0[0] [4] [1] : tensor<4xf32> into tensor<9xf32>
  %2 = tensor.insert_slice %pad into %1[5] [4] [1] : tensor<4xf32> into tensor<9xf32>
  %3 = tensor.insert_slice %pad into %2[2] [4] [1] : tensor<4xf32> into tensor<9xf32>
  return %3 : tensor<9xf32>
}

// -----

// MLIR adds the padding to the offset without the stride.
// CHECK-LABEL: @strided_insertion_of_pad
// CHECK: tensor.insert_slice %arg1 into %{{.*}}[2] [2] [2]
func.func @strided_insertion_of_pad(%x: f32, %a: tensor<2xf32>, %b: tensor<9xf32>)
    -> tensor<9xf32> {
  %pad = tensor.pad %a low[1] high[1] { ^bb0(%i: index): tensor.yield %x : f32 }
    : tensor<2xf32> to tensor<4xf32>
  %0 = linalg.fill ins(%x : f32) outs(%b : tensor<9xf32>) -> tensor<9xf32>
  %1 = tensor.insert_slice %pad into %0[0] [4] [2] : tensor<4xf32> into tensor<9xf32>
  return %1 : tensor<9xf32>
}

// MLIR returns a tensor<?xf32>.
// CHECK-LABEL: @concat_knows_more
// CHECK-NEXT: tensor.concat
// CHECK-NEXT: linalg.fill {{.*}} -> tensor<4xf32>
func.func @concat_knows_more(%x: f32, %a: tensor<?xf32>) -> tensor<4xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.concat dim(0) %0, %0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// MLIR fills with the wrong type in the first copy, and converts as signed in the second.
// CHECK-LABEL: @converting_copies
// CHECK-NEXT: %[[FILL:.*]] = linalg.fill
// CHECK-NEXT: linalg.copy ins(%[[FILL]]
// CHECK-NEXT: linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2 {{.*}} outs(%arg3
func.func @converting_copies(%x: i8, %y: i32, %a: tensor<2xi8>, %b: tensor<2xi32>)
    -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = linalg.fill ins(%x : i8) outs(%a : tensor<2xi8>) -> tensor<2xi8>
  %1 = linalg.copy ins(%0 : tensor<2xi8>) outs(%b : tensor<2xi32>) -> tensor<2xi32>
  %2 = linalg.fill ins(%y : i32) outs(%b : tensor<2xi32>) -> tensor<2xi32>
  %3 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : tensor<2xi8>)
    outs(%2 : tensor<2xi32>) -> tensor<2xi32>
  return %1, %3 : tensor<2xi32>, tensor<2xi32>
}

// -----

// Transposes and broadcasts

!t = tensor<2x2x2xi32>

// CHECK-LABEL: @transposes
// CHECK-NEXT: %[[BOTH:.*]] = linalg.transpose ins(%arg0 {{.*}} permutation = [2, 1, 0]
// CHECK-NEXT: return %[[BOTH]], %arg0
func.func @transposes(%a: !t, %b: !t) -> (!t, !t) {
  %0 = linalg.transpose ins(%a : !t) outs(%b : !t) permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : !t) outs(%b : !t) permutation = [1, 0, 2]
  %2 = linalg.transpose ins(%a : !t) outs(%b : !t) permutation = [0, 1, 2]
  return %1, %2 : !t, !t
}

// CHECK-LABEL: @transpose_of_broadcast
// CHECK: %[[EMPTY:.*]] = tensor.empty(%dim) : tensor<3x?xi32>
// CHECK-NEXT: linalg.transpose ins(%arg0 {{.*}} outs(%[[EMPTY]] {{.*}} permutation = [1, 0]
// CHECK-NEXT: linalg.broadcast ins(%transposed {{.*}} outs(%arg2 {{.*}} dimensions = [2]
func.func @transpose_of_broadcast(%a: tensor<?x3xi32>, %b: tensor<?x4x3xi32>,
                                  %c: tensor<3x?x4xi32>) -> tensor<3x?x4xi32> {
  %0 = linalg.broadcast ins(%a : tensor<?x3xi32>) outs(%b : tensor<?x4x3xi32>) dimensions = [1]
  %1 = linalg.transpose ins(%0 : tensor<?x4x3xi32>) outs(%c : tensor<3x?x4xi32>)
    permutation = [2, 0, 1]
  return %1 : tensor<3x?x4xi32>
}

// CHECK-LABEL: @broadcast_used_twice
// CHECK-NEXT: linalg.broadcast
// CHECK-NEXT: linalg.transpose
func.func @broadcast_used_twice(%a: tensor<2x2xi32>, %b: !t) -> (!t, !t) {
  %0 = linalg.broadcast ins(%a : tensor<2x2xi32>) outs(%b : !t) dimensions = [1]
  %1 = linalg.transpose ins(%0 : !t) outs(%b : !t) permutation = [2, 0, 1]
  return %0, %1 : !t, !t
}

// CHECK-LABEL: @broadcast_twice
// CHECK-NEXT: linalg.broadcast ins(%arg0 {{.*}} dimensions = [0, 2]
// CHECK-NEXT: return
func.func @broadcast_twice(%a: tensor<2xi32>, %b: tensor<2x2xi32>, %c: !t) -> !t {
  %0 = linalg.broadcast ins(%a : tensor<2xi32>) outs(%b : tensor<2x2xi32>) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : tensor<2x2xi32>) outs(%c : !t) dimensions = [0]
  return %1 : !t
}

// -----

// Packing

!whole = tensor<8xi32>
!tiled = tensor<2x4xi32>

// CHECK-LABEL: @of_splat
// CHECK-DAG: %[[TILED:.*]] = arith.constant dense<1> : tensor<2x4xi32>
// CHECK-DAG: %[[WHOLE:.*]] = arith.constant dense<2> : tensor<8xi32>
// CHECK: %[[PADDED:.*]] = linalg.pack {{.*}} padding_value(%c2_i32
// CHECK-NEXT: return %[[TILED]], %[[PADDED]], %[[WHOLE]]
func.func @of_splat(%a: !whole, %b: !tiled) -> (!tiled, !tiled, !whole) {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %ones = arith.constant dense<1> : tensor<7xi32>
  %twos = arith.constant dense<2> : !tiled
  %0 = linalg.pack %ones padding_value(%one : i32) inner_dims_pos = [0] inner_tiles = [4] into %b
    : tensor<7xi32> -> !tiled
  %1 = linalg.pack %ones padding_value(%two : i32) inner_dims_pos = [0] inner_tiles = [4] into %b
    : tensor<7xi32> -> !tiled
  %2 = linalg.unpack %twos inner_dims_pos = [0] inner_tiles = [4] into %a : !tiled -> !whole
  return %0, %1, %2 : !tiled, !tiled, !whole
}

// CHECK-LABEL: @pack_of_fill
// CHECK: linalg.fill ins(%arg0 : i32) outs(%arg3
// CHECK-NEXT: linalg.pack {{.*}} padding_value(%arg1
func.func @pack_of_fill(%x: i32, %y: i32, %a: tensor<7xi32>, %b: !tiled, %c: !tiled)
    -> (!tiled, !tiled) {
  %fill = linalg.fill ins(%x : i32) outs(%a : tensor<7xi32>) -> tensor<7xi32>
  %0 = linalg.pack %fill padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [4] into %b
    : tensor<7xi32> -> !tiled
  %1 = linalg.pack %fill padding_value(%y : i32) inner_dims_pos = [0] inner_tiles = [4] into %c
    : tensor<7xi32> -> !tiled
  return %0, %1 : !tiled, !tiled
}

// The padding value goes first, as the tiles are whole.
// CHECK-LABEL: @round_trips
// CHECK-NEXT: return %arg0, %arg1
func.func @round_trips(%a: !whole, %b: !tiled, %c: !whole, %d: !tiled, %x: i32)
    -> (!whole, !tiled) {
  %0 = linalg.pack %a padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [4] into %d
    : !whole -> !tiled
  %1 = linalg.unpack %0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [4] into %c
    : !tiled -> !whole
  %2 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [4] into %c : !tiled -> !whole
  %3 = linalg.pack %2 inner_dims_pos = [0] inner_tiles = [4] into %d : !whole -> !tiled
  return %1, %3 : !whole, !tiled
}

// CHECK-LABEL: @other_tiles
// CHECK-NEXT: linalg.unpack
// CHECK-NEXT: linalg.pack
!square = tensor<1x1x2x2xi32>
func.func @other_tiles(%a: !square, %b: tensor<2x2xi32>) -> !square {
  %0 = linalg.unpack %a inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %b
    : !square -> tensor<2x2xi32>
  %1 = linalg.pack %0 inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %a
    : tensor<2x2xi32> -> !square
  return %1 : !square
}

// CHECK-LABEL: @tiles_from_casts
// CHECK-NEXT: linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 {note}
// CHECK-NEXT: tensor.cast
// CHECK-NEXT: linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [4] into %arg0 {note}
func.func @tiles_from_casts(%a: !whole, %b: !tiled, %n: index) -> (tensor<?x?xi32>, !whole) {
  %cast = tensor.cast %b : !tiled to tensor<?x?xi32>
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%n] into %cast {note}
    : !whole -> tensor<?x?xi32>
  %1 = linalg.unpack %cast inner_dims_pos = [0] inner_tiles = [%n] into %a {note}
    : tensor<?x?xi32> -> !whole
  return %0, %1 : tensor<?x?xi32>, !whole
}

// CHECK-LABEL: @shared_sizes
// CHECK: linalg.pack {{.*}} : tensor<3x?xi32> -> tensor<?x3x4xi32>
// CHECK: linalg.unpack {{.*}} : tensor<?x3x4xi32> -> tensor<3x?xi32>
func.func @shared_sizes(%a: tensor<3x?xi32>, %b: tensor<?x?x4xi32>)
    -> (tensor<?x?x4xi32>, tensor<3x?xi32>) {
  %0 = linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %b
    : tensor<3x?xi32> -> tensor<?x?x4xi32>
  %1 = linalg.unpack %b outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %a
    : tensor<?x?x4xi32> -> tensor<3x?xi32>
  return %0, %1 : tensor<?x?x4xi32>, tensor<3x?xi32>
}

// CHECK-LABEL: @overwritten
// CHECK-NEXT: linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [4] into %arg0
func.func @overwritten(%a: !whole, %b: !tiled, %x: i32) -> !whole {
  %0 = linalg.fill ins(%x : i32) outs(%a : !whole) -> !whole
  %1 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [4] into %0 : !tiled -> !whole
  return %1 : !whole
}

// The second slice leaves out a whole tile.
// CHECK-LABEL: @slice_of_unpack
// CHECK-NEXT: %[[PART:.*]] = tensor.extract_slice %arg0[0] [5] [1]
// CHECK-NEXT: linalg.unpack %arg1 {{.*}} into %[[PART]]
// CHECK-NEXT: %[[ALL:.*]] = linalg.unpack
// CHECK-NEXT: tensor.extract_slice %[[ALL]][0] [4] [1]
func.func @slice_of_unpack(%a: !whole, %b: !tiled) -> (tensor<5xi32>, tensor<4xi32>) {
  %0 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [4] into %a : !tiled -> !whole
  %1 = tensor.extract_slice %0[0] [5] [1] : !whole to tensor<5xi32>
  %2 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [4] into %a : !tiled -> !whole
  %3 = tensor.extract_slice %2[0] [4] [1] : !whole to tensor<4xi32>
  return %1, %3 : tensor<5xi32>, tensor<4xi32>
}

// -----

// MLIR takes the padding for the splat.
// CHECK-LABEL: @unknown_padding
// CHECK: linalg.pack
func.func @unknown_padding(%x: i32, %b: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %ones = arith.constant dense<1> : tensor<7xi32>
  %0 = linalg.pack %ones padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [4] into %b
    : tensor<7xi32> -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// MLIR gives %a, which may be longer than %c.
// CHECK-LABEL: @shorter_destination
// CHECK-NEXT: linalg.pack
// CHECK-NEXT: linalg.unpack
func.func @shorter_destination(%a: tensor<?xi32>, %b: tensor<?x4xi32>, %c: tensor<?xi32>)
    -> tensor<?xi32> {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b
    : tensor<?xi32> -> tensor<?x4xi32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %c
    : tensor<?x4xi32> -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// MLIR unpacks three rows into two.
// CHECK-LABEL: @slice_of_other_dimension
// CHECK-NEXT: linalg.unpack
func.func @slice_of_other_dimension(%a: tensor<3x2x4xi32>, %b: tensor<3x8xi32>) -> tensor<2x7xi32> {
  %0 = linalg.unpack %a inner_dims_pos = [1] inner_tiles = [4] into %b
    : tensor<3x2x4xi32> -> tensor<3x8xi32>
  %1 = tensor.extract_slice %0[0, 0] [2, 7] [1, 1] : tensor<3x8xi32> to tensor<2x7xi32>
  return %1 : tensor<2x7xi32>
}
