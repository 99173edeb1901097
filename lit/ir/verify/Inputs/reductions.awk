# A function of 300 equal reductions. The one numbered `odd` has another terminator.
BEGIN {
    print "func.func @f(%a: tensor<6xf32>, %b: tensor<f32>) {"
    for (i = 1; i <= 300; i++) {
        print "  \"stablehlo.reduce\"(%a, %b) ({"
        print "  ^bb0(%x: tensor<f32>, %y: tensor<f32>):"
        print "    \"" (i == odd ? "x" : "stablehlo") ".return\"(%y) : (tensor<f32>) -> ()"
        print "  }) {dimensions = array<i64: 0>} : (tensor<6xf32>, tensor<f32>) -> tensor<f32>"
    }
    print "  return\n}"
}
