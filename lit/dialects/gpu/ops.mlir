// RUN: pith-opt %s --allow-unregistered-dialect -o %t
// RUN: FileCheck %s --strict-whitespace < %t
// RUN: pith-opt %t --allow-unregistered-dialect --mlir-print-op-generic -o %t.generic
// RUN: FileCheck %s --check-prefix=GENERIC < %t.generic
// RUN: pith-opt %t.generic --allow-unregistered-dialect | cmp - %t

module attributes {gpu.container_module} {
  gpu.module @kernels <#gpu.select_object<0>> [#nvvm.target<chip = "sm_80">, #rocdl.target] attributes {note} {
    gpu.func @scale(%m: memref<4xf32> {my.noalias}, %x: f32) workgroup(%w: memref<4xf32, #gpu.address_space<workgroup>> {my.align = 16}, %v: memref<f32, 3>) private(%p: memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
      %0 = gpu.thread_id x
      %1 = gpu.cluster_dim_blocks z upper_bound 8
      %2 = gpu.lane_id upper_bound 32
      %3 = gpu.subgroup_size : index
      %4 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.printf "none\n"
      gpu.printf "%d %f", %0, %x : index, f32
      gpu.barrier
      gpu.return
    }
    gpu.func @lanes(%x: f32, %v: vector<2xi32>, %n: i32, %lane: index) -> f32 {
      %0 = gpu.all_reduce maxnumf %x uniform {} : (f32) -> f32
      %1 = gpu.all_reduce %x {
      ^bb0(%a: f32, %b: f32):
        gpu.yield %a : f32
      } : (f32) -> f32
      %2 = gpu.subgroup_reduce xor %v cluster(size = 4, stride = 2) : (vector<2xi32>) -> vector<2xi32>
      %3 = gpu.subgroup_reduce add %x cluster(size = 4) : (f32) -> f32
      %4:2 = gpu.shuffle down %x, %n, %n : f32
      %5:2 = gpu.rotate %v, 1, 16 : vector<2xi32>
      %6 = gpu.subgroup_broadcast %x, specific_lane %n : f32
      %7 = gpu.warp_execute_on_lane_0(%lane)[32] args(%v : vector<2xi32>) -> (vector<2xi32>) {
      ^bb0(%whole: vector<64xi32>):
        gpu.yield %whole : vector<64xi32>
      }
      gpu.warp_execute_on_lane_0(%lane)[32] {
      } {note}
      gpu.return %x : f32
    }
    gpu.func @matrices(%m: memref<32x32xf16>, %i: index, %x: f16) {
      %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<16x8xf16, "AOp">
      %b = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<8x16xf16, "BOp">
      %c = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x16xf16, "COp">
      %d = gpu.subgroup_mma_compute %a, %b, %c {a_transpose} : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
      %e = gpu.subgroup_mma_elementwise negatef %d : (!gpu.mma_matrix<16x16xf16, "COp">) -> !gpu.mma_matrix<16x16xf16, "COp">
      %y = gpu.subgroup_mma_extract_thread_local %e[%i] : !gpu.mma_matrix<16x16xf16, "COp"> -> f16
      %f = gpu.subgroup_mma_insert_thread_local %y, %e[%i] : f16, !gpu.mma_matrix<16x16xf16, "COp"> -> !gpu.mma_matrix<16x16xf16, "COp">
      gpu.subgroup_mma_store_matrix %f, %m[%i, %i] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>
      gpu.return
    }
  }
  gpu.binary @plain [#gpu.object<#nvvm.target, "\00">]
  gpu.binary @chosen <#gpu.select_object<#rocdl.target>> [#gpu.object<#rocdl.target, properties = {O = 3}, kernels = <[#gpu.kernel_metadata<"b", () -> (), metadata = {registers = 8}>, #gpu.kernel_metadata<"ab", (i32) -> (), arg_attrs = [{}]>, #gpu.kernel_metadata<"a", () -> ()>]>, assembly = "bin">, #gpu.object<#nvvm.target, kernels = <>, fatbin = "">]
  func.func @launches(%n: index, %s: i32, %m: memref<4xf32>, %x: f32, %stream: !llvm.ptr) {
    %t = gpu.wait async
    %u = gpu.launch async [%t] clusters(%cx, %cy, %cz) in (%ca = %n, %cb = %n, %cc = %n) blocks(%bx, %by, %bz) in (%ba = %n, %bb = %n, %bc = %n) threads(%tx, %ty, %tz) in (%ta = %n, %tb = %n, %tc = %n) dynamic_shared_memory_size %s module(@outer) function(@inner) workgroup(%w: memref<4xf32, 3>) private(%p: memref<f32>) {
      gpu.terminator
    } {note}
    gpu.launch blocks(%bx, %by, %bz) in (%ba = %n, %bb = %n, %bc = %n) threads(%tx, %ty, %tz) in (%ta = %n, %tb = %n, %tc = %n) {
      gpu.terminator
    }
    %v = gpu.launch_func async [%t, %u] @kernels::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%m : memref<4xf32>, %x : f32)
    gpu.launch_func <%stream : !llvm.ptr> @plain::@any clusters in (%s, %s, %s) blocks in (%s, %s, %s) threads in (%s, %s, %s) : i32 dynamic_shared_memory_size %s
    gpu.wait [%v]
    return
  }
  func.func @memory(%n: index, %device: i32, %x: f32, %any: memref<*xf32>) {
    gpu.set_default_device %device
    gpu.host_register %any : memref<*xf32>
    %a = gpu.alloc host_shared (%n) : memref<?xf32>
    %b, %t = gpu.alloc async ()[%n] : memref<4xf32, strided<[1], offset: ?>>
    %u = gpu.memset async [%t] %a, %x : memref<?xf32>, f32
    gpu.memcpy [%u] %b, %a : memref<4xf32, strided<[1], offset: ?>>, memref<?xf32>
    gpu.dealloc %a : memref<?xf32>
    return
  }
  func.func @sparse(%n: index, %i: memref<?xindex>, %v: memref<?xf64>) {
    %d, %t = gpu.create_dn_tensor async %v, %n, %n : index, index into memref<?xf64>
    %a = gpu.create_csr %n, %n, %n, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
    %b = gpu.create_coo_aos %n, %n, %n, %i, %v : memref<?xindex>, memref<?xf64>
    %c = gpu.create_bsr %n, %n, %n, %n, %n, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
    %e = gpu.create_2to4_spmat {PRUNE_AND_CHECK} %n, %n, %v : memref<?xf64>
    %s = gpu.spmv_buffer_size %a{TRANSPOSE}, %d, %d into f64
    gpu.spmv [%t] %a, %d, %d, %v : memref<?xf64> into f64
    %sizes:2, %u = gpu.spmm_buffer_size async %a, %d{TRANSPOSE}, %d : index, index into f64
    gpu.spmm %a, %d, %d, %v, %v : memref<?xf64>, memref<?xf64> into f64
    %z = gpu.sddmm_buffer_size %d, %d, %a into f64
    gpu.sddmm %d, %d{CONJUGATE_TRANSPOSE}, %a, %v : memref<?xf64> into f64
    %plan = gpu.spgemm_create_descr
    %w = gpu.spgemm_work_estimation_or_compute {COMPUTE} %a, %b, %c, %plan, %n, %v : f64 into memref<?xf64>
    gpu.spgemm_copy %a, %b, %c, %plan : f64
    %size:3 = gpu.spmat_get_size %c
    gpu.set_csr_pointers %c, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
    gpu.spgemm_destroy_descr %plan
    gpu.destroy_sp_mat %a
    gpu.destroy_dn_tensor %d
    return
  }
  func.func private @mappings() attributes {a = [#gpu.block<y>, #gpu.lane<linear_dim_9>, #gpu.mask<0xffffffffffffffff>, #gpu.memory_space<private>], b = #gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0 * 2), bound = (d0) -> (d0)>}
}

// CHECK: module attributes {gpu.container_module} {
// CHECK: gpu.module @kernels<#gpu.select_object<0 : i64>> [#nvvm.target<chip = "sm_80">, #rocdl.target] attributes {note} {
// CHECK: gpu.func @scale(%arg0: memref<4xf32> {my.noalias}, %arg1: f32) workgroup(%arg2 : memref<4xf32, #gpu.address_space<workgroup>> {my.align = 16 : i64}, %arg3 : memref<f32, 3>) private(%arg4 : memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
// CHECK: %thread_id_x = gpu.thread_id  x
// CHECK: %cluster_dim_blocks_z = gpu.cluster_dim_blocks  z upper_bound 8
// CHECK: %0 = gpu.lane_id upper_bound 32
// CHECK: %1 = gpu.subgroup_size : index
// CHECK: %2 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
// CHECK: gpu.printf "none\0A"
// CHECK: gpu.printf "%d %f", %thread_id_x, %arg1 : index, f32
// CHECK: gpu.barrier
// CHECK: gpu.return
// CHECK: gpu.func @lanes(%arg0: f32, %arg1: vector<2xi32>, %arg2: i32, %arg3: index) -> f32 {
// CHECK: %0 = gpu.all_reduce  maxnumf %arg0 uniform {
// CHECK: %1 = gpu.all_reduce  %arg0 {
// CHECK: gpu.yield %arg4 : f32
// CHECK: %2 = gpu.subgroup_reduce  xor %arg1 cluster(size = 4, stride = 2) : (vector<2xi32>) -> vector<2xi32>
// CHECK: %3 = gpu.subgroup_reduce  add %arg0 cluster(size = 4) : (f32) -> f32
// CHECK: %shuffleResult, %valid = gpu.shuffle  down %arg0, %arg2, %arg2 : f32
// CHECK: %rotateResult, %valid_0 = gpu.rotate %arg1, 1, 16 : vector<2xi32>
// CHECK: %4 = gpu.subgroup_broadcast %arg0,  specific_lane %arg2 : f32
// CHECK: %5 = gpu.warp_execute_on_lane_0(%arg3)[32] args(%arg1 : vector<2xi32>) -> (vector<2xi32>) {
// CHECK: gpu.yield %arg4 : vector<64xi32>
// CHECK: gpu.warp_execute_on_lane_0(%arg3)[32] {
// CHECK: gpu.return %arg0 : f32
// CHECK: gpu.func @matrices(%arg0: memref<32x32xf16>, %arg1: index, %arg2: f16) {
// CHECK: %0 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<16x8xf16, "AOp">
// CHECK: %1 = gpu.subgroup_mma_constant_matrix %arg2 : !gpu.mma_matrix<8x16xf16, "BOp">
// CHECK: %2 = gpu.subgroup_mma_constant_matrix %arg2 : !gpu.mma_matrix<16x16xf16, "COp">
// CHECK: %3 = gpu.subgroup_mma_compute %0, %1, %2 {a_transpose} : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
// CHECK: %4 = gpu.subgroup_mma_elementwise  negatef %3 : (!gpu.mma_matrix<16x16xf16, "COp">) -> !gpu.mma_matrix<16x16xf16, "COp">
// CHECK: %5 = gpu.subgroup_mma_extract_thread_local %4[%arg1] : !gpu.mma_matrix<16x16xf16, "COp"> -> f16
// CHECK: %6 = gpu.subgroup_mma_insert_thread_local %5, %4[%arg1] : f16, !gpu.mma_matrix<16x16xf16, "COp"> -> !gpu.mma_matrix<16x16xf16, "COp">
// CHECK: gpu.subgroup_mma_store_matrix %6, %arg0[%arg1, %arg1] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>
// CHECK: gpu.return
// CHECK: gpu.binary @plain  [#gpu.object<#nvvm.target, "\00">]
// CHECK: gpu.binary @chosen <#gpu.select_object<#rocdl.target>> [#gpu.object<#rocdl.target, properties = {O = 3 : i64}, kernels = <[#gpu.kernel_metadata<"a", () -> ()>, #gpu.kernel_metadata<"ab", (i32) -> (), arg_attrs = [{}]>, #gpu.kernel_metadata<"b", () -> (), metadata = {registers = 8 : i64}>]>, assembly = "bin">, #gpu.object<#nvvm.target, kernels = <>, "">]
// CHECK: %0 = gpu.wait async
// CHECK: %1 = gpu.launch async [%0] clusters(%arg17, %arg18, %arg19) in (%arg20 = %arg0, %arg21 = %arg0, %arg22 = %arg0) blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) dynamic_shared_memory_size %arg1 module(@outer) function(@inner) workgroup(%arg23 : memref<4xf32, 3>) private(%arg24 : memref<f32>) {
// CHECK: gpu.terminator
// CHECK: gpu.launch blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) {
// CHECK: gpu.terminator
// CHECK: %2 = gpu.launch_func async [%0, %1] @kernels::@scale blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  args(%arg2 : memref<4xf32>, %arg3 : f32)
// CHECK: gpu.launch_func <%arg4 : !llvm.ptr> @plain::@any clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32 dynamic_shared_memory_size %arg1
// CHECK: gpu.wait [%2]
// CHECK: gpu.set_default_device %arg1
// CHECK: gpu.host_register %arg3 : memref<*xf32>
// CHECK: %memref = gpu.alloc  host_shared (%arg0) : memref<?xf32>
// CHECK: %memref_0, %asyncToken = gpu.alloc async ()[%arg0] : memref<4xf32, strided<[1], offset: ?>>
// CHECK: %0 = gpu.memset async [%asyncToken] %memref, %arg2 : memref<?xf32>, f32
// CHECK: gpu.memcpy [%0] %memref_0, %memref : memref<4xf32, strided<[1], offset: ?>>, memref<?xf32>
// CHECK: gpu.dealloc  %memref : memref<?xf32>
// CHECK: %dnTensor, %asyncToken = gpu.create_dn_tensor async %arg2, %arg0, %arg0 : index, index into memref<?xf64>
// CHECK: %spmat = gpu.create_csr  %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK: %spmat_0 = gpu.create_coo_aos  %arg0, %arg0, %arg0, %arg1, %arg2 : memref<?xindex>, memref<?xf64>
// CHECK: %spmat_1 = gpu.create_bsr  %arg0, %arg0, %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK: %spMat = gpu.create_2to4_spmat { PRUNE_AND_CHECK} %arg0, %arg0, %arg2 : memref<?xf64>
// CHECK: %bufferSz = gpu.spmv_buffer_size  %spmat{ TRANSPOSE}, %dnTensor, %dnTensor into f64
// CHECK: gpu.spmv [%asyncToken] %spmat, %dnTensor, %dnTensor, %arg2 : memref<?xf64> into f64
// CHECK: %bufferSzs:2, %asyncToken_2 = gpu.spmm_buffer_size async %spmat, %dnTensor{ TRANSPOSE}, %dnTensor : index, index into f64
// CHECK: gpu.spmm  %spmat, %dnTensor, %dnTensor, %arg2, %arg2 : memref<?xf64>, memref<?xf64> into f64
// CHECK: %bufferSz_3 = gpu.sddmm_buffer_size  %dnTensor, %dnTensor, %spmat into f64
// CHECK: gpu.sddmm  %dnTensor, %dnTensor{ CONJUGATE_TRANSPOSE}, %spmat, %arg2 : memref<?xf64> into f64
// CHECK: %desc = gpu.spgemm_create_descr
// CHECK: %bufferSzNew = gpu.spgemm_work_estimation_or_compute { COMPUTE} %spmat, %spmat_0, %spmat_1, %desc, %arg0, %arg2 : f64 into memref<?xf64>
// CHECK: gpu.spgemm_copy  %spmat, %spmat_0, %spmat_1, %desc : f64
// CHECK: %rows, %cols, %nnz = gpu.spmat_get_size  %spmat_1
// CHECK: gpu.set_csr_pointers  %spmat_1, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK: gpu.spgemm_destroy_descr  %desc
// CHECK: gpu.destroy_sp_mat  %spmat
// CHECK: gpu.destroy_dn_tensor  %dnTensor
// CHECK: func.func private @mappings() attributes {a = [#gpu.block<y>, #gpu.lane<linear_dim_9>, #gpu.mask<18446744073709551615>, #gpu.memory_space<private>], b = #gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0 * 2), bound = (d0) -> (d0)>}

// The name of a gpu.func, and the count of its workgroup's buffers, are no properties.
// GENERIC: "gpu.func"() <{arg_attrs = [{my.noalias}, {}], function_type = (memref<4xf32>, f32) -> (), known_block_size = array<i32: 4, 1, 1>, workgroup_attrib_attrs = [{my.align = 16 : i64}, {}]}>
// GENERIC: "gpu.thread_id"() <{dimension = #gpu<dim x>}>
// GENERIC: }) {gpu.kernel, sym_name = "scale", workgroup_attributions = 2 : i64}
// GENERIC: <{cluster_size = 4 : i32, cluster_stride = 1 : i32, op = #gpu<all_reduce_op add>}>
// GENERIC: offloadingHandler = #gpu.select_object, sym_name = "plain"
// GENERIC: <{function = @inner, module = @outer, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1>}>
// GENERIC: }) {note, workgroup_attributions = 1 : i64}
