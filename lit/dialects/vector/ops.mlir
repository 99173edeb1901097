// RUN: pith-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: %0 = vector.fma %arg0, %arg0, %arg0 : vector<4xf32>
// CHECK-NEXT: %1 = vector.reduction <maximumf>, %arg0 : vector<4xf32> into f32
// CHECK-NEXT: %2 = vector.reduction <add>, %arg0, %arg1 fastmath<nnan> : vector<4xf32> into f32
// CHECK-NEXT: %3 = vector.multi_reduction <mul>, %arg2, %arg0 [1] : vector<4x8xf32> to vector<4xf32>
// CHECK-NEXT: %4 = vector.multi_reduction <minnumf>, %arg2, %arg1 [0, 1] : vector<4x8xf32> to f32
// CHECK-NEXT: %dest, %accumulated_value = vector.scan <add>, %arg2, %arg0 {inclusive = true, reduction_dim = 1 : i64} : vector<4x8xf32>, vector<4xf32>
// CHECK-NEXT: %5 = vector.outerproduct %arg0, %arg3 : vector<4xf32>, vector<8xf32>
// CHECK-NEXT: %6 = vector.outerproduct %arg0, %arg1, %arg0 {kind = #vector.kind<add>} : vector<4xf32>, f32
// CHECK-NEXT: %7 = vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg4, %arg5 {note} : vector<4x8xf32>, vector<8x4xf32> into vector<4x4xf32>
// CHECK-NEXT: %8 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<mul>} %arg0, %arg0, %arg1 : vector<4xf32>, vector<4xf32> into f32
func.func @arithmetic(%v: vector<4xf32>, %f: f32, %vv: vector<4x8xf32>, %v8: vector<8xf32>, %ww: vector<8x4xf32>, %sq: vector<4x4xf32>) {
  %0 = vector.fma %v, %v, %v : vector<4xf32>
  %1 = vector.reduction <maximumf>, %v : vector<4xf32> into f32
  %2 = vector.reduction <add>, %v, %f fastmath<nnan> : vector<4xf32> into f32
  %3 = vector.multi_reduction <mul>, %vv, %v [1] : vector<4x8xf32> to vector<4xf32>
  %4 = vector.multi_reduction <minnumf>, %vv, %f [0, 1] : vector<4x8xf32> to f32
  %5:2 = vector.scan <add>, %vv, %v {inclusive = true, reduction_dim = 1} : vector<4x8xf32>, vector<4xf32>
  %6 = vector.outerproduct %v, %v8 : vector<4xf32>, vector<8xf32>
  %7 = vector.outerproduct %v, %f, %v : vector<4xf32>, f32
  %8 = vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"], note} %vv, %ww, %sq : vector<4x8xf32>, vector<8x4xf32> into vector<4x4xf32>
  %9 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<mul>} %v, %v, %f : vector<4xf32>, vector<4xf32>, f32 into f32
  return
}

