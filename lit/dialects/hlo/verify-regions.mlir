// Control flow, and the ops that apply a region to elements.
// Each valid op comes first, and the copies after it break one constraint each.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @if(%a: tensor<i1>) {
  %k = stablehlo.constant dense<1.0> : tensor<2xf32>
  "stablehlo.if"(%a) ({
    stablehlo.return %k : tensor<2xf32>
  }, {
    %l = stablehlo.convert %k : (tensor<2xf32>) -> tensor<?xf32>
    stablehlo.return %l : tensor<?xf32>
  }) : (tensor<i1>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<1xi1>) {
  %k = stablehlo.constant dense<1.0> : tensor<2xf32>
  // expected-error @below {{operand #0 must be 0D tensor of boolean values, but got 'tensor<1xi1>'}}
  "stablehlo.if"(%a) ({
    stablehlo.return %k : tensor<2xf32>
  }, {
    %l = stablehlo.convert %k : (tensor<2xf32>) -> tensor<?xf32>
    stablehlo.return %l : tensor<?xf32>
  }) : (tensor<1xi1>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<i1>) {
  %k = stablehlo.constant dense<1.0> : tensor<2xf32>
  // expected-error @below {{inferred type(s) 'tensor<?xf32>' are incompatible}}
  "stablehlo.if"(%a) ({
    stablehlo.return %k : tensor<2xf32>
  }, {
    %l = stablehlo.convert %k : (tensor<2xf32>) -> tensor<?xf32>
    stablehlo.return %l : tensor<?xf32>
  }) : (tensor<i1>) -> tensor<2x2xf32>
  return
}

// -----

func.func @case(%a: tensor<i32>) {
  %k = stablehlo.constant dense<1.0> : tensor<2xf32>
  "stablehlo.case"(%a) ({
    stablehlo.return %k : tensor<2xf32>
  }, {
    %l = stablehlo.constant dense<0.0> : tensor<2xf32>
    stablehlo.return %l : tensor<2xf32>
  }) : (tensor<i32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<i64>) {
  %k = stablehlo.constant dense<1.0> : tensor<2xf32>
  // expected-error @below {{operand #0 must be 0D tensor of 32-bit signless integer values, but got 'tensor<i64>'}}
  "stablehlo.case"(%a) ({
    stablehlo.return %k : tensor<2xf32>
  }, {
    %l = stablehlo.constant dense<0.0> : tensor<2xf32>
    stablehlo.return %l : tensor<2xf32>
  }) : (tensor<i64>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<i32>) {
  %k = stablehlo.constant dense<1.0> : tensor<2xf32>
  // expected-error @below {{branch 0 returns ('tensor<2xf32>'), but branch 1 returns ('tensor<3xf32>')}}
  "stablehlo.case"(%a) ({
    stablehlo.return %k : tensor<2xf32>
  }, {
    %l = stablehlo.constant dense<0.0> : tensor<3xf32>
    stablehlo.return %l : tensor<3xf32>
  }) : (tensor<i32>) -> tensor<?xf32>
  return
}

// -----

func.func @while(%a: tensor<2xf32>) {
  "stablehlo.while"(%a) ({
  ^bb0(%y: tensor<2xf32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x0: tensor<2xf32>):
    stablehlo.return %x0 : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{condition must take ('tensor<2xf32>'), but takes ('tensor<3xf32>')}}
  "stablehlo.while"(%a) ({
  ^bb0(%y: tensor<3xf32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x0: tensor<2xf32>):
    stablehlo.return %x0 : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{body must take ('tensor<2xf32>'), but takes ('tensor<2xf32>', 'tensor<2xf32>')}}
  "stablehlo.while"(%a) ({
  ^bb0(%y: tensor<2xf32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x0: tensor<2xf32>, %x1: tensor<2xf32>):
    stablehlo.return %x0 : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{body must return ('tensor<2xf32>'), but returns ()}}
  "stablehlo.while"(%a) ({
  ^bb0(%y: tensor<2xf32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x0: tensor<2xf32>):
    stablehlo.return
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{requires results with the types of its operands ('tensor<2xf32>'), but has ('tensor<3xf32>')}}
  "stablehlo.while"(%a) ({
  ^bb0(%y: tensor<2xf32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x0: tensor<2xf32>):
    stablehlo.return %x0 : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{condition must return a 'tensor<i1>', but returns ('tensor<2xf32>')}}
  "stablehlo.while"(%a) ({
  ^bb0(%y: tensor<2xf32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %y : tensor<2xf32>
  }, {
  ^bb0(%x0: tensor<2xf32>):
    stablehlo.return %x0 : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @reduce(%a: tensor<6x9xf32>, %b: tensor<f32>) {
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<6x9xf32>, tensor<f32>) -> tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<6x9xf32>, %b: tensor<f32>) {
  // expected-error @below {{inferred type(s) 'tensor<9xf32>' are incompatible}}
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<6x9xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<6x9xf32>, %b: tensor<f32>) {
  // expected-error @below {{dimensions [2] is out of range for rank 2}}
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {dimensions = array<i64: 2>} : (tensor<6x9xf32>, tensor<f32>) -> tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<6x9xf32>, %b: tensor<f32>) {
  // expected-error @below {{dimensions [0, 0] names a dimension twice}}
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {dimensions = array<i64: 0, 0>} : (tensor<6x9xf32>, tensor<f32>) -> tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<6x9xf32>, %b: tensor<6xf32>) {
  // expected-error @below {{requires initial values that are scalars or have some of the sizes [9], but has 'tensor<6xf32>'}}
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<6x9xf32>, tensor<6xf32>) -> tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<6x9xi32>, %b: tensor<f32>) {
  // expected-error @below {{Reduction-region must take elements of (tensor<6x9xi32>), or wider ones of the same kind, but has the type}}
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<6x9xi32>, tensor<f32>) -> tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<6x9xf32>, %b: tensor<f32>) {
  // expected-error @below {{Reduction-region must take 2 parameters and produce 1 tensors, but has the type '(tensor<f32>, tensor<f32>}}
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<6x9xf32>, tensor<f32>) -> tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<6x9xf32>, %b: tensor<f32>) {
  // expected-error @below {{Reduction-region must take the tensors that it returns, twice over, but has the type '(tensor<i32>}}
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<i32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<6x9xf32>, tensor<f32>) -> tensor<9xf32>
  return
}

// -----

func.func @f(%a: tensor<6x9xf32>, %b: tensor<f32>) {
  // expected-error @below {{Reduction-region must return (tensor<f32>), or wider elements of the same kind, but has the type}}
  "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x0: tensor<i8>, %x1: tensor<i8>):
    stablehlo.return %x1 : tensor<i8>
  }) {dimensions = array<i64: 0>} : (tensor<6x9xf32>, tensor<f32>) -> tensor<9xf32>
  return
}

// -----

func.func @reduce(%a: tensor<6x9xi8>, %b: tensor<?x9xf32>, %c: tensor<i8>, %d: tensor<f32>) {
  "stablehlo.reduce"(%a, %b, %c, %d) ({
  ^bb0(%x0: tensor<i32>, %x1: tensor<f32>, %x2: tensor<i32>, %x3: tensor<f32>):
    stablehlo.return %x2, %x3 : tensor<i32>, tensor<f32>
  }) {dimensions = array<i64: 0>}
      : (tensor<6x9xi8>, tensor<?x9xf32>, tensor<i8>, tensor<f32>) -> (tensor<9xi32>, tensor<9xf32>)
  return
}

// -----

func.func @f(%a: tensor<6x9xi8>, %b: tensor<?x8xf32>, %c: tensor<i8>, %d: tensor<f32>) {
  // expected-error @below {{requires inputs of one shape, but has 'tensor<6x9xi8>', 'tensor<?x8xf32>'}}
  "stablehlo.reduce"(%a, %b, %c, %d) ({
  ^bb0(%x0: tensor<i32>, %x1: tensor<f32>, %x2: tensor<i32>, %x3: tensor<f32>):
    stablehlo.return %x2, %x3 : tensor<i32>, tensor<f32>
  }) {dimensions = array<i64: 0>}
      : (tensor<6x9xi8>, tensor<?x8xf32>, tensor<i8>, tensor<f32>) -> (tensor<9xi32>, tensor<9xf32>)
  return
}

// -----

func.func @f(%a: tensor<6x9xi64>, %b: tensor<?x9xf32>, %c: tensor<i8>, %d: tensor<f32>) {
  // expected-error @below {{Reduction-region must take elements of (tensor<6x9xi64>, tensor<?x9xf32>), or wider ones of the same kind}}
  "stablehlo.reduce"(%a, %b, %c, %d) ({
  ^bb0(%x0: tensor<i32>, %x1: tensor<f32>, %x2: tensor<i32>, %x3: tensor<f32>):
    stablehlo.return %x2, %x3 : tensor<i32>, tensor<f32>
  }) {dimensions = array<i64: 0>}
      : (tensor<6x9xi64>, tensor<?x9xf32>, tensor<i8>, tensor<f32>) -> (tensor<9xi32>, tensor<9xf32>)
  return
}

// -----

func.func @f(%a: tensor<6x9xi8>, %b: tensor<?x9xf32>, %c: tensor<i8>, %d: tensor<f32>) {
  // expected-error @below {{inferred type(s) 'tensor<9xi32>', 'tensor<9xf32>' are incompatible}}
  "stablehlo.reduce"(%a, %b, %c, %d) ({
  ^bb0(%x0: tensor<i32>, %x1: tensor<f32>, %x2: tensor<i32>, %x3: tensor<f32>):
    stablehlo.return %x2, %x3 : tensor<i32>, tensor<f32>
  }) {dimensions = array<i64: 0>}
      : (tensor<6x9xi8>, tensor<?x9xf32>, tensor<i8>, tensor<f32>) -> (tensor<9xi8>, tensor<9xf32>)
  return
}

// -----

func.func @reduce_window(%a: tensor<9xf32>, %b: tensor<f32>) {
  "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>,
      base_dilations = array<i64: 4>, window_dilations = array<i64: 5>, padding = dense<1> : tensor<1x2xi64>}
      : (tensor<9xf32>, tensor<f32>) -> tensor<13xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<f32>) {
  // expected-error @below {{inferred type(s) 'tensor<13xf32>' are incompatible}}
  "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>,
      base_dilations = array<i64: 4>, window_dilations = array<i64: 5>, padding = dense<1> : tensor<1x2xi64>}
      : (tensor<9xf32>, tensor<f32>) -> tensor<12xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<f32>) {
  // expected-error @below {{window dimension 0 must be positive, but is 0}}
  "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {window_dimensions = array<i64: 0>, window_strides = array<i64: 2>,
      base_dilations = array<i64: 4>, window_dilations = array<i64: 5>, padding = dense<1> : tensor<1x2xi64>}
      : (tensor<9xf32>, tensor<f32>) -> tensor<13xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<f32>) {
  // expected-error @below {{window_strides must be positive, but is [-2]}}
  "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: -2>,
      base_dilations = array<i64: 4>, window_dilations = array<i64: 5>, padding = dense<1> : tensor<1x2xi64>}
      : (tensor<9xf32>, tensor<f32>) -> tensor<13xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<f32>) {
  // expected-error @below {{base_dilations has 2 items, but the window has 1 dimensions}}
  "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>,
      base_dilations = array<i64: 4, 4>, window_dilations = array<i64: 5>, padding = dense<1> : tensor<1x2xi64>}
      : (tensor<9xf32>, tensor<f32>) -> tensor<13xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<f32>) {
  // expected-error @below {{padding has 2 rows, but the window has 1 dimensions}}
  "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>,
      base_dilations = array<i64: 4>, window_dilations = array<i64: 5>, padding = dense<1> : tensor<2x2xi64>}
      : (tensor<9xf32>, tensor<f32>) -> tensor<13xf32>
  return
}

