// The expected values are those of TensorFlow 2.19's kernels.
// RUN: pith-run %s -e elementwise | FileCheck %s --check-prefix=ELEMENTWISE
// RUN: pith-run %s -e arrays | FileCheck %s --check-prefix=ARRAYS
// RUN: pith-run %s -e indexing | FileCheck %s --check-prefix=INDEXING
// RUN: pith-run %s -e reductions | FileCheck %s --check-prefix=REDUCTIONS
// RUN: pith-run %s -e layers | FileCheck %s --check-prefix=LAYERS
// RUN: pith-run %s -e collatz --arg=27 | FileCheck %s --check-prefix=COLLATZ

!f = tensor<*xf32>
!i = tensor<*xi32>
!l = tensor<*xi64>

func.func @elementwise() -> (!f, !f, !f, !f, !f, !f, !i, !i) {
  %x = "tf.Const"() {value = dense<[-2.0, 0.0, 0.5, 8.0]> : tensor<4xf32>} : () -> !f
  %m = "tf.Const"() {value = dense<[[1, -2, 3], [4, 5, -6]]> : tensor<2x3xi32>} : () -> !i
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> !i
  %last = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> !i
  // ELEMENTWISE{LITERAL}: dense<[0.000000e+00, 0.000000e+00, 5.000000e-01, 6.000000e+00]> : tensor<4xf32>
  %0 = "tf.Relu6"(%x) : (!f) -> !f
  // ELEMENTWISE-NEXT{LITERAL}: dense<[-1.000000e+00, 0.000000e+00, 5.000000e-01, 8.000000e+00]> : tensor<4xf32>
  %1 = "tf.LeakyRelu"(%x) {alpha = 0.5 : f32} : (!f) -> !f
  // ELEMENTWISE-NEXT{LITERAL}: dense<[-2.000000e+00, 0.000000e+00, 0.000000e+00, 8.000000e+00]> : tensor<4xf32>
  %2 = "tf.Round"(%x) : (!f) -> !f
  // ELEMENTWISE-NEXT{LITERAL}: dense<[1.000000e+00, 0.000000e+00, 1.000000e+00, 1.000000e+00]> : tensor<4xf32>
  %3 = "tf.DivNoNan"(%x, %x) : (!f, !f) -> !f
  // ELEMENTWISE-NEXT{LITERAL}: dense<[-0.000000e+00, 0.000000e+00, 5.000000e-01, 8.000000e+00]> : tensor<4xf32>
  %4 = "tf.ReluGrad"(%x, %x) : (!f, !f) -> !f
  // ELEMENTWISE-NEXT{LITERAL}: dense<[6.000000e+00, 0.000000e+00, 3.750000e-01, -5.040000e+02]> : tensor<4xf32>
  %5 = "tf.TanhGrad"(%x, %x) : (!f, !f) -> !f
  // ELEMENTWISE-NEXT{LITERAL}: dense<[[0, -1, 1], [2, 2, -3]]> : tensor<2x3xi32>
  %6 = "tf.RightShift"(%m, %one) : (!i, !i) -> !i
  // ELEMENTWISE-NEXT{LITERAL}: dense<[[1, -1, 1], [1, 1, -1]]> : tensor<2x3xi32>
  %7 = "tf.ClipByValue"(%m, %last, %one) : (!i, !i, !i) -> !i
  return %0, %1, %2, %3, %4, %5, %6, %7 : !f, !f, !f, !f, !f, !f, !i, !i
}

