// RUN: pith-opt %s --split-input-file --verify-diagnostics
// What the parser and the verifier say about the llvm dialect.

// expected-error@below {{invalid array element type: '!llvm.void'}}
!t = !llvm.array<4 x void>
// -----
// expected-error@below {{invalid function argument type: '!llvm.void'}}
!t = !llvm.func<i32 (void)>
// -----
// expected-error@below {{invalid function result type: '!llvm.label'}}
!t = !llvm.func<label ()>
// -----
// expected-error@below {{invalid LLVM structure element type: '!llvm.token'}}
!t = !llvm.struct<(token)>
// -----
// expected-error@below {{struct without a body only allowed in a recursive struct}}
!t = !llvm.struct<"a">
// -----
// expected-error@below {{only identified structs can be opaque}}
!t = !llvm.struct<opaque>
// -----
// expected-error@below {{identifier already used for an enclosing struct}}
!t = !llvm.struct<"a", (struct<"a", (i32)>)>
// -----
// expected-error@below {{unknown LLVM type: foo}}
!t = !llvm.struct<(foo)>
// -----
// expected-error@below {{target features must start with '+' or '-'}}
#a = #llvm.target_features<["a"]>
// -----
// expected-error@below {{id of an alias scope must be a StringAttr or a}}
#a = #llvm.alias_scope<id = 1, domain = <id = "a">>
// -----
// expected-error@below {{expected attribute value}}
#a = #llvm.di_composite_type<elements = #llvm.di_null_type, name = "a">
// -----
// expected-error@below {{only integer and string values are currently supported for unknown}}
#a = #llvm.mlir.module_flag<error, "a", [1]>
// -----
// expected-error@below {{"llvm.noalias" attribute attached to non-pointer LLVM type}}
llvm.func @f(i32 {llvm.noalias})
// -----
// expected-error@below {{"llvm.noalias" should be a unit attribute}}
llvm.func @f(!llvm.ptr {llvm.noalias = 1})
// -----
// expected-error@below {{"llvm.byval" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.byval})
// -----
// expected-error@below {{"llvm.signext" attribute attached to non-integer LLVM type}}
llvm.func @f(f32 {llvm.signext})
// -----
// expected-error@below {{"llvm.readonly" is not a valid result attribute}}
llvm.func @f() -> (!llvm.ptr {llvm.readonly})
// -----
// expected-error@below {{expects result attribute array to have the same number of elements as}}
llvm.func @f() -> (!llvm.void {llvm.noundef})
// -----
// expected-error@below {{failed to construct function type: expected zero or one function result}}
llvm.func @f() -> (i32, i32)
// -----
// expected-error@below {{variadic arguments must be in the end of the argument list}}
llvm.func @f(..., i32)
// -----
// expected-error@below {{functions cannot have 'common' linkage}}
llvm.func common @f()
// -----
// expected-error@below {{external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()
// -----
// expected-error@below {{expected comdat symbol}}
llvm.func @f() comdat(@a::@b)
// -----
// expected-error@below {{no_inline and always_inline attributes are incompatible}}
llvm.func @f() attributes {no_inline, always_inline} { llvm.return }
// -----
// expected-error@below {{with optimize_none must also be no_inline}}
llvm.func @f() attributes {optimize_none} { llvm.return }
// -----
// expected-error@below {{type can only be omitted for string globals}}
llvm.mlir.global @g(1 : i32)
// -----
// expected-error@below {{expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : index
// -----
// expected-error@below {{requires an i8 array type of the length equal to that of the string}}
llvm.mlir.global @g("ab") : !llvm.array<3 x i8>
// -----
// expected-error@below {{expected zero value for 'common' linkage}}
llvm.mlir.global common @g(1 : i32) : i32
// -----
// expected-error@below {{expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i32
// -----
// expected-error@below {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 3} : i32
// -----
// expected-error@below {{initializer region cannot return void}}
llvm.mlir.global @g() : i32 { llvm.return }
// -----
// expected-error@below {{initializer region type 'i64' does not match global type 'i32'}}
llvm.mlir.global @g() : i32 { %0 = llvm.mlir.undef : i64  llvm.return %0 : i64 }
// -----
// expected-error@below {{cannot have both initializer value and region}}
llvm.mlir.global @g(1) : i64 { %0 = llvm.mlir.undef : i64  llvm.return %0 : i64 }
// -----
// expected-error@below {{this target extension type cannot be used in a global}}
llvm.mlir.global @g() : !llvm.target<"a">
// -----
// expected-error@below {{global with target extension type can only be initialized with}}
llvm.mlir.global @g(0) : !llvm.target<"spirv.a">
// -----
// expected-error@below {{'common' linkage not supported in aliases, available options:}}
llvm.mlir.alias common @a : i32 { %p = llvm.mlir.zero : !llvm.ptr llvm.return %p : !llvm.ptr }
// -----
// expected-error@below {{initializer region must always return a pointer}}
llvm.mlir.alias @a : i32 { %p = llvm.mlir.zero : i32 llvm.return %p : i32 }
// -----
// expected-error@below {{resolver must be a definition}}
llvm.func @r() -> !llvm.ptr llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @r
// -----
// expected-error@below {{resolver must return a pointer}}
llvm.func @r() { llvm.return } llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @r
// -----
// expected-error@below {{only comdat selector symbols can appear in a comdat region}}
llvm.comdat @c { llvm.func @f() }
// -----
// expected-error@below {{'f' does not reference a valid LLVM function}}
llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [#llvm.zero]
// -----
// expected-error@below {{ctors, priorities, and data must have the same number of elements}}
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = []
// -----
// expected-error@below {{'f' does not have a definition}}
llvm.func @f() llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [#llvm.zero]
// -----
// expected-error@below {{data element must be symbol or #llvm.zero}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [1]
// -----
// expected-error@below {{expected a module flag attribute}}
llvm.module_flags [1]
// -----
llvm.func @f() {
  // expected-error@below {{must appear at the module level}}
  llvm.linker_options ["a"]
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{symbol's parent must have the SymbolTable trait}}
  llvm.mlir.global @g() : i32
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{must reference a global defined by 'llvm.mlir.global',}}
  %0 = llvm.mlir.addressof @no : !llvm.ptr
  llvm.return
}
// -----
llvm.mlir.global @g() : i32
llvm.func @f() {
  // expected-error@below {{pointer address space must match address space of the referenced}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr<1>
  llvm.return
}
// -----
llvm.mlir.global @g() : i32
llvm.func @f() {
  // expected-error@below {{must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'}}
  %0 = llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expects an existing block label target in the referenced function}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}
// -----
llvm.func @f(%x: f32) {
  // expected-error@below {{operand #0 must be signless integer or LLVM dialect-compatible vector}}
  %0 = llvm.add %x, %x : f32
  llvm.return
}
// -----
llvm.func @f(%i: i32) {
  // expected-error@below {{'foo' is an incorrect value of the 'predicate' attribute}}
  %0 = llvm.icmp "foo" %i, %i : i32
  llvm.return
}
// -----
llvm.func @f(%i: i32) {
  // expected-error@below {{result #0 must be 1-bit signless integer or LLVM dialect-compatible}}
  %0 = "llvm.icmp"(%i, %i) <{predicate = 0}> : (i32, i32) -> i32
  llvm.return
}
// -----
llvm.func @f(%i: i32) {
  // expected-error@below {{integer width of the output type is smaller or equal to the integer}}
  %0 = llvm.zext %i : i32 to i32
  llvm.return
}
// -----
llvm.func @f(%v: vector<4xi32>) {
  // expected-error@below {{input type is a vector but output type is an integer}}
  %0 = llvm.sext %v : vector<4xi32> to i64
  llvm.return
}
// -----
llvm.func @f(%i: i32) {
  // expected-error@below {{input type is an integer but output type is a vector}}
  %0 = llvm.sext %i : i32 to vector<4xi64>
  llvm.return
}
// -----
llvm.func @f(%v: vector<4xi32>) {
  // expected-error@below {{input and output vectors are of incompatible shape}}
  %0 = llvm.sext %v : vector<4xi32> to vector<[4]xi64>
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{cannot cast pointers of different address spaces, use}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{cannot cast pointer to vector of pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
  llvm.return
}
// -----
llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error@below {{operand #0 must be LLVM-compatible non-aggregate type, but got}}
  %0 = llvm.bitcast %s : !llvm.struct<(i32, f32)> to i64
  llvm.return
}
// -----
llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error@below {{Type mismatch: extracting from '!llvm.struct<(i32, f32)>' should}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}
// -----
llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error@below {{position out of bounds: -1}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: -1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expected a splat operation for scalable vectors}}
  %u = llvm.mlir.undef : vector<[4]xi32> %0 = llvm.shufflevector %u, %u [1] : vector<[4]xi32>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{result #0 must be LLVM dialect-compatible type, but got}}
  %0 = llvm.mlir.undef : vector<2x2xi32>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{target extension type does not support zero-initializer}}
  %0 = llvm.mlir.zero : !llvm.target<"a">
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expected integer type}}
  %0 = llvm.mlir.constant(1) : f32
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{attribute and type have different float semantics}}
  %0 = llvm.mlir.constant(1.0) : f32
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expected integer type of width 64}}
  %0 = llvm.mlir.constant(1.0) : i32
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expected array type of 2 i8 elements for the string constant}}
  %0 = llvm.mlir.constant("ab") : i32
  llvm.return
}
// -----
llvm.mlir.global @g() : i32
llvm.func @f() {
  // expected-error@below {{only supports integer, float, string or elements attributes}}
  %0 = llvm.mlir.constant(@g) : !llvm.ptr
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expected array or struct type for array attribute}}
  %0 = llvm.mlir.constant([1, 2]) : i32
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{for array with an array attribute must have a struct element type}}
  %0 = llvm.mlir.constant([1, 2]) : !llvm.array<2 x i64>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expected array attribute of size 1}}
  %0 = llvm.mlir.constant([1, 2]) : !llvm.struct<(i64)>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{struct element at index 1 is of wrong type}}
  %0 = llvm.mlir.constant([1, 2]) : !llvm.struct<(i64, i32)>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{nested array attribute size for struct element at index 0 must match}}
  %0 = llvm.mlir.constant([[1, 2], 3]) : !llvm.array<2 x struct<(i64)>>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{array attribute size does not match array type size in dimension 0: 1}}
  %0 = llvm.mlir.constant([1]) : !llvm.array<2 x struct<(i64)>>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{type and attribute have a different number of elements: 3 vs. 2}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<3xi32>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expected vector or array type}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : i32
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{expected integer element type for integer elements attribute}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xf32>
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{scalable vector type requires a splat attribute}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<[2]xi32>
  llvm.return
}
// -----
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error@below {{expected index 1 indexing a struct to be constant}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{index 1 indexing a struct is out of bounds}}
  %0 = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{type 'i32' cannot be indexed (index #2)}}
  %0 = llvm.getelementptr %p[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{expected SSA operand}}
  %0 = llvm.getelementptr %p[] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{integer value too large}}
  %0 = llvm.getelementptr %p[4000000000] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{expected as many dynamic indices as specified in 'rawConstantIndices'}}
  %0 = llvm.getelementptr %p[-2147483648] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{'inbounds_flag' cannot be used directly.}}
  %0 = llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{result #0 must be LLVM type with size, but got '!llvm.void'}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.void
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{unsupported ordering 'release'}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{expected alignment for atomic access}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{unsupported type 'i1' for atomic access}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i1
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{expected syncscope to be null for non-atomic access}}
  %0 = llvm.load %p {syncscope = "a"} : !llvm.ptr -> i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{expected op to return a single LLVM pointer type}}
  %0 = llvm.load %p dereferenceable<bytes = 1> : !llvm.ptr -> i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{'llvm.load' op attribute 'tbaa' failed to satisfy constraint: LLVM}}
  %0 = llvm.load %p {tbaa = [1]} : !llvm.ptr -> i32
  llvm.return
}
// -----
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error@below {{expected LLVM IR floating point type}}
  %0 = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr, %v: vector<4xi32>) {
  // expected-error@below {{expected LLVM IR floating point type for vector element}}
  %0 = llvm.atomicrmw fadd %p, %v monotonic : !llvm.ptr, vector<4xi32>
  llvm.return
}
// -----
llvm.func @f(%x: f32, %p: !llvm.ptr) {
  // expected-error@below {{expected LLVM IR integer type}}
  %0 = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, f32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr, %b: i1) {
  // expected-error@below {{unexpected LLVM IR type for 'xchg' bin_op}}
  %0 = llvm.atomicrmw xchg %p, %b monotonic : !llvm.ptr, i1
  llvm.return
}
// -----
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error@below {{expected at least 'monotonic' ordering}}
  %0 = llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr, %b: i1) {
  // expected-error@below {{unexpected LLVM IR type}}
  %0 = llvm.cmpxchg %p, %b, %b monotonic monotonic : !llvm.ptr, i1
  llvm.return
}
// -----
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error@below {{failure ordering cannot be 'release' or 'acq_rel'}}
  %0 = llvm.cmpxchg %p, %i, %i monotonic release : !llvm.ptr, i32
  llvm.return
}
// -----
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error@below {{ordering must be at least 'monotonic'}}
  %0 = llvm.cmpxchg %p, %i, %i unordered monotonic : !llvm.ptr, i32
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence monotonic
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{'no' does not reference a symbol in the current scope}}
  llvm.call @no() : () -> ()
  llvm.return
}
// -----
llvm.mlir.global @g() : i32
llvm.func @f() {
  // expected-error@below {{'g' does not reference a valid LLVM function or IFunc}}
  llvm.call @g() : () -> ()
  llvm.return
}
// -----
llvm.func @one(i32) -> i32
llvm.func @f() {
  // expected-error@below {{incorrect number of operands (0) for callee (expecting: 1)}}
  llvm.call @one() : () -> ()
  llvm.return
}
// -----
llvm.func @one(i32) -> i32
llvm.func @f(%x: f32) {
  // expected-error@below {{operand type mismatch for operand 0: 'f32' != 'i32'}}
  llvm.call @one(%x) : (f32) -> ()
  llvm.return
}
// -----
llvm.func @one(i32) -> i32
llvm.func @f(%i: i32) {
  // expected-error@below {{expected function call to produce a value}}
  llvm.call @one(%i) : (i32) -> ()
  llvm.return
}
// -----
llvm.func @one(i32) -> i32
llvm.func @f(%i: i32) {
  // expected-error@below {{result type mismatch: 'f32' != 'i32'}}
  %0 = llvm.call @one(%i) : (i32) -> f32
  llvm.return
}
// -----
llvm.func @any(i32, ...)
llvm.func @f(%i: i32) {
  // expected-error@below {{var_callee_type return type mismatch: '!llvm.void' != 'f32'}}
  %0 = llvm.call @any(%i) vararg(!llvm.func<void (i32, ...)>) : (i32) -> f32
  llvm.return
}
// -----
llvm.func @any(i32, ...)
llvm.func @f(%i: i32) {
  // expected-error@below {{missing var_callee_type attribute for vararg call}}
  llvm.call @any(%i) : (i32) -> ()
  llvm.return
}
// -----
llvm.func @any(i32, ...)
llvm.func @f() {
  // expected-error@below {{incorrect number of operands (0) for varargs callee (expecting at}}
  llvm.call @any() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.return
}
// -----
llvm.func @any(i32, ...)
llvm.func @f(%i: i32) {
  // expected-error@below {{expected var_callee_type to be a variadic function type}}
  llvm.call @any(%i) vararg(!llvm.func<void (i32)>) : (i32) -> ()
  llvm.return
}
// -----
llvm.func @any(i32, ...)
llvm.func @f(%i: i32) {
  // expected-error@below {{var_callee_type parameter type mismatch: 'f32' != 'i32'}}
  llvm.call @any(%i) vararg(!llvm.func<void (f32, ...)>) : (i32) -> ()
  llvm.return
}
// -----
llvm.func @f(%i: i32) {
  // expected-error@below {{indirect call expects a pointer as callee: 'i32'}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{expected indirect call to have 2 trailing types}}
  llvm.call %p() : () -> ()
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{expected a non-void result type}}
  llvm.call %p() : !llvm.ptr, () -> !llvm.void
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  // expected-error@below {{expected trailing function type}}
  llvm.call %p() : !llvm.ptr, ()
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{must have either a `callee` attribute or at least an operand}}
  "llvm.call"() <{operandSegmentSizes = array<i32: 0, 0>, op_bundle_sizes = array<i32>}> : () -> ()
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "a"() : () -> ()
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{tail call kind 'musttail' is not supported by this operation}}
  llvm.inline_asm tail_call_kind = <musttail> "a", "b" : () -> ()
  llvm.return
}
// -----
llvm.func @f() {
  // expected-error@below {{llvm.landingpad needs to be in a function with a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}
// -----
llvm.func @f(%x: f32) {
  // expected-error@below {{expected result type to be an homogeneous struct with two elements}}
  %0 = llvm.intr.sincos(%x) : (f32) -> f32
  llvm.return
}
// -----
llvm.func @f(%i: i32) {
  // expected-error@below {{operand #0 must be floating point LLVM type or LLVM}}
  %0 = llvm.intr.sqrt(%i) : (i32) -> i32
  llvm.return
}
// -----
llvm.func @f(%v: vector<4xi32>) {
  // expected-error@below {{failed to verify that it is not extracting scalable from fixed-length}}
  %0 = llvm.intr.vector.extract %v[0] : vector<[2]xi32> from vector<4xi32>
  llvm.return
}
// -----
llvm.func @f(%v: vector<4xi32>) {
  // expected-error@below {{failed to verify that result has twice as many elements as 'vec1'}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}
