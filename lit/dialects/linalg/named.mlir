// RUN: pith-opt %s --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s
// The indexing maps and the body of each named op whose maps are fixed.

// CHECK-LABEL: "linalg.quantized_matmul"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @quantized_matmul(%a: memref<?x?xi32>, %b: memref<?x?xi32>, %c: i32, %d: i32, %e: memref<?x?xi32>) {
  linalg.quantized_matmul
    ins(%a, %b, %c, %d : memref<?x?xi32>, memref<?x?xi32>, i32, i32) outs(%e : memref<?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.mmt4d"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>
func.func @mmt4d(%a: memref<?x?x?x?xf32>, %b: memref<?x?x?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.mmt4d
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.batch_mmt4d"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>
func.func @batch_mmt4d(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.batch_mmt4d
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.quantized_batch_matmul"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> ()>, affine_map<(d0, d1, d2, d3) -> ()>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @quantized_batch_matmul(%a: memref<?x?x?xi32>, %b: memref<?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?xi32>) {
  linalg.quantized_batch_matmul
    ins(%a, %b, %c, %d : memref<?x?x?xi32>, memref<?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.matvec"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>
func.func @matvec(%a: memref<?x?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  linalg.matvec
    ins(%a, %b : memref<?x?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

// CHECK-LABEL: "linalg.vecmat"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>
func.func @vecmat(%a: memref<?xf32>, %b: memref<?x?xf32>, %c: memref<?xf32>) {
  linalg.vecmat
    ins(%a, %b : memref<?xf32>, memref<?x?xf32>) outs(%c : memref<?xf32>)
  return
}

// CHECK-LABEL: "linalg.batch_matvec"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @batch_matvec(%a: memref<?x?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.batch_matvec
    ins(%a, %b : memref<?x?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.batch_vecmat"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @batch_vecmat(%a: memref<?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?xf32>) {
  linalg.batch_vecmat
    ins(%a, %b : memref<?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.dot"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>
func.func @dot(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<f32>) {
  linalg.dot
    ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%c : memref<f32>)
  return
}

// CHECK-LABEL: "linalg.conv_1d"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1) -> (d0 + d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>
func.func @conv_1d(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  linalg.conv_1d
    ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1)>
func.func @conv_2d(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.conv_2d
    ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_3d"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0 + d3, d1 + d4, d2 + d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>
func.func @conv_3d(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?xf32>) {
  linalg.conv_3d
    ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_1d_nwc_wcf"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3 * 5, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
func.func @conv_1d_nwc_wcf(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?xf32>) {
  linalg.conv_1d_nwc_wcf
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_1d_ncw_fcw"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4) -> (d0, d3, d2 * 2 + d4 * 5)>, affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
func.func @conv_1d_ncw_fcw(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?xf32>) {
  linalg.conv_1d_ncw_fcw
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_nhwc_hwcf"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
func.func @conv_2d_nhwc_hwcf(%a: memref<?x?x?x?xf32>, %b: memref<?x?x?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.conv_2d_nhwc_hwcf
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_nhwc_fhwc"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
func.func @conv_2d_nhwc_fhwc(%a: memref<?x?x?x?xf32>, %b: memref<?x?x?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.conv_2d_nhwc_fhwc
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_nhwc_hwcf_q"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
func.func @conv_2d_nhwc_hwcf_q(%a: memref<?x?x?x?xi32>, %b: memref<?x?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?x?xi32>) {
  linalg.conv_2d_nhwc_hwcf_q
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b, %c, %d : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_nhwc_fhwc_q"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
func.func @conv_2d_nhwc_fhwc_q(%a: memref<?x?x?x?xi32>, %b: memref<?x?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?x?xi32>) {
  linalg.conv_2d_nhwc_fhwc_q
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b, %c, %d : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_nchw_fchw_q"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 * 2 + d5 * 5, d3 * 3 + d6 * 6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
func.func @conv_2d_nchw_fchw_q(%a: memref<?x?x?x?xi32>, %b: memref<?x?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?x?xi32>) {
  linalg.conv_2d_nchw_fchw_q
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b, %c, %d : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_nchw_fchw"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 * 2 + d5 * 5, d3 * 3 + d6 * 6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
func.func @conv_2d_nchw_fchw(%a: memref<?x?x?x?xf32>, %b: memref<?x?x?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.conv_2d_nchw_fchw
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_ngchw_fgchw"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 5, d4 * 3 + d7 * 6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
func.func @conv_2d_ngchw_fgchw(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.conv_2d_ngchw_fgchw
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_ngchw_gfchw"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 5, d4 * 3 + d7 * 6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
func.func @conv_2d_ngchw_gfchw(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.conv_2d_ngchw_gfchw
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_nhwgc_gfhwc"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d4, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
func.func @conv_2d_nhwgc_gfhwc(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.conv_2d_nhwgc_gfhwc
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_nhwgc_gfhwc_q"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d4, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
func.func @conv_2d_nhwgc_gfhwc_q(%a: memref<?x?x?x?x?xi32>, %b: memref<?x?x?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?x?x?xi32>) {
  linalg.conv_2d_nhwgc_gfhwc_q
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b, %c, %d : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.conv_2d_ngchw_gfchw_q"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 5, d4 * 3 + d7 * 6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
func.func @conv_2d_ngchw_gfchw_q(%a: memref<?x?x?x?x?xi32>, %b: memref<?x?x?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?x?x?xi32>) {
  linalg.conv_2d_ngchw_gfchw_q
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b, %c, %d : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.conv_3d_ndhwc_dhwcf"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d8)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
func.func @conv_3d_ndhwc_dhwcf(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.conv_3d_ndhwc_dhwcf
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.conv_3d_ndhwc_dhwcf_q"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d8)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
func.func @conv_3d_ndhwc_dhwcf_q(%a: memref<?x?x?x?x?xi32>, %b: memref<?x?x?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?x?x?xi32>) {
  linalg.conv_3d_ndhwc_dhwcf_q
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b, %c, %d : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.conv_3d_ncdhw_fcdhw"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d5, d2 * 2 + d6 * 5, d3 * 3 + d7 * 6, d4 * 4 + d8 * 7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d1, d5, d6, d7, d8)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
func.func @conv_3d_ncdhw_fcdhw(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.conv_3d_ncdhw_fcdhw
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_1d_nwc_wc"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>, affine_map<(d0, d1, d2, d3) -> (d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @depthwise_conv_1d_nwc_wc(%a: memref<?x?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?x?xf32>) {
  linalg.depthwise_conv_1d_nwc_wc
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_1d_ncw_cw"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3) -> (d0, d2, d1 * 2 + d3 * 5)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
func.func @depthwise_conv_1d_ncw_cw(%a: memref<?x?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?x?xf32>) {
  linalg.depthwise_conv_1d_ncw_cw
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_1d_nwc_wcm"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d4 * 5, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
func.func @depthwise_conv_1d_nwc_wcm(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.depthwise_conv_1d_nwc_wcm
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_2d_nhwc_hwc"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @depthwise_conv_2d_nhwc_hwc(%a: memref<?x?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwc
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_2d_nchw_chw"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1, d2)>
func.func @depthwise_conv_2d_nchw_chw(%a: memref<?x?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.depthwise_conv_2d_nchw_chw
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_2d_nhwc_hwc_q"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @depthwise_conv_2d_nhwc_hwc_q(%a: memref<?x?x?x?xi32>, %b: memref<?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?x?xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwc_q
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b, %c, %d : memref<?x?x?x?xi32>, memref<?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_2d_nhwc_hwcm"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
func.func @depthwise_conv_2d_nhwc_hwcm(%a: memref<?x?x?x?xf32>, %b: memref<?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_2d_nhwc_hwcm_q"
// CHECK: arith.subi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
// CHECK: <(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
func.func @depthwise_conv_2d_nhwc_hwcm_q(%a: memref<?x?x?x?xi32>, %b: memref<?x?x?x?xi32>, %c: i32, %d: i32, %e: memref<?x?x?x?x?xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm_q
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b, %c, %d : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i32, i32) outs(%e : memref<?x?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_3d_ndhwc_dhwc"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3 * 4 + d6 * 7, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d4, d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d7)>
func.func @depthwise_conv_3d_ndhwc_dhwc(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_3d_ncdhw_cdhw"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3 * 4 + d6 * 7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1, d2, d3)>
func.func @depthwise_conv_3d_ncdhw_cdhw(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.depthwise_conv_3d_ncdhw_cdhw
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.depthwise_conv_3d_ndhwc_dhwcm"
// CHECK: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d8)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d8, d4)>
func.func @depthwise_conv_3d_ndhwc_dhwcm(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?x?x?xf32>, %c: memref<?x?x?x?x?x?xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwcm
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%c : memref<?x?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nhwc_sum"
// CHECK: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @pooling_nhwc_sum(%a: memref<?x?x?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.pooling_nhwc_sum
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nchw_sum"
// CHECK: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4 * 5, d3 * 3 + d5 * 6)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @pooling_nchw_sum(%a: memref<?x?x?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.pooling_nchw_sum
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nhwc_max"
// CHECK: arith.maximumf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @pooling_nhwc_max(%a: memref<?x?x?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.pooling_nhwc_max
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nhwc_max_unsigned"
// CHECK: arith.maxui
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @pooling_nhwc_max_unsigned(%a: memref<?x?x?x?xi32>, %b: memref<?x?xi32>, %c: memref<?x?x?x?xi32>) {
  linalg.pooling_nhwc_max_unsigned
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nchw_max"
// CHECK: arith.maximumf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4 * 5, d3 * 3 + d5 * 6)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @pooling_nchw_max(%a: memref<?x?x?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.pooling_nchw_max
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nhwc_min"
// CHECK: arith.minimumf
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @pooling_nhwc_min(%a: memref<?x?x?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?x?x?xf32>) {
  linalg.pooling_nhwc_min
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nhwc_min_unsigned"
// CHECK: arith.minui
// CHECK: <(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
func.func @pooling_nhwc_min_unsigned(%a: memref<?x?x?x?xi32>, %b: memref<?x?xi32>, %c: memref<?x?x?x?xi32>) {
  linalg.pooling_nhwc_min_unsigned
    {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>}
    ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nwc_sum"
// CHECK: arith.addf
// CHECK: <(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @pooling_nwc_sum(%a: memref<?x?x?xf32>, %b: memref<?xf32>, %c: memref<?x?x?xf32>) {
  linalg.pooling_nwc_sum
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_ncw_sum"
// CHECK: arith.addf
// CHECK: <(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3 * 5)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @pooling_ncw_sum(%a: memref<?x?x?xf32>, %b: memref<?xf32>, %c: memref<?x?x?xf32>) {
  linalg.pooling_ncw_sum
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nwc_max"
// CHECK: arith.maximumf
// CHECK: <(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @pooling_nwc_max(%a: memref<?x?x?xf32>, %b: memref<?xf32>, %c: memref<?x?x?xf32>) {
  linalg.pooling_nwc_max
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nwc_max_unsigned"
// CHECK: arith.maxui
// CHECK: <(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @pooling_nwc_max_unsigned(%a: memref<?x?x?xi32>, %b: memref<?xi32>, %c: memref<?x?x?xi32>) {
  linalg.pooling_nwc_max_unsigned
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.pooling_ncw_max"
// CHECK: arith.maximumf
// CHECK: <(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3 * 5)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @pooling_ncw_max(%a: memref<?x?x?xf32>, %b: memref<?xf32>, %c: memref<?x?x?xf32>) {
  linalg.pooling_ncw_max
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nwc_min"
// CHECK: arith.minimumf
// CHECK: <(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @pooling_nwc_min(%a: memref<?x?x?xf32>, %b: memref<?xf32>, %c: memref<?x?x?xf32>) {
  linalg.pooling_nwc_min
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xf32>, memref<?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_nwc_min_unsigned"
// CHECK: arith.minui
// CHECK: <(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @pooling_nwc_min_unsigned(%a: memref<?x?x?xi32>, %b: memref<?xi32>, %c: memref<?x?x?xi32>) {
  linalg.pooling_nwc_min_unsigned
    {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>}
    ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)
  return
}

// CHECK-LABEL: "linalg.pooling_ndhwc_sum"
// CHECK: arith.addf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
func.func @pooling_ndhwc_sum(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.pooling_ndhwc_sum
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_ndhwc_max"
// CHECK: arith.maximumf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
func.func @pooling_ndhwc_max(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.pooling_ndhwc_max
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.pooling_ndhwc_min"
// CHECK: arith.minimumf
// CHECK: <(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
func.func @pooling_ndhwc_min(%a: memref<?x?x?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?x?x?xf32>) {
  linalg.pooling_ndhwc_min
    {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>}
    ins(%a, %b : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?x?x?xf32>)
  return
}

// CHECK-LABEL: "linalg.fill_rng_2d"
// CHECK: arith.constant
// CHECK-NEXT: arith.sitofp
// CHECK-NEXT: linalg.index
// CHECK-NEXT: arith.index_cast
// CHECK-NEXT: linalg.index
// CHECK-NEXT: arith.index_cast
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.constant
// CHECK-NEXT: arith.trunci
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.constant
// CHECK-NEXT: arith.trunci
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.constant
// CHECK-NEXT: arith.trunci
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.constant
// CHECK-NEXT: arith.trunci
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.sitofp
// CHECK-NEXT: arith.addf
// CHECK-NEXT: arith.subf
// CHECK-NEXT: arith.constant
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.addf
// CHECK-NEXT: arith.truncf
// CHECK: <(d0, d1) -> ()>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>
func.func @fill_rng_2d(%a: f64, %b: f64, %c: i32, %d: memref<?x?xf32>) {
  linalg.fill_rng_2d
    ins(%a, %b, %c : f64, f64, i32) outs(%d : memref<?x?xf32>)
  return
}