func.func @arrays() -> (!i, !i, !i, !i, !i, !i, !i) {
  %m = "tf.Const"() {value = dense<[[1, -2, 3], [4, 5, -6]]> : tensor<2x3xi32>} : () -> !i
  %pair = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> !i
  %edges = "tf.Const"() {value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>} : () -> !i
  %steps = "tf.Const"() {value = dense<[1, -2]> : tensor<2xi32>} : () -> !i
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> !i
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> !i
  %last = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> !i
  // ARRAYS{LITERAL}: dense<[[1, 4], [-2, 5], [3, -6]]> : tensor<3x2xi32>
  %0 = "tf.Transpose"(%m, %pair) : (!i, !i) -> !i
  // ARRAYS-NEXT{LITERAL}: dense<[[0, 0, 0, 0, 0], [1, -2, 3, 0, 0], [4, 5, -6, 0, 0]]> : tensor<3x5xi32>
  %1 = "tf.Pad"(%m, %edges) : (!i, !i) -> !i
  // ARRAYS-NEXT{LITERAL}: dense<[[4, 5, -6, 5, 4], [1, -2, 3, -2, 1], [4, 5, -6, 5, 4]]> : tensor<3x5xi32>
  %2 = "tf.MirrorPad"(%m, %edges) {mode = "REFLECT"} : (!i, !i) -> !i
  // ARRAYS-NEXT{LITERAL}: dense<[[1, 1], [0, -2]]> : tensor<2x2xi32>
  %3 = "tf.Pack"(%pair, %steps) {axis = -1} : (!i, !i) -> !i
  // ARRAYS-NEXT{LITERAL}: dense<[1, 0, 1, -2]> : tensor<4xi32>
  %4 = "tf.ConcatV2"(%pair, %steps, %zero) : (!i, !i, !i) -> !i
  // ARRAYS-NEXT{LITERAL}: dense<[[3, 1, -2], [-6, 4, 5]]> : tensor<2x3xi32>
  %5 = "tf.Roll"(%m, %one, %last) : (!i, !i, !i) -> !i
  // ARRAYS-NEXT{LITERAL}: dense<[[-6, 5, 4], [3, -2, 1]]> : tensor<2x3xi32>
  %6 = "tf.ReverseV2"(%m, %pair) : (!i, !i) -> !i
  return %0, %1, %2, %3, %4, %5, %6 : !i, !i, !i, !i, !i, !i, !i
}

func.func @indexing() -> (!i, !i, !i, !i, !i, !i, !i, !l, !i) {
  %m = "tf.Const"() {value = dense<[[1, -2, 3], [4, 5, -6]]> : tensor<2x3xi32>} : () -> !i
  %starts = "tf.Const"() {value = dense<[0, -1]> : tensor<2xi32>} : () -> !i
  %ends = "tf.Const"() {value = dense<[2, -4]> : tensor<2xi32>} : () -> !i
  %steps = "tf.Const"() {value = dense<[1, -2]> : tensor<2xi32>} : () -> !i
  %pair = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> !i
  %last = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> !i
  %edges = "tf.Const"() {value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>} : () -> !i
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> !i
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> !i
  // INDEXING{LITERAL}: dense<[[3, 1], [-6, 4]]> : tensor<2x2xi32>
  %0 = "tf.StridedSlice"(%m, %starts, %ends, %steps) : (!i, !i, !i, !i) -> !i
  // INDEXING-NEXT{LITERAL}: dense<[-6, 4]> : tensor<2xi32>
  %1 = "tf.StridedSlice"(%m, %pair, %ends, %steps)
    {shrink_axis_mask = 1, begin_mask = 2, end_mask = 2} : (!i, !i, !i, !i) -> !i
  // INDEXING-NEXT{LITERAL}: dense<[[[1], [-2], [3]], [[4], [5], [-6]]]> : tensor<2x3x1xi32>
  %2 = "tf.StridedSlice"(%m, %pair, %ends, %steps) {ellipsis_mask = 1, new_axis_mask = 2}
    : (!i, !i, !i, !i) -> !i
  // INDEXING-NEXT{LITERAL}: dense<[[-2, 1], [5, 4]]> : tensor<2x2xi32>
  %3 = "tf.GatherV2"(%m, %pair, %last) : (!i, !i, !i) -> !i
  // INDEXING-NEXT{LITERAL}: dense<[4, 3]> : tensor<2xi32>
  %4 = "tf.GatherNd"(%m, %edges) : (!i, !i) -> !i
  // INDEXING-NEXT{LITERAL}: dense<[[1, -2, 1], [5, 5, -6]]> : tensor<2x3xi32>
  %5 = "tf.TensorScatterAdd"(%m, %edges, %steps) : (!i, !i, !i) -> !i
  // INDEXING-NEXT{LITERAL}: dense<[[1, -2, 3]]> : tensor<1x3xi32>
  %6 = "tf.UnsortedSegmentSum"(%m, %starts, %one) : (!i, !i, !i) -> !i
  // INDEXING-NEXT{LITERAL}: dense<[[0, 0], [1, 1]]> : tensor<2x2xi64>
  %7 = "tf.Where"(%edges) : (!i) -> !l
  // INDEXING-NEXT{LITERAL}: dense<[[1, -2, 0], [0, 5, -6]]> : tensor<2x3xi32>
  %8 = "tf.MatrixBandPart"(%m, %zero, %one) : (!i, !i, !i) -> !i
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : !i, !i, !i, !i, !i, !i, !i, !l, !i
}

