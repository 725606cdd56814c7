export const EM_CUDA = 190;

/** 0xBA55ED50. */
export const FATBIN_MAGIC = '\x50\xed\x55\xba';
