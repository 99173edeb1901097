// RUN: grep -v '^//' %s > %t
// RUN: pith-opt %t --allow-unregistered-dialect | diff -B %t -
// RUN: pith-opt %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | pith-opt --allow-unregistered-dialect --dialect=%{root}/dialects/tosa/tosa.dialect \
// RUN:       --dialect=%{root}/dialects/quant/quant.dialect 2> %t.errors | diff -B %t -
// RUN: not grep -v '^pith-opt: checked' %t.errors
// Each op prints as it is written here, which is as mlir-opt prints it.
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [int16, mxfp]>, tosa.zero_points = [#tosa.conv_quant<input_zp = 1, weight_zp = -2>, #tosa.pad_quant<input_zp = 3>]} {
  tosa.variable @v : tensor<2x?xf32>
  tosa.variable @w {note} = dense<1> : tensor<i32>
  func.func @control(%arg0: tensor<i1>, %arg1: tensor<2x!tosa.mxint8>) {
    %0 = tosa.cond_if %arg0 (%arg2 = %arg1) : tensor<i1> (tensor<2x!tosa.mxint8>) -> tensor<?x!tosa.mxint8> {
    ^bb0(%arg2: tensor<2x!tosa.mxint8>):
      tosa.yield %arg2 : tensor<2x!tosa.mxint8>
    } else {
    ^bb0(%arg2: tensor<2x!tosa.mxint8>):
      tosa.yield %arg2 : tensor<2x!tosa.mxint8>
    } {note}
    tosa.cond_if %arg0 : tensor<i1> -> () {
      tosa.yield  : 
    } else {
      tosa.yield  : 
    }
    %1 = tosa.while_loop (%arg2 = %arg0) : (tensor<i1>) -> tensor<i1> {
      tosa.yield %arg2 : tensor<i1>
    } do {
    ^bb0(%arg2: tensor<i1>):
      tosa.yield %arg2 : tensor<i1>
    } attributes {note}
    return
  }
  func.func @ops() {
    %0 = "test.value"() : () -> tensor<2x3xf32>
    %1 = tosa.argmax %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
    %2 = "test.value"() : () -> tensor<1x4x5x2xf32>
    %3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %4 = tosa.avg_pool2d %2, %3, %3 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x3x2xf32>
    %5 = "test.value"() : () -> tensor<1x4x5x2xi8>
    %6 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
    %7 = tosa.avg_pool2d %5, %6, %6 {acc_type = i32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3x2xi8>
    %8 = tosa.max_pool2d %2 {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>) -> tensor<1x4x3x2xf32>
    %9 = "test.value"() : () -> tensor<3x2x2x2xf32>
    %10 = "test.value"() : () -> tensor<3xf32>
    %11 = tosa.conv2d %2, %9, %10, %3, %3 {acc_type = f32, dilation = array<i64: 1, 2>, local_bound = true, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x3x3xf32>
    %12 = "test.value"() : () -> tensor<3x2x2x2xi8>
    %13 = "test.value"() : () -> tensor<3xi32>
    %14 = tosa.conv2d %5, %12, %13, %6, %6 {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xi8>, tensor<3x2x2x2xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x3x3xi32>
    %15 = "test.value"() : () -> tensor<2x2x2x2xf32>
    %16 = "test.value"() : () -> tensor<4xf32>
    %17 = tosa.depthwise_conv2d %2, %15, %16, %3, %3 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<2x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x3x4xf32>
    %18 = "test.value"() : () -> tensor<1x3x4x5x2xf32>
    %19 = "test.value"() : () -> tensor<3x1x2x2x2xf32>
    %20 = tosa.conv3d %18, %19, %10, %3, %3 {acc_type = f32, dilation = array<i64: 1, 1, 2>, pad = array<i64: 0, 0, 0, 1, 1, 1>, stride = array<i64: 2, 1, 2>} : (tensor<1x3x4x5x2xf32>, tensor<3x1x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x3x3xf32>
    %21 = tosa.transpose_conv2d %2, %9, %10, %3, %3 {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 1, 2>} : (tensor<1x4x5x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x11x3xf32>
    %22 = "test.value"() : () -> tensor<1x4x8xf32>
    %output_real, %output_imag = tosa.fft2d %22, %22 {inverse = true} : (tensor<1x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
    %output_real_0, %output_imag_1 = tosa.rfft2d %22 : (tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
    %23 = "test.value"() : () -> tensor<1x2x3xf32>
    %24 = "test.value"() : () -> tensor<1x3x4xf32>
    %25 = tosa.matmul %23, %24, %3, %3 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
    %26 = "test.value"() : () -> tensor<1x2x3x!quant.uniform<i8:f32, 5.000000e-01>>
    %27 = "test.value"() : () -> tensor<1x3x4x!quant.uniform<i8:f32, 5.000000e-01>>
    %28 = tosa.matmul %26, %27, %6, %6 : (tensor<1x2x3x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<1x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
    %29 = "test.value"() : () -> tensor<2x3x64xf8E5M2>
    %30 = "test.value"() : () -> tensor<2x3x2xf8E8M0FNU>
    %31 = "test.value"() : () -> tensor<2x5x64xf8E5M2>
    %32 = "test.value"() : () -> tensor<2x5x2xf8E8M0FNU>
    %33 = tosa.matmul_t_block_scaled %29, %30, %31, %32 {block_size = BLOCK_SIZE_32} : (tensor<2x3x64xf8E5M2>, tensor<2x3x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<2x5x2xf8E8M0FNU>) -> tensor<2x3x5xf32>
    %34 = "test.value"() : () -> tensor<3x64xf8E5M2>
    %35 = "test.value"() : () -> tensor<3x2xf8E8M0FNU>
    %36 = tosa.cast_from_block_scaled %34, %35 {block_size = BLOCK_SIZE_32} : (tensor<3x64xf8E5M2>, tensor<3x2xf8E8M0FNU>) -> tensor<3x64xf32>
    %37 = "test.value"() : () -> tensor<3x64xf32>
    %output_data, %output_scale = tosa.cast_to_block_scaled %37 {block_size = BLOCK_SIZE_32} : (tensor<3x64xf32>) -> (tensor<3x64xf8E5M2>, tensor<3x2xf8E8M0FNU>)
    %38 = "test.value"() : () -> tensor<2xf32>
    %39 = tosa.clamp %38 {max_val = 2.000000e+00 : f32, min_val = 1.000000e+00 : f32} : (tensor<2xf32>) -> tensor<2xf32>
    %40 = "test.value"() : () -> tensor<2xi8>
    %41 = tosa.clamp %40 {max_val = 2 : i8, min_val = 1 : i8} : (tensor<2xi8>) -> tensor<2xi8>
    %42 = "test.value"() : () -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>
    %43 = tosa.clamp %42 {max_val = 2 : ui8, min_val = 1 : ui8} : (tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>) -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01>>
    %44 = "test.value"() : () -> tensor<2x1xi32>
    %45 = "test.value"() : () -> tensor<2x3xi32>
    %46 = tosa.arithmetic_right_shift %44, %45 {round = true} : (tensor<2x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %47 = "test.value"() : () -> tensor<2x1xf32>
    %48 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %49 = tosa.mul %47, %0, %48 : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
    %50 = "test.value"() : () -> tensor<2x1xi8>
    %51 = "test.value"() : () -> tensor<2x3xi8>
    %52 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
    %53 = tosa.mul %50, %51, %52 : (tensor<2x1xi8>, tensor<2x3xi8>, tensor<1xi8>) -> tensor<2x3xi32>
    %54 = "test.value"() : () -> tensor<256xi8>
    %55 = tosa.table %51, %54 : (tensor<2x3xi8>, tensor<256xi8>) -> tensor<2x3xi8>
    %56 = tosa.negate %38, %3, %3 : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
    %57 = "test.value"() : () -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
    %58 = tosa.negate %57, %6, %6 : (tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
    %59 = "test.value"() : () -> tensor<2x1xi1>
    %60 = "test.value"() : () -> tensor<1x3xf32>
    %61 = tosa.select %59, %0, %60 : (tensor<2x1xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
    %62 = "test.value"() : () -> tensor<2x2xf32>
    %63 = tosa.concat %0, %47, %62 {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<2x2xf32>) -> tensor<2x6xf32>
    %64 = tosa.const_shape  {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %65 = tosa.pad %0, %64, %3 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>
    %66 = tosa.const_shape  {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %67 = tosa.reshape %0, %66 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
    %68 = tosa.const_shape  {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %69 = tosa.reshape %0, %68 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
    %70 = "test.value"() : () -> tensor<1xf32>
    %71 = tosa.const_shape  {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
    %72 = tosa.reshape %70, %71 : (tensor<1xf32>, !tosa.shape<0>) -> tensor<f32>
    %73 = tosa.reverse %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %74 = tosa.const_shape  {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %75 = tosa.const_shape  {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
    %76 = tosa.slice %0, %74, %75 : (tensor<2x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xf32>
    %77 = tosa.const_shape  {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %78 = tosa.tile %0, %77 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
    %79 = "test.value"() : () -> tensor<2x3x4xf32>
    %80 = tosa.transpose %79 {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
    %81 = "test.value"() : () -> tensor<2x5xi32>
    %82 = tosa.gather %79, %81 : (tensor<2x3x4xf32>, tensor<2x5xi32>) -> tensor<2x5x4xf32>
    %83 = "test.value"() : () -> tensor<2x2xi32>
    %84 = "test.value"() : () -> tensor<2x2x4xf32>
    %85 = tosa.scatter %79, %83, %84 : (tensor<2x3x4xf32>, tensor<2x2xi32>, tensor<2x2x4xf32>) -> tensor<2x3x4xf32>
    %86 = "test.value"() : () -> tensor<1x3x4x2xf32>
    %87 = tosa.const_shape  {values = dense<[4, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %88 = tosa.const_shape  {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %89 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %90 = tosa.resize %86, %87, %88, %89 {mode = BILINEAR} : (tensor<1x3x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x8x2xf32>
    %91 = tosa.cast %0 : (tensor<2x3xf32>) -> tensor<2x3xi8>
    %92 = tosa.identity %38 : (tensor<2xf32>) -> tensor<2xf32>
    %93 = "test.value"() : () -> tensor<3xi8>
    %94 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %95 = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
    %96 = tosa.rescale %45, %13, %93, %94, %95 {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x3xi16>
    %97 = "test.value"() : () -> tensor<2x3x!quant.uniform<u8:f32, 5.000000e-01>>
    %98 = "test.value"() : () -> tensor<1xi16>
    %99 = "test.value"() : () -> tensor<1xi8>
    %100 = tosa.rescale %97, %98, %99, %6, %6 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<2x3x!quant.uniform<u8:f32, 5.000000e-01>>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3xi8>
    %101 = "test.value"() : () -> tensor<2xi32>
    %102 = tosa.apply_scale %101, %101, %40 {rounding_mode = SINGLE_ROUND} : (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>) -> tensor<2xi32>
    %103 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
    %104 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %105 = tosa.dim %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>
    %106 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %107 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %108 = tosa.concat_shape %106, %107 : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<3>
    %109 = tosa.const_shape  {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %110 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %111 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %112 = tosa.slice_shape %109, %110, %111 : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
    %113 = tosa.custom %38 {domain_name = "a", implementation_attrs = "", operator_name = "b"} : (tensor<2xf32>) -> tensor<2xf32>
    %114 = tosa.variable_read @v : tensor<2x3xf32>
    tosa.variable_write @v, %0 : tensor<2x3xf32>
    %115 = tosa.add %47, %0 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %116 = tosa.sub %47, %0 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %117 = tosa.pow %47, %0 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %118 = tosa.maximum %47, %0 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %119 = tosa.minimum %47, %0 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %120 = tosa.bitwise_and %44, %45 : (tensor<2x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %121 = tosa.bitwise_or %44, %45 : (tensor<2x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %122 = tosa.bitwise_xor %44, %45 : (tensor<2x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %123 = tosa.intdiv %44, %45 : (tensor<2x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %124 = tosa.logical_left_shift %44, %45 : (tensor<2x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %125 = tosa.logical_right_shift %44, %45 : (tensor<2x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    %126 = "test.value"() : () -> tensor<2x3xi1>
    %127 = tosa.logical_and %59, %126 : (tensor<2x1xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
    %128 = tosa.logical_or %59, %126 : (tensor<2x1xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
    %129 = tosa.logical_xor %59, %126 : (tensor<2x1xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
    %130 = tosa.equal %47, %0 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
    %131 = tosa.greater %47, %0 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
    %132 = tosa.greater_equal %47, %0 : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
    %133 = tosa.abs %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %134 = tosa.bitwise_not %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %135 = tosa.ceil %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %136 = tosa.clz %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %137 = tosa.cos %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %138 = tosa.exp %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %139 = tosa.floor %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %140 = tosa.log %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %141 = tosa.reciprocal %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %142 = tosa.rsqrt %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %143 = tosa.sin %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %144 = tosa.erf %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %145 = tosa.sigmoid %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %146 = tosa.tanh %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %147 = "test.value"() : () -> tensor<2xi1>
    %148 = tosa.logical_not %147 : (tensor<2xi1>) -> tensor<2xi1>
    %149 = tosa.reduce_all %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %150 = tosa.reduce_any %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %151 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %152 = tosa.reduce_min %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %153 = tosa.reduce_product %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %154 = tosa.reduce_sum %0 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
    %155 = tosa.const_shape  {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %156 = tosa.add_shape %107, %155 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %157 = tosa.sub_shape %107, %155 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %158 = tosa.mul_shape %107, %155 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %159 = tosa.div_ceil_shape %107, %155 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %160 = tosa.div_floor_shape %107, %155 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %161 = tosa.mod_shape %107, %155 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %162 = tosa.max_shape %107, %155 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %163 = tosa.min_shape %107, %155 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %164 = tosa.exp2_shape %107 : (!tosa.shape<2>) -> !tosa.shape<2>
    %165 = tosa.log2_ceil_shape %107 : (!tosa.shape<2>) -> !tosa.shape<2>
    %166 = tosa.log2_floor_shape %107 : (!tosa.shape<2>) -> !tosa.shape<2>
    return
  }
}
