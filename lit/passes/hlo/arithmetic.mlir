// RUN: pith-opt %s --stablehlo-aggressive-simplification | FileCheck %s

// CHECK-LABEL: @integers(
// CHECK-NEXT: %c = stablehlo.constant dense<0> : tensor<2xi8>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<1> : tensor<2xi8>
// CHECK-NEXT: %c_1 = stablehlo.constant dense<-1> : tensor<2xi8>
// CHECK-NEXT: %0 = stablehlo.and %arg0, %c_0
// CHECK-NEXT: return %arg0, %c, %c_1, %c, %0
func.func @integers(%x: tensor<2xi8>)
    -> (tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>) {
  %zero = stablehlo.constant dense<0> : tensor<2xi8>
  %one = stablehlo.constant dense<1> : tensor<2xi8>
  %ones = stablehlo.constant dense<-1> : tensor<2xi8>
  %0 = stablehlo.add %zero, %x : tensor<2xi8>
  %1 = stablehlo.multiply %0, %one : tensor<2xi8>
  %2 = stablehlo.and %ones, %1 : tensor<2xi8>
  %3 = stablehlo.xor %2, %zero : tensor<2xi8>
  %4 = stablehlo.convert %3 : tensor<2xi8>
  %5 = stablehlo.multiply %x, %zero : tensor<2xi8>
  %6 = stablehlo.or %x, %ones : tensor<2xi8>
  %7 = stablehlo.subtract %x, %x : tensor<2xi8>
  %8 = stablehlo.and %one, %x : tensor<2xi8>
  return %4, %5, %6, %7, %8 : tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @exact_for_floats(
// CHECK-NEXT: return %arg0
func.func @exact_for_floats(%x: tensor<f32>) -> tensor<f32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %minus = stablehlo.constant dense<-0.0> : tensor<f32>
  %one = stablehlo.constant dense<1.0> : tensor<f32>
  %0 = stablehlo.add %x, %minus : tensor<f32>
  %1 = stablehlo.subtract %0, %zero : tensor<f32>
  %2 = stablehlo.multiply %1, %one : tensor<f32>
  return %2 : tensor<f32>
}

// Each would be wrong for -0.0 or for a NaN.
// CHECK-LABEL: @not_for_floats(
// CHECK-NEXT: %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %cst_0 = stablehlo.constant dense<-0.000000e+00> : tensor<f32>
// CHECK-NEXT: %0 = stablehlo.add %arg0, %cst
// CHECK-NEXT: %1 = stablehlo.subtract %arg0, %cst_0
// CHECK-NEXT: %2 = stablehlo.multiply %arg0, %cst
// CHECK-NEXT: %3 = stablehlo.subtract %arg0, %arg0
// CHECK-NEXT: %4 = stablehlo.compare EQ, %arg0, %arg0
// CHECK-NEXT: return %0, %1, %2, %3, %4
func.func @not_for_floats(%x: tensor<f32>)
    -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<i1>) {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %minus = stablehlo.constant dense<-0.0> : tensor<f32>
  %0 = stablehlo.add %x, %zero : tensor<f32>
  %1 = stablehlo.subtract %x, %minus : tensor<f32>
  %2 = stablehlo.multiply %x, %zero : tensor<f32>
  %3 = stablehlo.subtract %x, %x : tensor<f32>
  %4 = stablehlo.compare EQ, %x, %x : (tensor<f32>, tensor<f32>) -> tensor<i1>
  return %0, %1, %2, %3, %4 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<i1>
}

// CHECK-LABEL: @attributes_pass_on(
// CHECK-NEXT: %0 = stablehlo.negate %arg0 {mhlo.frontend_attributes = {a = "1", b = "2",
// CHECK-SAME: xla_metadata_payload = "old"}, my.tag}
// CHECK-NEXT: return %0
func.func @attributes_pass_on(%x: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.negate %x {mhlo.frontend_attributes = {a = "1", b = "1",
    xla_metadata_payload = "old"}} : tensor<f32>
  %1 = stablehlo.convert %0 {my.tag, mhlo.frontend_attributes = {b = "2",
    xla_metadata_payload = "new"}} : tensor<f32>
  return %1 : tensor<f32>
}

