// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --strict-whitespace

func.func private @printMemrefF32(tensor<2x2x3xf32>)
func.func private @printMemrefShapeF32(tensor<2x2x3xf32>)
func.func private @printMemrefI32(tensor<2xui32>)
func.func private @printMemrefI8(tensor<2xi8>)
func.func private @printMemrefInd(tensor<1x1xindex>)
func.func private @printMemrefBF16(tensor<2xbf16>)
func.func private @printMemrefC64(tensor<1xcomplex<f64>>)
func.func private @printMemrefF64(tensor<0x2xf64>)
func.func private @printMemrefI16(tensor<2xi16>)
func.func private @_mlir_ciface_printMemref0dF32(tensor<f32>)
func.func private @printMemref1dI64(tensor<2xi64>)

func.func @main() {
  %cube = arith.constant dense<[[[1.0, 2.5, 3.0], [4.0, 5.0, 6.0]],
                                [[7.0, 8.0, 9.0], [1.0e10, -0.0, 0.1]]]> : tensor<2x2x3xf32>
  // CHECK:      Unranked Memref base@ = 0x10000000 rank = 3 offset = 0 sizes = [2, 2, 3] strides = [6, 3, 1] data = {{$}}
  // CHECK-NEXT: {{^\[\[}}[1,    2.5,    3], {{$}}
  // CHECK-NEXT: {{^}}  [4,    5,    6]], {{$}}
  // CHECK-NEXT: {{^ \[}}[7,    8,    9], {{$}}
  // CHECK-NEXT: {{^}}  [1e+10,    -0,    0.1]]]{{$}}
  call @printMemrefF32(%cube) : (tensor<2x2x3xf32>) -> ()
  // CHECK-NEXT: Unranked Memref base@ = 0x10000000 rank = 3 offset = 0 sizes = [2, 2, 3] strides = [6, 3, 1]{{$}}
  call @printMemrefShapeF32(%cube) : (tensor<2x2x3xf32>) -> ()

  // The name of the function says how the bytes are read.
  %unsigned = arith.constant dense<4294967295> : tensor<2xui32>
  // CHECK-NEXT: sizes = [2] strides = [1] data =
  // CHECK-NEXT: [-1,  -1]
  call @printMemrefI32(%unsigned) : (tensor<2xui32>) -> ()
  %bytes = arith.constant dense<[72, 105]> : tensor<2xi8>
  // CHECK: [H,  i]
  call @printMemrefI8(%bytes) : (tensor<2xi8>) -> ()
  %index = arith.constant dense<-1> : tensor<1x1xindex>
  // CHECK: {{\[}}[18446744073709551615]]
  call @printMemrefInd(%index) : (tensor<1x1xindex>) -> ()
  %halves = arith.constant dense<[0.1, 0xFFC0]> : tensor<2xbf16>
  // CHECK: [0.100098,  -nan]
  call @printMemrefBF16(%halves) : (tensor<2xbf16>) -> ()
  %complex = arith.constant dense<(1.5, -2.0)> : tensor<1xcomplex<f64>>
  // CHECK: [(1.5,-2)]
  call @printMemrefC64(%complex) : (tensor<1xcomplex<f64>>) -> ()
  %empty = arith.constant dense<> : tensor<0x2xf64>
  // CHECK: {{^\[\[\]\]$}}
  call @printMemrefF64(%empty) : (tensor<0x2xf64>) -> ()
  %poison = ub.poison : tensor<2xi16>
  // CHECK: [poison,  poison]
  call @printMemrefI16(%poison) : (tensor<2xi16>) -> ()

  %single = arith.constant dense<2.0> : tensor<f32>
  // CHECK-NEXT: {{^}}Memref base@ = 0x10000000 rank = 0 offset = 0 sizes = [] strides = [] data =
  // CHECK-NEXT: [2]
  call @_mlir_ciface_printMemref0dF32(%single) : (tensor<f32>) -> ()
  %row = arith.constant dense<[-7, 8]> : tensor<2xi64>
  // CHECK-NEXT: {{^}}Memref base@
  // CHECK-NEXT: [-7,  8]
  call @printMemref1dI64(%row) : (tensor<2xi64>) -> ()
  return
}

// -----

func.func private @printI64(i64)
func.func private @printU64(i64)
func.func private @printF16(f16)
func.func private @printBF16(bf16)
func.func private @printF32(f32)
func.func private @printF64(f64)
func.func private @printFlops(f64)
func.func private @printOpen()
func.func private @printClose()
func.func private @printComma()
func.func private @printNewline()

