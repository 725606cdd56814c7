// Bit manipulation, widening arithmetic, searches and atomics.
#include <stdint.h>

#define EACH for (long i = 0; i < n; i++)

int dot_i8(const int8_t *a, const int8_t *b, long n) { int s = 0; EACH s += a[i] * b[i]; return s; }
int distance_u8(const uint8_t *a, const uint8_t *b, long n) { int s = 0; EACH s += __builtin_abs(a[i] - b[i]); return s; }
void average_u8(uint8_t *restrict a, const uint8_t *b, long n) { EACH a[i] = (a[i] + b[i] + 1) >> 1; }
void saturate(int16_t *restrict y, const int *x, long n) { EACH y[i] = x[i] > 32767 ? 32767 : x[i] < -32768 ? -32768 : x[i]; }
void fixed_point(int *restrict y, const int *x, long n) { EACH y[i] = ((int64_t)x[i] * y[i] + 0x4000) >> 15; }
void swap_bytes(uint32_t *x, long n) { EACH x[i] = __builtin_bswap32(x[i]) & 0xff00ff0f; }
long count_bits(const uint64_t *x, long n) { long s = 0; EACH s += __builtin_popcountll(x[i]) + __builtin_clzll(x[i] | 1); return s; }
void fields(uint32_t *restrict y, const uint32_t *x, long n) { EACH y[i] = (y[i] & ~0xff0u) | (x[i] >> 9 & 0xff) << 4; }
void remainders(uint64_t *x, uint64_t m, long n) { EACH x[i] = x[i] % m + x[i] / 1000003; }
void histogram(int *bins, const uint8_t *x, long n) { EACH bins[x[i]]++; }
void prefix_sum(int64_t *x, long n) { EACH x[i + 1] += x[i]; }
void tally(int *bins, const uint16_t *x, long n) { EACH __atomic_fetch_add(&bins[x[i]], 1, __ATOMIC_RELAXED); }
void lock(int *word) { int free; do free = 0; while (!__atomic_compare_exchange_n(word, &free, 1, 1, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED)); }
void stream(double *restrict y, const double *x, long n) { EACH { __builtin_prefetch(x + i + 64); y[i] = x[i]; } }

uint64_t mix(const uint64_t *x, long n) {
  uint64_t h = 0x9e3779b97f4a7c15;
  EACH { h = (h << 27 | h >> 37) ^ x[i]; h = h * 0xff51afd7ed558ccd + 0x52dce729; }
  return h;
}

uint64_t multiply_limbs(uint64_t *y, const uint64_t *x, uint64_t m, long n) {
  unsigned __int128 carry = 0;
  EACH { carry += (unsigned __int128)x[i] * m + y[i]; y[i] = carry; carry >>= 64; }
  return carry;
}

extern const uint32_t crc_table[256];
uint32_t crc(const uint8_t *x, long n) { uint32_t c = ~0u; EACH c = crc_table[(c ^ x[i]) & 255] ^ c >> 8; return c; }

long lower_bound(const int *x, long n, int key) {
  long low = 0;
  while (low < n) { long middle = (low + n) / 2; if (x[middle] < key) low = middle + 1; else n = middle; }
  return low;
}

int count_words(const char *s) { int n = 0; for (; *s; s++) n += (*s == ' ' || *s == '\n') && s[1] >= 'a' && s[1] <= 'z'; return n; }