// CHECK-LABEL: @complex(
// CHECK-NEXT: return %arg0, %arg1, %arg2
func.func @complex(%x: tensor<f32>, %y: tensor<f32>, %z: tensor<complex<f32>>)
    -> (tensor<f32>, tensor<f32>, tensor<complex<f32>>) {
  %0 = stablehlo.complex %x, %y : tensor<complex<f32>>
  %1 = stablehlo.real %0 : (tensor<complex<f32>>) -> tensor<f32>
  %2 = stablehlo.imag %0 : (tensor<complex<f32>>) -> tensor<f32>
  %3 = stablehlo.real %z : (tensor<complex<f32>>) -> tensor<f32>
  %4 = stablehlo.imag %z : (tensor<complex<f32>>) -> tensor<f32>
  %5 = stablehlo.complex %3, %4 : tensor<complex<f32>>
  return %1, %2, %5 : tensor<f32>, tensor<f32>, tensor<complex<f32>>
}

// CHECK-LABEL: @compare(
// CHECK-NEXT: %c = stablehlo.constant dense<5> : tensor<i8>
// CHECK-NEXT: %c_0 = stablehlo.constant dense<false> : tensor<i1>
// CHECK-NEXT: %c_1 = stablehlo.constant dense<true> : tensor<i1>
// CHECK-NEXT: %0 = stablehlo.compare GT, %arg0, %c
// CHECK-NEXT: %1 = stablehlo.compare EQ, %arg1, %c_0
// CHECK-NEXT: return %c_1, %c_0, %0, %arg1, %1
func.func @compare(%x: tensor<i8>, %p: tensor<i1>)
    -> (tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>) {
  %five = stablehlo.constant dense<5> : tensor<i8>
  %no = stablehlo.constant dense<false> : tensor<i1>
  %0 = stablehlo.compare GE, %x, %x : (tensor<i8>, tensor<i8>) -> tensor<i1>
  %1 = stablehlo.compare LT, %x, %x : (tensor<i8>, tensor<i8>) -> tensor<i1>
  %2 = stablehlo.compare LT, %five, %x : (tensor<i8>, tensor<i8>) -> tensor<i1>
  %3 = stablehlo.compare NE, %p, %no : (tensor<i1>, tensor<i1>) -> tensor<i1>
  %4 = stablehlo.compare EQ, %p, %no : (tensor<i1>, tensor<i1>) -> tensor<i1>
  return %0, %1, %2, %3, %4 : tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>, tensor<i1>
}

