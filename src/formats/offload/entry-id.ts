/** The target in a bundle entry's id: `gfx90a:xnack-` in `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-`. */
export function targetOfEntryId(id: string): string | undefined {
  return /-((?:gfx|sm_)\d.*)$/.exec(id)?.[1];
}
