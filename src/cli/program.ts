import { Command } from 'commander';
import { description, version } from '../../package.json';
import { encodeText } from '../base/text/text.ts';
import { COMMAND_GROUPS, type CommandEntry, type CommandModule } from './commands/list.ts';
import { addExamples } from './options.ts';
import { writeError, writeResult } from './terminal.ts';

async function spareInputs(command: Command): Promise<void> {
  const { output, against, baseline, budget, samples } = command.opts<Record<string, string | string[] | undefined>>();
  if (typeof output !== 'string' || output === '-') return;
  const paths = [command.args, against, baseline, budget, samples].flatMap((given) => given ?? []);
  await (await import('./spare-inputs.ts')).refuseOutputOver(paths, output);
}

/** The program with the commands in `loaded`. If there are none, each gets just its line in the help. */
export function buildProgram(loaded: ReadonlyMap<CommandEntry, CommandModule>): Command {
  const program = new Command('kernscope')
    .description(`${description}.\nWith no command, prints the summary that fits the input.`)
    .usage('[command] <paths...> [options]')
    .version(version)
    .enablePositionalOptions()
    .helpCommand(false)
    .configureOutput({
      writeOut: (text) => writeResult(encodeText(text)),
      writeErr: writeError,
      outputError: (message, write) => write(`kernscope: ${message}`),
    })
    .hook('preAction', (_, command) => spareInputs(command))
    .exitOverride();
  for (const [heading, entries] of Object.entries(COMMAND_GROUPS)) {
    for (const entry of entries.filter((one) => loaded.size === 0 || loaded.has(one))) {
      const command = program.command(entry.name).description(entry.summary).helpGroup(heading);
      loaded.get(entry)?.define(command);
    }
  }
  return addExamples(program, [
    ['kernscope librocsparse.so', 'where to look in a library'],
    ['kernscope diff old.whl new.whl', 'what changed between two builds'],
    ['kernscope kernels --help', "a command's flags and examples"],
  ]);
}
