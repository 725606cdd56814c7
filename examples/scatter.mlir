// Adds the rows of x W into a table. The scatter promises unique indices, so its rows run in
// parallel: a race when an index repeats.
func.func @main(%x: tensor<32x16xf32>, %w: tensor<16x16xf32>, %indices: tensor<32x1xi32>) -> tensor<32x16xf32> {
  %zero = arith.constant dense<0.0> : tensor<32x16xf32>
  %rows = linalg.matmul ins(%x, %w : tensor<32x16xf32>, tensor<16x16xf32>)
                        outs(%zero : tensor<32x16xf32>) -> tensor<32x16xf32>
  %table = iree_linalg_ext.scatter dimension_map = [0] unique_indices(true)
      ins(%rows, %indices : tensor<32x16xf32>, tensor<32x1xi32>) outs(%zero : tensor<32x16xf32>) {
  ^bb0(%row: f32, %sum: f32):
    %added = arith.addf %row, %sum : f32
    iree_linalg_ext.yield %added : f32
  } -> tensor<32x16xf32>
  return %table : tensor<32x16xf32>
}
