// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'arith.constant' op integer return type must be signless}}
  %0 = arith.constant 1 : si32
  return
}
// -----
func.func @f() {
  // expected-error @below {{'arith.constant' op value must be an integer, float, or elements attribute}}
  %0 = arith.constant "a" : i32
  return
}
// -----
func.func @f() {
  // expected-error @below {{'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'arith.constant' op failed to verify that all of {value, result} have same type}}
  %0 = "arith.constant"() {value = 1 : i32} : () -> i64
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = arith.addi %f, %f : f32
  return
}
// -----
func.func @f(%i: i32, %j: i64) {
  // expected-error @below {{'arith.addi' op requires the same type for all operands and results}}
  %0 = "arith.addi"(%i, %j) : (i32, i64) -> i32
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @below {{'arith.addi' op attribute 'overflowFlags' failed to satisfy constraint: Integer overflow arith flags}}
  %0 = "arith.addi"(%i, %i) {overflowFlags = 1} : (i32, i32) -> i32
  return
}
// -----
func.func @f(%v: vector<2xi32>) {
  // expected-error @below {{'arith.addui_extended' op if an operand is non-scalar, then all results must be non-scalar}}
  %0:2 = arith.addui_extended %v, %v : vector<2xi32>, i1
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @below {{'arith.extui' op operand type 'i32' and result type 'i32' are cast incompatible}}
  %0 = arith.extui %i : i32 to i32
  return
}
// -----
func.func @f(%v: vector<2xi32>) {
  // expected-error @below {{'arith.extui' op requires the same shape for all operands and results}}
  %0 = arith.extui %v : vector<2xi32> to i64
  return
}
// -----
func.func @f(%t: tensor<2xi32>) {
  // expected-error @below {{'arith.extui' op failed to verify that input and output have the same tensor dimensions}}
  %0 = arith.extui %t : tensor<2xi32> to tensor<?xi64>
  return
}
// -----
func.func @f(%te: tensor<2xi32, "e">) {
  // expected-error @below {{'arith.extui' op operand type 'tensor<2xi32, "e">' and result type 'tensor<2xi64>' are cast incompatible}}
  %0 = arith.extui %te : tensor<2xi32, "e"> to tensor<2xi64>
  return
}
// -----
func.func @f(%te: tensor<2xi32, "e">) {
  // expected-error @below {{'arith.sitofp' op operand type 'tensor<2xi32, "e">' and result type 'tensor<2xf32>' are cast incompatible}}
  %0 = arith.sitofp %te : tensor<2xi32, "e"> to tensor<2xf32>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'arith.truncf' op operand type 'f32' and result type 'f64' are cast incompatible}}
  %0 = arith.truncf %f : f32 to f64
  return
}
// -----
func.func @f(%f: f32, %d: f64) {
  // expected-error @below {{'arith.scaling_extf' op operand types 'f64', 'f32' and result type 'f32' are cast incompatible}}
  %0 = arith.scaling_extf %d, %f : f64, f32 to f32
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @below {{'arith.index_cast' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = arith.index_cast %i : i32 to i64
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @below {{'arith.bitcast' op operand type 'i32' and result type 'f64' are cast incompatible}}
  %0 = arith.bitcast %i : i32 to f64
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @below {{custom op 'arith.cmpi' expected string or keyword containing one of the following enum values for attribute 'predicate' [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]}}
  %0 = arith.cmpi less, %i, %i : i32
  return
}
// -----
func.func @f(%i: i32) {
  // expected-error @below {{'arith.cmpi' op attribute 'predicate' failed to satisfy constraint: allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}
  %0 = "arith.cmpi"(%i, %i) {predicate = 20} : (i32, i32) -> i1
  return
}
// -----
func.func @f(%v: vector<2xi32>) {
  // expected-error @below {{'arith.cmpi' op failed to verify that result type has i1 element type and same shape as operands}}
  %0 = "arith.cmpi"(%v, %v) {predicate = 0} : (vector<2xi32>, vector<2xi32>) -> i1
  return
}
// -----
func.func @f(%vb: vector<2xi1>, %m: memref<2xi32>) {
  // expected-error @below {{'arith.select' op if an operand is non-scalar, then there must be at least one non-scalar result}}
  %0 = arith.select %vb, %m, %m : vector<2xi1>, memref<2xi32>
  return
}
// -----
func.func @f(%vb: vector<2xi1>, %t: tensor<2xi32>) {
  // expected-error @below {{'arith.select' op all non-scalar operands/results must have the same shape and base type}}
  %0 = arith.select %vb, %t, %t : vector<2xi1>, tensor<2xi32>
  return
}

// -----

func.func @select_of_other_shape(%c: vector<2xi1>, %a: vector<4xf32>) {
  // expected-error @+1 {{failed to verify that condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %a, %a : vector<2xi1>, vector<4xf32>
  return
}

// -----

func.func @cast_of_other_shape(%a: tensor<4xi32>) {
  // expected-error @+1 {{failed to verify that input and output have the same tensor dimensions}}
  %0 = arith.trunci %a : tensor<4xi32> to i16
  return
}
