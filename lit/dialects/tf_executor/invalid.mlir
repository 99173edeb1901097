// RUN: pith-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  tf_executor.graph {
    // expected-error @+1 {{unallowed inside a tf_executor.graph region}}
    "tf.NoOp"() : () -> ()
  }
  return
}

// -----

func.func @f() {
  tf_executor.graph {
    // expected-error @+1 {{unallowed directly inside another}}
    tf_executor.graph {}
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects a single block region}}
  tf_executor.graph { tf_executor.fetch ^next: tf_executor.fetch }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects a tf_executor.fetch terminator}}
  tf_executor.graph { tf_executor.yield }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{fetch expected}}
  "tf_executor.graph"() ({ tf_executor.yield }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{does not have enough operands}}
  "tf_executor.graph"() ({ tf_executor.fetch }) : () -> i32
  return
}

// -----

func.func @f(%c: !tf_executor.control) {
  // expected-error @+1 {{operand #0 is a control type}}
  "tf_executor.graph"() ({ tf_executor.fetch %c : !tf_executor.control }) : () -> i32
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error @+1 {{operand #0 does not have a graph results}}
  "tf_executor.graph"() ({ tf_executor.fetch %x : tensor<f32> }) : () -> ()
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error @+1 {{operand #0 type mismatch graph results}}
  "tf_executor.graph"() ({ tf_executor.fetch %x : tensor<f32> }) : () -> i32
  return
}

// -----

func.func @f(%x: tensor<f32>, %c: !tf_executor.control) {
  tf_executor.graph {
    // expected-error @+2 {{found non-control operand #1}}
    // expected-error @+1 {{all control inputs must appear after}}
    tf_executor.fetch %c, %x : !tf_executor.control, tensor<f32>
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects parent op 'tf_executor.graph'}}
  tf_executor.island {}
  return
}

// -----

func.func @f() {
  tf_executor.graph {
    // expected-error @+1 {{expects body without any arguments}}
    tf_executor.island { ^entry(%a: i32): tf_executor.yield }
  }
  return
}

// -----

func.func @f() {
  tf_executor.graph {
    // expected-error @+1 {{yield expected}}
    tf_executor.island { tf_executor.fetch }
  }
  return
}

// -----

func.func @f() {
  tf_executor.graph {
    // expected-error @+1 {{has 0 operand, but island returns 1}}
    "tf_executor.island"() ({ tf_executor.yield }) : () -> (i32, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @+1 {{operand #0 type mismatch island results}}
    "tf_executor.island"() ({ tf_executor.yield %x : tensor<f32> }) : () -> (i32, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%c: !tf_executor.control) {
  tf_executor.graph {
    // expected-error @+1 {{unexpected control type for operand #0}}
    tf_executor.island { tf_executor.yield %c : !tf_executor.control }
  }
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @+1 {{expects a single data type and a predicate}}
    tf_executor.Switch %x : tensor<f32>
  }
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @+1 {{expects only a single data type}}
    tf_executor.Exit %x : tensor<f32>, i32
  }
  return
}

// -----

func.func @f(%x: tensor<f32>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @+1 {{expects a positive number of outputs, at most 1048576}}
    tf_executor._SwitchN %x, %i of 4000000000 : tensor<f32>
  }
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @+1 {{got 1 operands and 2 types}}
    tf_executor.Merge %x : tensor<f32>
  }
  return
}

// -----

func.func @f(%x: tensor<f32>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error @+1 {{broadcastable with output type but got 'tensor<i32>' vs 'tensor<f32>'}}
    tf_executor.Merge %x, %i : (tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @+1 {{expects same operand and output element type}}
    tf_executor.Merge %x : (tensor<f32>) -> (tensor<!tf_type.f32ref>, tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @+1 {{data operand must be broadcastable to result}}
    tf_executor.Enter %x frame "a" : (tensor<f32>) -> (tensor<i32>, !tf_executor.control)
  }
  return
}

// -----

func.func @f() {
  tf_executor.graph {
    // expected-error @+1 {{expects a single user for produced token}}
    tf_executor.NextIteration.Source : i32
  }
  return
}

// -----

// expected-error @+1 {{unknown tf_executor type: controll}}
func.func private @f(!tf_executor.controll)
