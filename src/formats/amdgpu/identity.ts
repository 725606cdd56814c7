export const EM_AMDGPU = 224;
