import { join } from 'node:path';
import { BARE_NODE, kernscope, type Suite } from './harness.ts';

const EXAMPLE = 'examples/nvidia/libdemo-after.so';

/** cuobjdump does not read wheels, so its route is to unpack the libraries first. */
const WHEEL_ROUTE = 'unzip -qjo "$1" "*.so*" -d "$2" && for f in "$2"/*.so*; do "$0" -res-usage "$f"; done; true';

/** PyTorch links some of NVIDIA's own device code, whose licence does not let it be disassembled. */
const WITHOUT_NVIDIA_CODE = ['--exclude', '*nvshmem*', '--exclude', '*nccl*'];

export default {
  name: 'nvidia',
  paths: {
    cuobjdump: "the CUDA toolkit's cuobjdump",
    'cuda-library': 'a large CUDA library, such as libcusparse.so.12',
    'cuda-data-library': 'a library that keeps kernels as data, such as libcublasLt.so.12',
    'cuda-wheel': 'a CUDA build of PyTorch, as a wheel',
    'older-cuda-wheel': 'an earlier release of it',
  },
  *cases(
    {
      'older-cuda-wheel': olderWheel,
      cuobjdump = '',
      'cuda-library': library,
      'cuda-data-library': dataLibrary,
      'cuda-wheel': wheel,
    },
    scratch,
  ) {
    for (const command of ['kernels', 'targets', 'size']) {
      yield { job: `${command}, a small library`, ours: kernscope(command, EXAMPLE), peer: BARE_NODE };
    }
    const extract = (path: string) => kernscope('extract', path, '-t', 'sm_90', '-o', join(scratch, 'code'), '--force');
    yield { job: 'extract, a small library', ours: extract(EXAMPLE), peer: BARE_NODE };
    const peer = (...command: string[]) => (cuobjdump ? { name: 'cuobjdump', command } : undefined);
    if (library) {
      const all = [cuobjdump, '-res-usage'];
      yield {
        job: 'kernels --json, a large library',
        ours: kernscope('kernels', library, '--json'),
        peer: peer(...all, library),
      };
      yield {
        job: 'kernels --json, one target of it',
        ours: kernscope('kernels', library, '--json', '-t', 'sm_90'),
        peer: peer(...all, '-arch', 'sm_90', library),
      };
      yield { job: 'targets, a large library', ours: kernscope('targets', library) };
      yield { job: 'size, a large library', ours: kernscope('size', library) };
      yield { job: 'extract, one target of it', ours: extract(library) };
    }
    if (dataLibrary) {
      // cuobjdump lists only the kernels in `.nv_fatbin`.
      yield {
        job: 'kernels --json, with code kept as data',
        ours: kernscope('kernels', dataLibrary, '--json'),
        peer: peer(cuobjdump, '-res-usage', dataLibrary),
      };
    }
    if (wheel && olderWheel) {
      const listing = { name: 'kernels, on one', command: kernscope('kernels', wheel) };
      const ours = kernscope('diff', olderWheel, wheel, ...WITHOUT_NVIDIA_CODE);
      yield { job: 'diff, two wheels', ours, peer: listing, maxRuns: 3 };
    }
    if (wheel) {
      yield {
        job: 'kernels --json, a wheel',
        ours: kernscope('kernels', wheel, '--json'),
        peer: peer('sh', '-c', WHEEL_ROUTE, cuobjdump, wheel, scratch),
      };
    }
  },
} satisfies Suite;
