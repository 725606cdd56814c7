func.func @main(%image: tensor<1x10x10x4xf32>, %filter: tensor<3x3x4x8xf32>) -> tensor<1x8x8x8xf32> {
  %zero = arith.constant dense<0.0> : tensor<1x8x8x8xf32>
  %y = linalg.conv_2d_nhwc_hwcf ins(%image, %filter : tensor<1x10x10x4xf32>, tensor<3x3x4x8xf32>)
                                outs(%zero : tensor<1x8x8x8xf32>) -> tensor<1x8x8x8xf32>
  return %y : tensor<1x8x8x8xf32>
}
