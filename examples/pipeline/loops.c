// Four loops with four different limits.
#include <stdint.h>

uint64_t hash(const uint8_t *bytes, long n) {
  uint64_t h = 0xcbf29ce484222325;
  for (long i = 0; i < n; i++) h = (h ^ bytes[i]) * 0x100000001b3;
  return h;
}

void normalise(float *restrict x, const float *length, long n) {
  for (long i = 0; i < n; i++) x[i] /= length[i];
}

float dot(const float *a, const float *b, long n) {
  float sum = 0;
  for (long i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}

long keep_positive(int *out, const int *in, long n) {
  long kept = 0;
  for (long i = 0; i < n; i++)
    if (in[i] > 0) out[kept++] = in[i];
  return kept;
}
