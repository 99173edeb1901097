// A negative offset cannot be a property of memref.reinterpret_cast, so it is an operand.
// RUN: pith-opt %s --expand-strided-metadata | FileCheck %s

// CHECK-LABEL: @backward
// CHECK: %[[AT:.*]] = arith.constant -2 : index
// CHECK: %[[VIEW:.*]] = memref.reinterpret_cast %{{.*}} to offset: [%[[AT]]], sizes: [3], strides: [-1]
// CHECK: memref.cast %[[VIEW]] : memref<3xi8, strided<[-1], offset: ?>> to memref<3xi8, strided<[-1], offset: -2>>
func.func @backward(%m: memref<8xi8, strided<[-1]>>) -> memref<3xi8, strided<[-1], offset: -2>> {
  %0 = memref.subview %m[2] [3] [1] : memref<8xi8, strided<[-1]>> to memref<3xi8, strided<[-1], offset: -2>>
  return %0 : memref<3xi8, strided<[-1], offset: -2>>
}

// CHECK-LABEL: @operand
// CHECK: %[[AT:.*]] = arith.constant -4 : index
// CHECK: %[[VIEW:.*]] = memref.reinterpret_cast %{{.*}} to offset: [%[[AT]]], sizes: [3], strides: [-1]
// CHECK: return %[[VIEW]]
func.func @operand(%m: memref<8xi8, strided<[-1]>>) -> memref<3xi8, strided<[-1], offset: ?>> {
  %c4 = arith.constant 4 : index
  %0 = memref.subview %m[%c4] [3] [1] : memref<8xi8, strided<[-1]>> to memref<3xi8, strided<[-1], offset: ?>>
  return %0 : memref<3xi8, strided<[-1], offset: ?>>
}