// CHECK-LABEL: @shapes(
// CHECK-NEXT: %vscale = vector.vscale
// CHECK-NEXT: %0 = vector.step : vector<[4]xindex>
// CHECK-NEXT: %1 = vector.broadcast %arg0 : f32 to vector<2x[4]xf32>
// CHECK-NEXT: %2 = vector.broadcast %arg1 : vector<1xf32> to vector<2x[4]xf32>
// CHECK-NEXT: %3 = vector.shape_cast %arg2 : vector<4x8xf32> to vector<32xf32>
// CHECK-NEXT: %4 = vector.bitcast %arg2 : vector<4x8xf32> to vector<4x32xi8>
// CHECK-NEXT: %5 = vector.type_cast %arg3 : memref<4x8xf32> to memref<4xvector<8xf32>>
// CHECK-NEXT: %6 = vector.transpose %arg2, [1, 0] : vector<4x8xf32> to vector<8x4xf32>
// CHECK-NEXT: %7 = vector.shuffle %arg4, %arg5 [11, -1, 0] : vector<4xf32>, vector<8xf32>
// CHECK-NEXT: %8 = vector.shuffle %arg6, %arg6 [1] : vector<f32>, vector<f32>
// CHECK-NEXT: %9 = vector.interleave %arg7, %arg7 : vector<[4]xf32> -> vector<[8]xf32>
// CHECK-NEXT: %res1, %res2 = vector.deinterleave %arg2 : vector<4x8xf32> -> vector<4x4xf32>
// CHECK-NEXT: %10:4 = vector.to_elements %arg4 : vector<4xf32>
// CHECK-NEXT: %11 = vector.from_elements %10#3, %arg0 : vector<1x2xf32>
func.func @shapes(%f: f32, %v1: vector<1xf32>, %vv: vector<4x8xf32>, %m48: memref<4x8xf32>, %v: vector<4xf32>, %v8: vector<8xf32>, %v0: vector<f32>, %vs: vector<[4]xf32>) {
  %0 = vector.vscale
  %1 = vector.step : vector<[4]xindex>
  %2 = vector.broadcast %f : f32 to vector<2x[4]xf32>
  %3 = vector.broadcast %v1 : vector<1xf32> to vector<2x[4]xf32>
  %4 = vector.shape_cast %vv : vector<4x8xf32> to vector<32xf32>
  %5 = vector.bitcast %vv : vector<4x8xf32> to vector<4x32xi8>
  %6 = vector.type_cast %m48 : memref<4x8xf32> to memref<4xvector<8xf32>>
  %7 = vector.transpose %vv, [1, 0] : vector<4x8xf32> to vector<8x4xf32>
  %8 = vector.shuffle %v, %v8 [11, -1, 0] : vector<4xf32>, vector<8xf32>
  %9 = vector.shuffle %v0, %v0 [1] : vector<f32>, vector<f32>
  %10 = vector.interleave %vs, %vs : vector<[4]xf32> -> vector<[8]xf32>
  %11:2 = vector.deinterleave %vv : vector<4x8xf32> -> vector<4x4xf32>
  %12:4 = vector.to_elements %v : vector<4xf32>
  %13 = vector.from_elements %12#3, %f : vector<1x2xf32>
  return
}

// CHECK-LABEL: @parts(
// CHECK-NEXT: %0 = vector.extract %arg0[%arg1, 7] : f32 from vector<4x8xf32>
// CHECK-NEXT: %1 = vector.extract %arg0[-1] : vector<8xf32> from vector<4x8xf32>
// CHECK-NEXT: %2 = vector.extract %arg2[] : f32 from vector<f32>
// CHECK-NEXT: %3 = vector.insert %arg3, %arg0 [%arg1] : vector<8xf32> into vector<4x8xf32>
// CHECK-NEXT: %4 = vector.scalable.insert %arg4, %arg5[4] : vector<4xf32> into vector<[4]xf32>
// CHECK-NEXT: %5 = vector.scalable.extract %arg5[0] : vector<4xf32> from vector<[4]xf32>
// CHECK-NEXT: %6 = vector.insert_strided_slice %arg4, %arg0 {offsets = [3, 4], strides = [1]} : vector<4xf32> into vector<4x8xf32>
// CHECK-NEXT: %7 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<4x8xf32> to vector<2x8xf32>
func.func @parts(%vv: vector<4x8xf32>, %i: index, %v0: vector<f32>, %v8: vector<8xf32>, %v: vector<4xf32>, %vs: vector<[4]xf32>) {
  %0 = vector.extract %vv[%i, 7] : f32 from vector<4x8xf32>
  %1 = vector.extract %vv[-1] : vector<8xf32> from vector<4x8xf32>
  %2 = vector.extract %v0[] : f32 from vector<f32>
  %3 = vector.insert %v8, %vv[%i] : vector<8xf32> into vector<4x8xf32>
  %4 = vector.scalable.insert %v, %vs[4] : vector<4xf32> into vector<[4]xf32>
  %5 = vector.scalable.extract %vs[0] : vector<4xf32> from vector<[4]xf32>
  %6 = vector.insert_strided_slice %v, %vv {offsets = [3, 4], strides = [1]} : vector<4xf32> into vector<4x8xf32>
  %7 = vector.extract_strided_slice %vv {offsets = [1], sizes = [2], strides = [1]} : vector<4x8xf32> to vector<2x8xf32>
  return
}

