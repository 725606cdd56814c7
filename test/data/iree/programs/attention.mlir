// softmax(Q Kt) V: three sites, with intermediate results in transient buffers.
func.func @main(%q: tensor<32x16xf32>, %kt: tensor<16x32xf32>, %v: tensor<32x12xf32>) -> tensor<32x12xf32> {
  %zero_scores = arith.constant dense<0.0> : tensor<32x32xf32>
  %zero_result = arith.constant dense<0.0> : tensor<32x12xf32>
  %empty = tensor.empty() : tensor<32x32xf32>
  %scores = linalg.matmul ins(%q, %kt : tensor<32x16xf32>, tensor<16x32xf32>)
                          outs(%zero_scores : tensor<32x32xf32>) -> tensor<32x32xf32>
  %weights = linalg.softmax dimension(1) ins(%scores : tensor<32x32xf32>)
                            outs(%empty : tensor<32x32xf32>) -> tensor<32x32xf32>
  %result = linalg.matmul ins(%weights, %v : tensor<32x32xf32>, tensor<32x12xf32>)
                          outs(%zero_result : tensor<32x12xf32>) -> tensor<32x12xf32>
  return %result : tensor<32x12xf32>
}
