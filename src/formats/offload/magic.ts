export const BUNDLE_MAGIC = '__CLANG_OFFLOAD_BUNDLE__';
export const COMPRESSED_BUNDLE_MAGIC = 'CCOB';
export const OFFLOAD_BINARY_MAGIC = '\x10\xff\x10\xad';
