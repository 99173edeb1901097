// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --match-full-lines

func.func @main() {
  vector.print str "printing\n" // CHECK-LABEL: printing
  %0 = arith.constant true
  vector.print %0 : i1 // CHECK-NEXT: 1
  %1 = arith.constant -3 : i4
  vector.print %1 : i4 // CHECK-NEXT: -3
  %2 = arith.constant -1 : index
  vector.print %2 : index // CHECK-NEXT: 18446744073709551615
  %3 = arith.constant -36893488147419103232 : i100
  vector.print %3 : i100 // CHECK-NEXT: -36893488147419103232
  %4 = arith.constant 0.1 : f16
  vector.print %4 : f16 // CHECK-NEXT: 0.0999756
  %5 = arith.constant 0xFFC00000 : f32
  vector.print %5 : f32 // CHECK-NEXT: -nan
  %6 = arith.constant 1.0e10 : f64
  vector.print %6 : f64 // CHECK-NEXT: 1e+10
  %7 = arith.constant 448.0 : f8E4M3FN
  vector.print %7 : f8E4M3FN // CHECK-NEXT: 448
  %8 = arith.constant dense<1.5> : vector<f32>
  vector.print %8 : vector<f32> // CHECK-NEXT: ( 1.5 )
  %bytes = arith.constant dense<250> : vector<2xi8>
  %9 = builtin.unrealized_conversion_cast %bytes : vector<2xi8> to vector<2xui8>
  vector.print %9 : vector<2xui8> // CHECK-NEXT: ( 250, 250 )
  %10 = arith.constant dense<true> : vector<2x1x2xi1>
  vector.print %10 : vector<2x1x2xi1> // CHECK-NEXT: ( ( ( 1, 1 ) ), ( ( 1, 1 ) ) )
  // CHECK-NEXT: ( 1, -3 )
  vector.print punctuation <open>
  vector.print %0 : i1 punctuation <comma>
  vector.print %1 : i4 punctuation <no_punctuation>
  vector.print punctuation <close>
  vector.print
  return
}

// -----

