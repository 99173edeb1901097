// Collectives and transfers.
// Each valid op comes first, and the copies after it break one constraint each.
// RUN: pith-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @all_gather(%a: tensor<3x2xf32>) {
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{all_gather_dim 2 is out of range for 'tensor<3x2xf32>'}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 2, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{gathers dimension 1 of 'tensor<3x2xf32>', so its size must be positive and divide that of 'tensor<3x5xf32>'}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3x?xf32>' are incompatible}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x0xf32>) {
  // expected-error @below {{gathers dimension 1 of 'tensor<3x0xf32>', so its size must be positive and divide that of 'tensor<3x4xf32>'}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x0xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{has use_global_device_ids, so its channel id must not be negative, but is -1}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = -1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{replica id 2 is in replica_groups more than once}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, 2]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{replica id 3 is missing from replica_groups}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, 4]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{replica id -1 is negative}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{replica_groups must be a matrix, but is a 'tensor<1xi64>'}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<0> : tensor<1xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{has use_global_device_ids, so replica_groups must not be empty}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<> : tensor<0x0xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<3x2xf32>) {
  // expected-error @below {{requires one result for each operand, but has 1 operands and 2 results}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3x2xf32>) -> (tensor<3x4xf32>, tensor<3x4xf32>)
  return
}

// -----

func.func @all_gather(%a: tensor<2xf32>) {
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups =
      #stablehlo.replica_group_mesh_axes<mesh = @g, axes = [#stablehlo.axis_ref<name = "x">]>}
      : (tensor<2xf32>) -> tensor<4xf32>
  return
}
func.func private @g(tensor<2xf32>) -> tensor<3xf32>

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{replica_groups names the mesh @missing, which is not defined}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups =
      #stablehlo.replica_group_mesh_axes<mesh = @missing, axes = [#stablehlo.axis_ref<name = "x">]>}
      : (tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @all_reduce(%a: tensor<3xf32>, %b: tensor<4xbf16>) {
  "stablehlo.all_reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3xf32>, tensor<4xbf16>) -> (tensor<3xf32>, tensor<4xf32>)
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<4xbf16>) {
  // expected-error @below {{has use_global_device_ids, so its channel id must be positive, but is 0}}
  "stablehlo.all_reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 0, type = 1>, use_global_device_ids}
      : (tensor<3xf32>, tensor<4xbf16>) -> (tensor<3xf32>, tensor<4xf32>)
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<4xbf16>) {
  // expected-error @below {{inferred type(s) 'tensor<3xf32>', 'tensor<4xf32>' are incompatible}}
  "stablehlo.all_reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3xf32>, tensor<4xbf16>) -> (tensor<3xf32>, tensor<5xf32>)
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<4xi32>) {
  // expected-error @below {{Reduction-region must take elements of (tensor<3xf32>, tensor<4xi32>), or wider ones of the same kind, but}}
  "stablehlo.all_reduce"(%a, %b) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3xf32>, tensor<4xi32>) -> (tensor<3xf32>, tensor<4xf32>)
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<4xbf16>) {
  // expected-error @below {{Reduction-region must take the tensors that it returns, twice over, but has the type '(tensor<i32>}}
  "stablehlo.all_reduce"(%a, %b) ({
  ^bb0(%x0: tensor<i32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, -1]]> : tensor<2x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, use_global_device_ids}
      : (tensor<3xf32>, tensor<4xbf16>) -> (tensor<3xf32>, tensor<4xf32>)
  return
}

// -----

func.func @reduce_scatter(%a: tensor<3x4xf32>) {
  "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3x4xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<3x4xf32>) {
  // expected-error @below {{scatter_dimension 2 is out of range for 'tensor<3x4xf32>'}}
  "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension = 2, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3x4xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<3x4xf32>) {
  // expected-error @below {{scatters dimension 1 of 'tensor<3x4xf32>', so its size must be a positive multiple of that of}}
  "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3x4xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @f(%a: tensor<3x4xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3x?xf32>' are incompatible}}
  "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3x4xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%a: tensor<3x4xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3x?xf32>' are incompatible}}
  "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3x4xf32>) -> tensor<3x2xf16>
  return
}

