// The bytecode that jaxlib 0.10.2 makes of this file reads as this file does. Inputs/serialize.py
// wrote it.

// RUN: pith-opt %s -o %t
// RUN: pith-opt %S/Inputs/bytecode.mlirbc | diff %t -
// RUN: pith-opt %s --emit-bytecode | pith-opt | diff %t -

!m = tensor<8x8xf32>

sdy.mesh @mesh = <["a"=4, "b"=2], device_ids=[7, 6, 5, 4, 3, 2, 1, 0]>

func.func @shardy(%x: !m {sdy.sharding = #sdy.sharding<@mesh, [{"a":(1)2, ?}p1, {}], replicated={"b"}>}) -> !m {
  %0 = stablehlo.dot %x, %x {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{"a"}, {}], unreduced={"b"}>]>,
    sdy.sharding_rule = #sdy.op_sharding_rule<([i, k], [k, j])->([i, j]) {i=8, j=8, k=8} reduction={k}>}
    : (!m, !m) -> !m
  %1 = sdy.all_reduce {"b"} %0 out_sharding=<@mesh, [{"a"}, {}]> : !m
  return %1 : !m
}

func.func @algorithm(%x: !m) -> !m {
  %0 = stablehlo.dot_general %x, %x, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT],
    algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32,
      lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1,
      allow_imprecise_accumulation = false> : (!m, !m) -> !m
  return %0 : !m
}

func.func @others(%x: !m, %token: !mhlo.token) -> (tensor<8x8xi1>, tensor<8x8xi1>, !m) {
  %0 = chlo.broadcast_compare %x, %x {comparison_direction = #chlo<comparison_direction GE>}
    : (!m, !m) -> tensor<8x8xi1>
  %1 = mhlo.compare NE, %x, %x, FLOAT : (!m, !m) -> tensor<8x8xi1>
  %2 = "mhlo.dot"(%x, %x) {precision_config = [#mhlo<precision HIGH>, #mhlo<precision HIGHEST>]}
    : (!m, !m) -> !m
  return %0, %1, %2 : tensor<8x8xi1>, tensor<8x8xi1>, !m
}
