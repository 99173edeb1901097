// Blocks out of order, uses before their definition, segment sizes and an order of uses.
func.func @f(%n: index, %c: i1, %m: memref<?xf32>) -> index {
  cf.br ^define
^use(%a: index loc(unknown)):
  %sum = arith.addi %late, %late overflow<nsw> : index
  %r = scf.for %i = %a to %n step %late iter_args(%x = %sum) -> index {
    %y = arith.muli %x, %late : index
    scf.yield %y : index
  }
  return %r : index
^define:
  %late = arith.constant 1 : index
  %view = memref.subview %m[%n] [1] [1] : memref<?xf32> to memref<1xf32, strided<[1], offset: ?>>
  %two:2 = "t.two"() : () -> (index, index)
  "t.outer"(%two#1) ({ "t.inner"(%two#1, %two#0) : (index, index) -> () }, {}) : (index) -> ()
  cf.cond_br %c, ^use(%n : index), ^use(%late : index)
}