// -----

func.func @f(%a: tensor<3x4xf32>) {
  // expected-error @below {{Reduction-region must take 2 parameters and produce 1 tensors, but has the type '(tensor<f32>, tensor<f32>}}
  "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {scatter_dimension = 1, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3x4xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @all_to_all(%a: tensor<6x2xf32>) {
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2,
      replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<6x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x2xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3x4xf32>' are incompatible}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2,
      replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<6x2xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<5x2xf32>) {
  // expected-error @below {{split dimension has size 5, which is not a multiple of split_count 2}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2,
      replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<5x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x2xf32>) {
  // expected-error @below {{has replica groups of size 2, but split_count is 3}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 3,
      replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<6x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x2xf32>) {
  // expected-error @below {{attribute 'split_count' failed to satisfy constraint: 64-bit signless integer attribute whose value is}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 0,
      replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<6x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x2xf32>) {
  // expected-error @below {{split_dimension 0 or concat_dimension 2 is out of range for 'tensor<6x2xf32>'}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 2, split_count = 2,
      replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<6x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x2xf32>) {
  // expected-error @below {{requires split_dimension, concat_dimension and split_count}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1,
      replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<6x2xf32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @collective_broadcast(%a: tensor<3xf32>) {
  "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{replica id -3 is negative}}
  "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[0, 1], [2, -3]]> : tensor<2x2xi64>}
      : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3xf32>' are incompatible}}
  "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @collective_broadcast(%a: tensor<3xf32>, %b: tensor<1xi32>) {
  "stablehlo.collective_broadcast"(%a, %b) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, has_dynamic_root}
      : (tensor<3xf32>, tensor<1xi32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<2xi32>) {
  // expected-error @below {{has a dynamic root, so its last operand must be a 'tensor<1xi32>'}}
  "stablehlo.collective_broadcast"(%a, %b) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, has_dynamic_root}
      : (tensor<3xf32>, tensor<2xi32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<1xi32>) {
  // expected-error @below {{requires one result for each data operand, but has 2 of those and 1 results}}
  "stablehlo.collective_broadcast"(%a, %b) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}
      : (tensor<3xf32>, tensor<1xi32>) -> tensor<3xf32>
  return
}

// -----

func.func @collective_reduce(%a: tensor<3xf32>) {
  "stablehlo.collective_reduce"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3xf32>' are incompatible}}
  "stablehlo.collective_reduce"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>} : (tensor<3xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{Reduction-region must take 2 parameters and produce 1 tensors, but has the type '(tensor<f32>, tensor<f32>}}
  "stablehlo.collective_reduce"(%a) ({
  ^bb0(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<f32>):
    stablehlo.return %x1 : tensor<f32>
  }) {replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @collective_permute(%a: tensor<3xf32>) {
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [1, 2]]> : tensor<2x2xi64>}
      : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{has a source more than once in [0, 0]}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [0, 2]]> : tensor<2x2xi64>}
      : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{has a target more than once in [1, 1]}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>}
      : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{replica id -2 is negative}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [1, -2]]> : tensor<2x2xi64>}
      : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{source_target_pairs must have the shape Nx2, but is a 'tensor<2xi64>'}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<0> : tensor<2xi64>}
      : (tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) 'tensor<3xf32>' are incompatible}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [1, 2]]> : tensor<2x2xi64>}
      : (tensor<3xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @send(%a: tensor<3xf32>, %b: !stablehlo.token) {
  "stablehlo.send"(%a, %b) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>}
      : (tensor<3xf32>, !stablehlo.token) -> !stablehlo.token
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: !stablehlo.token) {
  // expected-error @below {{has is_host_transfer = true, so its channel type must be 2 (DEVICE_TO_HOST), but is 1}}
  "stablehlo.send"(%a, %b) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = true}
      : (tensor<3xf32>, !stablehlo.token) -> !stablehlo.token
  return
}

// -----

func.func @recv(%a: !stablehlo.token) {
  "stablehlo.recv"(%a) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>}
      : (!stablehlo.token) -> (tensor<3xf32>, !stablehlo.token)
  return
}

