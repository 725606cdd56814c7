import { execFileSync } from 'node:child_process';

/** The command-line tests run the bundle that users get. */
export default function setup() {
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/build/main.ts'], { stdio: 'inherit' });
}
