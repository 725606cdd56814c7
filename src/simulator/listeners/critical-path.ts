// The costliest chain of dependencies through three unrolled iterations.

/** One instruction held up by another. Both are named by their place in the loop. */
export interface Dependency {
  readonly from: number;
  readonly to: number;
  readonly kind: 'register' | 'memory' | 'resource';
  /** LLVM's number for the register or mask for the resource, and its name. For memory, 0 and empty. */
  readonly id: number;
  readonly name: string;
  /** The number of times that it held, and the cost over them all: its latency plus twice the backpressure. */
  readonly occurrences: number;
  readonly cost: number;
}

/** A dependency on the critical path, and the iteration, from 0 to 2, of each of its ends. */
export interface PathStep extends Dependency {
  readonly fromIteration: number;
  readonly toIteration: number;
}

interface Node {
  readonly outgoing: PathStep[];
  unvisitedInputs: number;
  cost: number;
  reachedBy: PathStep | undefined;
}

/** A dependency that holds in no more than this share of the iterations is noise. */
const RARE = 0.1;

export function criticalPath(
  dependencies: readonly Dependency[],
  instructionCount: number,
  iterations: number,
): PathStep[] {
  const nodes = Array.from(
    { length: 3 * instructionCount },
    (): Node => ({ outgoing: [], unvisitedInputs: 0, cost: 0, reachedBy: undefined }),
  );
  const source = (step: PathStep): Node => nodes[step.fromIteration * instructionCount + step.from];
  const target = (step: PathStep): Node => nodes[step.toIteration * instructionCount + step.to];
  for (const dependency of dependencies) {
    const carried = dependency.from >= dependency.to;
    for (const fromIteration of carried ? [0, 1] : [1]) {
      const step = { ...dependency, fromIteration, toIteration: fromIteration + (carried ? 1 : 0) };
      source(step).outgoing.push(step);
    }
  }
  for (const { outgoing } of nodes) {
    // As in llvm-mca, the step that fills a gap is not itself examined.
    for (let index = 0; index < outgoing.length; index++) {
      if (outgoing[index].occurrences / iterations > RARE) continue;
      outgoing[index] = outgoing[outgoing.length - 1];
      outgoing.pop();
    }
    for (const step of outgoing) target(step).unvisitedInputs++;
  }

  const queue = nodes.filter(({ unvisitedInputs }) => unvisitedInputs === 0);
  for (const node of queue) {
    for (const step of node.outgoing) {
      const next = target(step);
      if (node.cost + step.cost > next.cost) {
        next.cost = node.cost + step.cost;
        next.reachedBy = step;
      }
      if (--next.unvisitedInputs === 0) queue.push(next);
    }
  }

  const path: PathStep[] = [];
  const end = nodes.reduce((costliest, node) => (node.cost > costliest.cost ? node : costliest));
  for (let step = end.reachedBy; step; step = source(step).reachedBy) path.push(step);
  return path.reverse();
}
