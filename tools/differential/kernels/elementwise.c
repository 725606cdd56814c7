// Loops that vectorise, over every element type.
#include <stdint.h>

#define ANY_TYPE(T, N) \
  void axpy_##N(T *restrict y, const T *x, T a, long n) { for (long i = 0; i < n; i++) y[i] += a * x[i]; } \
  T largest_##N(const T *x, int n) { T m = 0; for (int i = 0; i < n; i++) m = x[i] > m ? x[i] : m; return m; } \
  void threshold_##N(T *restrict y, const T *x, int n) { for (int i = 0; i < n; i++) if (x[i] > 9) y[i] = x[i] - 3; } \
  void reverse_##N(T *restrict y, const T *x, int n) { for (int i = 0; i < n; i++) y[i] = x[n - i] / 7; } \
  void grey_##N(T *restrict y, const T *x, long n) { for (long i = 0; i < n; i++) y[i] = x[3 * i] + 2 * x[3 * i + 1] + x[3 * i + 2]; } \
  void gather_##N(T *restrict y, const T *x, const int *at, int n) { for (int i = 0; i < n; i++) y[i] = -x[at[i]]; } \
  void to_float_##N(float *restrict y, const T *x, int n) { for (int i = 0; i < n; i++) y[i] = x[i] * 0.25f + 1.5f; }

ANY_TYPE(uint8_t, u8)
ANY_TYPE(int16_t, i16)
ANY_TYPE(uint32_t, u32)
ANY_TYPE(int64_t, i64)
ANY_TYPE(float, f32)
ANY_TYPE(double, f64)
