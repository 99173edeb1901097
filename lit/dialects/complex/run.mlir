// RUN: pith-run %s --split-input-file --verify-diagnostics | FileCheck %s --match-full-lines

func.func @show(%z: complex<f32>) {
  %real = complex.re %z : complex<f32>
  %imaginary = complex.im %z : complex<f32>
  vector.print %real : f32 punctuation <comma>
  vector.print %imaginary : f32
  return
}

func.func @main() {
  vector.print str "parts\n" // CHECK-LABEL: parts
  %c3_f32 = arith.constant 3.0 : f32
  %c4_f32 = arith.constant 4.0 : f32
  %0 = complex.create %c3_f32, %c4_f32 : complex<f32>
  call @show(%0) : (complex<f32>) -> () // CHECK-NEXT: 3, 4
  %c3_4_f32 = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
  %1 = complex.re %c3_4_f32 : complex<f32>
  vector.print %1 : f32 // CHECK-NEXT: 3
  %2 = complex.im %c3_4_f32 : complex<f32>
  vector.print %2 : f32 // CHECK-NEXT: 4
  %c0_2_f32 = complex.constant [0.0 : f32, 2.0 : f32] : complex<f32>
  %3 = complex.bitcast %c0_2_f32 : complex<f32> to i64
  vector.print %3 : i64 // CHECK-NEXT: 4611686018427387904
  %c1073741824_i64 = arith.constant 1073741824 : i64
  %4 = complex.bitcast %c1073741824_i64 : i64 to complex<f32>
  call @show(%4) : (complex<f32>) -> () // CHECK-NEXT: 2, 0
  %5 = complex.eq %c3_4_f32, %c3_4_f32 : complex<f32>
  vector.print %5 : i1 // CHECK-NEXT: 1
  %c0_0_f32 = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %6 = complex.eq %c0_2_f32, %c0_0_f32 : complex<f32>
  vector.print %6 : i1 // CHECK-NEXT: 0
  %7 = complex.neq %c3_4_f32, %c3_4_f32 : complex<f32>
  vector.print %7 : i1 // CHECK-NEXT: 0
  %nan_0_f32 = complex.constant [0x7FC00000 : f32, 0.0 : f32] : complex<f32>
  %8 = complex.neq %nan_0_f32, %nan_0_f32 : complex<f32>
  vector.print %8 : i1 // CHECK-NEXT: 1

  vector.print str "arithmetic\n" // CHECK-LABEL: arithmetic
  %c1_m2_f32 = complex.constant [1.0 : f32, -2.0 : f32] : complex<f32>
  %9 = complex.add %c3_4_f32, %c1_m2_f32 : complex<f32>
  call @show(%9) : (complex<f32>) -> () // CHECK-NEXT: 4, 2
  %10 = complex.sub %c3_4_f32, %c1_m2_f32 : complex<f32>
  call @show(%10) : (complex<f32>) -> () // CHECK-NEXT: 2, 6
  %11 = complex.mul %c3_4_f32, %c1_m2_f32 : complex<f32>
  call @show(%11) : (complex<f32>) -> () // CHECK-NEXT: 11, -2
  %12 = complex.div %c3_4_f32, %c1_m2_f32 : complex<f32>
  call @show(%12) : (complex<f32>) -> () // CHECK-NEXT: -1, 2
  %13 = complex.div %c3_4_f32, %c0_0_f32 : complex<f32>
  call @show(%13) : (complex<f32>) -> () // CHECK-NEXT: inf, inf
  %14 = complex.neg %c1_m2_f32 : complex<f32>
  call @show(%14) : (complex<f32>) -> () // CHECK-NEXT: -1, 2
  %15 = complex.conj %c3_4_f32 : complex<f32>
  call @show(%15) : (complex<f32>) -> () // CHECK-NEXT: 3, -4
  %16 = complex.abs %c3_4_f32 : complex<f32>
  vector.print %16 : f32 // CHECK-NEXT: 5
  %c3e30_4e30_f32 = complex.constant [3.0e30 : f32, 4.0e30 : f32] : complex<f32>
  %17 = complex.abs %c3e30_4e30_f32 : complex<f32>
  vector.print %17 : f32 // CHECK-NEXT: 5e+30
  %18 = complex.angle %c0_2_f32 : complex<f32>
  vector.print %18 : f32 // CHECK-NEXT: 1.5708
  %19 = complex.sign %c3_4_f32 : complex<f32>
  call @show(%19) : (complex<f32>) -> () // CHECK-NEXT: 0.6, 0.8
  %20 = complex.sign %c0_0_f32 : complex<f32>
  call @show(%20) : (complex<f32>) -> () // CHECK-NEXT: 0, 0

  vector.print str "functions\n" // CHECK-LABEL: functions
  %21 = complex.sqrt %c3_4_f32 : complex<f32>
  call @show(%21) : (complex<f32>) -> () // CHECK-NEXT: 2, 1
  %22 = complex.rsqrt %c3_4_f32 : complex<f32>
  call @show(%22) : (complex<f32>) -> () // CHECK-NEXT: 0.4, -0.2
  %c0.5_0_f32 = complex.constant [0.5 : f32, 0.0 : f32] : complex<f32>
  %23 = complex.pow %c3_4_f32, %c0.5_0_f32 : complex<f32>
  call @show(%23) : (complex<f32>) -> () // CHECK-NEXT: 2, 1
  %24 = complex.pow %c0_0_f32, %c0_0_f32 : complex<f32>
  call @show(%24) : (complex<f32>) -> () // CHECK-NEXT: 1, 0
  %m2_i32 = arith.constant -2 : i32
  %25 = complex.powi %c3_4_f32, %m2_i32 : complex<f32>, i32
  call @show(%25) : (complex<f32>) -> () // CHECK-NEXT: -0.0112, -0.0384
  %c1_1_f32 = complex.constant [1.0 : f32, 1.0 : f32] : complex<f32>
  %c2_i32 = arith.constant 2 : i32
  %26 = complex.powi %c1_1_f32, %c2_i32 : complex<f32>, i32
  call @show(%26) : (complex<f32>) -> () // CHECK-NEXT: 0, 2
  %27 = complex.exp %c1_1_f32 : complex<f32>
  call @show(%27) : (complex<f32>) -> () // CHECK-NEXT: 1.46869, 2.28736
  %28 = complex.expm1 %c1_1_f32 : complex<f32>
  call @show(%28) : (complex<f32>) -> () // CHECK-NEXT: 0.468694, 2.28736
  %c1em30_2em30_f32 = complex.constant [1.0e-30 : f32, 2.0e-30 : f32] : complex<f32>
  %29 = complex.expm1 %c1em30_2em30_f32 : complex<f32>
  call @show(%29) : (complex<f32>) -> () // CHECK-NEXT: 1e-30, 2e-30
  %30 = complex.log %c3_4_f32 : complex<f32>
  call @show(%30) : (complex<f32>) -> () // CHECK-NEXT: 1.60944, 0.927295
  %31 = complex.log1p %c0_2_f32 : complex<f32>
  call @show(%31) : (complex<f32>) -> () // CHECK-NEXT: 0.804719, 1.10715
  %32 = complex.log1p %c1em30_2em30_f32 : complex<f32>
  call @show(%32) : (complex<f32>) -> () // CHECK-NEXT: 1e-30, 2e-30
  %33 = complex.sin %c1_1_f32 : complex<f32>
  call @show(%33) : (complex<f32>) -> () // CHECK-NEXT: 1.29846, 0.634964
  %34 = complex.cos %c1_1_f32 : complex<f32>
  call @show(%34) : (complex<f32>) -> () // CHECK-NEXT: 0.83373, -0.988898
  %35 = complex.tan %c1_1_f32 : complex<f32>
  call @show(%35) : (complex<f32>) -> () // CHECK-NEXT: 0.271753, 1.08392
  %36 = complex.tanh %c1_1_f32 : complex<f32>
  call @show(%36) : (complex<f32>) -> () // CHECK-NEXT: 1.08392, 0.271753
  %c1_0_f32 = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %37 = complex.atan2 %c1_1_f32, %c1_0_f32 : complex<f32>
  call @show(%37) : (complex<f32>) -> () // CHECK-NEXT: 1.01722, 0.402359

  vector.print str "poison\n" // CHECK-LABEL: poison
  %poison_f32 = ub.poison : f32
  %38 = complex.create %c3_f32, %poison_f32 : complex<f32>
  call @show(%38) : (complex<f32>) -> () // CHECK-NEXT: poison, poison
  %39 = complex.add %nan_0_f32, %c3_4_f32 fastmath<nnan> : complex<f32>
  call @show(%39) : (complex<f32>) -> () // CHECK-NEXT: poison, poison
  %40 = complex.mul %c3_4_f32, %c1_m2_f32 fastmath<fast> : complex<f32>
  call @show(%40) : (complex<f32>) -> () // CHECK-NEXT: 11, -2
  return
}
