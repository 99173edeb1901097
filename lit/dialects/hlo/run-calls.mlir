// RUN: pith-run --split-input-file --verify-diagnostics %s

// StableHLO's collectives and custom calls, and sharding, with a single process.

// Collectives
func.func @main() {
  %0 = "stablehlo.replica_id"() : () -> tensor<ui32>
  %c0 = stablehlo.constant dense<0> : tensor<ui32>
  stablehlo.custom_call @check.expect_eq(%0, %c0) : (tensor<ui32>, tensor<ui32>) -> ()
  %1 = "stablehlo.partition_id"() : () -> tensor<ui32>
  stablehlo.custom_call @check.expect_eq(%1, %c0) : (tensor<ui32>, tensor<ui32>) -> ()
  %c1 = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %2 = "stablehlo.all_gather"(%c1) {all_gather_dim = 0, replica_groups = dense<0> : tensor<1x1xi64>}
    : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%2, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %3 = "stablehlo.all_reduce"(%c1) ({
  ^bb0(%x: tensor<i64>, %y: tensor<i64>):
    %r = stablehlo.add %x, %y : tensor<i64>
    stablehlo.return %r : tensor<i64>
  }) {replica_groups = dense<0> : tensor<1x1xi64>} : (tensor<2xi32>) -> tensor<2xi64>
  %c2 = stablehlo.constant dense<[1, 2]> : tensor<2xi64>
  stablehlo.custom_call @check.expect_eq(%3, %c2) : (tensor<2xi64>, tensor<2xi64>) -> ()
  %4 = "stablehlo.reduce_scatter"(%c1) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %r = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %r : tensor<i32>
  }) {scatter_dimension = 0, replica_groups = dense<0> : tensor<1x1xi64>}
    : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%4, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %5 = "stablehlo.all_to_all"(%c1) {split_dimension = 0, concat_dimension = 0, split_count = 1,
    replica_groups = dense<0> : tensor<1x1xi64>} : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%5, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %6 = "stablehlo.collective_broadcast"(%c1) {replica_groups = dense<0> : tensor<1x1xi64>}
    : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%6, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %7 = "stablehlo.cross-replica-sum"(%c1) {replica_groups = dense<0> : tensor<1x1xi64>}
    : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%7, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %8 = "stablehlo.collective_permute"(%c1) {source_target_pairs = dense<0> : tensor<1x2xi64>}
    : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%8, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %9 = "stablehlo.collective_permute"(%c1) {source_target_pairs = dense<> : tensor<0x2xi64>}
    : (tensor<2xi32>) -> tensor<2xi32>
  %c3 = stablehlo.constant dense<0> : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%9, %c3) : (tensor<2xi32>, tensor<2xi32>) -> ()
  %10 = stablehlo.custom_call @Sharding(%c1) : (tensor<2xi32>) -> tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%10, %c1) : (tensor<2xi32>, tensor<2xi32>) -> ()
  // expected-error @+1 {{it needs more than one process}}
  %11 = "stablehlo.collective_broadcast"(%c1) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}
    : (tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

// Other targets cannot be run.
func.func @main() {
  %c0 = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  // expected-error @+1 {{the target '@lapack_sgetrf' is unknown}}
  %0 = stablehlo.custom_call @lapack_sgetrf(%c0) : (tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

// A failed check shows the first difference.
func.func @main() {
  %x = stablehlo.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %good = stablehlo.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %bad = stablehlo.constant dense<[[1, 2], [5, 6]]> : tensor<2x2xi8>
  stablehlo.custom_call @check.expect_eq(%x, %good) : (tensor<2x2xi8>, tensor<2x2xi8>) -> ()
  // expected-error @+1 {{assertion failed: @check.expect_eq finds 3 : i8 at [1, 0], but expects 5 : i8}}
  stablehlo.custom_call @check.expect_eq(%x, %bad) : (tensor<2x2xi8>, tensor<2x2xi8>) -> ()
  return
}

// -----

// Three units in the last place are close, also across zero.
func.func @main() {
  %x = stablehlo.constant dense<[0x7E00, 0x8001, 0x7BFF]> : tensor<3xf16>
  %good = stablehlo.constant dense<[0xFE01, 0x0002, 0x7BFC]> : tensor<3xf16>
  %bad = stablehlo.constant dense<[0x7E00, 0x8001, 0x7C00]> : tensor<3xf16>
  stablehlo.custom_call @check.expect_close(%x, %good) : (tensor<3xf16>, tensor<3xf16>) -> ()
  // expected-error @+1 {{at [2]}}
  stablehlo.custom_call @check.expect_close(%x, %bad) : (tensor<3xf16>, tensor<3xf16>) -> ()
  return
}

// -----

// So is a difference of 0.001 for the last kind.
func.func @main() {
  %x = stablehlo.constant dense<(1.0, 2.0)> : tensor<complex<f32>>
  %good = stablehlo.constant dense<(1.0009, 2.0)> : tensor<complex<f32>>
  %bad = stablehlo.constant dense<(1.0, 2.002)> : tensor<complex<f32>>
  stablehlo.custom_call @check.expect_almost_eq(%x, %good) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  // expected-error @+1 {{finds (1.000000e+00,2.000000e+00) : complex<f32> at []}}
  stablehlo.custom_call @check.expect_almost_eq(%x, %bad) : (tensor<complex<f32>>, tensor<complex<f32>>) -> ()
  return
}

// -----

func.func @main() {
  %true = stablehlo.constant dense<true> : tensor<i1>
  %false = stablehlo.constant dense<false> : tensor<i1>
  %n = stablehlo.constant dense<3> : tensor<i32>
  stablehlo.custom_call @shape_assertion(%true) {error_message = "fine"} : (tensor<i1>) -> ()
  // expected-error @+1 {{assertion failed: {0} is odd; {0} is 3}}
  stablehlo.custom_call @shape_assertion(%false, %n) {error_message = "{0} is odd"}
    : (tensor<i1>, tensor<i32>) -> ()
  return
}

// -----

// Sharding changes no value.
sdy.mesh @mesh = <["a"=2]>
func.func @main() {
  %x = sdy.constant dense<[1, 2]> : tensor<2xi32>
  %0 = sdy.sharding_constraint %x <@mesh, [{"a"}]> : tensor<2xi32>
  %1 = sdy.reshard %0 <@mesh, [{}]> : tensor<2xi32>
  %2 = sdy.all_slice [{"a"}] %1 out_sharding=<@mesh, [{"a"}]> : tensor<2xi32>
  %3 = sdy.collective_permute %2 out_sharding=<@mesh, [{"a"}]> : tensor<2xi32>
  %4 = sdy.all_gather [{"a"}] %3 out_sharding=<@mesh, [{}]> : tensor<2xi32>
  %5 = sdy.propagation_barrier %4 allowed_direction=NONE : tensor<2xi32>
  sdy.sharding_group %5 group_id=0 : tensor<2xi32>
  %6 = sdy.named_computation<"same">(%5) (%y: tensor<2xi32>) {
    sdy.return %y : tensor<2xi32>
  } : (tensor<2xi32>) -> tensor<2xi32>
  %7 = sdy.data_flow_edge %6 : tensor<2xi32>
  stablehlo.custom_call @check.expect_eq(%7, %x) : (tensor<2xi32>, tensor<2xi32>) -> ()
  return
}
