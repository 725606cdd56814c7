export const KPACK_STUB_MAGIC = 'HIPK';
export const KPACK_MAGIC = 'KPAK';
