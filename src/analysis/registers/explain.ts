import type { Input, ListingOptions } from '../../formats/format.ts';
import { type Diagnostic, describeOrigin } from '../../model/diagnostic.ts';
import type { InputFile } from '../../scan/files.ts';
import { passOver, type ReadOptions, walk } from '../../scan/walk.ts';
import { analyseRegisters } from './analyse.ts';
import type { RegisterUse } from './register-use.ts';
import { type Attempt, shippedAttempts } from './shipped.ts';

export interface RegisterOptions extends ReadOptions, Pick<ListingOptions, 'disassemble'> {
  kernel?: string;
  /** Also return every instruction and value, the curve of live registers, and the register-file map. */
  details?: boolean;
}

export interface RegisterResult {
  kernels: RegisterUse[];
  diagnostics: Diagnostic[];
}

function folderOf({ origin, name }: Input): string {
  return describeOrigin(origin).slice(0, -name.length);
}

/** Live registers, loops and spills of each kernel in Intel shader dumps and AMDGPU assembly or code objects. */
export async function explainRegisters(
  files: readonly InputFile[],
  options: RegisterOptions = {},
): Promise<RegisterResult> {
  const { disassemble, details = false } = options;
  const wants = (symbol: string): boolean => symbol.includes(options.kernel ?? '');
  const attempts: Attempt[] = [];
  const binaries = new Set<string>();
  const diagnostics = await walk(
    files,
    {
      async visit(input, reader) {
        const folder = folderOf(input);
        if (!input.named && input.format.id === 'zebin') {
          const code = await reader.deviceCode?.(input, {});
          for (const { symbol, codeBytes } of code?.kernels ?? []) binaries.add(`${folder} ${symbol} ${codeBytes}`);
        }
        if (!reader.allocatedCode) {
          return reader.members ? undefined : passOver(input, 'an Intel shader dump or AMDGPU code');
        }
        for (const code of await reader.allocatedCode(input, { wants, disassemble })) {
          const { symbol, codeBytes } = code.record;
          attempts.push({
            use: analyseRegisters(code, input.origin, symbol, details),
            key: code.attempt ? folder + code.attempt.key : `${attempts.length}`,
            number: code.attempt?.number ?? 0,
            inBinary: () => binaries.has(`${folder} ${symbol} ${codeBytes}`),
          });
        }
      },
    },
    options,
  );
  return { kernels: shippedAttempts(attempts), diagnostics };
}
