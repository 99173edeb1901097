// RUN: pith-opt %s --allow-unregistered-dialect | pith-opt --allow-unregistered-dialect | FileCheck %s

// A body is written as `{ name }` only if that is read back as the same body.
func.func @f(%t: tensor<4xf32>, %s: tensor<f32>) {
  // CHECK: linalg.map { x.neg } ins
  linalg.map ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) (%a: f32, %o: f32) {
    %0 = "x.neg"(%a) : (f32) -> f32
    linalg.yield %0 : f32
  }
  // CHECK: "x.two words"(%in) : (f32) -> f32
  linalg.map ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) (%a: f32, %o: f32) {
    %0 = "x.two words"(%a) : (f32) -> f32
    linalg.yield %0 : f32
  }
  // CHECK: "x.round"(%in) <{mode = 1 : i64}> : (f32) -> f32
  linalg.map ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) (%a: f32, %o: f32) {
    %0 = "x.round"(%a) <{mode = 1}> : (f32) -> f32
    linalg.yield %0 : f32
  }
  // CHECK: "x.a-b"(%init, %in) : (f32, f32) -> f32
  linalg.reduce ins(%t : tensor<4xf32>) outs(%s : tensor<f32>) dimensions = [0] (%a: f32, %o: f32) {
    %0 = "x.a-b"(%o, %a) : (f32, f32) -> f32
    linalg.yield %0 : f32
  }
  return
}
