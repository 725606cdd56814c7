// log(softmax(x W)) V. The logarithm gives -inf once a weight has rounded to zero.
func.func @main(%x: tensor<2x2xf32>, %w: tensor<2x4xf32>, %v: tensor<4x2xf32>) -> tensor<2x2xf32> {
  %zero_scores = arith.constant dense<0.0> : tensor<2x4xf32>
  %zero_result = arith.constant dense<0.0> : tensor<2x2xf32>
  %empty = tensor.empty() : tensor<2x4xf32>
  %scores = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x4xf32>)
                          outs(%zero_scores : tensor<2x4xf32>) -> tensor<2x4xf32>
  %weights = linalg.softmax dimension(1) ins(%scores : tensor<2x4xf32>)
                            outs(%empty : tensor<2x4xf32>) -> tensor<2x4xf32>
  %logs = math.log %weights : tensor<2x4xf32>
  %result = linalg.matmul ins(%logs, %v : tensor<2x4xf32>, tensor<4x2xf32>)
                          outs(%zero_result : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %result : tensor<2x2xf32>
}