// -----

func.func @f(%a: !stablehlo.token) {
  // expected-error @below {{has is_host_transfer = false, so its channel type must be 1 (DEVICE_TO_DEVICE), but is 3}}
  "stablehlo.recv"(%a) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>}
      : (!stablehlo.token) -> (tensor<3xf32>, !stablehlo.token)
  return
}

// -----

func.func @f(%a: !stablehlo.token) {
  // expected-error @below {{requires results that are tensors of a known size and then a token, but has ('tensor<3xf32>')}}
  "stablehlo.recv"(%a) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>}
      : (!stablehlo.token) -> (tensor<3xf32>)
  return
}

// -----

func.func @infeed(%a: !stablehlo.token) {
  "stablehlo.infeed"(%a) {layout = [[0]]} : (!stablehlo.token) -> (tensor<3xf32>, !stablehlo.token)
  return
}

// -----

func.func @f(%a: !stablehlo.token) {
  // expected-error @below {{has 2 layouts for 1 tensors}}
  "stablehlo.infeed"(%a) {layout = [[0], [0]]}
      : (!stablehlo.token) -> (tensor<3xf32>, !stablehlo.token)
  return
}

// -----

func.func @f(%a: !stablehlo.token) {
  // expected-error @below {{attribute 'layout' failed to satisfy constraint: array of array of arbitrary integer attribute}}
  "stablehlo.infeed"(%a) {layout = [0]} : (!stablehlo.token) -> (tensor<3xf32>, !stablehlo.token)
  return
}

// -----

func.func @f(%a: !stablehlo.token) {
  // expected-error @below {{requires results that are tensors of a known size and then a token, but has ('tuple<>', '!stablehlo.token')}}
  "stablehlo.infeed"(%a) {layout = [[0]]} : (!stablehlo.token) -> (tuple<>, !stablehlo.token)
  return
}

// -----

func.func @async_start(%a: tensor<3xf32>) {
  "stablehlo.async_start"(%a) ({
  ^bb0(%x0: tensor<3xf32>):
    %s = stablehlo.slice %x0 [0:2] : (tensor<3xf32>) -> tensor<2xf32>
    stablehlo.return %s : tensor<2xf32>
  }) : (tensor<3xf32>) -> !stablehlo.future<tensor<2xf32>>
  return
}

// -----

func.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{body must take ('tensor<4xf32>'), but takes ('tensor<3xf32>')}}
  "stablehlo.async_start"(%a) ({
  ^bb0(%x0: tensor<3xf32>):
    %s = stablehlo.slice %x0 [0:2] : (tensor<3xf32>) -> tensor<2xf32>
    stablehlo.return %s : tensor<2xf32>
  }) : (tensor<4xf32>) -> !stablehlo.future<tensor<2xf32>>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{inferred type(s) '!stablehlo.future<tensor<2xf32>>' are incompatible}}
  "stablehlo.async_start"(%a) ({
  ^bb0(%x0: tensor<3xf32>):
    %s = stablehlo.slice %x0 [0:2] : (tensor<3xf32>) -> tensor<2xf32>
    stablehlo.return %s : tensor<2xf32>
  }) : (tensor<3xf32>) -> !stablehlo.future<tensor<3xf32>>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @below {{body must be one collective or slice and a return, but is (stablehlo.iota, stablehlo.return)}}
  "stablehlo.async_start"(%a) ({
  ^bb0(%x0: tensor<3xf32>):
    %s = stablehlo.iota dim = 0 : tensor<2xf32>
    stablehlo.return %s : tensor<2xf32>
  }) : (tensor<3xf32>) -> !stablehlo.future<tensor<2xf32>>
  return
}

// -----

func.func @async_done(%a: !stablehlo.future<tensor<2xf32>>) {
  "stablehlo.async_done"(%a) : (!stablehlo.future<tensor<2xf32>>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%a: !stablehlo.future<tensor<2xf32>>) {
  // expected-error @below {{inferred type(s) 'tensor<2xf32>' are incompatible}}
  "stablehlo.async_done"(%a) : (!stablehlo.future<tensor<2xf32>>) -> tensor<3xf32>
  return
}
