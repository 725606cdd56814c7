export { fromAsm as allocatedCode } from './shader-dump.ts';
