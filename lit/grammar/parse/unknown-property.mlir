// A property that the op does not declare is an error, since dropping it may change the program.
// RUN: pith-opt %s --split-input-file --verify-diagnostics | FileCheck %s

func.func @f(%x: tensor<4xf32>) {
  // expected-error @below {{unknown property 'is_sorted' of 'chlo.top_k'; to keep it as an attribute, move it from <{...}> to {...}}}
  %0:2 = "chlo.top_k"(%x) <{is_sorted = false, k = 2 : i64}> : (tensor<4xf32>) -> (tensor<2xf32>, tensor<2xi32>) loc("a.py":1:1)
  return
}

// -----
// CHECK: chlo.top_k(%arg0, k = 2) {is_sorted = false}
func.func @f(%x: tensor<4xf32>) {
  %0:2 = "chlo.top_k"(%x) <{k = 2 : i64}> {is_sorted = false} : (tensor<4xf32>) -> (tensor<2xf32>, tensor<2xi32>)
  return
}

// -----
// expected-error @below {{unknown property 'sym_nme' of 'builtin.module'; did you mean 'sym_name'?}}
"builtin.module"() <{sym_nme = "a"}> ({
^bb0:
}) : () -> ()

// -----
func.func @f(%x: memref<4xf32>) {
  // expected-error @below {{unknown property 'newer' of 'linalg.copy'}}
  linalg.copy <{newer}> ins(%x : memref<4xf32>) outs(%x : memref<4xf32>)
  return
}