// CHECK-LABEL: @select(
// CHECK-NEXT: %c = stablehlo.constant dense<[1, 4]> : tensor<2xi8>
// CHECK-NEXT: %0 = stablehlo.select %arg0, %arg2, %arg1
// CHECK-NEXT: %1 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<i1>) -> tensor<2xi1>
// CHECK-NEXT: %2 = stablehlo.select %1, %arg2, %arg1
// CHECK-NEXT: return %0, %2, %c
func.func @select(%p: tensor<i1>, %x: tensor<2xi8>, %y: tensor<2xi8>)
    -> (tensor<2xi8>, tensor<2xi8>, tensor<2xi8>) {
  %no = stablehlo.constant dense<false> : tensor<i1>
  %mask = stablehlo.constant dense<[true, false]> : tensor<2xi1>
  %a = stablehlo.constant dense<[1, 2]> : tensor<2xi8>
  %b = stablehlo.constant dense<[3, 4]> : tensor<2xi8>
  %not = stablehlo.not %p : tensor<i1>
  %wide = stablehlo.broadcast_in_dim %not, dims = [] : (tensor<i1>) -> tensor<2xi1>
  %0 = stablehlo.select %p, %x, %x : tensor<i1>, tensor<2xi8>
  %1 = stablehlo.select %no, %x, %y : tensor<i1>, tensor<2xi8>
  %2 = stablehlo.select %not, %0, %1 : tensor<i1>, tensor<2xi8>
  %3 = stablehlo.select %wide, %x, %y : tensor<2xi1>, tensor<2xi8>
  %4 = stablehlo.select %mask, %a, %b : tensor<2xi1>, tensor<2xi8>
  return %2, %3, %4 : tensor<2xi8>, tensor<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @empty(
// CHECK-NEXT: %cst = stablehlo.constant dense<> : tensor<0xf32>
// CHECK-NEXT: %0:2 = stablehlo.optimization_barrier %cst, %arg1
// CHECK-NEXT: %1 = stablehlo.custom_call @host(%arg0) {has_side_effect = true}
// CHECK-NEXT: return %cst, %0#1, %cst, %1
func.func @empty(%x: tensor<0xf32>, %y: tensor<f32>)
    -> (tensor<0xf32>, tensor<f32>, tensor<0xf32>, tensor<0xf32>) {
  %0 = stablehlo.negate %x : tensor<0xf32>
  %1:2 = stablehlo.optimization_barrier %x, %y : tensor<0xf32>, tensor<f32>
  %2 = stablehlo.custom_call @host(%x) {has_side_effect = true} : (tensor<0xf32>) -> tensor<0xf32>
  return %0, %1#1, %1#0, %2 : tensor<0xf32>, tensor<f32>, tensor<0xf32>, tensor<0xf32>
}

// CHECK-LABEL: @tuples(
// CHECK-NEXT: %0 = stablehlo.get_tuple_element %arg1[0]
// CHECK-NEXT: %1 = stablehlo.get_tuple_element %arg1[1]
// CHECK-NEXT: %2 = stablehlo.tuple %1, %0
// CHECK-NEXT: return %arg0, %arg1, %2
func.func @tuples(%x: tensor<i8>, %t: tuple<tensor<i8>, tensor<i8>>)
    -> (tensor<i8>, tuple<tensor<i8>, tensor<i8>>, tuple<tensor<i8>, tensor<i8>>) {
  %0 = stablehlo.get_tuple_element %t[0] : (tuple<tensor<i8>, tensor<i8>>) -> tensor<i8>
  %1 = stablehlo.get_tuple_element %t[1] : (tuple<tensor<i8>, tensor<i8>>) -> tensor<i8>
  %same = stablehlo.tuple %0, %1 : tuple<tensor<i8>, tensor<i8>>
  %swapped = stablehlo.tuple %1, %0 : tuple<tensor<i8>, tensor<i8>>
  %new = stablehlo.tuple %0, %x : tuple<tensor<i8>, tensor<i8>>
  %2 = stablehlo.get_tuple_element %new[1] : (tuple<tensor<i8>, tensor<i8>>) -> tensor<i8>
  %token = stablehlo.create_token : !stablehlo.token
  return %2, %same, %swapped
      : tensor<i8>, tuple<tensor<i8>, tensor<i8>>, tuple<tensor<i8>, tensor<i8>>
}

// CHECK-LABEL: @typed_ffi(
// CHECK-NEXT: %0 = stablehlo.custom_call @f() {api_version = 4 : i32, backend_config = {n = 1
// CHECK-NEXT: %1 = stablehlo.custom_call @f() {backend_config = "x", mhlo.backend_config = {n = 1
// CHECK-NEXT: return %0, %1
func.func @typed_ffi() -> (tensor<i8>, tensor<i8>) {
  %0 = stablehlo.custom_call @f() {mhlo.backend_config = {n = 1}} : () -> tensor<i8>
  %1 = stablehlo.custom_call @f() {backend_config = "x", mhlo.backend_config = {n = 1}}
      : () -> tensor<i8>
  return %0, %1 : tensor<i8>, tensor<i8>
}