func.func @main() {
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %minus = arith.constant -1 : index
  %seven = arith.constant 7 : i32
  %one = arith.constant dense<5> : vector<i32>
  %pair = arith.constant dense<[8, 9]> : vector<2xi32>
  %row = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %column = arith.constant dense<[[8], [9]]> : vector<2x1xi32>
  vector.print str "making\n" // CHECK-LABEL: making
  %0 = vector.vscale
  vector.print %0 : index // CHECK-NEXT: 1
  %1 = vector.step : vector<[3]xindex>
  vector.print %1 : vector<[3]xindex> // CHECK-NEXT: ( 0, 1, 2 )
  %2 = vector.broadcast %seven : i32 to vector<2xi32>
  vector.print %2 : vector<2xi32> // CHECK-NEXT: ( 7, 7 )
  %3 = vector.broadcast %seven : i32 to vector<i32>
  vector.print %3 : vector<i32> // CHECK-NEXT: ( 7 )
  %4 = vector.broadcast %column : vector<2x1xi32> to vector<1x2x2xi32>
  vector.print %4 : vector<1x2x2xi32> // CHECK-NEXT: ( ( ( 8, 8 ), ( 9, 9 ) ) )
  %5 = vector.constant_mask [1, 2] : vector<2x3xi1>
  vector.print %5 : vector<2x3xi1> // CHECK-NEXT: ( ( 1, 1, 0 ), ( 0, 0, 0 ) )
  %6 = vector.constant_mask [1] : vector<i1>
  vector.print %6 : vector<i1> // CHECK-NEXT: ( 1 )
  %7 = vector.create_mask %c9, %c1 : vector<2x2xi1>
  vector.print %7 : vector<2x2xi1> // CHECK-NEXT: ( ( 1, 0 ), ( 1, 0 ) )
  %8 = vector.create_mask %minus : vector<2xi1>
  vector.print %8 : vector<2xi1> // CHECK-NEXT: ( 0, 0 )
  %9 = vector.create_mask %c9 : vector<i1>
  vector.print %9 : vector<i1> // CHECK-NEXT: ( 1 )
  %items:2 = vector.to_elements %column : vector<2x1xi32>
  %10 = vector.from_elements %items#1, %seven, %items#0 : vector<1x3xi32>
  vector.print %10 : vector<1x3xi32> // CHECK-NEXT: ( ( 9, 7, 8 ) )

  vector.print str "reshaping\n" // CHECK-LABEL: reshaping
  %turned = vector.transpose %grid, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  vector.print %turned : vector<3x2xi32> // CHECK-NEXT: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %11 = vector.shape_cast %turned : vector<3x2xi32> to vector<6xi32>
  vector.print %11 : vector<6xi32> // CHECK-NEXT: ( 1, 4, 2, 5, 3, 6 )
  %12 = vector.shuffle %row, %pair [5, 0, 3] : vector<4xi32>, vector<2xi32>
  vector.print %12 : vector<3xi32> // CHECK-NEXT: ( 9, 1, 4 )
  %13 = vector.shuffle %one, %one [1, 0] : vector<i32>, vector<i32>
  vector.print %13 : vector<2xi32> // CHECK-NEXT: ( 5, 5 )
  %14 = vector.shuffle %grid, %grid [3] : vector<2x3xi32>, vector<2x3xi32>
  vector.print %14 : vector<1x3xi32> // CHECK-NEXT: ( ( 4, 5, 6 ) )
  %parts:2 = vector.deinterleave %turned : vector<3x2xi32> -> vector<3x1xi32>
  vector.print %parts#1 : vector<3x1xi32> // CHECK-NEXT: ( ( 4 ), ( 5 ), ( 6 ) )
  %15 = vector.interleave %parts#1, %parts#0 : vector<3x1xi32> -> vector<3x2xi32>
  vector.print %15 : vector<3x2xi32> // CHECK-NEXT: ( ( 4, 1 ), ( 5, 2 ), ( 6, 3 ) )
  %16 = vector.interleave %one, %one : vector<i32> -> vector<2xi32>
  vector.print %16 : vector<2xi32> // CHECK-NEXT: ( 5, 5 )
  %17 = vector.bitcast %pair : vector<2xi32> to vector<4xi16>
  vector.print %17 : vector<4xi16> // CHECK-NEXT: ( 8, 0, 9, 0 )
  %18 = vector.bitcast %pair : vector<2xi32> to vector<1xi64>
  vector.print %18 : vector<1xi64> // CHECK-NEXT: ( 38654705672 )
  %flags = arith.constant dense<[true, false, true, true, false, false, false, true]> : vector<8xi1>
  %19 = vector.bitcast %flags : vector<8xi1> to vector<2xi4>
  vector.print %19 : vector<2xi4> // CHECK-NEXT: ( -3, -8 )
  %float = arith.constant dense<1.0> : vector<f32>
  %20 = vector.bitcast %float : vector<f32> to vector<i32>
  vector.print %20 : vector<i32> // CHECK-NEXT: ( 1065353216 )

  vector.print str "parts\n" // CHECK-LABEL: parts
  %21 = vector.extract %grid[1, 2] : i32 from vector<2x3xi32>
  vector.print %21 : i32 // CHECK-NEXT: 6
  %22 = vector.extract %grid[%c1] : vector<3xi32> from vector<2x3xi32>
  vector.print %22 : vector<3xi32> // CHECK-NEXT: ( 4, 5, 6 )
  %23 = vector.extract %one[] : i32 from vector<i32>
  vector.print %23 : i32 // CHECK-NEXT: 5
  %24 = vector.insert %seven, %grid[0, %c1] : i32 into vector<2x3xi32>
  vector.print %24 : vector<2x3xi32> // CHECK-NEXT: ( ( 1, 7, 3 ), ( 4, 5, 6 ) )
  %25 = vector.insert %pair, %turned[1] : vector<2xi32> into vector<3x2xi32>
  vector.print %25 : vector<3x2xi32> // CHECK-NEXT: ( ( 1, 4 ), ( 8, 9 ), ( 3, 6 ) )
  %26 = vector.insert %seven, %one[] : i32 into vector<i32>
  vector.print %26 : vector<i32> // CHECK-NEXT: ( 7 )
  %27 = vector.extract_strided_slice %grid {offsets = [1], sizes = [1], strides = [1]}
    : vector<2x3xi32> to vector<1x3xi32>
  vector.print %27 : vector<1x3xi32> // CHECK-NEXT: ( ( 4, 5, 6 ) )
  %28 = vector.insert_strided_slice %pair, %grid {offsets = [1, 1], strides = [1]}
    : vector<2xi32> into vector<2x3xi32>
  vector.print %28 : vector<2x3xi32> // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 8, 9 ) )
  %ones = arith.constant dense<1> : vector<[4]xi32>
  %long = vector.scalable.insert %pair, %ones[2] : vector<2xi32> into vector<[4]xi32>
  vector.print %long : vector<[4]xi32> // CHECK-NEXT: ( 1, 1, 8, 9 )
  %29 = vector.scalable.extract %long[2] : vector<2xi32> from vector<[4]xi32>
  vector.print %29 : vector<2xi32> // CHECK-NEXT: ( 8, 9 )
  vector.print %grid : vector<2x3xi32> // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 5, 6 ) )
  return
}

