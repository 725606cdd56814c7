__device__ __noinline__ void heavy(volatile float *out, volatile float *in) { float r[90];
_Pragma("unroll") for (int i = 0; i < 90; i++) r[i] = in[threadIdx.x + i * 64];
_Pragma("unroll") for (int i = 0; i < 90; i++) out[threadIdx.x + i * 64] = r[89 - i]; }
extern "C" __global__ void caller(float *o, float *i) { heavy(o, i); }
extern "C" __global__ void plain(float *o) { __shared__ volatile float s[100]; s[threadIdx.x]=*o; *o = s[3]; }
