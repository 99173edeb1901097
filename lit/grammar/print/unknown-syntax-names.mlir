// RUN: pith-opt --allow-unknown-syntax %s | pith-opt --allow-unknown-syntax | FileCheck %s

// A number ends where a word starts, and the name that replaces it must too.
// CHECK: toy.scale %arg0 x, %arg0 -> i32
func.func @f(%0: i32) {
  toy.scale %0x, %0-> i32
  return
}
