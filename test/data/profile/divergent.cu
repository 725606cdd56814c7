// Writes divergent.ksprobe: two launches whose paths, lanes and trips are known from the source.
#include "kernscope_probe.h"

// Blocks of 16 x 5 work-items make two full warps and a half one.
__global__ void divergent(volatile int* data KS_PARAM) {
  int item = threadIdx.y * 16 + threadIdx.x;
  if (blockIdx.x == 0 && blockIdx.y == 1) return;  // never begins
  KS_BEGIN();
  if (blockIdx.x == 2 && blockIdx.y == 1) return;  // never ends
  if (item == 37) {
    data[item] += 1;
    KS_POINT(2);  // one lane of the second warp, and before point 0
  }
  __syncwarp();
  KS_POINT(0);
  for (int trip = 0; trip <= item % 8; trip++) {  // the longest lanes of every warp make 8 trips
    data[item] += trip;
    KS_LAP(1);
  }
  KS_POINT(7);  // has no name, so no room
  KS_END();
}

int main() {
  int* data;
  cudaMalloc(&data, 80 * sizeof(int));
  dim3 grid(3, 2), block(16, 5);
  ks_probe all("divergent", "joined, loop, branch", grid, block), full("divergent", "joined, loop, branch", grid, block, 4);
  divergent<<<grid, block>>>(data KS_ARG(all));
  all.save("divergent.ksprobe");
  divergent<<<grid, block>>>(data KS_ARG(full));
  return full.save("divergent.ksprobe", true) ? 0 : 1;
}
