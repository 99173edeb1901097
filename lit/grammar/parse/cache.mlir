// Text that starts like something read before must still mean what it says.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK-COUNT-2: () -> tensor<2xcomplex<f32>>{{$}}
// CHECK-NEXT:    () -> tensor<2xcomplex<f32>, 1 : i64>
"t.op"() : () -> tensor<2xcomplex<f32>>
"t.op"() : () -> tensor<2xcomplex<f32>> loc(unknown)
"t.op"() : () -> tensor<2xcomplex<f32>, 1>
// CHECK-NEXT: () -> i1{{$}}
// CHECK-NEXT: () -> i16
// CHECK-NEXT: () -> !t.a{{$}}
// CHECK-NEXT: () -> !t.a<b>
"t.op"() : () -> i1
"t.op"() : () -> i16
"t.op"() : () -> !t.a
"t.op"() : () -> !t.a<b>
// CHECK-COUNT-2: {a = {b}} :
// CHECK-NEXT:    {a = {b}, c} :
"t.op"() {a = {b}} : () -> ()
"t.op"() {a = {b}} : () -> ()
"t.op"() {a = {b}, c} : () -> ()
// CHECK-NEXT: {x = 1 : i64, y = [1, 2]}
// CHECK-NEXT: {x = 12 : i64, y = [1, 2]}
// CHECK-NEXT: {x = 1 : i8, y = [1, 2, 3]}
// CHECK-NEXT: {x = 1 : i64, y = [1, 2], z = "a, b}"}
// CHECK-NEXT: {x = 1 : i64, z = "a, c}"}
"t.op"() {x = 1, y = [1, 2]} : () -> ()
"t.op"() {x = 12, y = [1, 2]} : () -> ()
"t.op"() {x = 1 : i8, y = [1, 2, 3]} : () -> ()
"t.op"() {y = [1, 2], z = "a, b}", x = 1} : () -> ()
"t.op"() {z = "a, c}", x = 1} : () -> ()
// CHECK-NEXT: {return}
// CHECK-NEXT: func.func @f() {
// CHECK-NEXT:   return
"t.op"() {return} : () -> ()
func.func @f() {return}

// -----
!a = i1
// CHECK: () -> tensor<i1>
"t.op"() : () -> tensor<!a>

// -----
!a = f32
// CHECK: () -> tensor<f32>
"t.op"() : () -> tensor<!a>