// CHECK-LABEL: @transfers(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg1, %arg2], %arg3 : memref<?x?xf32>, vector<4xf32>
// CHECK-NEXT: %1 = vector.transfer_read %arg4[%arg1, %arg2], %arg3, %arg5 {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<?x?xf32>, vector<8x4xf32>
// CHECK-NEXT: %2 = vector.transfer_read %arg4[%arg1, %arg2], %arg3, %arg6 {permutation_map = affine_map<(d0, d1) -> (0, d0)>} : tensor<?x?xf32>, vector<8x4xf32>
// CHECK-NEXT: %3 = vector.transfer_read %arg7[%arg1], %arg8 : memref<?xvector<4xf32>>, vector<2x4xf32>
// CHECK-NEXT: %4 = vector.transfer_write %arg8, %arg9[%arg1], %arg6 : vector<4xf32>, tensor<?xf32>
// CHECK-NEXT: vector.transfer_write %arg10, %arg11[%arg1] {note} : vector<f32>, memref<?xf32>
func.func @transfers(%m2: memref<?x?xf32>, %i: index, %j: index, %f: f32, %t2: tensor<?x?xf32>, %mm: vector<4x8xi1>, %m4: vector<4xi1>, %mv: memref<?xvector<4xf32>>, %v: vector<4xf32>, %t: tensor<?xf32>, %v0: vector<f32>, %m: memref<?xf32>) {
  %0 = vector.transfer_read %m2[%i, %j], %f {in_bounds = [false], permutation_map = affine_map<(a, b) -> (b)>} : memref<?x?xf32>, vector<4xf32>
  %1 = vector.transfer_read %t2[%i, %j], %f, %mm {in_bounds = [true, false], permutation_map = affine_map<(a, b) -> (b, a)>} : tensor<?x?xf32>, vector<8x4xf32>
  %2 = vector.transfer_read %t2[%i, %j], %f, %m4 {permutation_map = affine_map<(a, b) -> (0, a)>} : tensor<?x?xf32>, vector<8x4xf32>
  %3 = vector.transfer_read %mv[%i], %v : memref<?xvector<4xf32>>, vector<2x4xf32>
  %4 = vector.transfer_write %v, %t[%i], %m4 : vector<4xf32>, tensor<?xf32>
  vector.transfer_write %v0, %m[%i] {note} : vector<f32>, memref<?xf32>
  return
}

