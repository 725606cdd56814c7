func.func @main(%a: tensor<64x128xf32>, %b: tensor<64x128xf32>) -> tensor<64x128xf32> {
  %product = arith.mulf %a, %b : tensor<64x128xf32>
  return %product : tensor<64x128xf32>
}
