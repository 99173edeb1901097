// RUN: pith-opt %s --allow-unregistered-dialect --strip-tf-attributes | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --strip-noinline-attribute | FileCheck %s --check-prefix=INLINE

// CHECK: module attributes {my.note} {
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i32 {my.kept}) -> i32 attributes {tfl.kept} {
// CHECK-NEXT: "tf.Op"() {tf.kept}
// INLINE: attributes {opaque = #tf_other.thing, shape = #tf_type.shape<2>, tfl.kept} {
module attributes {tf.versions = {}, my.note} {
  func.func @f(%a: i32 {tf.name = "a"}, %b: i32 {tf_saved_model.index_path = [], my.kept})
      -> (i32 {tf.name = "r"})
      attributes {tf._noinline = true, tfl.kept, shape = #tf_type.shape<2>, opaque = #tf_other.thing} {
    "tf.Op"() {tf.kept} : () -> ()
    return %a : i32
  }
}