// CHECK-LABEL: @memory(
// CHECK-NEXT: %0 = vector.load %arg0[%arg1, %arg2] {alignment = 16 : i64, nontemporal = true} : memref<?x?xf32>, vector<4xf32>
// CHECK-NEXT: vector.store %arg3, %arg4[%arg1] : memref<?xvector<4xf32>>, vector<4xf32>
// CHECK-NEXT: vector.store %arg5, %arg6[%arg1] : memref<4xf32, strided<[2]>>, vector<1xf32>
// CHECK-NEXT: %1 = vector.maskedload %arg7[%arg1], %arg8, %arg3 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT: %2 = vector.expandload %arg7[%arg1], %arg8, %arg3 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT: vector.maskedstore %arg7[%arg1], %arg8, %arg3 : memref<?xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT: vector.compressstore %arg7[%arg1], %arg8, %arg3 : memref<?xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT: %3 = vector.gather %arg9[%arg1] [%arg10], %arg8, %arg3 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT: vector.scatter %arg7[%arg1] [%arg11], %arg8, %arg3 : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT: %4 = vector.scatter %arg9[%arg1] [%arg11], %arg8, %arg3 : tensor<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
func.func @memory(%m2: memref<?x?xf32>, %i: index, %j: index, %v: vector<4xf32>, %mv: memref<?xvector<4xf32>>, %v1: vector<1xf32>, %ms: memref<4xf32, strided<[2]>>, %m: memref<?xf32>, %m4: vector<4xi1>, %t: tensor<?xf32>, %vi: vector<4xi32>, %ix: vector<4xindex>) {
  %0 = vector.load %m2[%i, %j] {alignment = 16, nontemporal = true} : memref<?x?xf32>, vector<4xf32>
  vector.store %v, %mv[%i] : memref<?xvector<4xf32>>, vector<4xf32>
  vector.store %v1, %ms[%i] : memref<4xf32, strided<[2]>>, vector<1xf32>
  %1 = vector.maskedload %m[%i], %m4, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %2 = vector.expandload %m[%i], %m4, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i], %m4, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %m[%i], %m4, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %t[%i][%vi], %m4, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i][%ix], %m4, %v : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  %4 = vector.scatter %t[%i][%ix], %m4, %v : tensor<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  return
}

// CHECK-LABEL: @masks(
// CHECK-NEXT: %0 = vector.constant_mask [2, 4] : vector<4x[4]xi1>
// CHECK-NEXT: %1 = vector.create_mask %arg0 : vector<i1>
// CHECK-NEXT: %2 = vector.mask %arg1 { vector.reduction <add>, %arg2 : vector<4xf32> into f32 } {note} : vector<4xi1> -> f32
// CHECK-NEXT: %3 = vector.mask %arg1, %arg2 { vector.transfer_read %arg3[%arg0], %arg4 : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT: vector.mask %arg1 { vector.transfer_write %arg2, %arg3[%arg0] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
// CHECK-NEXT: %4 = vector.mask %arg5 { vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg6, %arg7, %arg8 : vector<4x8xf32>, vector<8x4xf32> into vector<4x4xf32> } : vector<4x4x8xi1> -> vector<4x4xf32>
// CHECK-NEXT: %5 = vector.mask %arg1 { vector.yield %arg2 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT: vector.mask %arg1 { vector.yield } : vector<4xi1>
func.func @masks(%i: index, %m4: vector<4xi1>, %v: vector<4xf32>, %m: memref<?xf32>, %f: f32, %m3: vector<4x4x8xi1>, %vv: vector<4x8xf32>, %ww: vector<8x4xf32>, %sq: vector<4x4xf32>) {
  %0 = vector.constant_mask [2, 4] : vector<4x[4]xi1>
  %1 = vector.create_mask %i : vector<i1>
  %2 = vector.mask %m4 { vector.reduction <add>, %v : vector<4xf32> into f32 } {note} : vector<4xi1> -> f32
  %3 = vector.mask %m4, %v { vector.transfer_read %m[%i], %f : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %m4 { vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32> } : vector<4xi1>
  %4 = vector.mask %m3 { vector.contract {indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>], iterator_types = ["parallel", "parallel", "reduction"]} %vv, %ww, %sq : vector<4x8xf32>, vector<8x4xf32> into vector<4x4xf32> } : vector<4x4x8xi1> -> vector<4x4xf32>
  %5 = vector.mask %m4 { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %m4 { } : vector<4xi1>
  return
}

// CHECK-LABEL: @printing(
// CHECK-NEXT: vector.print %arg0 : vector<4xf32>
// CHECK-NEXT: vector.print %arg1 : index punctuation <comma>
// CHECK-NEXT: vector.print str "done"
// CHECK-NEXT: vector.print
func.func @printing(%v: vector<4xf32>, %i: index) {
  vector.print %v : vector<4xf32>
  vector.print %i : index punctuation <comma>
  vector.print str "done"
  vector.print
  return
}
