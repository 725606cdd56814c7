// GPU kernels on the compiler's own built-ins, so that no device library is needed.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define LANE __builtin_amdgcn_workitem_id_x()
#define GRID_STRIDE for (int i = __builtin_amdgcn_workgroup_id_x() * 256 + LANE; i < n; i += 65536)
#define BARRIER __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "workgroup"); __builtin_amdgcn_s_barrier()

#define ANY_TYPE(T) \
  kernel void axpy_##T(global T *y, global const T *x, T a, int n) { GRID_STRIDE y[i] += a * x[i]; } \
  kernel void divide_##T(global T *y, global const T *x, int n) { GRID_STRIDE y[i] = y[i] > x[i] ? y[i] / x[i] : x[i]; } \
  kernel void filter_##T(global T *y, global const T *x, constant T *taps, int n) { \
    T sum = 0; \
    for (int k = 0; k < n; k++) sum += x[LANE + k] * taps[k]; \
    y[LANE] = sum; \
  } \
  kernel void reduce_##T(global T *y, local T *shared, int n) { \
    for (; n > 0; n >>= 1) { if (LANE < n) shared[LANE] += shared[LANE + n]; BARRIER; } \
    *y = *shared; \
  }

ANY_TYPE(float)
ANY_TYPE(float4)
ANY_TYPE(double)
ANY_TYPE(half2)
ANY_TYPE(uchar4)
ANY_TYPE(short2)
ANY_TYPE(int)
ANY_TYPE(ulong)

kernel void tiled_product(global float *c, global const float *a, global const float *b, int n) {
  local float left[256], right[256];
  float sum = 0;
  for (int k = 0; k < n; k += 16) {
    left[LANE] = a[LANE / 16 * n + k + LANE % 16];
    right[LANE] = b[(k + LANE / 16) * n + LANE % 16];
    BARRIER;
    for (int j = 0; j < 16; j++) sum += left[(LANE & ~15) + j] * right[16 * j + LANE % 16];
    BARRIER;
  }
  c[LANE] = sum;
}

kernel void attraction(global float4 *force, global const float4 *bodies, int n) {
  float4 sum = 0;
  for (int j = 0; j < n; j++) {
    float4 d = bodies[j] - bodies[LANE];
    float r = __builtin_amdgcn_rsqf(d.x * d.x + d.y * d.y + d.z * d.z + 1e-4f);
    sum += d * (r * r * r);
  }
  force[LANE] = sum;
}

kernel void histogram(global int *bins, global const uchar *x, int n) { GRID_STRIDE __sync_fetch_and_add(&bins[x[i]], 1); }
kernel void sigmoid(global half *x, int n) { GRID_STRIDE x[i] = 1 / (1 + __builtin_exp2f(-1.4427f * x[i])); }
kernel void neighbours(global int *x, int n) { GRID_STRIDE x[i] += __builtin_amdgcn_mov_dpp(x[i], 0x111, 15, 15, 1) + __builtin_amdgcn_ds_bpermute(i, x[i]); }
kernel void spill(global int *x, int n) { int table[200]; GRID_STRIDE { table[x[i] % 200] = i; x[i] = table[i % 199]; } }