// -----

func.func @main() {
  %minus = arith.constant -1 : index
  %pair = arith.constant dense<[8, 9]> : vector<2xi8>
  %seven = arith.constant 7 : i8
  vector.print str "poison positions\n" // CHECK-LABEL: poison positions
  %0 = vector.extract %pair[-1] : i8 from vector<2xi8>
  vector.print %0 : i8 // CHECK-NEXT: poison
  %1 = vector.extract %pair[%minus] : i8 from vector<2xi8>
  vector.print %1 : i8 // CHECK-NEXT: poison
  %2 = vector.insert %seven, %pair[-1] : i8 into vector<2xi8>
  vector.print %2 : vector<2xi8> // CHECK-NEXT: ( poison, poison )
  %3 = vector.shuffle %pair, %pair [1, 0, -1, 0] : vector<2xi8>, vector<2xi8>
  vector.print %3 : vector<4xi8> // CHECK-NEXT: ( 9, 8, poison, 8 )
  %4 = vector.bitcast %3 : vector<4xi8> to vector<2xi16>
  vector.print %4 : vector<2xi16> // CHECK-NEXT: ( 2057, poison )
  %mask = arith.constant dense<[true, true, false, true]> : vector<4xi1>
  %5 = vector.mask %mask { vector.reduction <add>, %3 : vector<4xi8> into i8 } : vector<4xi1> -> i8
  vector.print %5 : i8 // CHECK-NEXT: 25
  %6 = vector.reduction <add>, %3 : vector<4xi8> into i8
  vector.print %6 : i8 // CHECK-NEXT: poison
  %floats = arith.constant dense<[1.0, 0x7FC00000]> : vector<2xf32>
  %7 = vector.reduction <maxnumf>, %floats fastmath<nnan> : vector<2xf32> into f32
  vector.print %7 : f32 // CHECK-NEXT: poison
  %8 = vector.reduction <maxnumf>, %floats fastmath<ninf> : vector<2xf32> into f32
  vector.print %8 : f32 // CHECK-NEXT: 1
  %c2 = arith.constant 2 : index
  // expected-error @+1 {{out of bounds}}
  %past = vector.extract %pair[%c2] : i8 from vector<2xi8>
  return
}

// -----

