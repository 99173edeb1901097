// Names that differ in one character are different names, whatever their length.
// RUN: pith-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s

// CHECK: "t.use"(%0#0, %1, %2, %3, %4, %5, %6, %7, %0#1)
%0:2 = "t.def"() : () -> (i1, i1)
%9 = "t.def"() : () -> i1
%00 = "t.def"() : () -> i1
%10 = "t.def"() : () -> i1
%a = "t.def"() : () -> i1
%a0 = "t.def"() : () -> i1
%a9 = "t.def"() : () -> i1
%j = "t.def"() : () -> i1
"t.use"(%0#0, %9, %00, %10, %a, %a0, %a9, %j, %0#1) : (i1, i1, i1, i1, i1, i1, i1, i1, i1) -> ()

// CHECK: "t.use"(%8, %9, %10, %11, %12, %13)
%eight_70 = "t.def"() : () -> i1
%eight_71 = "t.def"() : () -> i1
%a_name_of_more_than_two_words_10 = "t.def"() : () -> i1
%a_name_of_more_than_two_words_11 = "t.def"() : () -> i1
%a_name_of_more_than_two_words_21 = "t.def"() : () -> i1
%b_name_of_more_than_two_words_11 = "t.def"() : () -> i1
"t.use"(%eight_70, %eight_71, %a_name_of_more_than_two_words_10, %a_name_of_more_than_two_words_11,
        %a_name_of_more_than_two_words_21, %b_name_of_more_than_two_words_11)
    : (i1, i1, i1, i1, i1, i1) -> ()

// Of these aliases, one is defined before its use and the others after.
// CHECK: "t.at"() : () -> () loc("one")
// CHECK: "t.at"() : () -> () loc("two")
// CHECK: "t.at"() : () -> () loc("plain")
#loc1 = loc("one")
"t.at"() : () -> () loc(#loc1)
"t.at"() : () -> () loc(#loc2)
"t.at"() : () -> () loc(#loc)
#loc0 = loc("unused")
#loc2 = loc("two")
#loc = loc("plain")
