// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --match-full-lines

func.func @main() {
  vector.print str "integers\n" // CHECK-LABEL: integers
  %c100_i8 = arith.constant 100 : i8
  %0 = arith.addi %c100_i8, %c100_i8 : i8
  vector.print %0 : i8 // CHECK-NEXT: -56
  %m128_i8 = arith.constant -128 : i8
  %c7_i8 = arith.constant 7 : i8
  %1 = arith.subi %m128_i8, %c7_i8 : i8
  vector.print %1 : i8 // CHECK-NEXT: 121
  %2 = arith.muli %c100_i8, %c7_i8 : i8
  vector.print %2 : i8 // CHECK-NEXT: -68
  %m7_i8 = arith.constant -7 : i8
  %c2_i8 = arith.constant 2 : i8
  %3 = arith.divsi %m7_i8, %c2_i8 : i8
  vector.print %3 : i8 // CHECK-NEXT: -3
  %4 = arith.divui %m7_i8, %c2_i8 : i8
  vector.print %4 : i8 // CHECK-NEXT: 124
  %m2_i8 = arith.constant -2 : i8
  %5 = arith.ceildivsi %m7_i8, %m2_i8 : i8
  vector.print %5 : i8 // CHECK-NEXT: 4
  %6 = arith.ceildivsi %m128_i8, %c7_i8 : i8
  vector.print %6 : i8 // CHECK-NEXT: -18
  %7 = arith.ceildivui %m7_i8, %c2_i8 : i8
  vector.print %7 : i8 // CHECK-NEXT: 125
  %8 = arith.floordivsi %m7_i8, %c2_i8 : i8
  vector.print %8 : i8 // CHECK-NEXT: -4
  %9 = arith.remsi %m7_i8, %c2_i8 : i8
  vector.print %9 : i8 // CHECK-NEXT: -1
  %10 = arith.remui %m7_i8, %c7_i8 : i8
  vector.print %10 : i8 // CHECK-NEXT: 4
  %11 = arith.shli %c100_i8, %c2_i8 : i8
  vector.print %11 : i8 // CHECK-NEXT: -112
  %12 = arith.shrsi %m7_i8, %c2_i8 : i8
  vector.print %12 : i8 // CHECK-NEXT: -2
  %13 = arith.shrui %m7_i8, %c2_i8 : i8
  vector.print %13 : i8 // CHECK-NEXT: 62
  %14 = arith.andi %c100_i8, %c7_i8 : i8
  vector.print %14 : i8 // CHECK-NEXT: 4
  %15 = arith.ori %c100_i8, %c7_i8 : i8
  vector.print %15 : i8 // CHECK-NEXT: 103
  %16 = arith.xori %c100_i8, %c7_i8 : i8
  vector.print %16 : i8 // CHECK-NEXT: 99
  %17 = arith.maxsi %m7_i8, %c2_i8 : i8
  vector.print %17 : i8 // CHECK-NEXT: 2
  %18 = arith.maxui %m7_i8, %c2_i8 : i8
  vector.print %18 : i8 // CHECK-NEXT: -7
  %19 = arith.minsi %m7_i8, %c2_i8 : i8
  vector.print %19 : i8 // CHECK-NEXT: -7
  %20 = arith.minui %m7_i8, %c2_i8 : i8
  vector.print %20 : i8 // CHECK-NEXT: 2
  %21:2 = arith.addui_extended %m7_i8, %c7_i8 : i8, i1
  vector.print %21#0 : i8 // CHECK-NEXT: 0
  vector.print %21#1 : i1 // CHECK-NEXT: 1
  %22:2 = arith.mulsi_extended %m7_i8, %c100_i8 : i8
  vector.print %22#0 : i8 // CHECK-NEXT: 68
  vector.print %22#1 : i8 // CHECK-NEXT: -3
  %23:2 = arith.mului_extended %m7_i8, %c100_i8 : i8
  vector.print %23#0 : i8 // CHECK-NEXT: 68
  vector.print %23#1 : i8 // CHECK-NEXT: 97
  %true_i1 = arith.constant true
  %24 = arith.addi %true_i1, %true_i1 : i1
  vector.print %24 : i1 // CHECK-NEXT: 0
  %c1_2_i7 = arith.constant dense<[1, 2]> : vector<2xi7>
  %c3_m4_i7 = arith.constant dense<[3, -4]> : vector<2xi7>
  %25 = arith.muli %c1_2_i7, %c3_m4_i7 : vector<2xi7>
  vector.print %25 : vector<2xi7> // CHECK-NEXT: ( 3, -8 )

  vector.print str "comparisons\n" // CHECK-LABEL: comparisons
  %26 = arith.cmpi eq, %m7_i8, %m7_i8 : i8
  vector.print %26 : i1 // CHECK-NEXT: 1
  %27 = arith.cmpi ne, %m7_i8, %m7_i8 : i8
  vector.print %27 : i1 // CHECK-NEXT: 0
  %28 = arith.cmpi slt, %m7_i8, %c2_i8 : i8
  vector.print %28 : i1 // CHECK-NEXT: 1
  %29 = arith.cmpi sle, %c2_i8, %c2_i8 : i8
  vector.print %29 : i1 // CHECK-NEXT: 1
  %30 = arith.cmpi sgt, %m7_i8, %c2_i8 : i8
  vector.print %30 : i1 // CHECK-NEXT: 0
  %31 = arith.cmpi sge, %m7_i8, %c2_i8 : i8
  vector.print %31 : i1 // CHECK-NEXT: 0
  %32 = arith.cmpi ult, %m7_i8, %c2_i8 : i8
  vector.print %32 : i1 // CHECK-NEXT: 0
  %33 = arith.cmpi ule, %m7_i8, %c2_i8 : i8
  vector.print %33 : i1 // CHECK-NEXT: 0
  %34 = arith.cmpi ugt, %m7_i8, %c2_i8 : i8
  vector.print %34 : i1 // CHECK-NEXT: 1
  %35 = arith.cmpi uge, %c2_i8, %c2_i8 : i8
  vector.print %35 : i1 // CHECK-NEXT: 1
  %false_i1 = arith.constant false
  %36 = arith.cmpi slt, %true_i1, %false_i1 : i1
  vector.print %36 : i1 // CHECK-NEXT: 1
  // The lanes are less, equal, greater and unordered.
  %m1_m0_1_0x7E00_f16 = arith.constant dense<[-1.0, -0.0, 1.0, 0x7E00]> : vector<4xf16>
  %c0_f16 = arith.constant dense<0.0> : vector<4xf16>
  %37 = arith.cmpf false, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %37 : vector<4xi1> // CHECK-NEXT: ( 0, 0, 0, 0 )
  %38 = arith.cmpf oeq, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %38 : vector<4xi1> // CHECK-NEXT: ( 0, 1, 0, 0 )
  %39 = arith.cmpf ogt, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %39 : vector<4xi1> // CHECK-NEXT: ( 0, 0, 1, 0 )
  %40 = arith.cmpf oge, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %40 : vector<4xi1> // CHECK-NEXT: ( 0, 1, 1, 0 )
  %41 = arith.cmpf olt, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %41 : vector<4xi1> // CHECK-NEXT: ( 1, 0, 0, 0 )
  %42 = arith.cmpf ole, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %42 : vector<4xi1> // CHECK-NEXT: ( 1, 1, 0, 0 )
  %43 = arith.cmpf one, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %43 : vector<4xi1> // CHECK-NEXT: ( 1, 0, 1, 0 )
  %44 = arith.cmpf ord, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %44 : vector<4xi1> // CHECK-NEXT: ( 1, 1, 1, 0 )
  %45 = arith.cmpf ueq, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %45 : vector<4xi1> // CHECK-NEXT: ( 0, 1, 0, 1 )
  %46 = arith.cmpf ugt, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %46 : vector<4xi1> // CHECK-NEXT: ( 0, 0, 1, 1 )
  %47 = arith.cmpf uge, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %47 : vector<4xi1> // CHECK-NEXT: ( 0, 1, 1, 1 )
  %48 = arith.cmpf ult, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %48 : vector<4xi1> // CHECK-NEXT: ( 1, 0, 0, 1 )
  %49 = arith.cmpf ule, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %49 : vector<4xi1> // CHECK-NEXT: ( 1, 1, 0, 1 )
  %50 = arith.cmpf une, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %50 : vector<4xi1> // CHECK-NEXT: ( 1, 0, 1, 1 )
  %51 = arith.cmpf uno, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %51 : vector<4xi1> // CHECK-NEXT: ( 0, 0, 0, 1 )
  %52 = arith.cmpf true, %m1_m0_1_0x7E00_f16, %c0_f16 : vector<4xf16>
  vector.print %52 : vector<4xi1> // CHECK-NEXT: ( 1, 1, 1, 1 )
  %53 = arith.select %false_i1, %c7_i8, %c2_i8 : i8
  vector.print %53 : i8 // CHECK-NEXT: 2
  %54 = arith.select %true_i1, %c1_2_i7, %c3_m4_i7 : vector<2xi7>
  vector.print %54 : vector<2xi7> // CHECK-NEXT: ( 1, 2 )
  %true_false_i1 = arith.constant dense<[true, false]> : vector<2xi1>
  %55 = arith.select %true_false_i1, %c1_2_i7, %c3_m4_i7 : vector<2xi1>, vector<2xi7>
  vector.print %55 : vector<2xi7> // CHECK-NEXT: ( 1, -4 )

  vector.print str "floats\n" // CHECK-LABEL: floats
  %c0_f32 = arith.constant 0.0 : f32
  %56 = arith.negf %c0_f32 : f32
  vector.print %56 : f32 // CHECK-NEXT: -0
  %c1.5_f32 = arith.constant 1.5 : f32
  %c2_f32 = arith.constant 2.0 : f32
  %57 = arith.addf %c1.5_f32, %c2_f32 : f32
  vector.print %57 : f32 // CHECK-NEXT: 3.5
  %58 = arith.subf %c1.5_f32, %c2_f32 : f32
  vector.print %58 : f32 // CHECK-NEXT: -0.5
  %m0_f32 = arith.constant -0.0 : f32
  %59 = arith.mulf %c1.5_f32, %m0_f32 : f32
  vector.print %59 : f32 // CHECK-NEXT: -0
  %60 = arith.divf %c1.5_f32, %m0_f32 : f32
  vector.print %60 : f32 // CHECK-NEXT: -inf
  %m5.5_f32 = arith.constant -5.5 : f32
  %61 = arith.remf %m5.5_f32, %c2_f32 : f32
  vector.print %61 : f32 // CHECK-NEXT: -1.5
  %62 = arith.maximumf %m0_f32, %c0_f32 : f32
  vector.print %62 : f32 // CHECK-NEXT: 0
  %63 = arith.minimumf %c0_f32, %m0_f32 : f32
  vector.print %63 : f32 // CHECK-NEXT: -0
  %nan_f32 = arith.constant 0x7FC00000 : f32
  %64 = arith.maximumf %nan_f32, %c2_f32 : f32
  vector.print %64 : f32 // CHECK-NEXT: nan
  %65 = arith.minimumf %c2_f32, %nan_f32 : f32
  vector.print %65 : f32 // CHECK-NEXT: nan
  %66 = arith.maxnumf %nan_f32, %c2_f32 : f32
  vector.print %66 : f32 // CHECK-NEXT: 2
  %67 = arith.minnumf %c2_f32, %nan_f32 : f32
  vector.print %67 : f32 // CHECK-NEXT: 2

  vector.print str "casts\n" // CHECK-LABEL: casts
  %68 = arith.extsi %m7_i8 : i8 to i32
  vector.print %68 : i32 // CHECK-NEXT: -7
  %69 = arith.extui %m7_i8 : i8 to i32
  vector.print %69 : i32 // CHECK-NEXT: 249
  %70 = arith.extsi %true_i1 : i1 to i32
  vector.print %70 : i32 // CHECK-NEXT: -1
  %c300_i32 = arith.constant 300 : i32
  %71 = arith.trunci %c300_i32 : i32 to i8
  vector.print %71 : i8 // CHECK-NEXT: 44
  %72 = arith.index_cast %m7_i8 : i8 to index
  vector.print %72 : index // CHECK-NEXT: 18446744073709551609
  %73 = arith.index_castui %m7_i8 : i8 to index
  vector.print %73 : index // CHECK-NEXT: 249
  %c300_index = arith.constant 300 : index
  %74 = arith.index_cast %c300_index : index to i8
  vector.print %74 : i8 // CHECK-NEXT: 44
  %75 = arith.sitofp %m7_i8 : i8 to f32
  vector.print %75 : f32 // CHECK-NEXT: -7
  %76 = arith.uitofp %m7_i8 : i8 to f32
  vector.print %76 : f32 // CHECK-NEXT: 249
  %77 = arith.sitofp %true_i1 : i1 to f32
  vector.print %77 : f32 // CHECK-NEXT: -1
  %78 = arith.fptosi %m5.5_f32 : f32 to i8
  vector.print %78 : i8 // CHECK-NEXT: -5
  %c200.5_f32 = arith.constant 200.5 : f32
  %79 = arith.fptoui %c200.5_f32 : f32 to i8
  vector.print %79 : i8 // CHECK-NEXT: -56
  %c0.1_f16 = arith.constant 0.1 : f16
  %80 = arith.extf %c0.1_f16 : f16 to f64
  vector.print %80 : f64 // CHECK-NEXT: 0.0999756
  %c70000_f32 = arith.constant 70000.0 : f32
  %81 = arith.truncf %c70000_f32 : f32 to f16
  vector.print %81 : f16 // CHECK-NEXT: inf
  %82 = arith.bitcast %c2_f32 : f32 to i32
  vector.print %82 : i32 // CHECK-NEXT: 1073741824
  %c1.5_f4E2M1FN = arith.constant 1.5 : f4E2M1FN
  %c4_f8E8M0FNU = arith.constant 4.0 : f8E8M0FNU
  %83 = arith.scaling_extf %c1.5_f4E2M1FN, %c4_f8E8M0FNU : f4E2M1FN, f8E8M0FNU to f32
  vector.print %83 : f32 // CHECK-NEXT: 6
  %c7_f32 = arith.constant 7.0 : f32
  %84 = arith.scaling_extf %c1.5_f4E2M1FN, %c7_f32 : f4E2M1FN, f32 to f32
  vector.print %84 : f32 // CHECK-NEXT: 6
  %85 = arith.scaling_truncf %m5.5_f32, %c4_f8E8M0FNU : f32, f8E8M0FNU to f4E2M1FN
  vector.print %85 : f4E2M1FN // CHECK-NEXT: -1.5

  vector.print str "rounding modes\n" // CHECK-LABEL: rounding modes
  // Here f16 has only even numbers, up to 65504.
  %c2049_m2049_2050.5_70000_f32 = arith.constant dense<[2049.0, -2049.0, 2050.5, 70000.0]> : vector<4xf32>
  %86 = arith.truncf %c2049_m2049_2050.5_70000_f32 to_nearest_even : vector<4xf32> to vector<4xf16>
  vector.print %86 : vector<4xf16> // CHECK-NEXT: ( 2048, -2048, 2050, inf )
  %87 = arith.truncf %c2049_m2049_2050.5_70000_f32 downward : vector<4xf32> to vector<4xf16>
  vector.print %87 : vector<4xf16> // CHECK-NEXT: ( 2048, -2050, 2050, 65504 )
  %88 = arith.truncf %c2049_m2049_2050.5_70000_f32 upward : vector<4xf32> to vector<4xf16>
  vector.print %88 : vector<4xf16> // CHECK-NEXT: ( 2050, -2048, 2052, inf )
  %89 = arith.truncf %c2049_m2049_2050.5_70000_f32 toward_zero : vector<4xf32> to vector<4xf16>
  vector.print %89 : vector<4xf16> // CHECK-NEXT: ( 2048, -2048, 2050, 65504 )
  %90 = arith.truncf %c2049_m2049_2050.5_70000_f32 to_nearest_away : vector<4xf32> to vector<4xf16>
  vector.print %90 : vector<4xf16> // CHECK-NEXT: ( 2050, -2050, 2050, inf )
  %c1em20_f32 = arith.constant 1.0e-20 : f32
  %91 = arith.truncf %c1em20_f32 upward : f32 to f16
  vector.print %91 : f16 // CHECK-NEXT: 5.96046e-08
  %m1em20_f32 = arith.constant -1.0e-20 : f32
  %92 = arith.truncf %m1em20_f32 upward : f32 to f16
  vector.print %92 : f16 // CHECK-NEXT: -0
  %inf_f32 = arith.constant 0x7F800000 : f32
  %93 = arith.truncf %inf_f32 downward : f32 to f16
  vector.print %93 : f16 // CHECK-NEXT: inf
  %94 = arith.truncf %nan_f32 upward : f32 to f16
  vector.print %94 : f16 // CHECK-NEXT: nan
  %c17_f32 = arith.constant 17.0 : f32
  %95 = arith.truncf %c17_f32 upward : f32 to f8E4M3FN
  vector.print %95 : f8E4M3FN // CHECK-NEXT: 18
  %96 = arith.truncf %c17_f32 downward : f32 to f8E4M3FN
  vector.print %96 : f8E4M3FN // CHECK-NEXT: 16
  %97 = arith.truncf %c17_f32 to_nearest_away : f32 to f8E4M3FN
  vector.print %97 : f8E4M3FN // CHECK-NEXT: 18
  %98 = arith.truncf %m5.5_f32 toward_zero : f32 to f4E2M1FN
  vector.print %98 : f4E2M1FN // CHECK-NEXT: -4
  %99 = arith.truncf %c7_f32 downward : f32 to f8E8M0FNU
  vector.print %99 : f8E8M0FNU // CHECK-NEXT: 4
  %c5_f32 = arith.constant 5.0 : f32
  %100 = arith.truncf %c5_f32 upward : f32 to f8E8M0FNU
  vector.print %100 : f8E8M0FNU // CHECK-NEXT: 8
  %101 = arith.truncf %c70000_f32 toward_zero : f32 to f8E4M3FN
  vector.print %101 : f8E4M3FN // CHECK-NEXT: 448

  vector.print str "poison\n" // CHECK-LABEL: poison
  %poison_i8 = ub.poison : i8
  %102 = arith.addi %poison_i8, %c2_i8 : i8
  vector.print %102 : i8 // CHECK-NEXT: poison
  %c0_i8 = arith.constant 0 : i8
  %103 = arith.muli %poison_i8, %c0_i8 : i8
  vector.print %103 : i8 // CHECK-NEXT: poison
  %104 = arith.divsi %poison_i8, %c2_i8 : i8
  vector.print %104 : i8 // CHECK-NEXT: poison
  %105 = arith.select %true_i1, %c7_i8, %poison_i8 : i8
  vector.print %105 : i8 // CHECK-NEXT: 7
  %poison_i1 = ub.poison : i1
  %106 = arith.select %poison_i1, %c7_i8, %c7_i8 : i8
  vector.print %106 : i8 // CHECK-NEXT: poison
  %c8_i8 = arith.constant 8 : i8
  %107 = arith.shli %c2_i8, %c8_i8 : i8
  vector.print %107 : i8 // CHECK-NEXT: poison
  %108 = arith.shrsi %c2_i8, %m7_i8 : i8
  vector.print %108 : i8 // CHECK-NEXT: poison
  %c0_7_i7 = arith.constant dense<[0, 7]> : vector<2xi7>
  %109 = arith.shrui %c1_2_i7, %c0_7_i7 : vector<2xi7>
  vector.print %109 : vector<2xi7> // CHECK-NEXT: ( 1, poison )
  %110 = arith.fptosi %c200.5_f32 : f32 to i8
  vector.print %110 : i8 // CHECK-NEXT: poison
  %111 = arith.fptoui %m5.5_f32 : f32 to i8
  vector.print %111 : i8 // CHECK-NEXT: poison
  %112 = arith.fptosi %nan_f32 : f32 to i8
  vector.print %112 : i8 // CHECK-NEXT: poison

  vector.print str "promises\n" // CHECK-LABEL: promises
  %113 = arith.addi %c100_i8, %c100_i8 overflow<nsw> : i8
  vector.print %113 : i8 // CHECK-NEXT: poison
  %114 = arith.addi %c100_i8, %c100_i8 overflow<nuw> : i8
  vector.print %114 : i8 // CHECK-NEXT: -56
  %115 = arith.subi %c2_i8, %c7_i8 overflow<nsw> : i8
  vector.print %115 : i8 // CHECK-NEXT: -5
  %116 = arith.subi %c2_i8, %c7_i8 overflow<nuw> : i8
  vector.print %116 : i8 // CHECK-NEXT: poison
  %117 = arith.muli %m7_i8, %c2_i8 overflow<nsw> : i8
  vector.print %117 : i8 // CHECK-NEXT: -14
  %118 = arith.muli %m7_i8, %c2_i8 overflow<nsw, nuw> : i8
  vector.print %118 : i8 // CHECK-NEXT: poison
  %c1_i8 = arith.constant 1 : i8
  %119 = arith.shli %c100_i8, %c1_i8 overflow<nsw> : i8
  vector.print %119 : i8 // CHECK-NEXT: poison
  %120 = arith.shli %c100_i8, %c1_i8 overflow<nuw> : i8
  vector.print %120 : i8 // CHECK-NEXT: -56
  %c200_i32 = arith.constant 200 : i32
  %121 = arith.trunci %c200_i32 overflow<nsw> : i32 to i8
  vector.print %121 : i8 // CHECK-NEXT: poison
  %122 = arith.trunci %c200_i32 overflow<nuw> : i32 to i8
  vector.print %122 : i8 // CHECK-NEXT: -56
  %123 = arith.divsi %m7_i8, %c7_i8 exact : i8
  vector.print %123 : i8 // CHECK-NEXT: -1
  %124 = arith.divui %m7_i8, %c7_i8 exact : i8
  vector.print %124 : i8 // CHECK-NEXT: poison
  %125 = arith.shrsi %c100_i8, %c2_i8 exact : i8
  vector.print %125 : i8 // CHECK-NEXT: 25
  %126 = arith.shrui %c7_i8, %c2_i8 exact : i8
  vector.print %126 : i8 // CHECK-NEXT: poison
  %127 = arith.addf %nan_f32, %c2_f32 fastmath<nnan> : f32
  vector.print %127 : f32 // CHECK-NEXT: poison
  %128 = arith.divf %c2_f32, %c0_f32 fastmath<ninf> : f32
  vector.print %128 : f32 // CHECK-NEXT: poison
  %129 = arith.cmpf olt, %inf_f32, %c2_f32 fastmath<ninf> : f32
  vector.print %129 : i1 // CHECK-NEXT: poison
  %130 = arith.addf %c1.5_f32, %c2_f32 fastmath<fast> : f32
  vector.print %130 : f32 // CHECK-NEXT: 3.5

  vector.print str "wide integers\n" // CHECK-LABEL: wide integers
  %c18446744073709551616_i128 = arith.constant 18446744073709551616 : i128
  %m3_i128 = arith.constant -3 : i128
  %131 = arith.muli %c18446744073709551616_i128, %m3_i128 : i128
  vector.print %131 : i128 // CHECK-NEXT: -55340232221128654848
  %132 = arith.divsi %c18446744073709551616_i128, %m3_i128 : i128
  vector.print %132 : i128 // CHECK-NEXT: -6148914691236517205
  %133:2 = arith.mului_extended %c18446744073709551616_i128, %c18446744073709551616_i128 : i128
  vector.print %133#0 : i128 // CHECK-NEXT: 0
  vector.print %133#1 : i128 // CHECK-NEXT: 1
  %c1_i200 = arith.constant 1 : i200
  %c130_i200 = arith.constant 130 : i200
  %134 = arith.shli %c1_i200, %c130_i200 : i200
  vector.print %134 : i200 // CHECK-NEXT: 1361129467683753853853498429727072845824
  %135 = arith.extui %m7_i8 : i8 to i200
  vector.print %135 : i200 // CHECK-NEXT: 249
  %136 = arith.sitofp %c18446744073709551616_i128 : i128 to f32
  vector.print %136 : f32 // CHECK-NEXT: 1.84467e+19
  %c1e20_f64 = arith.constant 1.0e20 : f64
  %137 = arith.fptosi %c1e20_f64 : f64 to i128
  vector.print %137 : i128 // CHECK-NEXT: 100000000000000000000

  vector.print str "odd floats\n" // CHECK-LABEL: odd floats
  %c256_bf16 = arith.constant 256.0 : bf16
  %c1_bf16 = arith.constant 1.0 : bf16
  %138 = arith.addf %c256_bf16, %c1_bf16 : bf16
  vector.print %138 : bf16 // CHECK-NEXT: 256
  %c2048_tf32 = arith.constant 2048.0 : tf32
  %c3_tf32 = arith.constant 3.0 : tf32
  %139 = arith.addf %c2048_tf32, %c3_tf32 : tf32
  vector.print %139 : tf32 // CHECK-NEXT: 2052
  %c1_f80 = arith.constant 1.0 : f80
  %c3_f80 = arith.constant 3.0 : f80
  %140 = arith.divf %c1_f80, %c3_f80 : f80
  vector.print %140 : f80 // CHECK-NEXT: 0.333333
  %c1_f128 = arith.constant 1.0 : f128
  %c3_f128 = arith.constant 3.0 : f128
  %141 = arith.subf %c1_f128, %c3_f128 : f128
  vector.print %141 : f128 // CHECK-NEXT: -2
  %c448_f8E4M3FN = arith.constant 448.0 : f8E4M3FN
  %c2_f8E4M3FN = arith.constant 2.0 : f8E4M3FN
  %142 = arith.mulf %c448_f8E4M3FN, %c2_f8E4M3FN : f8E4M3FN
  vector.print %142 : f8E4M3FN // CHECK-NEXT: nan
  %c57344_f8E5M2 = arith.constant 57344.0 : f8E5M2
  %c2_f8E5M2 = arith.constant 2.0 : f8E5M2
  %143 = arith.mulf %c57344_f8E5M2, %c2_f8E5M2 : f8E5M2
  vector.print %143 : f8E5M2 // CHECK-NEXT: inf
  %c0_f8E5M2FNUZ = arith.constant 0.0 : f8E5M2FNUZ
  %144 = arith.negf %c0_f8E5M2FNUZ : f8E5M2FNUZ
  vector.print %144 : f8E5M2FNUZ // CHECK-NEXT: 0
  %c6_f4E2M1FN = arith.constant 6.0 : f4E2M1FN
  %145 = arith.addf %c6_f4E2M1FN, %c6_f4E2M1FN : f4E2M1FN
  vector.print %145 : f4E2M1FN // CHECK-NEXT: 6
  %c0_f4E2M1FN = arith.constant 0.0 : f4E2M1FN
  %146 = arith.divf %c6_f4E2M1FN, %c0_f4E2M1FN : f4E2M1FN
  vector.print %146 : f4E2M1FN // CHECK-NEXT: poison
  %147 = arith.mulf %c4_f8E8M0FNU, %c4_f8E8M0FNU : f8E8M0FNU
  vector.print %147 : f8E8M0FNU // CHECK-NEXT: 16
  return
}

// -----

func.func @main() {
  %c7_i8 = arith.constant 7 : i8
  %c0_i8 = arith.constant 0 : i8
  // expected-error @+1 {{division by zero}}
  %0 = arith.divsi %c7_i8, %c0_i8 : i8
  return
}

// -----

func.func @main() {
  %c1_2_i8 = arith.constant dense<[1, 2]> : vector<2xi8>
  %c1_0_i8 = arith.constant dense<[1, 0]> : vector<2xi8>
  // expected-error @+1 {{division by zero}}
  %0 = arith.remui %c1_2_i8, %c1_0_i8 : vector<2xi8>
  return
}

// -----

func.func @main() {
  %m128_i8 = arith.constant -128 : i8
  %m1_i8 = arith.constant -1 : i8
  // expected-error @+1 {{the quotient overflows}}
  %0 = arith.divsi %m128_i8, %m1_i8 : i8
  return
}

// -----

func.func @main() {
  %c7_i128 = arith.constant 7 : i128
  %poison_i128 = ub.poison : i128
  // expected-error @+1 {{division by poison}}
  %0 = arith.floordivsi %c7_i128, %poison_i128 : i128
  return
}
