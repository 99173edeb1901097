// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

gpu.module @m {
  // expected-error@+1 {{expected void return type for kernel function}}
  gpu.func @k(%x: i32) -> i32 kernel { gpu.return %x : i32 }
}

// -----

gpu.module @m {
  // expected-error@+1 {{gpu.func requires named arguments}}
  gpu.func @k(i32) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@+1 {{requires string attribute 'sym_name'}}
  "gpu.func"() <{function_type = () -> ()}> ({ gpu.return }) : () -> ()
}

// -----

gpu.module @m {
  // expected-error@+1 {{expected at least 2 arguments to body region}}
  "gpu.func"() <{function_type = () -> ()}> ({ gpu.return })
    {sym_name = "k", workgroup_attributions = 2} : () -> ()
}

// -----

gpu.module @m {
  // expected-error@+1 {{expected body region argument #0 to be of type 'i32', got 'f32'}}
  "gpu.func"() <{function_type = (i32) -> ()}> ({ ^bb0(%x: f32): gpu.return })
    {sym_name = "k"} : () -> ()
}

// -----

gpu.module @m {
  // expected-error@+1 {{expected body with at least one block}}
  "gpu.func"() <{function_type = () -> ()}> ({})
    {sym_name = "k", sym_visibility = "private"} : () -> ()
}

// -----

gpu.module @m {
  // expected-error@+1 {{expected memref type in attribution}}
  gpu.func @k() workgroup(%w: i32) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@+1 {{expected memory space private in attribution}}
  gpu.func @k() private(%p: memref<f32, #gpu.address_space<workgroup>>) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@+1 {{i32 dense array attribute with 3 elements}}
  gpu.func @k() attributes {known_grid_size = array<i32: 1>} { gpu.return }
}

// -----

gpu.module @m {
  // expected-note@+2 {{return type declared here}}
  // expected-error@+1 {{expected 1 result operands}}
  gpu.func @k() -> i32 { gpu.return }
}

// -----

gpu.module @m {
  // expected-error@+1 {{unexpected type `'f32'' for operand #0}}
  gpu.func @k(%x: f32) -> i32 { gpu.return %x : f32 }
}

// -----

// expected-error@+1 {{expects parent op 'gpu.module'}}
gpu.func @k() { gpu.return }

// -----

// expected-error@+1 {{array of GPU target attributes with at least 1 elements}}
gpu.module @m [1] {}

// -----

// expected-error@+1 {{`OffloadingTranslationAttrTrait` trait}}
gpu.module @m <1> {}

// -----

// expected-error@+1 {{must implement or promise}}
gpu.binary @b [#gpu.object<"sm_80", "">]

// -----

// expected-error@+1 {{the object index must be positive}}
gpu.binary @b <#gpu.select_object<-1>> [#gpu.object<#nvvm.target, "">]

// -----

// expected-error@+1 {{expected all kernels to be uniquely named}}
"t.op"() {a = #gpu.kernel_table<[#gpu.kernel_metadata<"k", i1>, #gpu.kernel_metadata<"k", i8>]>}
  : () -> ()

// -----

func.func @f(%n: index) {
  // expected-error@+1 {{unexpected number of region arguments}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    "gpu.terminator"() : () -> ()
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error@+1 {{cluster size must be all present}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> ({
    "gpu.terminator"() : () -> ()
  }) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-note@+1 {{in 'gpu.launch' body region}}
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
        threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    // expected-error@+1 {{expected 'gpu.terminator' or a terminator with successors}}
    gpu.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error@+1 {{to have the 'gpu.container_module' attribute}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

module attributes {gpu.container_module} {
  func.func @f(%n: index) {
    // expected-error@+1 {{kernel container 'm' is undefined}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  module @m {}
  func.func @f(%n: index) {
    // expected-error@+1 {{kernel module 'm' is undefined}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: i32) kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{kernel function '@m::@other' is undefined}}
    gpu.launch_func @m::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    // expected-note@+1 {{see the kernel definition here}}
    memref.global @k : memref<f32>
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{referenced kernel '@m::@k' is not a function}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{kernel function is missing the 'gpu.kernel' attribute}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: i32) kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{got 0 kernel operands but expected 1}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: i32) kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error@+1 {{type of function argument 0 does not match}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

func.func @f() {
  // expected-error@+1 {{dynamic sizes}}
  %0 = gpu.alloc () : memref<?xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error@+1 {{symbol operand count does not equal memref symbol count}}
  %0 = gpu.alloc ()[%n] : memref<2xf32>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error@+1 {{arguments have incompatible shape}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{address space must be address_space<workgroup>}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{`xor` reduction operation is not compatible with type 'f32'}}
  %0 = gpu.all_reduce xor %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{expected either an op attribute or a non-empty body}}
  %0 = gpu.all_reduce %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{expected one gpu.yield operand}}
  %0 = gpu.all_reduce %x { ^bb0(%a: f32, %b: f32): gpu.yield } : (f32) -> f32
  return
}

// -----

func.func @f(%x: vector<2xi8>) {
  // expected-error@+1 {{`minimumf` reduction operation is not compatible}}
  %0 = gpu.subgroup_reduce minimumf %x : (vector<2xi8>) -> vector<2xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{cluster size 0 is not a power of two}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 0) : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{cluster stride can only be specified if cluster size is specified}}
  %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{offset must be in the range [0, 8)}}
  %0:2 = gpu.rotate %x, 8, 8 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{lane must be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}

// -----

func.func @f(%n: index, %v: f32) {
  // expected-error@+1 {{expected vector type for distributed operands}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (i32) { gpu.yield %v : f32 }
  return
}

// -----

func.func @f(%n: index, %v: vector<2x8xi8>) {
  // expected-error@+1 {{dimension #1 (8) to be a multipler of the distributed vector dimension (3)}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (vector<2x3xi8>) { gpu.yield %v : vector<2x8xi8> }
  return
}

// -----

func.func @f(%n: index, %v: vector<64xi8>) {
  // expected-error@+1 {{from 'vector<64xi8>' to 'vector<4xi8>' with warp size = 32}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (vector<4xi8>) { gpu.yield %v : vector<64xi8> }
  return
}

// -----

// expected-error@+1 {{operand expected to be one of AOp, BOp or COp}}
func.func private @f(!gpu.mma_matrix<4x4xf16, "DOp">)

// -----

func.func @f(%m: memref<8xf16, strided<[2]>>, %i: index) {
  // expected-error@+1 {{most minor dim must have unit stride}}
  %0 = gpu.subgroup_mma_load_matrix %m[%i] {leadDimension = 8 : index}
    : memref<8xf16, strided<[2]>> -> !gpu.mma_matrix<4x4xf16, "AOp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x2xf16, "AOp">, %b: !gpu.mma_matrix<4x4xf16, "BOp">,
             %c: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error@+1 {{operand shapes do not satisfy matmul constraints}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x2xf16, "AOp">,
    !gpu.mma_matrix<4x4xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}
