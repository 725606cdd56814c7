// What zip and tar have in common: they hold whole file trees, of which very little is device code.

/** Nearly all of a PyTorch wheel's 13,000 files are among these. */
const SOURCE_FILE = /\.(py|pyi|pyc|h|hpp|cuh|c|cpp|cu|cmake|html|md)$/i;

export function mayHoldKernels(path: string): boolean {
  return !path.endsWith('/') && !SOURCE_FILE.test(path);
}

/** Such a member is unpacked however it starts, because only its checksum tells a damaged library from other data. */
export function isNamedAsLibrary(path: string): boolean {
  return /\.(so(\.\d+)*|a|o|lib|obj|co)$/i.test(path);
}
