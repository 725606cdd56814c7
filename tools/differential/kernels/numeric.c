// Floating-point kernels: reductions, stencils, small matrices, conversions and calls.
#define EACH for (int i = 0; i < n; i++)

float dot(const float *a, const float *b, int n) { float s = 0; EACH s += a[i] * b[i]; return s; }
double norm1(const double *x, int n) { double s = 0; EACH s += __builtin_fabs(x[i]); return s; }
void normalise(float *x, const float *y, int n) { EACH x[i] /= __builtin_sqrtf(x[i] * x[i] + y[i] * y[i]); }
void horner(double *x, int n) { EACH x[i] = ((x[i] * 0.0416 + 0.1667) * x[i] + 0.5) * x[i] + 1; }
void quantise(signed char *restrict y, const float *x, int n) { EACH y[i] = __builtin_rintf(x[i] * 127); }
void round_down(long *restrict y, const double *x, int n) { EACH y[i] = __builtin_floor(x[i]); }
void narrow(float *restrict y, const double *x, int n) { EACH y[i] = __builtin_copysign(x[i], y[i]); }
void leaky_relu(float *x, int n) { EACH x[i] = x[i] > 0 ? x[i] : 0.125f * x[i]; }
void clamp(float *x, float low, float high, int n) { EACH x[i] = __builtin_fminf(__builtin_fmaxf(x[i], low), high); }
void exponentials(float *x, int n) { EACH x[i] = __builtin_expf(x[i]); }
void rotate(_Complex float *restrict y, const _Complex float *x, int n) { EACH y[i] *= x[i]; }
void stencil(double *restrict y, const double *x, int w, int n) { EACH y[i] = x[i - w] + x[i - 1] - 4 * x[i] + x[i + 1] + x[i + w]; }
void scatter(float *y, const float *x, const long *at, int n) { EACH y[at[i]] += x[i]; }
int position_of_least(const float *x, int n) { int best = 0; EACH if (x[i] < x[best]) best = i; return best; }

void tile(float *restrict c, const float *a, const float *b, int n) {
  float sums[4][8] = {0};
  EACH for (int r = 0; r < 4; r++) for (int k = 0; k < 8; k++) sums[r][k] += a[4 * i + r] * b[8 * i + k];
  __builtin_memcpy(c, sums, sizeof sums);
}

int escape_time(double cx, double cy) {
  double x = 0, y = 0;
  int steps = 0;
  for (; x * x + y * y < 4 && steps < 5000; steps++) { double t = x * x - y * y + cx; y = 2 * x * y + cy; x = t; }
  return steps;
}
