// The same product with one multiply-add at a time: the attribute turns tiling for vectors off.
#naive = #iree_codegen.compilation_info<
  lowering_config = #iree_cpu.lowering_config<distribution = [4, 16, 0]>,
  translation_info = #iree_codegen.translation_info<pipeline = #iree_cpu.pipeline<Default>>>

func.func @main(%a: tensor<16x16xf32>, %b: tensor<16x16xf32>) -> tensor<16x16xf32> {
  %zero = arith.constant dense<0.0> : tensor<16x16xf32>
  %c = linalg.matmul {compilation_info = #naive}
                     ins(%a, %b : tensor<16x16xf32>, tensor<16x16xf32>)
                     outs(%zero : tensor<16x16xf32>) -> tensor<16x16xf32>
  return %c : tensor<16x16xf32>
}
