// An executable, library or object for the CPU: a container of the sections that hold device code.

import { deviceMembers } from '../device-sections.ts';
import type { Input, Member } from '../format.ts';
import { ElfFile } from './file.ts';

export function members({ source }: Input): Member[] {
  return deviceMembers(new ElfFile(source).sections, ({ sh_size }) => sh_size);
}
