// relu(x W + bias) without vectors: each workgroup accumulates its tile on the stack.
#scalar = #iree_codegen.compilation_info<
  lowering_config = #iree_cpu.lowering_config<distribution = [8, 8, 0]>,
  translation_info = #iree_codegen.translation_info<pipeline = #iree_cpu.pipeline<Default>>>
#all = affine_map<(i, j) -> (i, j)>
#column = affine_map<(i, j) -> (j)>

func.func @main(%x: tensor<37x3xi8>, %w: tensor<3x21xi8>, %bias: tensor<21xf32>) -> tensor<37x21xf32> {
  %zero = arith.constant dense<0> : tensor<37x21xi32>
  %floor = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<37x21xf32>
  %product = linalg.matmul {compilation_info = #scalar}
                           ins(%x, %w : tensor<37x3xi8>, tensor<3x21xi8>)
                           outs(%zero : tensor<37x21xi32>) -> tensor<37x21xi32>
  %y = linalg.generic {indexing_maps = [#all, #column, #all], iterator_types = ["parallel", "parallel"]}
      ins(%product, %bias : tensor<37x21xi32>, tensor<21xf32>) outs(%empty : tensor<37x21xf32>) {
  ^bb0(%p: i32, %b: f32, %unused: f32):
    %real = arith.sitofp %p : i32 to f32
    %sum = arith.addf %real, %b : f32
    %positive = arith.maximumf %sum, %floor : f32
    linalg.yield %positive : f32
  } -> tensor<37x21xf32>
  return %y : tensor<37x21xf32>
}
