// Which library of one build is which of another, whatever folder, wheel or version it comes in.

import { groupBy } from '../../../base/collections/group.ts';
import { isDumpFile } from '../../../formats/intel/dump-names.ts';
import { describeOrigin, type Origin } from '../../../model/diagnostic.ts';
import type { Build, CodeObject } from '../../../scan/kernels.ts';

const LIBRARY_NAME = /\.(?:so|dll|pyd|dylib|a|lib)(?:\.[\w.]{1,255})?$/i;

const VERSIONS: [RegExp, string][] = [
  // pkg-1.2-cp311-linux.whl, pkg-1.2-h0.conda and libpkg_1.2-3_amd64.deb
  [/-\d.*?(?=\.(?:whl|conda|tar(?:\.\w+)?)$)|_\d[^/]*(?=\.deb$)/, ''],
  // libblas.so.1.2
  [/(?<=\.so)(?:\.\d\w*)+$/, ''],
  // _C.cpython-311-x86_64-linux-gnu.so
  [/\.(?:cpython-\d|cp\d|abi3)[\w-]*(?=\.(?:so|pyd)$)/, ''],
  // The hash that auditwheel and delvewheel add: libblas-0a1b2c3d.so
  [/-[\da-f]{8,32}(?=\.(?:so|dll)$)/, ''],
  // libblas-1.2.so, libblas.1.2.dylib, pkg-1.2/ and cublas64_12.dll
  [/[-_.]v?\d{1,9}(?:\.\d+)+|[-_.]\d{1,9}(?=\.(?:dll|dylib)$)|-\d{1,9}(?=\.so$)/g, ''],
];

/** A shared or static library, as opposed to a loose code object, whose name says less. */
export const isLinkedLibrary = (name: string): boolean => LIBRARY_NAME.test(name);

function withoutVersions(name: string): string {
  const bare = (part: string): string => VERSIONS.reduce((text, [version, kept]) => text.replace(version, kept), part);
  return name.split('/').map(bare).join('/');
}

const partsOf = (place: string): string[] => place.split(/[/\\]| > /);
const lastPart = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/** Every name that `librariesOf` could give the file at `origin`. */
export function possibleNames(origin: Origin): string[] {
  return partsOf(describeOrigin(origin)).flatMap((_, index, parts) => {
    const end = parts.slice(index).join('/');
    return [end, withoutVersions(end)];
  });
}

/** Each place's shortest end that no other has, without versions unless only they tell two apart. */
export function shortNames(places: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (let depth = 1, left = places; left.length > 0; depth++) {
    const endOf = (place: string): string => partsOf(place).slice(-depth).join('/');
    for (const nameOf of [(place: string): string => withoutVersions(endOf(place)), endOf]) {
      for (const [name, [place, other]] of groupBy(places, nameOf)) {
        if (other === undefined && !names.has(place)) names.set(place, name);
      }
    }
    for (const place of left) if (!names.has(place) && partsOf(place).length <= depth) names.set(place, endOf(place));
    left = left.filter((place) => !names.has(place));
  }
  return names;
}

/** A shader dump's files and a Triton cache's folders are named by hashes, which do not last from build to build. */
function placeOf({ library, file, kernels }: CodeObject): string {
  if (isLinkedLibrary(library)) return library;
  if (kernels[0].config) return partsOf(file).at(-1) as string;
  return isDumpFile(file) ? file.replace(/[\w.]+$/, 'shader dump') : file;
}

/** The name of the library, or else the loose file, of each code object that has kernels. */
export function librariesOf({ codeObjects }: Build): Map<Origin, string | undefined> {
  const placed = codeObjects
    .filter(({ kernels }) => kernels.length > 0)
    .map((code) => ({ origin: code.origin, place: placeOf(code) }));
  const names = shortNames([...new Set(placed.map(({ place }) => place))]);
  return new Map(placed.map(({ origin, place }) => [origin, names.get(place)]));
}

/** The new name of each old library that is in both builds. */
export function matchLibraries(old: Iterable<string>, now: Iterable<string>): Map<string, string> {
  const matches = new Map<string, string>();
  const [before, after] = [new Set(old), new Set(now)];
  const keys = [String, withoutVersions, lastPart, (name: string): string => withoutVersions(lastPart(name))];
  for (const keyOf of keys) {
    const candidates = groupBy(after, keyOf);
    for (const [key, names] of groupBy(before, keyOf)) {
      const others = candidates.get(key);
      if (names.length > 1 || others?.length !== 1) continue;
      matches.set(names[0], others[0]);
      before.delete(names[0]);
      after.delete(others[0]);
    }
  }
  return matches;
}
