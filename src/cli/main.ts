#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError, UsageError } from '../base/errors.ts';
import { COMMANDS, type CommandEntry, type CommandModule } from './commands/list.ts';
import { buildProgram } from './program.ts';
import { EXIT_ERROR, tell } from './terminal.ts';

const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];
const START_UP_MS = 5000;

async function withCommand(args: string[]): Promise<string[]> {
  const [first, ...rest] = args;
  if (first === 'help') return [...rest, '--help'];
  if (first === undefined || PROGRAM_FLAGS.includes(first) || COMMANDS.some(({ name }) => name === first)) return args;
  return (await import('./default-command.ts')).withDefaultCommand(args);
}

async function run(typed: string[]): Promise<void> {
  let args = await withCommand(typed);
  const loaded = new Map<CommandEntry, CommandModule>();
  const entry = COMMANDS.find(({ name }) => name === args[0]);
  if (entry) {
    for (const needed of entry.loadsAll ? COMMANDS : [entry]) loaded.set(needed, await needed.load());
    const normalised = loaded.get(entry)?.normalise?.(args.slice(1));
    if (normalised) args = [entry.name, ...normalised];
  }
  await buildProgram(loaded).parseAsync(args, { from: 'user' });
}

function fail(error: unknown): void {
  if (!(error instanceof CommanderError)) {
    const expected = error instanceof UsageError || error instanceof InputError;
    if (!expected && process.env.KERNSCOPE_DEBUG) throw error;
    tell(`${expected ? 'error' : 'internal error (KERNSCOPE_DEBUG=1 shows where)'}: ${(error as Error).message}`);
  }
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_ERROR;
}

// With nothing else to wait for, Node hands over compiled WebAssembly only once the optimiser is idle too.
const awake = setTimeout(() => {}, START_UP_MS);
run(process.argv.slice(2))
  .catch(fail)
  .finally(() => clearTimeout(awake));
