func.func @main(%x: tensor<48x64xf32>) -> tensor<64x48xf32> {
  %empty = tensor.empty() : tensor<64x48xf32>
  %y = linalg.transpose ins(%x : tensor<48x64xf32>) outs(%empty : tensor<64x48xf32>) permutation = [1, 0]
  return %y : tensor<64x48xf32>
}
