// Compares `kernscope mca --llvm-quirks` with llvm-mca-22, byte for byte. `npm run differential -- --help` says how.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../src/cli/options.ts';
import { type Case, corpusCases, llvmTestCases, VIEW_FLAGS } from './cases.ts';
import { compareCase, type Outcome, summary } from './compare.ts';
import { buildCorpus } from './corpus.ts';
import { INSTRUCTION_SETS } from './recipes.ts';

interface CompareOptions {
  cache: string;
  isa: readonly string[];
  every: number;
  examples: number;
}

async function compare(cases: readonly Case[], { cache, isa, every, examples }: CompareOptions): Promise<void> {
  const outcomes: Outcome[] = [];
  for (const [index, one] of cases.entries()) {
    if (isa.includes(one.isa) && index % every === 0) outcomes.push(await compareCase(one, cache));
  }
  for (const line of summary(outcomes, examples)) console.log(line);
  if (outcomes.some(({ verdict }) => verdict === 'different')) process.exitCode = 1;
}

const program = new Command('differential').description('Compares kernscope mca --llvm-quirks with llvm-mca-22.');

function command(name: string, description: string): Command {
  const cache = join(tmpdir(), `kernscope-differential-${process.getuid?.()}`);
  return program
    .command(name)
    .description(description)
    .option('--cache <folder>', "where other programs' output is kept", cache);
}

function comparison(name: string, description: string): Command {
  return command(name, description)
    .addOption(new Option('--isa <names...>', 'instruction sets').choices(INSTRUCTION_SETS).default(INSTRUCTION_SETS))
    .option('--every <n>', 'take only every nth case', wholeNumber, 1)
    .option('--examples <n>', 'cases shown for each symptom', wholeNumber, 2);
}

command('corpus', 'compile C and OpenCL for every instruction set, and cut out the inner loops')
  .argument('<folders...>', 'sources; each folder is also their include path')
  .requiredOption('--out <folder>', 'where to write the loops and cases.tsv')
  .option('--builds <n>', 'compiler settings for each source and instruction set', wholeNumber, 2)
  .action(buildCorpus);

comparison('loops', 'compare on a corpus; a loop is identical only if it is so in every view')
  .argument('<folders...>', 'each with a cases.tsv')
  .addOption(
    new Option('--views <names...>', 'reports').choices(Object.keys(VIEW_FLAGS)).default(Object.keys(VIEW_FLAGS)),
  )
  .action((folders: string[], options) =>
    compare(
      folders.flatMap((folder) => corpusCases(folder, options.views)),
      options,
    ),
  );

comparison('llvm-tests', "compare on LLVM's own tests, with the flags of their RUN lines")
  .argument('<folder>', "LLVM's llvm/test/tools/llvm-mca")
  .action((folder: string, options) => compare(llvmTestCases(folder), options));

await program.parseAsync();
