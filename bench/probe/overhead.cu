// What the probe costs on a tiled matrix product, and whether its span agrees with CUDA events.
//   nvcc -O3 -arch=native -Iinclude bench/probe/overhead.cu -o overhead && ./overhead [LOG]
#include <algorithm>
#include <vector>

#include "kernscope_probe.h"

constexpr int N = 2048, RUNS = 51;
enum Marks { NONE, FOUR_POINTS, TWO_LAPS };

// The same source with and without marks: KS_BEGIN declares a variable, so the plain kernel is a second expansion.
#define MATMUL(BEGIN, POINT, LAP, END)                                                  \
  BEGIN;                                                                                \
  __shared__ float tile_a[TILE][TILE], tile_b[TILE][TILE];                              \
  int x = threadIdx.x, y = threadIdx.y;                                                 \
  int row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;                      \
  float sum = 0;                                                                        \
  POINT(0);                                                                             \
  for (int k0 = 0; k0 < n; k0 += TILE) {                                                \
    tile_a[y][x] = a[row * n + k0 + x];                                                 \
    tile_b[y][x] = b[(k0 + y) * n + column];                                            \
    __syncthreads();                                                                    \
    POINT(1);                                                                           \
    LAP(0);                                                                             \
    _Pragma("unroll") for (int k = 0; k < TILE; k++) sum += tile_a[y][k] * tile_b[k][x]; \
    __syncthreads();                                                                    \
    LAP(1);                                                                             \
  }                                                                                     \
  POINT(2);                                                                             \
  c[row * n + column] = sum;                                                            \
  POINT(3);                                                                             \
  END
#define NO_MARK(n)

template <int TILE, Marks MARKS>
__global__ void matmul(const float* a, const float* b, float* c, int n KS_PARAM) {
  if constexpr (MARKS == NONE) {
    MATMUL(, NO_MARK, NO_MARK, );
  } else if constexpr (MARKS == FOUR_POINTS) {
    MATMUL(KS_BEGIN(), KS_POINT, NO_MARK, KS_END());
  } else {
    MATMUL(KS_BEGIN(), NO_MARK, KS_LAP, KS_END());
  }
}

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
  void (*kernels[])(const float*, const float*, float*, int, ks_header*) = {matmul<TILE, NONE>, matmul<TILE, FOUR_POINTS>, matmul<TILE, TWO_LAPS>};
  cudaEvent_t before, after;
  cudaEventCreate(&before), cudaEventCreate(&after);
  std::vector<double> times[3], spans;
  for (int run = 0; run < RUNS; run++) {
    for (int marks = NONE; marks <= TWO_LAPS; marks++) {
      probe.clear();
      kernels[NONE]<<<grid, block>>>(a, b, c, N KS_ARG(probe));  // keeps launch latency out of the events
      cudaEventRecord(before);
      kernels[marks]<<<grid, block>>>(a, b, c, N KS_ARG(probe));
      cudaEventRecord(after);
      ks_probe::check(cudaEventSynchronize(after));
      float ms;
      cudaEventElapsedTime(&ms, before, after);
      times[marks].push_back(ms);
      if (marks == FOUR_POINTS) spans.push_back(span_ms(probe));
    }
  }
  double plain = median(times[NONE]), points = median(times[FOUR_POINTS]), laps = median(times[TWO_LAPS]);
  printf("%s, %dx%d tiles: plain %.4f ms; four points %.4f ms (%+.2f%%), probe's span %.4f ms; two laps %.4f ms (%+.2f%%)\n",
         probe.header.device_name, TILE, TILE, plain, points, 100 * (points / plain - 1), median(spans), laps, 100 * (laps / plain - 1));
}

int main(int argc, char** argv) {
  std::vector<float> values(N * N);
  for (float& value : values) value = rand() / (float)RAND_MAX;
  float *a, *b, *c;
  for (float** matrix : {&a, &b, &c}) {
    cudaMalloc(matrix, N * N * sizeof(float));
    cudaMemcpy(*matrix, values.data(), N * N * sizeof(float), cudaMemcpyHostToDevice);
  }
  measure<32>(a, b, c);
  measure<16>(a, b, c);
  if (argc < 2) return 0;

  // A log of a 192 x 192 product: 144 blocks, which is 12 more than an H100 has SMs.
  dim3 grid(12, 12), block(16, 16);
  ks_probe probe("matmul", "load tiles,multiply", grid, block);
  for (int run = 0; run < 2; run++) {
    probe.clear();
    matmul<16, TWO_LAPS><<<grid, block>>>(a, b, c, 192 KS_ARG(probe));
  }
  return probe.save(argv[1]) ? 0 : 1;
}
