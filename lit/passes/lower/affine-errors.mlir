// RUN: not pith-opt %s --split-input-file --lower-affine 2>&1 | FileCheck %s

func.func @negative_divisor(%x: index) -> index {
  // CHECK: :[[@LINE+1]]:8: error: failed to legalize operation 'affine.apply'
  %0 = affine.apply affine_map<(d0) -> (d0 mod -2)>(%x)
  return %0 : index
}

// -----

func.func @assign(%x: f32) -> f32 {
  // CHECK: :[[@LINE+1]]:8: error: failed to legalize operation 'affine.parallel'
  %0 = affine.parallel (%i) = (0) to (4) reduce ("assign") -> f32 {
    affine.yield %x : f32
  }
  return %0 : f32
}

// -----

func.func @signed(%x: si32) -> si32 {
  // CHECK: :[[@LINE+1]]:8: error: failed to legalize operation 'affine.parallel'
  %0 = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> si32 {
    affine.yield %x : si32
  }
  return %0 : si32
}
