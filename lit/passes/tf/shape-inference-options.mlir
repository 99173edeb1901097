// RUN: pith-opt %s '--tf-shape-inference=input-arg-shapes=?,30:' | FileCheck %s
// RUN: not pith-opt %s --tf-shape-inference=input-arg-shapes=1,x: 2>&1 | grep 'must be like'
// RUN: not pith-opt %s --tf-shape-inference=input-arg-shapes=1,2 2>&1 | grep 'does not fit'
// RUN: not pith-opt %s --tf-shape-inference=input-arg-shapes=1: 2>&1 | grep 'does not fit'
// RUN: sed s/@main/@f/ %s | not pith-opt --tf-shape-inference=input-arg-shapes=1 2>&1 | grep 'no `main`'
// RUN: not pith-opt %s --tf-shape-inference=max-iterations=1 2>&1 | grep 'convergence after 1'
// RUN: sed s/tf.versions/tf.other/ %s | pith-opt --tf-shape-inference | grep -F 'return %%0 : tensor<*xf32>'

// CHECK: @main(%arg0: tensor<?x30xf32>, %arg1: tensor<f32>) -> tensor<?x30xf32>
module attributes {tf.versions = {producer = 2129 : i32}} {
  func.func @main(%x: tensor<?x?xf32>, %y: tensor<*xf32>) -> tensor<*xf32> {
    %0 = "tf.Neg"(%x) : (tensor<?x?xf32>) -> tensor<*xf32>
    return %0 : tensor<*xf32>
  }
}
