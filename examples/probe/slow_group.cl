// Iterates a random number generator. Workgroup 11 is planted to do 40 times the work.
#include "kernscope_probe.h"

__kernel void slow_group(__global uint* values KS_PARAM) {
  KS_BEGIN();
  uint value = values[get_global_id(0)] + get_global_id(0);
  KS_POINT(0);
  int rounds = get_group_id(0) == 11 ? 160 : 4;
  for (int round = 0; round < rounds; round++) {
    for (int i = 0; i < 2000; i++) value = (value ^ value >> 13) * 1664525 + 1013904223;
    KS_LAP(1);
  }
  values[get_global_id(0)] = value;
  KS_POINT(2);
  KS_END();
}