// -----

func.func @f(%a: tensor<9x9xf32>, %b: tensor<f32>) {
  // expected-error @below {{has 1 window dimensions for the input 'tensor<9x9xf32>'}}
  "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>,
      base_dilations = array<i64: 4>, window_dilations = array<i64: 5>, padding = dense<1> : tensor<1x2xi64>}
      : (tensor<9x9xf32>, tensor<f32>) -> tensor<13xf32>
  return
}

// -----

func.func @f(%a: tensor<9xf32>, %b: tensor<f32>) {
  // expected-error @below {{Reduction-region must take 2 parameters and produce 1 tensors, but has the type '(tensor<f32>, tensor<f32>}}
  "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {window_dimensions = array<i64: 3>, window_strides = array<i64: 2>,
      base_dilations = array<i64: 4>, window_dilations = array<i64: 5>, padding = dense<1> : tensor<1x2xi64>}
      : (tensor<9xf32>, tensor<f32>) -> tensor<13xf32>
  return
}

// -----

func.func @select_and_scatter(%a: tensor<8xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%y0: tensor<f32>, %y1: tensor<f32>):
    stablehlo.return %y1 : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
      : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<7xf32>, %c: tensor<f32>) {
  // expected-error @below {{requires a source with an element for each window, 'tensor<4xf32>', but has 'tensor<7xf32>'}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%y0: tensor<f32>, %y1: tensor<f32>):
    stablehlo.return %y1 : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
      : (tensor<8xf32>, tensor<7xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  // expected-error @below {{inferred type(s) 'tensor<8xf32>' are incompatible}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%y0: tensor<f32>, %y1: tensor<f32>):
    stablehlo.return %y1 : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
      : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<8x1xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  // expected-error @below {{has 1 window dimensions for the operand 'tensor<8x1xf32>'}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%y0: tensor<f32>, %y1: tensor<f32>):
    stablehlo.return %y1 : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
      : (tensor<8x1xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  // expected-error @below {{select-region must take ('tensor<f32>', 'tensor<f32>'), but takes ('tensor<i32>', 'tensor<f32>')}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<i32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%y0: tensor<f32>, %y1: tensor<f32>):
    stablehlo.return %y1 : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
      : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  // expected-error @below {{select-region must return a 'tensor<i1>', but returns ('tensor<f32>')}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %x0 : tensor<f32>
  }, {
  ^bb0(%y0: tensor<f32>, %y1: tensor<f32>):
    stablehlo.return %y1 : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
      : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4xf32>, %c: tensor<f32>) {
  // expected-error @below {{Reduction-region must take the tensors that it returns, twice over, but has the type '(tensor<i32>}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%y0: tensor<i32>, %y1: tensor<f32>):
    stablehlo.return %y1 : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
      : (tensor<8xf32>, tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return
}

// -----

func.func @sort(%a: tensor<2x3xf32>) {
  "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimension = -2} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{dimension -3 is out of range for 'tensor<2x3xf32>'}}
  "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimension = -3} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{dimension 2 is out of range for 'tensor<2x3xf32>'}}
  "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimension = 2} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{comparator must take ('tensor<f32>', 'tensor<f32>'), but takes ('tensor<f32>', 'tensor<i32>')}}
  "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<i32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimension = -2} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{comparator must return a 'tensor<i1>', but returns ('tensor<f32>')}}
  "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %x0 : tensor<f32>
  }) {dimension = -2} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @below {{requires results with the types of its inputs ('tensor<2x3xf32>'), but has ('tensor<3x2xf32>')}}
  "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimension = -2} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @sort(%a: tensor<2xf32>, %b: tensor<2xi8>) {
  "stablehlo.sort"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<i8>, %x3: tensor<i8>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) : (tensor<2xf32>, tensor<2xi8>) -> (tensor<2xf32>, tensor<?xi8>)
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<3xi8>) {
  // expected-error @below {{requires inputs of one shape, but has 'tensor<2xf32>', 'tensor<3xi8>'}}
  "stablehlo.sort"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<i8>, %x3: tensor<i8>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) : (tensor<2xf32>, tensor<3xi8>) -> (tensor<2xf32>, tensor<?xi8>)
  return
}