func.func @reductions() -> (!i, !i, !i, !i, !l, !i) {
  %m = "tf.Const"() {value = dense<[[1, -2, 3], [4, 5, -6]]> : tensor<2x3xi32>} : () -> !i
  %last = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> !i
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> !i
  %pair = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> !i
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> !i
  // REDUCTIONS{LITERAL}: dense<[[2], [3]]> : tensor<2x1xi32>
  %0 = "tf.Sum"(%m, %last) {keep_dims = true} : (!i, !i) -> !i
  // REDUCTIONS-NEXT{LITERAL}: dense<[2, 1, -1]> : tensor<3xi32>
  %1 = "tf.Mean"(%m, %zero) : (!i, !i) -> !i
  // REDUCTIONS-NEXT{LITERAL}: dense<720> : tensor<i32>
  %2 = "tf.Prod"(%m, %pair) : (!i, !i) -> !i
  // REDUCTIONS-NEXT{LITERAL}: dense<[3, 5]> : tensor<2xi32>
  %3 = "tf.Max"(%m, %one) : (!i, !i) -> !i
  // REDUCTIONS-NEXT{LITERAL}: dense<[1, 2]> : tensor<2xi64>
  %4 = "tf.ArgMin"(%m, %one) : (!i, !i) -> !l
  // REDUCTIONS-NEXT{LITERAL}: dense<[[1, 3, 0], [-1, -6, 0]]> : tensor<2x3xi32>
  %5 = "tf.Cumsum"(%m, %one) {exclusive = true, reverse = true} : (!i, !i) -> !i
  return %0, %1, %2, %3, %4, %5 : !i, !i, !i, !i, !l, !i
}

