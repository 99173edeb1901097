// Malformed locations.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected '(' in location}}
"t.op"() : () -> () loc unknown

// -----
// expected-error @below {{expected location instance}}
"t.op"() : () -> () loc(1)

// -----
// expected-error @below {{expected ')' in location}}
"t.op"() : () -> () loc(unknown]

// -----
// expected-error @below {{expected ')' after child location of NameLoc}}
"t.op"() : () -> () loc("a"(unknown])

// -----
// expected-error @below {{expected integer line number in FileLineColRange}}
"t.op"() : () -> () loc("a":b)

// -----
// expected-error @below {{expected integer column number in FileLineColRange}}
"t.op"() : () -> () loc("a":1:b)

// -----
// expected-error @below {{expected either integer or `:` post `to` in FileLineColRange}}
"t.op"() : () -> () loc("a":1:2 to 3)

// -----
// expected-error @below {{expected '(' in callsite location}}
"t.op"() : () -> () loc(callsite 1)

// -----
// expected-error @below {{expected 'at' in callsite location}}
"t.op"() : () -> () loc(callsite(unknown unknown))

// -----
// expected-error @below {{expected ')' in callsite location}}
"t.op"() : () -> () loc(callsite(unknown at unknown])

// -----
// expected-error @below {{expected '[' in fused location}}
"t.op"() : () -> () loc(fused 1)

// -----
// expected-error @below {{expected '>' after fused location metadata}}
"t.op"() : () -> () loc(fused<1])

// -----
// expected-error @below {{expected ']' in fused location}}
"t.op"() : () -> () loc(fused[unknown))

// -----
// expected-error @below {{operation location alias was never defined}}
"t.op"() : () -> () loc(#never)

// -----
// expected-error @below {{expected location, but found '1 : i64'}}
"t.op"() : () -> () loc(#later)
#later = 1

// -----
// expected-error @below {{expected '(' in inline location}}
"t.op"() {a = loc 1} : () -> ()

// -----
// expected-error @below {{expected ')' in inline location}}
"t.op"() {a = loc(unknown]} : () -> ()

// -----
#a = 1
// expected-error @below {{expected location, but found '1 : i64'}}
"t.op"() : () -> () loc(#a)

// -----
#a = 1
// expected-error @below {{expected location attribute, but got1 : i64}}
"t.op"() : () -> () loc("n"(#a))
