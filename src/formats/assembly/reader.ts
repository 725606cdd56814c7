import { InputError } from '../../base/errors.ts';
import { AssemblyFile } from '../../isa/listing/assembly-file.ts';
import { chooseIsa } from '../../isa/listing/choose-isa.ts';
import type { AssemblyFunction } from '../../isa/listing/functions.ts';
import { statedProcessor } from '../../isa/listing/stated-processor.ts';
import type { CodeFunction } from '../../model/code/listing.ts';
import { isDisassembly } from '../disassembly/detect.ts';
import type { FunctionOptions, Input } from '../format.ts';
import { fromMsvc, isMsvcListing } from './msvc.ts';
import { looksLikeAssembly } from './signs.ts';

const HEADING_CHARACTERS = 4096;
/** A RISC-V branch reaches over this many lines even if all are calls. LLVM, whose labels are `.LBB`, never goes too far. */
const FEWEST_FAR_LINES = 512;

export async function functions(input: Input, options: FunctionOptions): Promise<CodeFunction[]> {
  const written = input.source.text();
  // People save it under the extension that gets it highlighted.
  if (isDisassembly(written.slice(0, HEADING_CHARACTERS)) || /^Disassembly of section /m.test(written)) {
    return (await import('../disassembly/reader.ts')).functions(input, options);
  }
  const text = written.includes('PROC') && isMsvcListing(written) ? fromMsvc(written) : written;
  // Other tools give these extensions to binary data, and to empty placeholders for it.
  const isData = !text.trim() || (text.includes('\0') && !looksLikeAssembly(text));
  if (isData && !input.named) return [];
  const isa = isData ? undefined : await chooseIsa(text, options.isa);
  if (!isa) {
    // Among the files of a folder or package, some prose and source code start like assembly.
    if (!input.named && !input.format.extensions?.some((end) => input.name.toLowerCase().endsWith(end))) return [];
    // A compiler writes a file of nothing but data for a source of nothing but tables.
    if (/^[ \t]*\.(?:file|ident|section|data)\b/m.test(text) && !/^[ \t]+[a-z]/m.test(text)) return [];
    throw new InputError('unrecognised', 'expected x86, AArch64, RISC-V or AMDGPU assembly, found no such instruction');
  }
  // It lacks the directives by which it is usually known, as an excerpt does.
  if (isa === 'amdgpu') return (await import('../amdgpu/assembly.ts')).functions(input, options);
  const file = new AssemblyFile(text, statedProcessor(text, isa));
  for (const error of file.errors) input.fail(error);
  const mayBranchFar = ({ lines }: AssemblyFunction): boolean => isa === 'riscv' && lines.length > FEWEST_FAR_LINES;
  const expand =
    file.functions.some(mayBranchFar) && !text.includes('.LBB')
      ? await (await import('../../isa/riscv/far-branches.ts')).farBranchExpander(file.statements)
      : undefined;
  return file.functions.map((code) => ({
    vendor: 'cpu',
    record: { symbol: code.name },
    listing: async ({ flowOnly } = {}) => file.listing(expand && flowOnly && mayBranchFar(code) ? expand(code) : code),
  }));
}
