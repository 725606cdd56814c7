// Sums the rows of a ragged matrix, one row for each lane. Two rows are far longer than the rest.
//   nvcc -I"$(kernscope profile --include-dir)" row_sums.cu -o row_sums && ./row_sums
//   kernscope profile row_sums.ksprobe
#include <vector>

#include "kernscope_probe.h"

__global__ void row_sums(const int* starts, const float* values, float* sums, int rows KS_PARAM) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  KS_BEGIN();
  int from = starts[row], to = starts[row + 1];
  float sum = 0;
  KS_POINT(0);
  for (int i = from; i < to; i++) {
    sum += values[i];
    KS_LAP(1);
  }
  sums[row] = sum;
  KS_POINT(2);
  KS_END();
}

int main() {
  const int rows = 33000;
  std::vector<int> starts(rows + 1);
  for (int row = 0; row < rows; row++) starts[row + 1] = starts[row] + (row == 7000 ? 900 : row == 25001 ? 600 : 48 + row % 32);

  int* device_starts;
  float *values, *sums;
  cudaMalloc(&device_starts, starts.size() * sizeof(int));
  cudaMalloc(&values, starts[rows] * sizeof(float));
  cudaMalloc(&sums, rows * sizeof(float));
  cudaMemcpy(device_starts, starts.data(), starts.size() * sizeof(int), cudaMemcpyHostToDevice);
  cudaMemset(values, 0, starts[rows] * sizeof(float));

  dim3 block(128), grid((rows + 127) / 128);
  ks_probe probe("row_sums", "bounds,add,store", grid, block);
  row_sums<<<grid, block>>>(device_starts, values, sums, rows KS_ARG(probe));  // warm-up
  probe.clear();
  row_sums<<<grid, block>>>(device_starts, values, sums, rows KS_ARG(probe));
  return probe.save("row_sums.ksprobe") ? 0 : 1;
}
