// Two kernels that build as CUDA and as HIP without either toolkit's headers.
#ifndef __global__
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
struct dim3 { unsigned x, y, z; };
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long long, void *);
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long long, void *);
extern "C" int cudaConfigureCall(dim3, dim3, unsigned long long, void *);
#endif
extern "C" __global__ void fill(float *out, float value) { *out = value; }
template <int N> __global__ void stage(volatile float *out, int index) {
  __shared__ volatile float tile[N];
  tile[index] = out[0];
  out[1] = tile[index + 1];
}
template __global__ void stage<64>(volatile float *, int);
template __global__ void stage<512>(volatile float *, int);
