// Completion scripts, written from the commands' own definitions so that they cannot fall behind.

import { Argument, type Command, type Option } from 'commander';
import { addExamples } from '../options.ts';
import { withOutput } from '../terminal.ts';

const flagsOf = (command: Command): Option[] => command.createHelp().visibleOptions(command);
const spellings = ({ short, long }: Option): string[] => [short, long].filter((flag) => flag !== undefined);

function bashScript(commands: readonly Command[]): string {
  const cases = commands.flatMap((command) => [
    ...flagsOf(command)
      .filter(({ argChoices }) => argChoices)
      .map((flag) => `    "${command.name()} ${flag.long} "*) words="${flag.argChoices?.join(' ')}" ;;`),
    `    "${command.name()} "*" -"*) words="${flagsOf(command).flatMap(spellings).join(' ')}" ;;`,
  ]);
  return `_kernscope() {
  local current=\${COMP_WORDS[COMP_CWORD]} words=
  case "\${COMP_WORDS[1]} \${COMP_WORDS[COMP_CWORD-1]} $current" in
${cases.join('\n')}
  esac
  [ "$COMP_CWORD" = 1 ] && words="${commands.map((command) => command.name()).join(' ')}"
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _kernscope kernscope`;
}

function fishScript(commands: readonly Command[]): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;
  const lines = commands.flatMap((command) => [
    `-n __fish_use_subcommand -a ${command.name()} -d ${quoted(command.description())}`,
    ...flagsOf(command).map((flag) => {
      const names = spellings(flag).map((name) =>
        name.startsWith('--') ? `-l ${name.slice(2)}` : `-o ${name.slice(1)}`,
      );
      const value = flag.argChoices ? ` -x -a ${quoted(flag.argChoices.join(' '))}` : flag.required ? ' -r' : '';
      return `-n '__fish_seen_subcommand_from ${command.name()}' ${names.join(' ')}${value} -d ${quoted(flag.description)}`;
    }),
  ]);
  return lines.map((line) => `complete -c kernscope ${line}`).join('\n');
}

const SCRIPTS = {
  bash: bashScript,
  zsh: (commands: readonly Command[]): string =>
    `(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }\nautoload -Uz bashcompinit && bashcompinit\n${bashScript(commands)}`,
  fish: fishScript,
};

export function define(command: Command): void {
  command.addArgument(new Argument('<shell>').choices(Object.keys(SCRIPTS)));
  addExamples(command, [
    ['eval "$(kernscope completion bash)"', 'in ~/.bashrc; the same with zsh in ~/.zshrc'],
    ['kernscope completion fish > ~/.config/fish/completions/kernscope.fish', 'once, for fish'],
  ]);
  command.action((shell: keyof typeof SCRIPTS) =>
    withOutput(undefined, (out) => out.line(SCRIPTS[shell](command.parent?.commands ?? []))),
  );
}