func.func @layers() -> (!i, !i, !f, !f, !f, !f, !f) {
  %m = "tf.Const"() {value = dense<[[1, -2, 3], [4, 5, -6]]> : tensor<2x3xi32>} : () -> !i
  %pair = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> !i
  %image = "tf.Const"() {value = dense<[[[[1.0], [2.0], [3.0]], [[4.0], [5.0], [6.0]]]]> : tensor<1x2x3x1xf32>}
    : () -> !f
  %kernel = "tf.Const"() {value = dense<[[[[1.0]], [[-1.0]]]]> : tensor<1x2x1x1xf32>} : () -> !f
  %image_sizes = "tf.Const"() {value = dense<[1, 2, 3, 1]> : tensor<4xi32>} : () -> !i
  %kernel_sizes = "tf.Const"() {value = dense<[1, 2, 1, 1]> : tensor<4xi32>} : () -> !i
  // LAYERS{LITERAL}: dense<[[14, -24], [-24, 77]]> : tensor<2x2xi32>
  %0 = "tf.MatMul"(%m, %m) {transpose_b = true} : (!i, !i) -> !i
  // LAYERS-NEXT{LITERAL}: dense<[1, -2, 3]> : tensor<3xi32>
  %1 = "tf.Einsum"(%m, %pair) {equation = "ab,a->b"} : (!i, !i) -> !i
  // LAYERS-NEXT{LITERAL}: dense<[[[[-1.000000e+00], [-1.000000e+00], [3.000000e+00]], [[-1.000000e+00], [-1.000000e+00], [6.000000e+00]]]]> : tensor<1x2x3x1xf32>
  %2 = "tf.Conv2D"(%image, %kernel) {strides = [1, 1, 1, 1], padding = "SAME"} : (!f, !f) -> !f
  // LAYERS-NEXT{LITERAL}: dense<[[[[1.000000e+00], [1.000000e+00], [1.000000e+00]], [[4.000000e+00], [1.000000e+00], [1.000000e+00]]]]> : tensor<1x2x3x1xf32>
  %3 = "tf.Conv2DBackpropInput"(%image_sizes, %kernel, %image)
    {strides = [1, 1, 1, 1], padding = "SAME"} : (!i, !f, !f) -> !f
  // LAYERS-NEXT{LITERAL}: dense<[[[[9.100000e+01]], [[5.800000e+01]]]]> : tensor<1x2x1x1xf32>
  %4 = "tf.Conv2DBackpropFilter"(%image, %kernel_sizes, %image)
    {strides = [1, 1, 1, 1], padding = "SAME"} : (!f, !i, !f) -> !f
  // LAYERS-NEXT{LITERAL}: dense<[[[[3.000000e+00], [4.000000e+00], [4.500000e+00]], [[4.500000e+00], [5.500000e+00], [6.000000e+00]]]]> : tensor<1x2x3x1xf32>
  %5 = "tf.AvgPool"(%image) {strides = [1, 1, 1, 1], padding = "SAME", ksize = [1, 2, 2, 1]}
    : (!f) -> !f
  // LAYERS-NEXT{LITERAL}: dense<[[[[2.000000e+00], [3.000000e+00], [3.000000e+00]], [[5.000000e+00], [6.000000e+00], [6.000000e+00]]]]> : tensor<1x2x3x1xf32>
  %6 = "tf.MaxPool"(%image) {strides = [1, 1, 1, 1], padding = "SAME", ksize = [1, 1, 2, 1]}
    : (!f) -> !f
  return %0, %1, %2, %3, %4, %5, %6 : !i, !i, !f, !f, !f, !f, !f
}

!n = tensor<i32>

func.func private @halve(%n: !n) -> !n {
  %two = "tf.Const"() {value = dense<2> : !n} : () -> !n
  %0 = "tf.FloorDiv"(%n, %two) : (!n, !n) -> !n
  return %0 : !n
}
func.func private @triple(%n: !n) -> !n {
  %one = "tf.Const"() {value = dense<1> : !n} : () -> !n
  %0 = "tf.AddN"(%n, %n, %n, %one) : (!n, !n, !n, !n) -> !n
  return %0 : !n
}
func.func private @goes_on(%n: !n, %steps: !n) -> tensor<i1> {
  %one = "tf.Const"() {value = dense<1> : !n} : () -> !n
  %0 = "tf.Greater"(%n, %one) : (!n, !n) -> tensor<i1>
  return %0 : tensor<i1>
}
func.func private @step(%n: !n, %steps: !n) -> (!n, !n) {
  %one = "tf.Const"() {value = dense<1> : !n} : () -> !n
  %odd = "tf.BitwiseAnd"(%n, %one) : (!n, !n) -> !n
  %0 = "tf.If"(%odd, %n) {then_branch = @triple, else_branch = @halve} : (!n, !n) -> !n
  %1 = "tf.AddV2"(%steps, %one) : (!n, !n) -> !n
  return %0, %1 : !n, !n
}

// COLLATZ: dense<111>
func.func @collatz(%n: !n) -> !n {
  %0 = tf_executor.graph {
    %zero, %made = tf_executor.island wraps "tf.ZerosLike"(%n) : (!n) -> !n
    %1:2, %done = tf_executor.island(%made) wraps "tf.While"(%n, %zero)
      {cond = @goes_on, body = @step} : (!n, !n) -> (!n, !n)
    tf_executor.fetch %1#1, %done : !n, !tf_executor.control
  }
  return %0 : !n
}
