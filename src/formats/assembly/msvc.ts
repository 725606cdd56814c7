// The listings of MSVC (`cl /FA`, with or without `c` and `s`), respelt for a GNU assembler. Each line stays in its place.

const OPENS_FUNCTION = /^(\S.*?)(?<![ \t])[ \t]+PROC\b/;
const STRUCTURE =
  /^\s*(?:PUBLIC|EXTR?E?N|INCLUDE(?:LIB)?|TITLE|TTL|END|ENDP|ALIGN|ORG|COMM|ASSUME|AREA|EXPORT|IMPORT|npad|\.\w+)(?:\s|$)|\s(?:SEGMENT|ENDS|ENDP)\b/i;
const DATA = /^(?:\S+)?\s+(?:D[BWDQ]|DC[BWDQ]|%)\s+(\S*)/;
const CONSTANT = /^(\S+) = (-?\d+)\s*$/;
const LABEL = /^(?:([\w$@?]+):+|\|(.*)\|)\s*$/;
/** With `/FAc`. Bytes that do not fit go on in the next line, and the instruction follows the last of them. */
const BYTES = /^(?: {2}[\da-f]{5}\s|\t(?=[\da-f]{2}(?:\s|$)))\s*(?:(?:[\da-f]{2}|[\da-f]{8})(?:\s+|$))*/;
const NAME = /"[^"]*"|\|[^|]*\||[A-Za-z_$@?][\w$@?]*(?:<\w+>[\w$@?]*)*|\b\d[\da-f]*H\b/g;
/** `x$[rsp]` is `[rsp+x$]`. */
const DISPLACED = /(?<=PTR )(?![cdefgs]s:)([^[,]+)(?:\[([^\]]*)\])?/g;

export function isMsvcListing(text: string): boolean {
  return /^[^\s;#"].*[ \t]PROC\b/m.test(text) && /\sENDP\b/.test(text);
}

export function fromMsvc(text: string): string {
  const constants = new Map<string, string>();
  const files = new Map<string, number>();
  let file = 0;
  const respell = (name: string): string => {
    if (/^\d/.test(name)) return `0x${name.slice(0, -1)}`;
    return constants.get(name) ?? (/^\||^[^"]*[$@?]/.test(name) ? `"${name.replaceAll('|', '')}"` : name);
  };
  const convert = (whole: string): string => {
    const [, path] = /^; File (.*?)\s*$/.exec(whole) ?? [];
    if (path) {
      file = files.get(path) ?? files.size + 1;
      files.set(path, file);
      return `.file ${file} "${path.replaceAll('\\', '/')}"`;
    }
    const [, sourceLine] = /^; (?:Line (?=\d+\s*$)|(?=\d+ *:))(\d+)/.exec(whole) ?? [];
    if (sourceLine) return `.loc ${file} ${sourceLine}`;

    const line = whole.replace(/;.*/, '').replace(BYTES, '\t').replace(/\s+/g, ' ').trimEnd();
    const name = OPENS_FUNCTION.exec(line)?.[1].replaceAll('|', '');
    if (name) return `.type "${name}",@function; "${name}":`;
    const [, constant, value] = CONSTANT.exec(line) ?? [];
    if (constant) constants.set(constant, value);
    if (constant || STRUCTURE.test(line)) return '';
    const label = LABEL.exec(line);
    if (label) return `"${label[1] ?? label[2]}":`;
    const datum = DATA.exec(line)?.[1];
    if (datum !== undefined) return datum.startsWith('$LN') ? `.long "${datum}"` : '';
    return line
      .replace(/\b(?:fat)?ret\s+0$/, 'ret')
      .replace(/\brex_jmp\b/, 'jmp')
      .replace(/^(\slea\s+\w+, )OFFSET FLAT:/, '$1QWORD PTR ')
      .replace(/\bFLAT:/g, '')
      .replace(NAME, respell)
      .replace(DISPLACED, (_, displacement: string, base?: string) => `[${base ? `${base}+` : ''}${displacement}]`);
  };
  return text
    .split(/\r\n?|\n/)
    .map(convert)
    .join('\n');
}
