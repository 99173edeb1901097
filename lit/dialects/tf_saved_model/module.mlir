// RUN: pith-opt %s --symbol-dce --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: "tf_saved_model.global_tensor"() <{is_mutable, sym_name = "v", type = tensor<?xf32>, value = dense<1.000000e+00> : tensor<2xf32>}>
// CHECK: "tf_saved_model.asset"() <{filename = "words.txt", sym_name = "words"}>
// CHECK: func.func @init
// CHECK-NOT: @unused
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "v", type = tensor<?xf32>,
    value = dense<1.0> : tensor<2xf32>} : () -> ()
  "tf_saved_model.asset"() {filename = "words.txt", sym_name = "words"} : () -> ()
  "tf_saved_model.session_initializer"() {initializers = [@init]} : () -> ()
  func.func @init() attributes {tf_saved_model.exported_names = ["init"]} { return }
  func.func private @unused() { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @+1 {{non-exported function @f should be private}}
  func.func @f() { return }
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-error @+1 {{exported function @f should be public}}
  func.func private @f() attributes {tf_saved_model.exported_names = ["f"]} { return }
}

// -----

// expected-error @+1 {{the initializer function does not exist}}
"tf_saved_model.session_initializer"() {initializers = [@missing]} : () -> ()
