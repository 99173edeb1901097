// A layout that is a linear affine map has strides, so it casts to and from `strided`.
// RUN: pith-opt %s --split-input-file --verify-diagnostics

#fixed = affine_map<(i, j) -> (i * 8 + j * 2 + 3)>
#open = affine_map<(i, j)[s, t] -> (i * s + j + t)>
func.func @same_strides(%a: memref<4x4xf32, #fixed>, %b: memref<4x4xf32, #open>) {
  %0 = memref.cast %a : memref<4x4xf32, #fixed> to memref<4x4xf32, strided<[8, 2], offset: 3>>
  %1 = memref.cast %b : memref<4x4xf32, #open> to memref<4x4xf32, strided<[100, 1], offset: 7>>
  return
}

// -----

#fixed = affine_map<(i, j) -> (i * 8 + j * 2 + 3)>
func.func @other_offset(%a: memref<4x4xf32, #fixed>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = memref.cast %a : memref<4x4xf32, #fixed> to memref<4x4xf32, strided<[8, 2], offset: 4>>
  return
}

// -----

#tiled = affine_map<(i) -> (i floordiv 2)>
func.func @not_linear(%a: memref<4xf32, #tiled>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = memref.cast %a : memref<4xf32, #tiled> to memref<4xf32, strided<[?], offset: ?>>
  return
}
