func.func @main(%image: tensor<1x16x16x8xf32>) -> tensor<1x8x8x8xf32> {
  %window = tensor.empty() : tensor<2x2xf32>
  %zero = arith.constant dense<0.0> : tensor<1x8x8x8xf32>
  %y = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>}
         ins(%image, %window : tensor<1x16x16x8xf32>, tensor<2x2xf32>)
         outs(%zero : tensor<1x8x8x8xf32>) -> tensor<1x8x8x8xf32>
  return %y : tensor<1x8x8x8xf32>
}
