// RUN: not pith-opt %s --tf-functional-control-flow-to-regions --split-input-file 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='invalid IR'

func.func private @none()
func.func @f(%c: tensor<i1>) {
  // CHECK: :[[@LINE+1]]:8: error: {{.*}}'tf.If'
  %0 = "tf.If"(%c) {then_branch = @none, else_branch = @none} : (tensor<i1>) -> tensor<f32>
  return
}

// -----

func.func private @none()
func.func @f() {
  // CHECK: :[[@LINE+1]]:3: error: {{.*}}'tf.While'
  "tf.While"() {cond = @none, body = @none} : () -> ()
  return
}
