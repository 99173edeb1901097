# A block of 20000 ops, in a region of a later block. They use values from around it, and a few are
# modules with calls of their own.
BEGIN {
    print "func.func private @g(i32) -> i32"
    print "func.func @f(%x: i32) -> i32 {\n  cf.br ^first\n^first:"
    print "  %early = arith.muli %x, %x : i32\n  cf.br ^second\n^second:"
    print "  %near = arith.subi %x, %early : i32\n  %r = scf.execute_region -> i32 {"
    print "    %v0 = arith.addi %early, %near : i32"
    for (i = 1; i <= 20000; i++) {
        if (i % 1000 == 0)
            print "    builtin.module { func.func @m" i "(%y: i32) { func.call @m" i "(%y) : (i32) -> () return } }"
        if (i % 100 == 0)
            print "    %v" i " = func.call @g(%v" i - 1 ") : (i32) -> i32"
        else
            print "    %v" i " = arith.addi %v" i - 1 ", " (i % 2 ? "%early" : "%near") " : i32"
    }
    print "    scf.yield %v20000 : i32\n  }\n  cf.br ^last\n^last:"
    print "  %late = arith.muli %r, %r : i32\n  return %late : i32\n}"
}
