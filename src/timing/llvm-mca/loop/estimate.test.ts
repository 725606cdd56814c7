import { expect, test } from 'vitest';
import { assemble } from '../../../isa/assemble.ts';
import { loadCoreMachine } from '../../hardware/core.ts';
import { Estimator, estimateLoop } from './estimate.ts';

test('a body that was first estimated without its details gets them when they are wanted', async () => {
  const machine = await loadCoreMachine({ triple: 'x86_64', cpu: 'skylake' });
  const { instructions } = assemble(machine.frontEnd, 'imulq %rax, %rax\naddq %rax, %rbx');
  const estimator = new Estimator();
  expect(estimator.estimate(machine, instructions, { wantsBody: () => false })).toMatchObject({
    cyclesPerIteration: 3,
    body: [],
    criticalPath: { cycles: 4, steps: [] },
  });
  expect(estimator.estimate(machine, instructions)).toEqual(estimateLoop(machine, instructions));
});
