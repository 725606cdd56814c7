func.func @main(%x: tensor<128x12xf32>) -> tensor<128x12xf32> {
  %empty = tensor.empty() : tensor<128x12xf32>
  %zero = arith.constant dense<0.0> : tensor<128xf32>
  %sums:2 = iree_linalg_ext.scan dimension(1) inclusive(true) ins(%x : tensor<128x12xf32>)
      outs(%empty, %zero : tensor<128x12xf32>, tensor<128xf32>) {
  ^bb0(%a: f32, %b: f32):
    %sum = arith.addf %a, %b : f32
    iree_linalg_ext.yield %sum : f32
  } -> tensor<128x12xf32>, tensor<128xf32>
  return %sums#0 : tensor<128x12xf32>
}
