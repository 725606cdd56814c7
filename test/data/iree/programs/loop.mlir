// One site launched four times, each launch reading what the last one wrote.
func.func @main(%x: tensor<16x16xf32>, %steps: tensor<i32>) -> tensor<16x16xf32> {
  %first = arith.constant 0 : index
  %one = arith.constant 1 : index
  %count = tensor.extract %steps[] : tensor<i32>
  %last = arith.index_cast %count : i32 to index
  %zero = arith.constant dense<0.0> : tensor<16x16xf32>
  %power = scf.for %i = %first to %last step %one iter_args(%p = %x) -> tensor<16x16xf32> {
    %next = linalg.matmul ins(%p, %p : tensor<16x16xf32>, tensor<16x16xf32>)
                          outs(%zero : tensor<16x16xf32>) -> tensor<16x16xf32>
    scf.yield %next : tensor<16x16xf32>
  }
  return %power : tensor<16x16xf32>
}
