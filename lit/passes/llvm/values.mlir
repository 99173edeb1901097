// The program prints the same before and after it is lowered.
// REQUIRES: mlir-runner
// RUN: pith-run %s --entry-point-result=void | FileCheck %s --match-full-lines
// RUN: pith-opt %s --convert-complex-to-llvm=complex-range=improved --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts | %{mlir-runner} | FileCheck %s --match-full-lines

func.func @divisions(%a: index, %b: index) {
  %up = index.ceildivs %a, %b
  %down = index.floordivs %a, %b
  %x = index.casts %up : index to i64
  %y = index.casts %down : index to i64
  vector.print %x : i64
  vector.print %y : i64
  return
}

// The descriptor of an unranked result has to outlive the callee.
func.func @reshaped(%m: memref<6xi32>, %sizes: memref<?xi32>) -> memref<*xi32> {
  %r = memref.reshape %m(%sizes) : (memref<6xi32>, memref<?xi32>) -> memref<*xi32>
  return %r : memref<*xi32>
}

func.func @quotient(%a: complex<f32>, %b: complex<f32>) -> f32 {
  %z = complex.div %a, %b : complex<f32>
  %re = complex.re %z : complex<f32>
  return %re : f32
}

memref.global "private" constant @numbers : memref<6xi32> = dense<[10, 11, 12, 13, 14, 15]>
memref.global "private" constant @sizes : memref<2xi32> = dense<[2, 3]>

func.func @main() {
  %c1 = index.constant 1
  %c2 = index.constant 2
  %least = index.constant -9223372036854775808
  %next = index.constant -9223372036854775807
  %minus_one = index.constant -1
  %seven = index.constant -7
  // CHECK: -4611686018427387904
  // CHECK-NEXT: -4611686018427387904
  call @divisions(%least, %c2) : (index, index) -> ()
  // CHECK-NEXT: 9223372036854775807
  // CHECK-NEXT: 9223372036854775807
  call @divisions(%next, %minus_one) : (index, index) -> ()
  // CHECK-NEXT: -3
  // CHECK-NEXT: -4
  call @divisions(%seven, %c2) : (index, index) -> ()

  %numbers = memref.get_global @numbers : memref<6xi32>
  %sizes = memref.get_global @sizes : memref<2xi32>
  %list = memref.cast %sizes : memref<2xi32> to memref<?xi32>
  %any = call @reshaped(%numbers, %list) : (memref<6xi32>, memref<?xi32>) -> memref<*xi32>
  %matrix = memref.cast %any : memref<*xi32> to memref<?x?xi32>
  %corner = memref.load %matrix[%c1, %c2] : memref<?x?xi32>
  // CHECK-NEXT: 15
  vector.print %corner : i32

  %backward = memref.reinterpret_cast %numbers to offset: [5], sizes: [6], strides: [-1]
    : memref<6xi32> to memref<6xi32, strided<[-1], offset: 5>>
  %third = memref.load %backward[%c2] : memref<6xi32, strided<[-1], offset: 5>>
  // CHECK-NEXT: 13
  vector.print %third : i32

  %copy = memref.alloc() {alignment = 64} : memref<6xi32>
  memref.copy %backward, %copy : memref<6xi32, strided<[-1], offset: 5>> to memref<6xi32>
  %second = memref.load %copy[%c1] : memref<6xi32>
  memref.dealloc %copy : memref<6xi32>
  // CHECK-NEXT: 14
  vector.print %second : i32

  %cell = memref.alloca() : memref<f32>
  %three = arith.constant 3.0 : f32
  memref.store %three, %cell[] : memref<f32>
  %old = memref.generic_atomic_rmw %cell[] : memref<f32> {
  ^bb0(%x: f32):
    %square = arith.mulf %x, %x : f32
    memref.atomic_yield %square : f32
  }
  %new = memref.load %cell[] : memref<f32>
  // CHECK-NEXT: 9
  vector.print %new : f32

  // The squares of these parts overflow.
  %a = complex.constant [4.0e30 : f32, 4.0e30 : f32] : complex<f32>
  %b = complex.constant [2.0e30 : f32, 2.0e30 : f32] : complex<f32>
  %two = call @quotient(%a, %b) : (complex<f32>, complex<f32>) -> f32
  // CHECK-NEXT: 2
  vector.print %two : f32
  return
}