func.func @main() {
  %ints = arith.constant dense<[6, -3, 5, 7]> : vector<4xi8>
  %floats = arith.constant dense<[1.5, 0x7FC00000, -2.0, 4.0]> : vector<4xf32>
  %ten = arith.constant 10 : i8
  %half = arith.constant 0.5 : f32
  %most = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %nothing = arith.constant dense<false> : vector<4xi1>
  vector.print str "reductions\n" // CHECK-LABEL: reductions
  %0 = vector.reduction <add>, %ints, %ten : vector<4xi8> into i8
  vector.print %0 : i8 // CHECK-NEXT: 25
  %1 = vector.reduction <mul>, %ints : vector<4xi8> into i8
  vector.print %1 : i8 // CHECK-NEXT: -118
  %2 = vector.reduction <minsi>, %ints : vector<4xi8> into i8
  vector.print %2 : i8 // CHECK-NEXT: -3
  %3 = vector.reduction <minui>, %ints : vector<4xi8> into i8
  vector.print %3 : i8 // CHECK-NEXT: 5
  %4 = vector.reduction <maxsi>, %ints, %ten : vector<4xi8> into i8
  vector.print %4 : i8 // CHECK-NEXT: 10
  %5 = vector.reduction <maxui>, %ints : vector<4xi8> into i8
  vector.print %5 : i8 // CHECK-NEXT: -3
  %6 = vector.reduction <and>, %ints : vector<4xi8> into i8
  vector.print %6 : i8 // CHECK-NEXT: 4
  %7 = vector.reduction <or>, %ints : vector<4xi8> into i8
  vector.print %7 : i8 // CHECK-NEXT: -1
  %8 = vector.reduction <xor>, %ints : vector<4xi8> into i8
  vector.print %8 : i8 // CHECK-NEXT: -7
  %9 = vector.reduction <add>, %most : vector<4xi1> into i1
  vector.print %9 : i1 // CHECK-NEXT: 1
  %10 = vector.reduction <minnumf>, %floats : vector<4xf32> into f32
  vector.print %10 : f32 // CHECK-NEXT: -2
  %11 = vector.reduction <maxnumf>, %floats : vector<4xf32> into f32
  vector.print %11 : f32 // CHECK-NEXT: 4
  %12 = vector.reduction <minimumf>, %floats : vector<4xf32> into f32
  vector.print %12 : f32 // CHECK-NEXT: nan
  %13 = vector.reduction <maximumf>, %floats : vector<4xf32> into f32
  vector.print %13 : f32 // CHECK-NEXT: nan
  %14 = vector.mask %most { vector.reduction <add>, %floats, %half : vector<4xf32> into f32 }
    : vector<4xi1> -> f32
  vector.print %14 : f32 // CHECK-NEXT: 4
  %15 = vector.mask %most { vector.reduction <mul>, %floats : vector<4xf32> into f32 }
    : vector<4xi1> -> f32
  vector.print %15 : f32 // CHECK-NEXT: -12
  %16 = vector.mask %most { vector.reduction <maximumf>, %floats : vector<4xf32> into f32 }
    : vector<4xi1> -> f32
  vector.print %16 : f32 // CHECK-NEXT: 4
  %17 = vector.mask %most { vector.reduction <minnumf>, %floats : vector<4xf32> into f32 }
    : vector<4xi1> -> f32
  vector.print %17 : f32 // CHECK-NEXT: -2
  %18 = vector.mask %most { vector.reduction <minsi>, %ints : vector<4xi8> into i8 }
    : vector<4xi1> -> i8
  vector.print %18 : i8 // CHECK-NEXT: 5
  %19 = vector.mask %nothing { vector.reduction <maxsi>, %ints : vector<4xi8> into i8 }
    : vector<4xi1> -> i8
  vector.print %19 : i8 // CHECK-NEXT: -128
  %20 = vector.mask %nothing { vector.reduction <and>, %ints : vector<4xi8> into i8 }
    : vector<4xi1> -> i8
  vector.print %20 : i8 // CHECK-NEXT: -1

  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %pair = arith.constant dense<[10, 20]> : vector<2xi8>
  %corner = vector.constant_mask [1, 2] : vector<2x3xi1>
  vector.print str "several dimensions\n" // CHECK-LABEL: several dimensions
  %21 = vector.multi_reduction <add>, %grid, %pair [1] : vector<2x3xi8> to vector<2xi8>
  vector.print %21 : vector<2xi8> // CHECK-NEXT: ( 16, 35 )
  %22 = vector.multi_reduction <xor>, %grid, %ten [0, 1] : vector<2x3xi8> to i8
  vector.print %22 : i8 // CHECK-NEXT: 13
  %23 = vector.mask %corner {
    vector.multi_reduction <mul>, %grid, %pair [1] : vector<2x3xi8> to vector<2xi8>
  } : vector<2x3xi1> -> vector<2xi8>
  vector.print %23 : vector<2xi8> // CHECK-NEXT: ( 20, 20 )
  %with:2 = vector.scan <add>, %grid, %pair {inclusive = true, reduction_dim = 1}
    : vector<2x3xi8>, vector<2xi8>
  vector.print %with#0 : vector<2x3xi8> // CHECK-NEXT: ( ( 1, 3, 6 ), ( 4, 9, 15 ) )
  vector.print %with#1 : vector<2xi8> // CHECK-NEXT: ( 6, 15 )
  %before:2 = vector.scan <add>, %grid, %pair {inclusive = false, reduction_dim = 1}
    : vector<2x3xi8>, vector<2xi8>
  vector.print %before#0 : vector<2x3xi8> // CHECK-NEXT: ( ( 10, 11, 13 ), ( 20, 24, 29 ) )
  vector.print %before#1 : vector<2xi8> // CHECK-NEXT: ( 13, 29 )
  return
}

