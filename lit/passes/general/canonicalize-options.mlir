// It counts the lines of standard error.
// UNSUPPORTED: check-passes
// RUN: pith-opt %s --allow-unregistered-dialect --canonicalize --trace-rules -o /dev/null 2>&1 \
// RUN:   | sed -n "s/.*remark: rule '\(.*\)' fired on 'cf.br'.*/\1/p" | head -n 1 > %t.name
// DEFINE: %{opt} = pith-opt %s --allow-unregistered-dialect

// RUN: %{opt} --canonicalize | FileCheck %s --check-prefix=ALL
// RUN: %{opt} --canonicalize='top-down=false max-iterations=-1' | FileCheck %s --check-prefix=ALL
// RUN: %{opt} --canonicalize=enable-patterns=$(cat %t.name) | FileCheck %s --check-prefix=ALL
// RUN: echo > %t.rules
// RUN: %{opt} --apply-rules='file=%t.rules canonicalize' | FileCheck %s --check-prefix=ALL
// ALL-NOT: cf.br
// ALL: return %arg0

// RUN: %{opt} --canonicalize=disable-patterns=$(cat %t.name) | FileCheck %s --check-prefix=FOLDS
// RUN: %{opt} --canonicalize=enable-patterns=other | FileCheck %s --check-prefix=FOLDS
// RUN: %{opt} --rules=%t.rules | FileCheck %s --check-prefix=FOLDS
// FOLDS-NOT: arith.addi
// FOLDS: cf.br ^bb1{{$}}

// RUN: %{opt} --canonicalize=disable-patterns=$(cat %t.name) -o /dev/null 2>&1 | count 0
// RUN: %{opt} --canonicalize=disable-patterns=difference_is_zeor -o /dev/null 2> %t.warnings
// RUN: %{opt} --canonicalize=enable-patterns=TestRemoveOp -o /dev/null 2>> %t.warnings
// RUN: FileCheck %s --check-prefix=NAME < %t.warnings
// NAME: warning: disable-patterns: no rule is called 'difference_is_zeor'; did you mean 'difference_is_zero'?
// NAME: warning: enable-patterns: no rule is called 'TestRemoveOp'{{$}}

// RUN: %{opt} --canonicalize='enable-patterns=other region-simplify=disabled' \
// RUN:   | FileCheck %s --check-prefix=ARGUMENT
// ARGUMENT: cf.br ^bb1(%arg0 : i32)

// RUN: %{opt} --canonicalize='max-iterations=1 max-num-rewrites=1' | FileCheck %s --check-prefix=ONE
// ONE: "t.first"
// ONE-NEXT: "t.second"
// ONE-NEXT: cf.br

// RUN: not %{opt} --canonicalize='max-iterations=1 test-convergence' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNSETTLED
// UNSETTLED: error: rules do not settle

// RUN: not %{opt} --canonicalize=region-simplify=hard 2>&1 | FileCheck %s --check-prefix=LEVEL
// LEVEL: error: region-simplify must be disabled, normal or aggressive, but got 'hard'

func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %x, %zero : i32
  "t.first"() : () -> ()
  cf.br ^second(%0 : i32)
^second(%unused: i32):
  "t.second"() : () -> ()
  cf.br ^third
^third:
  return %0 : i32
}
