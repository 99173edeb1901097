// RUN: pith-opt %s --strip-tf-attributes | FileCheck %s --implicit-check-not=tf_saved_model

// CHECK: module @inner {
// CHECK-NEXT: func.func @main() {
module {
  module @inner attributes {tf_saved_model.semantics} {
    func.func @main() attributes {tf_saved_model.exported_names = ["main"]} {
      return
    }
  }
}
