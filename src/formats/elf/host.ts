// An executable, library or object for the CPU: a container of the sections that hold device code.

import { isDeviceSection, sectionMember } from '../device-sections.ts';
import type { Input, Member } from '../format.ts';
import { ElfFile } from './file.ts';

export function* members({ source }: Input): Iterable<Member> {
  for (const section of new ElfFile(source).sections) {
    // A separate debug file keeps the section's header and drops its contents.
    if (section.hasContents && isDeviceSection(section.name)) {
      yield sectionMember(section.name, section.sh_size, () => section.contents());
    }
  }
}
