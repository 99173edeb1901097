// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --match-full-lines

func.func @main() {
  vector.print str "integers\n" // CHECK-LABEL: integers
  %m7_i8 = arith.constant -7 : i8
  %0 = math.absi %m7_i8 : i8
  vector.print %0 : i8 // CHECK-NEXT: 7
  %m128_i8 = arith.constant -128 : i8
  %1 = math.absi %m128_i8 : i8
  vector.print %1 : i8 // CHECK-NEXT: -128
  %c12_i8 = arith.constant 12 : i8
  %2 = math.ctlz %c12_i8 : i8
  vector.print %2 : i8 // CHECK-NEXT: 4
  %c0_i8 = arith.constant 0 : i8
  %3 = math.ctlz %c0_i8 : i8
  vector.print %3 : i8 // CHECK-NEXT: 8
  %4 = math.cttz %c12_i8 : i8
  vector.print %4 : i8 // CHECK-NEXT: 2
  %c0_i100 = arith.constant 0 : i100
  %5 = math.cttz %c0_i100 : i100
  vector.print %5 : i100 // CHECK-NEXT: 100
  %6 = math.ctpop %m7_i8 : i8
  vector.print %6 : i8 // CHECK-NEXT: 6
  %m3_i32 = arith.constant -3 : i32
  %c5_i32 = arith.constant 5 : i32
  %7 = math.ipowi %m3_i32, %c5_i32 : i32
  vector.print %7 : i32 // CHECK-NEXT: -243
  %8 = math.ipowi %c5_i32, %m3_i32 : i32
  vector.print %8 : i32 // CHECK-NEXT: 0
  %m1_i32 = arith.constant -1 : i32
  %9 = math.ipowi %m1_i32, %m3_i32 : i32
  vector.print %9 : i32 // CHECK-NEXT: -1

  vector.print str "rounding\n" // CHECK-LABEL: rounding
  %m2.5_m0.5_1.5_f32 = arith.constant dense<[-2.5, -0.5, 1.5]> : vector<3xf32>
  %10 = math.ceil %m2.5_m0.5_1.5_f32 : vector<3xf32>
  vector.print %10 : vector<3xf32> // CHECK-NEXT: ( -2, -0, 2 )
  %11 = math.floor %m2.5_m0.5_1.5_f32 : vector<3xf32>
  vector.print %11 : vector<3xf32> // CHECK-NEXT: ( -3, -1, 1 )
  %12 = math.trunc %m2.5_m0.5_1.5_f32 : vector<3xf32>
  vector.print %12 : vector<3xf32> // CHECK-NEXT: ( -2, -0, 1 )
  %13 = math.round %m2.5_m0.5_1.5_f32 : vector<3xf32>
  vector.print %13 : vector<3xf32> // CHECK-NEXT: ( -3, -1, 2 )
  %14 = math.roundeven %m2.5_m0.5_1.5_f32 : vector<3xf32>
  vector.print %14 : vector<3xf32> // CHECK-NEXT: ( -2, -0, 2 )

  vector.print str "signs and ranges\n" // CHECK-LABEL: signs and ranges
  %m8_f32 = arith.constant -8.0 : f32
  %15 = math.absf %m8_f32 : f32
  vector.print %15 : f32 // CHECK-NEXT: 8
  %c2_f32 = arith.constant 2.0 : f32
  %m0_f32 = arith.constant -0.0 : f32
  %16 = math.copysign %c2_f32, %m0_f32 : f32
  vector.print %16 : f32 // CHECK-NEXT: -2
  %c0.5_f32 = arith.constant 0.5 : f32
  %17 = math.clampf %m8_f32 to [%c0.5_f32, %c2_f32] : f32
  vector.print %17 : f32 // CHECK-NEXT: 0.5
  %c8_f32 = arith.constant 8.0 : f32
  %18 = math.clampf %c8_f32 to [%c0.5_f32, %c2_f32] : f32
  vector.print %18 : f32 // CHECK-NEXT: 2
  %c1_f32 = arith.constant 1.0 : f32
  %19 = math.clampf %c1_f32 to [%c2_f32, %c0.5_f32] : f32
  vector.print %19 : f32 // CHECK-NEXT: poison

  vector.print str "powers and logarithms\n" // CHECK-LABEL: powers and logarithms
  %20 = math.sqrt %c2_f32 : f32
  vector.print %20 : f32 // CHECK-NEXT: 1.41421
  %c4_f32 = arith.constant 4.0 : f32
  %21 = math.rsqrt %c4_f32 : f32
  vector.print %21 : f32 // CHECK-NEXT: 0.5
  %22 = math.cbrt %m8_f32 : f32
  vector.print %22 : f32 // CHECK-NEXT: -2
  %23 = math.exp %c1_f32 : f32
  vector.print %23 : f32 // CHECK-NEXT: 2.71828
  %24 = math.exp2 %m8_f32 : f32
  vector.print %24 : f32 // CHECK-NEXT: 0.00390625
  %c1em20_f32 = arith.constant 1.0e-20 : f32
  %25 = math.expm1 %c1em20_f32 : f32
  vector.print %25 : f32 // CHECK-NEXT: 1e-20
  %26 = math.log %c2_f32 : f32
  vector.print %26 : f32 // CHECK-NEXT: 0.693147
  %27 = math.log2 %c8_f32 : f32
  vector.print %27 : f32 // CHECK-NEXT: 3
  %28 = math.log10 %c2_f32 : f32
  vector.print %28 : f32 // CHECK-NEXT: 0.30103
  %29 = math.log1p %c1em20_f32 : f32
  vector.print %29 : f32 // CHECK-NEXT: 1e-20
  %30 = math.powf %c4_f32, %c0.5_f32 : f32
  vector.print %30 : f32 // CHECK-NEXT: 2
  %m2_f32 = arith.constant -2.0 : f32
  %31 = math.fpowi %m2_f32, %m3_i32 : f32, i32
  vector.print %31 : f32 // CHECK-NEXT: -0.125
  %m1_f32 = arith.constant -1.0 : f32
  %c2147483647_i32 = arith.constant 2147483647 : i32
  %32 = math.fpowi %m1_f32, %c2147483647_i32 : f32, i32
  vector.print %32 : f32 // CHECK-NEXT: -1
  %nan_f32 = arith.constant 0x7FC00000 : f32
  %c0_i32 = arith.constant 0 : i32
  %33 = math.fpowi %nan_f32, %c0_i32 : f32, i32
  vector.print %33 : f32 // CHECK-NEXT: 1
  // 4097 squared is 16785409, which f32 cannot hold.
  %c4097_f32 = arith.constant 4097.0 : f32
  %m16785408_f32 = arith.constant -16785408.0 : f32
  %34 = math.fma %c4097_f32, %c4097_f32, %m16785408_f32 : f32
  vector.print %34 : f32 // CHECK-NEXT: 1

  vector.print str "angles\n" // CHECK-LABEL: angles
  %35 = math.sin %c1_f32 : f32
  vector.print %35 : f32 // CHECK-NEXT: 0.841471
  %36 = math.cos %c1_f32 : f32
  vector.print %36 : f32 // CHECK-NEXT: 0.540302
  %37:2 = math.sincos %c1_f32 : f32
  vector.print %37#0 : f32 // CHECK-NEXT: 0.841471
  vector.print %37#1 : f32 // CHECK-NEXT: 0.540302
  %38 = math.tan %c1_f32 : f32
  vector.print %38 : f32 // CHECK-NEXT: 1.55741
  %39 = math.asin %c0.5_f32 : f32
  vector.print %39 : f32 // CHECK-NEXT: 0.523599
  %40 = math.acos %c0.5_f32 : f32
  vector.print %40 : f32 // CHECK-NEXT: 1.0472
  %41 = math.atan %c1_f32 : f32
  vector.print %41 : f32 // CHECK-NEXT: 0.785398
  %42 = math.atan2 %c1_f32, %m1_f32 : f32
  vector.print %42 : f32 // CHECK-NEXT: 2.35619
  %43 = math.sinh %c1_f32 : f32
  vector.print %43 : f32 // CHECK-NEXT: 1.1752
  %44 = math.cosh %c1_f32 : f32
  vector.print %44 : f32 // CHECK-NEXT: 1.54308
  %45 = math.tanh %c1_f32 : f32
  vector.print %45 : f32 // CHECK-NEXT: 0.761594
  %46 = math.asinh %c1_f32 : f32
  vector.print %46 : f32 // CHECK-NEXT: 0.881374
  %47 = math.acosh %c2_f32 : f32
  vector.print %47 : f32 // CHECK-NEXT: 1.31696
  %48 = math.atanh %c0.5_f32 : f32
  vector.print %48 : f32 // CHECK-NEXT: 0.549306
  %49 = math.erf %c1_f32 : f32
  vector.print %49 : f32 // CHECK-NEXT: 0.842701
  %50 = math.erfc %c1_f32 : f32
  vector.print %50 : f32 // CHECK-NEXT: 0.157299

  vector.print str "classes\n" // CHECK-LABEL: classes
  // The lanes are zero, the greatest subnormal, the least normal, an infinity and a NaN.
  %c0_0x03FF_0x8400_0xFC00_0x7E00_f16 = arith.constant dense<[0.0, 0x03FF, 0x8400, 0xFC00, 0x7E00]> : vector<5xf16>
  %51 = math.isnan %c0_0x03FF_0x8400_0xFC00_0x7E00_f16 : vector<5xf16>
  vector.print %51 : vector<5xi1> // CHECK-NEXT: ( 0, 0, 0, 0, 1 )
  %52 = math.isinf %c0_0x03FF_0x8400_0xFC00_0x7E00_f16 : vector<5xf16>
  vector.print %52 : vector<5xi1> // CHECK-NEXT: ( 0, 0, 0, 1, 0 )
  %53 = math.isfinite %c0_0x03FF_0x8400_0xFC00_0x7E00_f16 : vector<5xf16>
  vector.print %53 : vector<5xi1> // CHECK-NEXT: ( 1, 1, 1, 0, 0 )
  %54 = math.isnormal %c0_0x03FF_0x8400_0xFC00_0x7E00_f16 : vector<5xf16>
  vector.print %54 : vector<5xi1> // CHECK-NEXT: ( 0, 0, 1, 0, 0 )
  %c1em40_f32 = arith.constant 1.0e-40 : f32
  %55 = math.isnormal %c1em40_f32 : f32
  vector.print %55 : i1 // CHECK-NEXT: 0
  %c1_f128 = arith.constant 1.0 : f128
  %56 = math.isnormal %c1_f128 : f128
  vector.print %56 : i1 // CHECK-NEXT: 1
  %c0.5_f4E2M1FN = arith.constant 0.5 : f4E2M1FN
  %57 = math.isnormal %c0.5_f4E2M1FN : f4E2M1FN
  vector.print %57 : i1 // CHECK-NEXT: 0
  %c0.5_f8E8M0FNU = arith.constant 0.5 : f8E8M0FNU
  %58 = math.isnormal %c0.5_f8E8M0FNU : f8E8M0FNU
  vector.print %58 : i1 // CHECK-NEXT: 1
  %c448_f8E4M3FN = arith.constant 448.0 : f8E4M3FN
  %59 = math.isinf %c448_f8E4M3FN : f8E4M3FN
  vector.print %59 : i1 // CHECK-NEXT: 0
  %nan_f8E5M2FNUZ = arith.constant 0x80 : f8E5M2FNUZ
  %60 = math.isfinite %nan_f8E5M2FNUZ : f8E5M2FNUZ
  vector.print %60 : i1 // CHECK-NEXT: 0

  vector.print str "other kinds\n" // CHECK-LABEL: other kinds
  %c2_f16 = arith.constant 2.0 : f16
  %61 = math.sqrt %c2_f16 : f16
  vector.print %61 : f16 // CHECK-NEXT: 1.41406
  %c2_f128 = arith.constant 2.0 : f128
  %62 = math.sqrt %c2_f128 : f128
  vector.print %62 : f128 // CHECK-NEXT: 1.41421
  %c1_bf16 = arith.constant 1.0 : bf16
  %63 = math.exp %c1_bf16 : bf16
  vector.print %63 : bf16 // CHECK-NEXT: 2.71875
  %c1_f64 = arith.constant 1.0 : f64
  %64 = math.exp %c1_f64 : f64
  vector.print %64 : f64 // CHECK-NEXT: 2.71828
  %c2_f80 = arith.constant 2.0 : f80
  %65 = math.log %c2_f80 : f80
  vector.print %65 : f80 // CHECK-NEXT: 0.693147
  %c1_f8E4M3FN = arith.constant 1.0 : f8E4M3FN
  %66 = math.exp %c1_f8E4M3FN : f8E4M3FN
  vector.print %66 : f8E4M3FN // CHECK-NEXT: 2.75
  %c4_f8E8M0FNU = arith.constant 4.0 : f8E8M0FNU
  %67 = math.rsqrt %c4_f8E8M0FNU : f8E8M0FNU
  vector.print %67 : f8E8M0FNU // CHECK-NEXT: 0.5
  %c2_i32 = arith.constant 2 : i32
  %68 = math.fpowi %c4_f8E8M0FNU, %c2_i32 : f8E8M0FNU, i32
  vector.print %68 : f8E8M0FNU // CHECK-NEXT: 16

  vector.print str "poison\n" // CHECK-LABEL: poison
  %poison_f32 = ub.poison : f32
  %69 = math.sin %poison_f32 : f32
  vector.print %69 : f32 // CHECK-NEXT: poison
  %70 = math.sqrt %m1_f32 fastmath<nnan> : f32
  vector.print %70 : f32 // CHECK-NEXT: poison
  %c0_f32 = arith.constant 0.0 : f32
  %71 = math.log %c0_f32 fastmath<ninf> : f32
  vector.print %71 : f32 // CHECK-NEXT: poison
  %m1_f4E2M1FN = arith.constant -1.0 : f4E2M1FN
  %72 = math.sqrt %m1_f4E2M1FN : f4E2M1FN
  vector.print %72 : f4E2M1FN // CHECK-NEXT: poison
  %73 = math.ipowi %c0_i32, %m3_i32 : i32
  vector.print %73 : i32 // CHECK-NEXT: poison
  return
}