// CHECK: ( -1, 18446744073709551615 )0.50.251.51e-07{{$}}
func.func @main() {
  %i = arith.constant -1 : i64
  %h = arith.constant 0.5 : f16
  %b = arith.constant 0.25 : bf16
  %f = arith.constant 1.5 : f32
  %d = arith.constant 1.0e-7 : f64
  call @printOpen() : () -> ()
  call @printI64(%i) : (i64) -> ()
  call @printComma() : () -> ()
  call @printU64(%i) : (i64) -> ()
  call @printClose() : () -> ()
  call @printF16(%h) : (f16) -> ()
  call @printBF16(%b) : (bf16) -> ()
  call @printF32(%f) : (f32) -> ()
  call @printF64(%d) : (f64) -> ()
  call @printFlops(%d) : (f64) -> ()
  call @printNewline() : () -> ()
  return
}

// -----

func.func private @verifyMemRefF32(tensor<3xf32>, tensor<3xf32>) -> i64
func.func private @verifyMemRefI32(tensor<2xi32>, tensor<1xi32>) -> i64
func.func private @verifyMemRefC32(tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> i64
func.func private @rtclock() -> f64
func.func private @nanoTime() -> i64

// CHECK:      2 : i64
// CHECK-NEXT: -1 : i64
// CHECK-NEXT: 1 : i64
// CHECK-NEXT: true
// CHECK-NEXT: true
func.func @main() -> (i64, i64, i64, i1, i1) {
  %a = arith.constant dense<[1.0000001, 2.1, 0x7F800000]> : tensor<3xf32>
  %b = arith.constant dense<[1.0, 2.0, 0x7F800000]> : tensor<3xf32>
  %floats = call @verifyMemRefF32(%a, %b) : (tensor<3xf32>, tensor<3xf32>) -> i64
  %two = arith.constant dense<1> : tensor<2xi32>
  %one = arith.constant dense<1> : tensor<1xi32>
  %sizes = call @verifyMemRefI32(%two, %one) : (tensor<2xi32>, tensor<1xi32>) -> i64
  %y = arith.constant dense<[(1.0, 2.0), (1.0, 3.0)]> : tensor<2xcomplex<f32>>
  %z = arith.constant dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>
  %pairs = call @verifyMemRefC32(%y, %z) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> i64
  %s0 = call @rtclock() : () -> f64
  %n0 = call @nanoTime() : () -> i64
  %s1 = call @rtclock() : () -> f64
  %n1 = call @nanoTime() : () -> i64
  %seconds_pass = arith.cmpf olt, %s0, %s1 : f64
  %nanoseconds_pass = arith.cmpi slt, %n0, %n1 : i64
  return %floats, %sizes, %pairs, %seconds_pass, %nanoseconds_pass : i64, i64, i64, i1, i1
}

// -----

func.func private @printMemrefF33(i32)

func.func @main() {
  %zero = arith.constant 0 : i32
  // expected-error @+1 {{'@printMemrefF33' has no body}}
  call @printMemrefF33(%zero) : (i32) -> ()
  return
}

// -----

!part = memref<2xf32, strided<[2], offset: 1>>
!tiles = memref<1x1xvector<4x4xf32>>
func.func private @printMemref1dF32(!part)
func.func private @printMemrefVector4x4xf32(!tiles)
memref.global @row : memref<4xf32> = dense<[1.0, 2.0, 3.0, 4.0]>

func.func @main() {
  %row = memref.get_global @row : memref<4xf32>
  %part = memref.subview %row[1] [2] [2] : memref<4xf32> to !part
  // CHECK:      rank = 1 offset = 1 sizes = [2] strides = [2] data =
  // CHECK-NEXT: [2,  4]
  call @printMemref1dF32(%part) : (!part) -> ()

  %c0 = arith.constant 0 : index
  %lanes = vector.load %row[%c0] : memref<4xf32>, vector<4xf32>
  %tile = vector.broadcast %lanes : vector<4xf32> to vector<4x4xf32>
  %tiles = memref.alloca() : !tiles
  memref.store %tile, %tiles[%c0, %c0] : !tiles
  // CHECK: {{\[}}[((1, 2, 3, 4),   (1, 2, 3, 4),   (1, 2, 3, 4),  (1, 2, 3, 4))]]
  call @printMemrefVector4x4xf32(%tiles) : (!tiles) -> ()
  return
}
