func.func @main(%q: tensor<8x16x8xf32>, %k: tensor<8x16x8xf32>, %v: tensor<8x16x8xf32>) -> tensor<8x16x8xf32> {
  %scale = arith.constant 0.25 : f32
  %empty = tensor.empty() : tensor<8x16x8xf32>
  %result = iree_linalg_ext.attention <{indexing_maps = [
      affine_map<(b, m, k1, k2, n) -> (b, m, k1)>, affine_map<(b, m, k1, k2, n) -> (b, k2, k1)>,
      affine_map<(b, m, k1, k2, n) -> (b, k2, n)>, affine_map<(b, m, k1, k2, n) -> ()>,
      affine_map<(b, m, k1, k2, n) -> (b, m, n)>]}>
      ins(%q, %k, %v, %scale : tensor<8x16x8xf32>, tensor<8x16x8xf32>, tensor<8x16x8xf32>, f32)
      outs(%empty : tensor<8x16x8xf32>) {
  ^bb0(%score: f32):
    iree_linalg_ext.yield %score : f32
  } -> tensor<8x16x8xf32>
  return %result : tensor<8x16x8xf32>
}
