// RUN: pith-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt --mlir-print-local-scope | FileCheck %s

func.func @f(%s: f32, %n: index, %v: tensor<4xf32>, %t: tensor<4x4xf32>, %u: tensor<4x4x4xf32>,
             %m: memref<4x4xf32>, %p: tensor<4x?x?xf32>, %w: tensor<?x3x3x?xf32>,
             %d: tensor<?x?x?x?xf32>, %e6: tensor<4x4x?x?x?x?xf32>) {
  // CHECK: %{{[_0-9]*}} = linalg.generic {doc = "sum", indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg3 : tensor<4x4xf32>) outs(%arg2 : tensor<4xf32>) attrs =  {more, other} {
  // CHECK-NEXT: ^bb0(%in: f32, %out: f32):
  // CHECK-NEXT: %{{[_0-9]*}} = linalg.index 1 : index
  // CHECK-NEXT: linalg.yield %in {why} : f32
  // CHECK-NEXT: } -> tensor<4xf32>
  linalg.generic {iterator_types = ["parallel", "reduction"], doc = "sum", other,
                  indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>]}
      ins(%t : tensor<4x4xf32>) outs(%v : tensor<4xf32>) attrs = {more} {
  ^bb0(%x: f32, %y: f32):
    %i = linalg.index 1 : index
    linalg.yield %x {why} : f32
  } -> tensor<4xf32>

  // CHECK: linalg.fill ins(%arg0 : f32) outs(%arg5 : memref<4x4xf32>)
  linalg.fill ins(%s : f32) outs(%m : memref<4x4xf32>)

  // CHECK: %{{[_0-9]*}} = linalg.add {late} ins(%arg3, %arg0 : tensor<4x4xf32>, f32) outs(%arg3 : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.add ins(%t, %s : tensor<4x4xf32>, f32) outs(%t : tensor<4x4xf32>) {late} -> tensor<4x4xf32>

  // CHECK: linalg.copy {cast = #linalg.type_fn<cast_signed>, early} ins(%arg5 : memref<4x4xf32>) outs(%arg5 : memref<4x4xf32>)
  linalg.copy <{cast = #linalg.type_fn<cast_signed>}> {early} ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)

  // CHECK: %{{[_0-9]*}} = linalg.matmul ins(%arg3, %arg3 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg3 : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>

  // CHECK: %{{[_0-9]*}} = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg2, %arg3 : tensor<4xf32>, tensor<4x4xf32>) outs(%arg3 : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%v, %t : tensor<4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>

  // CHECK: %{{[_0-9]*}} = linalg.batch_matmul ins(%arg4, %arg4 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg4 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
  linalg.batch_matmul ins(%u, %u : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>

  // CHECK: %{{[_0-9]*}} = linalg.batch_reduce_matmul ins(%arg4, %arg4 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg3 : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.batch_reduce_matmul ins(%u, %u : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>

  // CHECK: %{{[_0-9]*}} = linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg3, %arg2 : tensor<4x4xf32>, tensor<4xf32>) outs(%arg3 : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%t, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>

  // CHECK: linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg5 : memref<4x4xf32>) outs(%arg5 : memref<4x4xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)

  // CHECK: %{{[_0-9]*}} = linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%arg2 : tensor<4xf32>) outs(%arg3 : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.elementwise kind = #linalg.elementwise_kind<exp> indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>]
    ins(%v : tensor<4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>

  // CHECK: %mapped{{[_0-9]*}} = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%arg3, %arg3 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg3 : tensor<4x4xf32>)
  linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%t, %t : tensor<4x4xf32>, tensor<4x4xf32>) outs(%t : tensor<4x4xf32>)

  // CHECK: linalg.map { math.exp } ins(%arg5 : memref<4x4xf32>) outs(%arg5 : memref<4x4xf32>)
  linalg.map ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>) (%x: f32, %y: f32) {
    %e = math.exp %x : f32
    linalg.yield %e : f32
  }

  // CHECK: linalg.map ins(%arg5, %arg5 : memref<4x4xf32>, memref<4x4xf32>) outs(%arg5 : memref<4x4xf32>)
  // CHECK-NEXT: (%in: f32, %in_{{[_0-9]*}}: f32, %init: f32) {
  // CHECK-NEXT: %{{[_0-9]*}} = arith.subf %in_{{[_0-9]*}}, %in : f32
  // CHECK-NEXT: linalg.yield %{{[_0-9]*}} : f32
  // CHECK-NEXT: }
  linalg.map ins(%m, %m : memref<4x4xf32>, memref<4x4xf32>) outs(%m : memref<4x4xf32>) (%x: f32, %y: f32, %o: f32) {
    %e = arith.subf %y, %x : f32
    linalg.yield %e : f32
  }

  // CHECK: %reduced{{[_0-9]*}} = linalg.reduce { arith.addf } ins(%arg3 : tensor<4x4xf32>) outs(%arg2 : tensor<4xf32>) dimensions = [1]  {note}
  linalg.reduce { arith.addf } ins(%t : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [1] {note}

  // CHECK: %reduced{{[_0-9]*}} = linalg.reduce ins(%arg3 : tensor<4x4xf32>) outs(%arg2 : tensor<4xf32>) dimensions = [0]
  // CHECK-NEXT: (%in: f32, %init: f32) {
  // CHECK-NEXT: linalg.yield %in : f32
  // CHECK-NEXT: }
  linalg.reduce ins(%t : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }

  // CHECK: %transposed = linalg.transpose ins(%arg4 : tensor<4x4x4xf32>) outs(%arg4 : tensor<4x4x4xf32>) permutation = [1, 2, 0]
  linalg.transpose ins(%u : tensor<4x4x4xf32>) outs(%u : tensor<4x4x4xf32>) permutation = [1, 2, 0]

  // CHECK: %broadcasted = linalg.broadcast ins(%arg2 : tensor<4xf32>) outs(%arg4 : tensor<4x4x4xf32>) dimensions = [2, 0]
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%u : tensor<4x4x4xf32>) dimensions = [2, 0]

  // CHECK: %{{[_0-9]*}} = linalg.softmax dimension(1) ins(%arg3 : tensor<4x4xf32>) outs(%arg3 : tensor<4x4xf32>) -> tensor<4x4xf32>
  linalg.softmax dimension(1) ins(%t : tensor<4x4xf32>) outs(%t : tensor<4x4xf32>) -> tensor<4x4xf32>

  // CHECK: %pack = linalg.pack %arg3 padding_value(%arg0 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [%arg1] into %arg6 : tensor<4x4xf32> -> tensor<4x?x?xf32>
  linalg.pack %t padding_value(%s : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [%n]
    into %p : tensor<4x4xf32> -> tensor<4x?x?xf32>

  // CHECK: %unpack = linalg.unpack %arg6 inner_dims_pos = [1] inner_tiles = [%arg1] into %arg3 : tensor<4x?x?xf32> -> tensor<4x4xf32>
  linalg.unpack %p inner_dims_pos = [1] inner_tiles = [%n] into %t : tensor<4x?x?xf32> -> tensor<4x4xf32>

  // CHECK: %{{[_0-9]*}} = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg7 : tensor<?x3x3x?xf32>) outs(%arg8 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  linalg.winograd_filter_transform fmr(F_4_3) ins(%w : tensor<?x3x3x?xf32>) outs(%d : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>

  // CHECK: %{{[_0-9]*}} = linalg.winograd_input_transform fmr(F_2_3) ins(%arg8 : tensor<?x?x?x?xf32>) outs(%arg9 : tensor<4x4x?x?x?x?xf32>) -> tensor<4x4x?x?x?x?xf32>
  linalg.winograd_input_transform fmr(F_2_3) ins(%d : tensor<?x?x?x?xf32>) outs(%e6 : tensor<4x4x?x?x?x?xf32>) -> tensor<4x4x?x?x?x?xf32>

  // CHECK: %{{[_0-9]*}} = linalg.winograd_output_transform fmr(F_2_3) ins(%arg9 : tensor<4x4x?x?x?x?xf32>) outs(%arg8 : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  linalg.winograd_output_transform fmr(F_2_3) ins(%e6 : tensor<4x4x?x?x?x?xf32>) outs(%d : tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  return
}