// -----

func.func @map(%a: tensor<2x3xf32>, %b: tensor<2x?xf32>) {
  "stablehlo.map"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimensions = array<i64: 0, 1>} : (tensor<2x3xf32>, tensor<2x?xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x?xf32>) {
  // expected-error @below {{dimensions must list all those of 'tensor<2x3xf32>' in order, but is [1, 0]}}
  "stablehlo.map"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimensions = array<i64: 1, 0>} : (tensor<2x3xf32>, tensor<2x?xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) {
  // expected-error @below {{requires inputs of one shape, but has 'tensor<2x3xf32>', 'tensor<2x4xf32>'}}
  "stablehlo.map"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimensions = array<i64: 0, 1>} : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x?xf32>) {
  // expected-error @below {{computation must take ('tensor<f32>', 'tensor<f32>'), but takes ('tensor<f32>', 'tensor<1xf32>')}}
  "stablehlo.map"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<1xf32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimensions = array<i64: 0, 1>} : (tensor<2x3xf32>, tensor<2x?xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x?xf32>) {
  // expected-error @below {{computation must return one 0D tensor, but returns ()}}
  "stablehlo.map"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return
  }) {dimensions = array<i64: 0, 1>} : (tensor<2x3xf32>, tensor<2x?xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x?xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<2x3xi1>' are incompatible}}
  "stablehlo.map"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    %p = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %p : tensor<i1>
  }) {dimensions = array<i64: 0, 1>} : (tensor<2x3xf32>, tensor<2x?xf32>) -> tensor<2x3xf32>
  return
}
