// What the probe costs on a tiled matrix product, and whether its span agrees with CUDA events.
//   nvcc -O3 -arch=native -Iinclude bench/probe/overhead.cu -o overhead && ./overhead
#include <algorithm>
#include <vector>

#include "kernscope_probe.h"

constexpr int N = 2048, RUNS = 51;
const char* const VARIANTS[] = {"plain", "four points", "two laps"};

#define MATMUL(BEGIN, POINT, LAP, END)                                                   \
  BEGIN;                                                                                 \
  __shared__ float tile_a[TILE][TILE], tile_b[TILE][TILE];                               \
  int x = threadIdx.x, y = threadIdx.y;                                                  \
  int row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;                       \
  float sum = 0;                                                                         \
  POINT(0);                                                                              \
  for (int k0 = 0; k0 < n; k0 += TILE) {                                                 \
    tile_a[y][x] = a[row * n + k0 + x];                                                  \
    tile_b[y][x] = b[(k0 + y) * n + column];                                             \
    __syncthreads();                                                                     \
    POINT(1);                                                                            \
    LAP(0);                                                                              \
    _Pragma("unroll") for (int k = 0; k < TILE; k++) sum += tile_a[y][k] * tile_b[k][x]; \
    __syncthreads();                                                                     \
    LAP(1);                                                                              \
  }                                                                                      \
  POINT(2);                                                                              \
  c[row * n + column] = sum;                                                             \
  POINT(3);                                                                              \
  END;
#define NO_MARK(n)
#define PARAMETERS const float *a, const float *b, float *c, int n KS_PARAM

template <int TILE> __global__ void plain(PARAMETERS) { MATMUL(, NO_MARK, NO_MARK, ) }
template <int TILE> __global__ void four_points(PARAMETERS) { MATMUL(KS_BEGIN(), KS_POINT, NO_MARK, KS_END()) }
template <int TILE> __global__ void two_laps(PARAMETERS) { MATMUL(KS_BEGIN(), NO_MARK, KS_LAP, KS_END()) }

static double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

static double span_ms(const ks_probe& probe) {
  std::vector<char> log(ks_bytes(&probe.header));
  cudaMemcpy(log.data(), probe.buffer, log.size(), cudaMemcpyDeviceToHost);
  ks_u64 first = ~0ull, last = 0;
  for (size_t at = sizeof(ks_header); at < log.size(); at += ks_record_bytes(&probe.header)) {
    const ks_record* record = (const ks_record*)&log[at];
    first = std::min(first, record->start), last = std::max(last, record->end);
  }
  return (last - first) / 1e6;
}

template <int TILE>
static void measure(const float* a, const float* b, float* c) {
  dim3 grid(N / TILE, N / TILE), block(TILE, TILE);
  ks_probe probe("matmul", "setup,first tile,other tiles,store", grid, block);
  void (*kernels[])(PARAMETERS) = {plain<TILE>, four_points<TILE>, two_laps<TILE>};
  cudaEvent_t before, after;
  cudaEventCreate(&before), cudaEventCreate(&after);
  std::vector<double> times[3], spans[3];
  for (int run = 0; run < RUNS; run++) {
    for (int variant = 0; variant < 3; variant++) {
      probe.clear();
      kernels[0]<<<grid, block>>>(a, b, c, N KS_ARG(probe));  // keeps launch latency out of the events
      cudaEventRecord(before);
      kernels[variant]<<<grid, block>>>(a, b, c, N KS_ARG(probe));
      cudaEventRecord(after);
      ks_probe::check(cudaEventSynchronize(after));
      float ms;
      cudaEventElapsedTime(&ms, before, after);
      times[variant].push_back(ms);
      if (variant) spans[variant].push_back(span_ms(probe));
    }
  }
  printf("%s, %d x %d tiles: plain %.4f ms\n", probe.header.device_name, TILE, TILE, median(times[0]));
  for (int variant = 1; variant < 3; variant++) {
    double ms = median(times[variant]);
    printf("  %-11s %.4f ms (%+.2f%%), span %.4f ms\n", VARIANTS[variant], ms, 100 * (ms / median(times[0]) - 1), median(spans[variant]));
  }
}

int main() {
  std::vector<float> values(N * N);
  for (float& value : values) value = rand() / (float)RAND_MAX;
  float *a, *b, *c;
  for (float** matrix : {&a, &b, &c}) {
    cudaMalloc(matrix, N * N * sizeof(float));
    cudaMemcpy(*matrix, values.data(), N * N * sizeof(float), cudaMemcpyHostToDevice);
  }
  measure<32>(a, b, c);
  measure<16>(a, b, c);
}
