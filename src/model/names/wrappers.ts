// Libraries launch thousands of unrelated kernels through a few templates. Such a kernel is known by what is wrapped.

import { remembered } from '../../base/collections/remembered.ts';
import { parseName, type Term } from './term.ts';

/** Each is matched against a whole qualified name. */
const WRAPPERS = [
  // CUTLASS, and the guards that compile a kernel for some targets only.
  /cutlass\w*::(?:device_kernel|Kernel2?)/,
  /(?:.*::)?enable_\w{0,64}sm\d\w*/,
  // SYCL, and CUTLASS's launcher for it.
  /sycl::.*::(?:RoundedRangeKernel\w*|__pf_kernel_wrapper)/,
  /\w*compat::.*::KernelFunctor/,
  // PyTorch.
  /at::.*(?:elementwise\w{0,64}_kernel|gpu_kernel\w{0,64}|kernelPointwiseApply\d|multi_tensor_apply_kernel|reduce_kernel)/,
  /elementwise_kernel_with_index/,
  /at::.*::(?:ReduceOp|func_wrapper_t|[AB]UnaryFunctor|BinaryFunctor)/,
  // Composable Kernel.
  /ck_tile::kentry/,
];
const WRAPPER = new RegExp(`^(?:${WRAPPERS.map(({ source }) => source).join('|')})$`);

/** What a wrapper takes beside the work itself: numbers, element types and layouts. */
const DATA_HEAD = /^(?:[-\d]|(?:un)?signed |(?:true|false|bool|char|short|int|long|float|double|void)\b)|Metadata$/;
const DATA_SCOPE = /^(?:c10|torch::headeronly)::/;

function wrappedBy({ scope, head, args }: Term): Term | undefined {
  if (args.length === 0 || !WRAPPER.test(scope + head)) return undefined;
  return (
    args.find((arg) => arg.isLambda) ?? args.find((arg) => !DATA_HEAD.test(arg.head) && !DATA_SCOPE.test(arg.scope))
  );
}

export interface Unwrapped {
  subject: Term;
  /** Outermost first, each with its other arguments. */
  wrappers: Term[];
}

export function unwrap(name: string): Unwrapped {
  const wrappers: Term[] = [];
  let subject = parseName(name);
  for (let inner = wrappedBy(subject); inner; inner = wrappedBy(subject)) {
    wrappers.push({ ...subject, args: subject.args.filter((arg) => arg !== inner) });
    subject = inner;
  }
  return { subject, wrappers };
}

const subjectOf = remembered((name) => {
  const { scope, head } = unwrap(name).subject;
  return { scope, head };
});

/** The template or function that a kernel is an instance of, with no namespace. For a wrapper, the one it wraps. */
export function templateOf(name: string): string {
  return subjectOf(name).head;
}

export function qualifiedTemplateOf(name: string): string {
  const { scope, head } = subjectOf(name);
  return scope + head;
}
