func.func @main(%x: tensor<64x96xf32>) -> tensor<64xf32> {
  %zero = arith.constant dense<0.0> : tensor<64xf32>
  %sums = linalg.reduce { arith.addf } ins(%x : tensor<64x96xf32>) outs(%zero : tensor<64xf32>) dimensions = [1]
  return %sums : tensor<64xf32>
}
