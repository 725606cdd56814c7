// `kernscope/node`: what the library needs a file system for.

export { llvmObjdump } from './objdump.ts';
export { openPaths } from './paths.ts';
export { saveInto } from './save-into.ts';
export { writeFile } from './write-file.ts';
