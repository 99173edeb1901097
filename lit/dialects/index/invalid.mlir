// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%i: i32) {
  // expected-error @below {{'index.casts' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = index.casts %i : i32 to i64
  return
}
// -----
func.func @f(%x: index) {
  // expected-error @below {{'index.cmp' op attribute 'pred' failed to satisfy constraint: index comparison predicate kind}}
  %0 = "index.cmp"(%x, %x) {pred = 1} : (index, index) -> i1
  return
}
