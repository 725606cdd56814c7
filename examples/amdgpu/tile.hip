// A matrix product in which each thread keeps a tile of the result in registers.
// clang -x hip --offload-arch=gfx906 --offload-device-only -nogpulib -nogpuinc -O2 -g1 \
//   -fdebug-compilation-dir=. -cuid=0 -S tile.hip -o tile.s
constexpr int TILE = 7;

// A block of 1,024 threads leaves each 64 registers: too few for the tile, its operands and their addresses.
extern "C" __attribute__((global)) void tile(const float *a, const float *b, float *c, int n) {
  int x = __builtin_amdgcn_workitem_id_x() * TILE;
  int y = __builtin_amdgcn_workitem_id_y() * TILE;
  float sum[TILE][TILE] = {};
  for (int k = 0; k < n; k++)
    for (int j = 0; j < TILE; j++)
      for (int i = 0; i < TILE; i++)
        sum[j][i] += a[(y + j) * n + k] * b[k * n + x + i];
  for (int j = 0; j < TILE; j++)
    for (int i = 0; i < TILE; i++)
      c[(y + j) * n + x + i] = sum[j][i];
}
