// RUN: pith-opt %s --guarantee-all-funcs-one-use --split-input-file --verify-diagnostics | FileCheck %s
// RUN: awk 'BEGIN { print "func.func @f0() { return }"; for (i = 1; i < 60; i++) \
// RUN:   printf "func.func @f%%d() { call @f%%d() : () -> () call @f%%d() : () -> () return }\n", i, i-1, i-1 }' \
// RUN:   | not pith-opt --guarantee-all-funcs-one-use 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: error: giving each function one use would copy more than 16777216 ops

// CHECK-LABEL: func.func @main
// CHECK-NEXT: call @middle()
// CHECK-NEXT: {f = #tf_type.func<@middle_1, {}>}
// CHECK: func.func @middle()
// CHECK-NEXT: call @leaf()
// CHECK-NEXT: call @external()
// CHECK: module @inner
// CHECK-NEXT: func.func @middle()
// CHECK: call @middle()
// CHECK: func.func private @middle_1()
// CHECK-NEXT: call @leaf_2()
// CHECK-NEXT: call @external()
// CHECK: func.func private @leaf_2()
// CHECK-NOT: func.func
// CHECK: -----
func.func @main() {
  call @middle() : () -> ()
  "tf.Apply"() {f = #tf_type.func<@middle, {}>} : () -> ()
  return
}
func.func @middle() {
  call @leaf() : () -> ()
  call @external() : () -> ()
  return
}
func.func @leaf() { return }
func.func private @external()
func.func private @middle_0()
module @inner {
  func.func @middle() { return }
  func.func @user() {
    call @middle() : () -> ()
    return
  }
}

// -----

// expected-error @+1 {{recursive call graph cannot be transformed}}
module {
  func.func @f() {
    "tf.Apply"() {f = @f} : () -> ()
    return
  }
}
