// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file | pith-opt --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pith-opt --allow-unregistered-dialect --split-input-file | FileCheck %s
// Branches.

// CHECK:      func.func @branches(%arg0: i1, %arg1: i8) {
// CHECK-NEXT:   cf.assert %arg0, "must \22hold\22"
// CHECK-NEXT:   cf.cond_br %arg0 weights([60, 40]), ^bb1(%arg1 : i8), ^bb2 {note}
// CHECK-NEXT: ^bb1(%0: i8):  // 3 preds: ^bb0, ^bb2, ^bb3
// CHECK-NEXT:   cf.switch %0 : i8, [
// CHECK-NEXT:     default: ^bb2]
// CHECK-NEXT: ^bb2:  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb2
// CHECK-NEXT:   cf.switch %arg1 : i8, [
// CHECK-NEXT:     default: ^bb1(%arg1 : i8),
// CHECK-NEXT:     255: ^bb2,
// CHECK-NEXT:     16: ^bb3(%arg1, %arg0 : i8, i1),
// CHECK-NEXT:     44: ^bb2
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb3(%1: i8, %2: i1):  // pred: ^bb2
// CHECK-NEXT:   cf.br ^bb1(%1 : i8)
// CHECK-NEXT: }
func.func @branches(%c: i1, %a: i8) {
  cf.assert %c, "must \"hold\""
  cf.cond_br %c weights([60, 40]), ^one(%a : i8), ^two {note}
^one(%b: i8):
  cf.switch %b : i8, [default: ^two]
^two:
  cf.switch %a : i8, [default: ^one(%a : i8), -1: ^two, 0x10: ^three(%a, %c : i8, i1), 300: ^two]
^three(%x: i8, %y: i1):
  cf.br ^one(%x : i8)
}
