// RUN: %ports %s | %ports | FileCheck %s
// RUN: %ports %s --mlir-print-op-generic | %ports | FileCheck %s
// RUN: %ports %s --mlir-print-debuginfo | %ports --emit-bytecode | %ports | FileCheck %s
// RUN: %ports %s --canonicalize | FileCheck %s --check-prefix=SIMPLE

// CHECK: my.module @m(in %arg0: i1, out z: i1) {
// CHECK-NEXT: my.output %arg0 : i1
my.module @m(in %a: i1, out z: i1) {
  my.output %a : i1
}

// CHECK: my.module @mixed(out "carry out": i1, in %arg0: i1, in %arg1: i1) attributes {my.area = 2 : i64} {
// SIMPLE-LABEL: @mixed
// SIMPLE-NEXT: %0 = my.and %arg0, %arg1
// SIMPLE-NEXT: my.output %0
my.module @mixed(out "carry out": i1, in %a: i1, in %b: i1) attributes {my.area = 2} {
  %0 = my.all(%a, %a, %b)
  my.output %0 : i1
}
