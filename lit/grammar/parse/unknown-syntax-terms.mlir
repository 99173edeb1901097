// An alias that starts a line is printed as its term, which must not be read back as an op.
// RUN: pith-opt %s --allow-unknown-syntax | pith-opt --allow-unknown-syntax | FileCheck %s

!t = tensor<4xi32>
#yes = true
#data = dense<1> : tensor<2xi8>
// CHECK:      toy.module {
// CHECK-NEXT:   toy.table {
// CHECK-NEXT:     tensor<4xi32>{{$}}
// CHECK-NEXT:   } {
// CHECK-NEXT:     true{{$}}
// CHECK-NEXT:   } and
// CHECK-NEXT:     dense<1> : tensor<2xi8>{{$}}
toy.module {
  toy.table {
    !t
  } {
    #yes
  } and
    #data
}
