import type { Plugin } from 'rolldown';

/** Commander loads `child_process` to run subcommands as programs of their own. Ours are not, and it costs 3 ms. */
export function commanderWithoutSpawn(): Plugin {
  return {
    name: 'commander-without-spawn',
    transform: {
      filter: { id: /commander[/\\]lib[/\\]command\.js$/ },
      handler: (code) => code.replace("require('node:child_process')", 'undefined'),
    },
  };
}
