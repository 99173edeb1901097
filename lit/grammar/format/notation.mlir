// RUN: pith-opt %s --dialect=%S/Inputs/notation.dialect --split-input-file | FileCheck %s
// RUN: pith-opt %s --dialect=%S/Inputs/notation.dialect --split-input-file | pith-opt --dialect=%S/Inputs/notation.dialect --split-input-file --mlir-print-op-generic | pith-opt --dialect=%S/Inputs/notation.dialect --split-input-file | FileCheck %s
// Each element of the notation prints as MLIR would print it, and reads that back.

// CHECK:      %0:4 = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
// CHECK-NEXT: n.spacing(%0#0, [%0#0]) -> <?>* + | ...
// CHECK-NEXT:  end
%i, %x, %t, %d = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
n.spacing(%i,[%i])-><?>* + | ... end

// -----

// CHECK:      n.forms -3 1.500000e+00 true "s" @a, @b i32, 1 : i8, [1, -2] [true, false] [5.000000e-01]
// CHECK-NEXT: n.forms 0 1.500000e+00 false "s" @a, @b i32, unit, [1] [] []
// CHECK-NEXT: n.enums up read
// CHECK-NEXT: n.enums "side-ways" "read|exec" down
// CHECK-NEXT: n.enums up data
n.forms -3 1.5 true "s" @a, @b i32, 1 : i8, [1, -2] [true, false] [0.5]
n.forms 0 1.5 false "s" @a, @b i32, unit, array<i8: 1> [] []
n.enums up read
n.enums "side-ways" "read|exec" down
n.enums "up" "write | read"

// -----

// CHECK:      #named = #n.named<4>
// CHECK:      %0:4 = n.source : !n.vec<4xf32>, !n.token, !n.token<3>, f32
// CHECK-NEXT: %1 = n.source : !n.chain<<<>>>
// CHECK-NEXT: n.declared %0#0, %0#1, <up> #n.mode<down> : <4xf32>, !n.token
// CHECK-NEXT: n.declared %0#0, %0#2, <up> #n.mode<down> #named : <4xf32>, <3>
%v, %k, %k2, %f = n.source : !n.vec<4xf32>, !n.token, !n.token<3>, f32
%c = n.source : !n.chain<<<>>>
n.declared %v, %k, <up> #n.mode<down> : <4xf32>, !n.token
n.declared %v, %k2, #n.mode<up> <down> <4> : !n.vec<4 x f32>, <3>

// -----

// CHECK:      %0:4 = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
// CHECK-NEXT: n.groups quiet unlimited[]
// CHECK-NEXT: n.groups loud level 2 limit 5 with %0#0 : i32[%0#1, %0#1] {loose = 1 : i32, z}
// CHECK-NEXT: n.groups quiet unlimited[]
// CHECK-NEXT: n.clauses fast size(%0#1) name "a" attributes {z}
// CHECK-NEXT: n.clauses
%i, %x, %t, %d = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
n.groups quiet unlimited []
n.groups loud level 2 limit 5 with %i : i32 [%x, %x] {loose = 1 : i32, z}
n.groups quiet level 1 unlimited []
n.clauses name "a" size(%x) fast attributes {z}
n.clauses

// -----

// CHECK:      %0:4 = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
// CHECK-NEXT: %1:2 = n.whole(%0#0, %0#1, %0#1) <{a = 1 : i32}> {z} : (i32, index, index) -> (i1, i1)
// CHECK-NEXT: n.whole(%0#0)  : (i32) -> ()
// CHECK-NEXT: n.nested[(%0#0, %0#1), (), (%0#0)] : [(i32, index), (), (i32)]
// CHECK-NEXT: n.nested[] : []
// CHECK-NEXT: n.scopes {
// CHECK-NEXT: }, {
// CHECK-NEXT:   n.end %0#0 : i32
// CHECK-NEXT: }, {
// CHECK-NEXT:   n.end {z}
// CHECK-NEXT: } end
// CHECK-NEXT: func.func @f() {
// CHECK-NEXT:   n.fork ^bb1, ^bb1
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   n.fork
// CHECK-NEXT: }
%i, %x, %t, %d = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
%w:2 = n.whole(%i, %x, %x) <{a = 1 : i32}> {z} : (i32, index, index) -> (i1, i1)
n.whole(%i) : (i32) -> ()
n.nested [(%i, %x), (), (%i)] : [(i32, index), (), (i32)]
n.nested [] : []
n.scopes {}, { n.end %i : i32 }, { n.end {z} } end
func.func @f() { n.fork ^a, ^a
^a: n.fork }

// -----

// CHECK:      %0:4 = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
// CHECK-NEXT: %1:4 = n.source : !n.vec<4xf32>, !n.token, !n.token<3>, f32
// CHECK-NEXT: %2:2 = n.inferred %0#2, %1#3, %0#1 : tensor<4xf32>
// CHECK-NEXT: %3 = n.same %0#2, %0#2 : tensor<4xf32>
// CHECK-NEXT: %4 = "n.same"(%0#2, %0#3) : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
// CHECK-NEXT: n.pair(%0#0) and(%0#0) end
// CHECK-NEXT: "n.pair"(%0#0) <{operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> ()
// CHECK-NEXT: n.small 9
// CHECK-NEXT: "n.small"() <{n = 10 : i64}> : () -> ()
%i, %x, %t, %d = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
%v, %k, %k2, %f = n.source : !n.vec<4xf32>, !n.token, !n.token<3>, f32
%e:2 = n.inferred %t, %f, %x : tensor<4xf32>
%s = n.same %t, %t : tensor<4xf32>
%s2 = "n.same"(%t, %d) : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
n.pair (%i) and (%i) end
"n.pair"(%i) <{operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> ()
n.small 9
n.small 10

// -----

// CHECK:      %0:4 = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
// CHECK-NEXT: n.indices (1, %0#1) {{\[\[}}4], %0#1] [%0#0 : i32, -1]
// CHECK-NEXT: %1 = n.bind (%arg0 = %0#0, %arg1 = %0#1) : i32, index {
// CHECK-NEXT:   n.end %arg0 : i32
// CHECK-NEXT: } -> i32
// CHECK-NEXT: n.bind () {
// CHECK-NEXT: }
%i, %x, %t, %d = n.source : i32, index, tensor<4xf32>, tensor<?xf32>
n.indices (1, %x) [[4], %x] [%i : i32, -1]
%b = n.bind (%p = %i, %q = %x) : i32, index { n.end %p : i32 } -> i32
n.bind () {}

// -----

// CHECK:      %0 = n.source {a = #n.access<data|exec>, b = #n.access<none>, c = #n<bare up>, d = #n.triple<1, "x">, e = #n.triple<1, "x", 8>} : i1
// CHECK-NEXT: %1 = n.source {a = #n.config<name = "x", sizes = [1], fast = true, mode = <up>>, b = #n.config<name = "y">, c = #n.list<[]>, d = #n.list<[1, 2]>, e = #n.typed<1> : i8} : i1
n.source {a = #n.access<read|write|exec>, b = #n.access<none>, c = #n<bare up>, d = #n.triple<1, "x", 7>, e = #n.triple<1, "x", 8>} :  i1
n.source {a = #n.config<fast = true, name = "x", mode = <up>, sizes = [1]>, b = #n.config<name = "y", fast = false>, c = #n.list<[]>, d = #n.list<[1, 2]>, e = #n.typed<1> : i8} : i1
