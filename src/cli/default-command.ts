import { existsSync } from 'node:fs';
import { openPaths, STANDARD_INPUT } from '../node/paths.ts';
import { commandsFor } from '../scan/summary-command.ts';

function flagValue(args: readonly string[], flag: string): string | undefined {
  const index = args.indexOf(flag);
  return index >= 0 ? args[index + 1] : args.find((arg) => arg.startsWith(`${flag}=`))?.slice(flag.length + 1);
}

/** Puts the command that fits the input before arguments that name none. */
export async function withDefaultCommand(args: string[]): Promise<string[]> {
  const outputs = [flagValue(args, '-o'), flagValue(args, '--output')];
  const paths = args.filter((arg) => !outputs.includes(arg) && (arg === STANDARD_INPUT || existsSync(arg)));
  // A bare word that is no file is more likely a misspelt command, for which the parser has suggestions.
  if (/^[a-z]+$/.test(args[0]) && !paths.includes(args[0])) return args;
  const [command = 'kernels'] = await commandsFor(openPaths(paths), flagValue(args, '--input-format'));
  return [command, ...args];
}
