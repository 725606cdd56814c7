export { dump } from './dump.ts';
export { trace } from './trace.ts';
