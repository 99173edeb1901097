// RUN: pith-opt %s | grep . > %t.custom
// RUN: grep -v '^ *//' %s | grep . | diff - %t.custom
// RUN: pith-opt %s --mlir-print-op-generic | pith-opt | grep . | diff - %t.custom
// RUN: pith-opt %s --mlir-print-op-generic | FileCheck %s
module {
  // CHECK: mesh = #sdy.mesh<["x"=4, "y"=2]>
  sdy.mesh @mesh = <["x"=4, "y"=2]>
  sdy.mesh @single = <[], device_ids=[3]>
  func.func @f(%arg0: tensor<8x8xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x":(1)2, ?}p1, {?}], replicated={"y"}, unreduced={"x":(2)2}>}) {
    %0 = sdy.sharding_constraint %arg0 <mesh<["z"=8]>, [{"z"}, {}]> : tensor<8x8xf32>
    %1 = sdy.reshard %0 <@mesh, [{"x", "y"}, {}]> : tensor<8x8xf32>
    sdy.sharding_group %1 group_id=2 : tensor<8x8xf32>
    %2 = sdy.all_reduce {"y"} %1 out_sharding=<@mesh, [{}, {}]> : tensor<8x8xf32>
    // CHECK: in_shardings = #sdy.sharding_per_value<[<@mesh, [{"x"}, {}]>]>, manual_axes = #sdy<manual_axes{"x"}>
    %3 = sdy.manual_computation(%2) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>] manual_axes={"x"} (%arg1: tensor<2x8xf32>) {
      sdy.return %arg1 : tensor<2x8xf32>
    } : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %4 = sdy.named_computation<"step">(%3) (%arg1: tensor<8x8xf32>) {
      sdy.return %arg1 : tensor<8x8xf32>
    } : (tensor<8x8xf32>) -> tensor<8x8xf32>
    sdy.manual_computation() in_shardings=[] out_shardings=[] manual_axes={} () {
      sdy.return
    } : () -> ()
    %5 = stablehlo.custom_call @sum(%4) {sdy.sharding_rule = #sdy.op_sharding_rule<([i, jk])->([i], []) {i=8, j=4, k=2} reduction={j, k} permutation={i}, custom>} : (tensor<8x8xf32>) -> tensor<8xf32>
    return
  }
  func.func @after_propagation(%arg0: tensor<8x8xf32>) {
    %0 = sdy.constant {t.note} dense<1> : tensor<i32>
    %1 = sdy.func_data_flow_edge %arg0 : tensor<8x8xf32>
    %2 = sdy.data_flow_edge %arg0 sharding=<@mesh, [{}, {}]> : tensor<8x8xf32>
    %3 = sdy.all_slice [{"x"}, {}] %1 out_sharding=<@mesh, [{"x"}, {}]> : tensor<8x8xf32>
    // CHECK: params = #sdy<all_to_all_param_list[{"x"}: 0->1]>
    %4 = sdy.all_to_all [{"x"}: 0->1] %3 out_sharding=<@mesh, [{}, {"x"}]> : tensor<8x8xf32>
    %5 = sdy.collective_permute %4 out_sharding=<@mesh, [{}, {"x"}]> : tensor<8x8xf32>
    // CHECK: gathering_axes = #sdy<list_of_axis_ref_lists[{}, {"x"}]>
    %6 = sdy.all_gather [{}, {"x"}] %5 out_sharding=<@mesh, [{}, {}]> : tensor<8x8xf32>
    %7 = sdy.reduce_scatter [{"y"}, {}] %6 out_sharding=<@mesh, [{"y"}, {}]> : tensor<8x8xf32>
    return
  }
}
