// RUN: pith-opt %s | pith-opt | FileCheck %s --strict-whitespace
// RUN: pith-opt %s --mlir-print-op-generic --mlir-print-debuginfo | pith-opt | FileCheck %s --strict-whitespace

!f = tensor<4xf32>
!any = tensor<*xf32>
!c = !tf_executor.control

func.func @islands(%x: !f) -> !f {
  // CHECK: %0 = tf_executor.graph {
  %0 = tf_executor.graph {
    // CHECK-NEXT: %control = tf_executor.island {
    // CHECK-NEXT:   tf_executor.yield
    // CHECK-NEXT: } {note}
    %c = tf_executor.island() {} {note}
    // CHECK-NEXT: %outputs, %control_0 = tf_executor.island(%control) wraps "tf.Neg"(%arg0) :
    %1:2 = tf_executor.island(%c) wraps "tf.Neg"(%x) : (!f) -> !f
    // CHECK-NEXT: tf_executor.island {
    %2:2 = tf_executor.island {
      %3 = "tf.Neg"(%x) : (!f) -> !f loc("op")
      tf_executor.yield %3 : !f loc("elsewhere")
    } loc("op")
    // CHECK: %1 = tf_executor.ControlTrigger {{$}}
    %start = tf_executor.ControlTrigger
    // CHECK-NEXT: %2 = tf_executor.ControlTrigger %control, %control_0
    %d = tf_executor.ControlTrigger %c, %1#1
    // CHECK-NEXT: tf_executor.fetch %outputs, %2 : tensor<4xf32>, !tf_executor.control
    tf_executor.fetch %1#0, %d : !f, !c
  }
  return %0 : !f
}

func.func @nodes(%x: !f, %p: tensor<i1>, %i: tensor<i32>, %c: !c, %ref: tensor<4x!tf_type.f32ref>) {
  tf_executor.graph {
    // CHECK: %falseOutput, %trueOutput, %control = tf_executor.Switch %arg0, %arg1, %arg3 : tensor<4xf32> {T = f32}
    %0:3 = tf_executor.Switch %x, %p, %c : !f {T = f32}
    // CHECK: Switch %arg0, %arg1 : (tensor<4xf32>, tensor<i1>) -> (tensor<4xf32>, tensor<*xf32>, !tf_executor.control)
    %1:3 = tf_executor.Switch %x, %p : (!f, tensor<i1>) -> (!f, !any, !c)
    // CHECK: %outputs:3, %{{.*}} = tf_executor._SwitchN %arg0, %arg2 of 3 (%arg3) : tensor<4xf32>{{$}}
    %2:4 = tf_executor._SwitchN %x, %i of 3 (%c) : !f
    // CHECK: %output, %value_index, %{{.*}} = tf_executor.Merge %arg0, %arg0, %arg3 : tensor<4xf32>
    %3:3 = tf_executor.Merge %x, %x, %c : !f
    // CHECK: Merge %arg4 : (tensor<4x!tf_type.f32ref>) -> (tensor<4xf32>, tensor<i32>, !tf_executor.control)
    %4:3 = tf_executor.Merge %ref : (tensor<4x!tf_type.f32ref>) -> (!f, tensor<i32>, !c)
    // CHECK: Enter %arg0 frame "a" : tensor<4xf32>{{$}}
    %5:2 = tf_executor.Enter %x frame "a" parallel_iterations 10 : !f
    // CHECK: Enter %arg0, %arg3 frame "a" parallel_iterations 4 constant  : tensor<4xf32>{{$}}
    %6:2 = tf_executor.Enter %x, %c frame "a" parallel_iterations 4 constant : !f
    // CHECK: Exit %arg0 : tensor<4xf32>
    %7:2 = tf_executor.Exit %x : !f
    // CHECK: LoopCond %arg1 : tensor<i1>
    %8:2 = tf_executor.LoopCond %p : tensor<i1>
    // CHECK: NextIteration.Source : tensor<4xf32>
    %9:3 = tf_executor.NextIteration.Source : !f
    // CHECK: NextIteration.Sink[%token] %arg0, %arg3 : tensor<4xf32>
    tf_executor.NextIteration.Sink [%9#1] %x, %c : !f

    // The custom forms of these would name the wrong type for the operand.
    // CHECK: "tf_executor.Exit"(%arg0) : (tensor<4xf32>) -> (tensor<*xf32>, !tf_executor.control)
    %10:2 = "tf_executor.Exit"(%x) : (!f) -> (!any, !c)
    // CHECK: "tf_executor._SwitchN"(%arg0, %arg2) <{num_outs = 1 : i64}>
    %11:2 = "tf_executor._SwitchN"(%x, %i) {num_outs = 1} : (!f, tensor<i32>) -> (!any, !c)
  }
  return
}