// -----

#left = affine_map<(i, j, k) -> (i, k)>
#right = affine_map<(i, j, k) -> (j, k)>
#turned = affine_map<(i, j, k) -> (j, i)>
#sum = {indexing_maps = [#left, #right, #turned],
        iterator_types = ["parallel", "parallel", "reduction"]}
#most = {indexing_maps = [#left, #right, #turned], kind = #vector.kind<maxsi>,
         iterator_types = ["parallel", "parallel", "reduction"]}
#dot = {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
        iterator_types = ["reduction"]}

func.func @main() {
  %a = arith.constant dense<[[1, 2], [3, -4]]> : vector<2x2xi8>
  %b = arith.constant dense<[[100, 10], [1, 1]]> : vector<2x2xi8>
  %acc = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %x = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %y = arith.constant dense<[3.0, 4.0]> : vector<2xf32>
  %half = arith.constant 0.5 : f32
  %halves = arith.constant dense<0.5> : vector<2x2xf32>
  %first = vector.constant_mask [2, 2, 1] : vector<2x2x2xi1>
  %top = vector.constant_mask [1, 2] : vector<2x2xi1>
  vector.print str "products\n" // CHECK-LABEL: products
  %0 = vector.contract #sum %a, %b, %acc : vector<2x2xi8>, vector<2x2xi8> into vector<2x2xi32>
  vector.print %0 : vector<2x2xi32> // CHECK-NEXT: ( ( 121, 262 ), ( 6, 3 ) )
  %1 = vector.contract #most %a, %b, %acc : vector<2x2xi8>, vector<2x2xi8> into vector<2x2xi32>
  vector.print %1 : vector<2x2xi32> // CHECK-NEXT: ( ( 100, 300 ), ( 3, 4 ) )
  %2 = vector.mask %first {
    vector.contract #sum %a, %b, %acc : vector<2x2xi8>, vector<2x2xi8> into vector<2x2xi32>
  } : vector<2x2x2xi1> -> vector<2x2xi32>
  vector.print %2 : vector<2x2xi32> // CHECK-NEXT: ( ( 101, 302 ), ( 4, 7 ) )
  %3 = vector.contract #dot %x, %y, %half : vector<2xf32>, vector<2xf32> into f32
  vector.print %3 : f32 // CHECK-NEXT: 11.5
  %4 = vector.contract #sum %halves, %halves, %halves
    : vector<2x2xf32>, vector<2x2xf32> into vector<2x2xf32>
  vector.print %4 : vector<2x2xf32> // CHECK-NEXT: ( ( 1, 1 ), ( 1, 1 ) )
  %5 = vector.fma %x, %y, %x : vector<2xf32>
  vector.print %5 : vector<2xf32> // CHECK-NEXT: ( 4, 10 )
  %6 = vector.outerproduct %x, %y : vector<2xf32>, vector<2xf32>
  vector.print %6 : vector<2x2xf32> // CHECK-NEXT: ( ( 3, 4 ), ( 6, 8 ) )
  %7 = vector.outerproduct %x, %half, %y : vector<2xf32>, f32
  vector.print %7 : vector<2xf32> // CHECK-NEXT: ( 3.5, 5 )
  %8 = vector.outerproduct %x, %y, %halves {kind = #vector.kind<mul>} : vector<2xf32>, vector<2xf32>
  vector.print %8 : vector<2x2xf32> // CHECK-NEXT: ( ( 1.5, 2 ), ( 3, 4 ) )
  %9 = vector.mask %top { vector.outerproduct %x, %y, %halves : vector<2xf32>, vector<2xf32> }
    : vector<2x2xi1> -> vector<2x2xf32>
  vector.print %9 : vector<2x2xf32> // CHECK-NEXT: ( ( 3.5, 4.5 ), ( 0.5, 0.5 ) )
  return
}

// -----

#turn = affine_map<(i, j) -> (j, i)>
#repeat = affine_map<(i, j) -> (i, 0)>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant -1 : i32
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %tile = arith.constant dense<[[10, 20], [30, 40]]> : vector<2x2xi32>
  %top = vector.constant_mask [1, 2] : vector<2x2xi1>
  %second = arith.constant dense<[false, true]> : vector<2xi1>
  vector.print str "transfers\n" // CHECK-LABEL: transfers
  %0 = vector.transfer_read %t[%c1, %c1], %pad {in_bounds = [true]} : tensor<2x3xi32>, vector<2xi32>
  vector.print %0 : vector<2xi32> // CHECK-NEXT: ( 5, 6 )
  %1 = vector.transfer_read %t[%c1, %c0], %pad : tensor<2x3xi32>, vector<i32>
  vector.print %1 : vector<i32> // CHECK-NEXT: ( 4 )
  %2 = vector.transfer_read %t[%c1, %c2], %pad : tensor<2x3xi32>, vector<2x2xi32>
  vector.print %2 : vector<2x2xi32> // CHECK-NEXT: ( ( 6, -1 ), ( -1, -1 ) )
  %3 = vector.transfer_read %t[%c0, %c1], %pad {permutation_map = #turn}
    : tensor<2x3xi32>, vector<3x2xi32>
  vector.print %3 : vector<3x2xi32> // CHECK-NEXT: ( ( 2, 5 ), ( 3, 6 ), ( -1, -1 ) )
  // The mask is in the order of the tensor, and has no dimension that is broadcast.
  %4 = vector.transfer_read %t[%c0, %c0], %pad, %top {permutation_map = #turn}
    : tensor<2x3xi32>, vector<2x2xi32>
  vector.print %4 : vector<2x2xi32> // CHECK-NEXT: ( ( 1, -1 ), ( 2, -1 ) )
  %5 = vector.transfer_read %t[%c0, %c2], %pad, %second
    {permutation_map = #repeat, in_bounds = [true, true]} : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %5 : vector<2x3xi32> // CHECK-NEXT: ( ( -1, -1, -1 ), ( 6, 6, 6 ) )
  %6 = vector.mask %top {
    vector.transfer_read %t[%c1, %c0], %pad {in_bounds = [true, true]}
      : tensor<2x3xi32>, vector<2x2xi32>
  } : vector<2x2xi1> -> vector<2x2xi32>
  vector.print %6 : vector<2x2xi32> // CHECK-NEXT: ( ( 4, 5 ), ( -1, -1 ) )
  %cut = vector.transfer_write %tile, %t[%c0, %c2] {permutation_map = #turn}
    : vector<2x2xi32>, tensor<2x3xi32>
  %7 = vector.transfer_read %cut[%c0, %c0], %pad : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %7 : vector<2x3xi32> // CHECK-NEXT: ( ( 1, 2, 10 ), ( 4, 5, 20 ) )
  %masked = vector.mask %top {
    vector.transfer_write %tile, %t[%c1, %c1] : vector<2x2xi32>, tensor<2x3xi32>
  } : vector<2x2xi1> -> tensor<2x3xi32>
  %8 = vector.transfer_read %masked[%c0, %c0], %pad : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %8 : vector<2x3xi32> // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 10, 20 ) )
  %whole = vector.transfer_write %tile, %t[%c0, %c0] : vector<2x2xi32>, tensor<2x3xi32>
  %9 = vector.transfer_read %whole[%c0, %c0], %pad : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %9 : vector<2x3xi32> // CHECK-NEXT: ( ( 10, 20, 3 ), ( 30, 40, 6 ) )
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %tile = arith.constant dense<[[10, 20], [30, 40]]> : vector<2x2xi32>
  %zeros = arith.constant dense<0> : vector<2x2xi32>
  %top = vector.constant_mask [1, 2] : vector<2x2xi1>
  vector.print str "pass through\n" // CHECK-LABEL: pass through
  %0 = vector.mask %top, %tile {
    vector.transfer_read %t[%c0, %c0], %pad {permutation_map = affine_map<(i, j) -> (j, i)>}
      : tensor<2x3xi32>, vector<2x2xi32>
  } : vector<2x2xi1> -> vector<2x2xi32>
  vector.print %0 : vector<2x2xi32> // CHECK-NEXT: ( ( 1, 20 ), ( 2, 40 ) )
  %1 = vector.mask %top, %zeros { vector.yield %tile : vector<2x2xi32> }
    : vector<2x2xi1> -> vector<2x2xi32>
  vector.print %1 : vector<2x2xi32> // CHECK-NEXT: ( ( 10, 20 ), ( 0, 0 ) )
  %places = arith.constant dense<[[5, 0], [99, 99]]> : vector<2x2xi8>
  %all = arith.constant dense<true> : vector<2x2xi1>
  %2 = vector.mask %top {
    vector.gather %t[%c0, %c0][%places], %all, %zeros
      : tensor<2x3xi32>, vector<2x2xi8>, vector<2x2xi1>, vector<2x2xi32> into vector<2x2xi32>
  } : vector<2x2xi1> -> vector<2x2xi32>
  vector.print %2 : vector<2x2xi32> // CHECK-NEXT: ( ( 6, 1 ), ( 0, 0 ) )
  %new = vector.scatter %t[%c0, %c0][%places], %top, %tile
    : tensor<2x3xi32>, vector<2x2xi8>, vector<2x2xi1>, vector<2x2xi32> -> tensor<2x3xi32>
  %3 = vector.transfer_read %new[%c0, %c0], %pad : tensor<2x3xi32>, vector<2x3xi32>
  vector.print %3 : vector<2x3xi32> // CHECK-NEXT: ( ( 20, 2, 3 ), ( 4, 5, 10 ) )
  // expected-error @+1 {{the index [0, 3] is out of bounds}}
  %past = vector.transfer_read %t[%c0, %c0], %pad {in_bounds = [true]} : tensor<2x3xi32>, vector<4xi32>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %grid = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : vector<2x4xi32>
  %row = arith.constant dense<[10, 20, 30]> : vector<3xi32>
  %ends = arith.constant dense<[true, false, true]> : vector<3xi1>
  %front = arith.constant dense<[true, true, false]> : vector<3xi1>
  %places = arith.constant dense<[1, 99, -2]> : vector<3xi16>
  %m = memref.alloc() : memref<2x4xi32>
  vector.store %grid, %m[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  vector.print str "loads\n" // CHECK-LABEL: loads
  %0 = vector.load %m[%c0, %c1] : memref<2x4xi32>, vector<2x2xi32>
  vector.print %0 : vector<2x2xi32> // CHECK-NEXT: ( ( 2, 3 ), ( 6, 7 ) )
  %1 = vector.load %m[%c1, %c1] : memref<2x4xi32>, vector<i32>
  vector.print %1 : vector<i32> // CHECK-NEXT: ( 6 )
  %2 = vector.load %m[%c0, %c2] : memref<2x4xi32>, vector<3xi32>
  vector.print %2 : vector<3xi32> // CHECK-NEXT: ( 3, 4, 5 )
  %3 = vector.maskedload %m[%c1, %c2], %front, %row
    : memref<2x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %3 : vector<3xi32> // CHECK-NEXT: ( 7, 8, 30 )
  %4 = vector.expandload %m[%c1, %c2], %ends, %row
    : memref<2x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %4 : vector<3xi32> // CHECK-NEXT: ( 7, 20, 8 )
  %5 = vector.gather %m[%c1, %c2][%places], %ends, %row
    : memref<2x4xi32>, vector<3xi16>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %5 : vector<3xi32> // CHECK-NEXT: ( 8, 20, 5 )

  vector.print str "stores\n" // CHECK-LABEL: stores
  vector.maskedstore %m[%c0, %c0], %ends, %row : memref<2x4xi32>, vector<3xi1>, vector<3xi32>
  vector.compressstore %m[%c1, %c2], %ends, %row : memref<2x4xi32>, vector<3xi1>, vector<3xi32>
  %6 = vector.load %m[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  vector.print %6 : vector<2x4xi32> // CHECK-NEXT: ( ( 10, 2, 30, 4 ), ( 5, 6, 10, 30 ) )
  vector.scatter %m[%c1, %c2][%places], %ends, %row
    : memref<2x4xi32>, vector<3xi16>, vector<3xi1>, vector<3xi32>
  vector.transfer_write %row, %m[%c0, %c2] : vector<3xi32>, memref<2x4xi32>
  %7 = vector.load %m[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
  vector.print %7 : vector<2x4xi32> // CHECK-NEXT: ( ( 10, 2, 10, 20 ), ( 30, 6, 10, 10 ) )
  // A vector does not change with the memory that it was loaded from.
  vector.print %0 : vector<2x2xi32> // CHECK-NEXT: ( ( 2, 3 ), ( 6, 7 ) )

  vector.print str "memrefs of vectors\n" // CHECK-LABEL: memrefs of vectors
  %cast = vector.type_cast %m : memref<2x4xi32> to memref<vector<2x4xi32>>
  memref.store %grid, %cast[] : memref<vector<2x4xi32>>
  %8 = vector.load %m[%c1, %c0] : memref<2x4xi32>, vector<4xi32>
  vector.print %8 : vector<4xi32> // CHECK-NEXT: ( 5, 6, 7, 8 )
  %rows = vector.type_cast %cast : memref<vector<2x4xi32>> to memref<2xvector<4xi32>>
  %pad = arith.constant dense<[-1, -2, -3, -4]> : vector<4xi32>
  %9 = vector.transfer_read %rows[%c1], %pad : memref<2xvector<4xi32>>, vector<2x4xi32>
  vector.print %9 : vector<2x4xi32> // CHECK-NEXT: ( ( 5, 6, 7, 8 ), ( -1, -2, -3, -4 ) )
  vector.transfer_write %grid, %rows[%c1] : vector<2x4xi32>, memref<2xvector<4xi32>>
  vector.store %pad, %rows[%c0] : memref<2xvector<4xi32>>, vector<4xi32>
  %10 = vector.load %rows[%c1] : memref<2xvector<4xi32>>, vector<4xi32>
  vector.print %10 : vector<4xi32> // CHECK-NEXT: ( 1, 2, 3, 4 )
  %11 = vector.load %m[%c0, %c0] : memref<2x4xi32>, vector<4xi32>
  vector.print %11 : vector<4xi32> // CHECK-NEXT: ( -1, -2, -3, -4 )
  return
}

// -----

func.func @main() {
  %c1 = arith.constant 1 : index
  %pair = arith.constant dense<[8, 9]> : vector<2xi32>
  %m = memref.alloc() : memref<3xi32>
  vector.store %pair, %m[%c1] : memref<3xi32>, vector<2xi32>
  vector.print str "past the end\n" // CHECK-LABEL: past the end
  %0 = vector.load %m[%c1] : memref<3xi32>, vector<3xi32>
  vector.print %0 : vector<3xi32> // CHECK-NEXT: ( 8, 9, poison )
  // expected-error @+1 {{the index [3] is out of bounds}}
  vector.store %0, %m[%c1] : memref<3xi32>, vector<3xi32>
  return
}

// -----

func.func @main() {
  %c1 = arith.constant 1 : index
  %pair = arith.constant dense<[8, 9]> : vector<2xi32>
  %all = arith.constant dense<true> : vector<2xi1>
  %m = memref.alloc() : memref<2xi32>
  // expected-error @+1 {{the index [2] is out of bounds}}
  vector.maskedstore %m[%c1], %all, %pair : memref<2xi32>, vector<2xi1>, vector<2xi32>
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %grid = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>
  %zeros = arith.constant dense<0> : vector<3xi8>
  %mask = vector.constant_mask [2] : vector<3xi1>
  %memory = memref.alloca() : memref<2x2xi8>
  vector.store %grid, %memory[%c0, %c0] : memref<2x2xi8>, vector<2x2xi8>
  vector.print str "past a row\n" // CHECK-LABEL: past a row
  %0 = vector.maskedload %memory[%c0, %c1], %mask, %zeros
      : memref<2x2xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  vector.print %0 : vector<3xi8> // CHECK-NEXT: ( 2, 3, 0 )
  %c2 = arith.constant 2 : index
  // expected-error @+1 {{out of bounds}}
  %1 = vector.extract %grid[-1, %c2] : i8 from vector<2x2xi8>
  return
}
