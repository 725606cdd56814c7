// One program of `.debug_line`, versions 2 to 5: DWARF 5, section 6.2. Cubins say what was inlined here, and not in
// `.debug_info`, with an extended opcode of NVIDIA's.

import { withRoom } from '../../base/collections/columns.ts';
import { lowerBound } from '../../base/collections/sorted-column.ts';
import { malformed } from '../../base/errors.ts';
import { joinPath } from '../../base/text/paths.ts';
import { type Frame, MAX_INLINE_DEPTH, type SourceFile } from '../../model/code/blame.ts';
import { AddressMap, type AddressRange } from './address-map.ts';
import { cursorOver, type DwarfCursor, type Extent } from './cursor.ts';
import { type Encoding, readForm } from './forms.ts';
import type { DebugSections } from './sections.ts';

const Standard = { copy: 1, advancePc: 2, advanceLine: 3, file: 4, column: 5, constAddPc: 8, fixedAdvancePc: 9 };
const Extended = { endSequence: 1, setAddress: 2, defineFile: 3, inlinedCall: 0x90 };
const DW_LNCT_path = 1;
const DW_LNCT_directory_index = 2;

/** The fields of a row. `CALLER` is another row, or `NO_ROW`. */
const [FILE, LINE, COLUMN, CALLER, FIELDS] = [0, 1, 2, 3, 4];
const NO_ROW = -1;

interface Steps {
  instructionBytes: number;
  lineBase: number;
  lineRange: number;
  /** How many operands each standard opcode has, from opcode 1. The special opcodes follow. */
  operandCounts: Uint8Array;
}

type Rows = readonly [first: number, end: number];

export class LineTable {
  readonly sequences: AddressMap<Rows>;
  /** Before version 5 they count from 1. */
  private readonly files: (SourceFile | undefined)[] = [];
  private readonly calls = new Map<number, Frame>();
  private directories: string[] = [];
  private addresses = new Float64Array(64);
  private rows = new Int32Array(64 * FIELDS);

  /** Before version 5, the compiler's working directory is stated only by the unit that uses the table. */
  constructor(
    private readonly sections: DebugSections,
    private readonly extent: Extent,
    workingDirectory = '',
  ) {
    const cursor = cursorOver(sections.source('line'), extent.contents, extent.end);
    this.sequences = new AddressMap(this.run(cursor, this.readHeader(cursor, workingDirectory)));
  }

  file(index: number): SourceFile {
    const file = this.files[index];
    if (!file) throw malformed(`a file of the ${this.files.length} in the line table`, index, this.extent.start);
    return file;
  }

  /** Gives each of these addresses its frame. On entry, `frames` has the calls that `.debug_info` puts around them. */
  fill(addresses: Float64Array, from: number, to: number, frames: (Frame | undefined)[]): void {
    let filled = from;
    this.sequences.cover(addresses, from, to, ([firstRow, endRow], first, end) => {
      frames.fill(undefined, filled, first);
      filled = end;
      let row = lowerBound(this.addresses, addresses[first] + 1, firstRow, endRow) - 1;
      let frame: Frame | undefined;
      let lastCall: Frame | undefined;
      for (let at = first; at < end; at++) {
        for (; row + 1 < endRow && this.addresses[row + 1] <= addresses[at]; row++) frame = undefined;
        if (!frame || frames[at] !== lastCall) {
          lastCall = frames[at];
          frame = this.frameOf(row, lastCall);
        }
        frames[at] = frame;
      }
    });
    frames.fill(undefined, filled, to);
  }

  private frameOf(row: number, call: Frame | undefined): Frame {
    const { rows } = this;
    const at = row * FIELDS;
    const caller = rows[at + CALLER] === NO_ROW ? call : this.callAt(rows[at + CALLER]);
    return { file: this.file(rows[at + FILE]), line: rows[at + LINE], column: rows[at + COLUMN], caller };
  }

  private callAt(row: number): Frame {
    const call = this.calls.get(row) ?? this.frameOf(row, undefined);
    this.calls.set(row, call);
    return call;
  }

  /** `context` is the row of the call, counted from 1 within the sequence, or 0. */
  private callerIn(context: number, [first, end]: Rows): number {
    if (context > end - first) throw malformed('a call in an earlier row', context, this.extent.start);
    const caller = context === 0 ? NO_ROW : first + context - 1;
    for (let row = caller, depth = 0; row !== NO_ROW; row = this.rows[row * FIELDS + CALLER]) {
      if (++depth > MAX_INLINE_DEPTH)
        throw malformed(`at most ${MAX_INLINE_DEPTH} nested calls`, 'more', this.extent.start);
    }
    return caller;
  }

  private readHeader(cursor: DwarfCursor, workingDirectory: string): Steps {
    const { offsetBytes, start } = this.extent;
    const version = cursor.u16("the line table's version");
    if (version < 2 || version > 5) throw malformed('a line table of version 2 to 5', version, start);
    const addressBytes = version === 5 ? cursor.u16('address_size') & 0xff : 0;
    const program = cursor.unsigned(offsetBytes, 'header_length') + cursor.position;
    const instructionBytes = cursor.u8('minimum_instruction_length');
    cursor.skip(version >= 4 ? 2 : 1, 'default_is_stmt');
    const lineBase = (cursor.u8('line_base') << 24) >> 24;
    const lineRange = cursor.u8('line_range');
    if (lineRange === 0) throw malformed('a line_range above 0', 0, cursor.offset - 1);
    const operandCounts = cursor.take(cursor.u8('opcode_base') - 1, 'standard_opcode_lengths');
    if (version === 5) {
      const encoding = { version, addressBytes, offsetBytes };
      const paths = this.readEntries(cursor, encoding).map(({ path }) => path);
      this.directories = paths.map((path, index) => (index === 0 ? path : joinPath(paths[0], path)));
      for (const { path, directory } of this.readEntries(cursor, encoding)) this.addFile(path, directory);
    } else {
      this.directories.push(workingDirectory);
      for (let path = cursor.string('a directory'); path; path = cursor.string('a directory')) {
        this.directories.push(joinPath(workingDirectory, path));
      }
      this.files.push(undefined);
      while (this.readOldFile(cursor));
    }
    cursor.seek(0).skip(program, "the line table's header");
    return { instructionBytes, lineBase, lineRange, operandCounts };
  }

  private readEntries(cursor: DwarfCursor, encoding: Encoding): { path: string; directory: number }[] {
    const fields = Array.from({ length: cursor.u8('a format count') }, () => ({
      content: cursor.uleb('a content type'),
      form: cursor.uleb('a form'),
    }));
    const count = cursor.uleb('a count of paths');
    if (count > cursor.remaining) throw malformed(`at most ${cursor.remaining} paths`, count, cursor.offset);
    return Array.from({ length: count }, () => {
      const entry = { path: '', directory: 0 };
      for (const { content, form } of fields) {
        const value = readForm(cursor, form, encoding);
        if (content === DW_LNCT_path) entry.path = this.sections.path(form, value, cursor) ?? '';
        if (content === DW_LNCT_directory_index) entry.directory = value;
      }
      return entry;
    });
  }

  private readOldFile(cursor: DwarfCursor): boolean {
    const name = cursor.string("a file's name");
    if (name === '') return false;
    this.addFile(name, cursor.uleb("a file's directory"));
    cursor.uleb("a file's time");
    cursor.uleb("a file's size");
    return true;
  }

  private addFile(name: string, directoryIndex: number): void {
    const directory = this.directories[directoryIndex];
    if (directory === undefined) {
      throw malformed(`a directory below ${this.directories.length}`, directoryIndex, this.extent.start);
    }
    this.files.push({ name, directory });
  }

  private run(cursor: DwarfCursor, steps: Steps): AddressRange<Rows>[] {
    const { instructionBytes, lineBase, lineRange, operandCounts } = steps;
    const firstSpecial = operandCounts.length + 1;
    const sequences: AddressRange<Rows>[] = [];
    let [count, first, address, file, line, column, caller] = [0, 0, 0, 1, 1, 0, NO_ROW];
    while (cursor.remaining > 0) {
      const opcode = cursor.u8('an opcode');
      if (opcode >= firstSpecial) {
        address += (((opcode - firstSpecial) / lineRange) | 0) * instructionBytes;
        line += lineBase + ((opcode - firstSpecial) % lineRange);
      } else if (opcode === 0) {
        const length = cursor.uleb("an extended opcode's length");
        const start = cursor.skip(length, 'an extended opcode');
        const extended = length > 0 ? cursor.seek(start).u8('an extended opcode') : 0;
        if (extended === Extended.endSequence) {
          if (count > first) sequences.push({ start: this.addresses[first], end: address, value: [first, count] });
          [first, address, file, line, column, caller] = [count, 0, 1, 1, 0, NO_ROW];
        } else if (extended === Extended.setAddress) {
          address = cursor.unsigned(length - 1, 'an address');
        } else if (extended === Extended.defineFile) {
          this.readOldFile(cursor);
        } else if (extended === Extended.inlinedCall) {
          caller = this.callerIn(cursor.uleb('the row of a call'), [first, count]);
        }
        cursor.seek(start + length);
        continue;
      } else if (opcode !== Standard.copy) {
        if (opcode === Standard.advanceLine) line += cursor.sleb('a step in lines');
        else if (opcode === Standard.column) column = cursor.uleb('a column');
        else if (opcode === Standard.file) file = cursor.uleb('a file');
        else if (opcode === Standard.advancePc) address += cursor.uleb('a step') * instructionBytes;
        else if (opcode === Standard.constAddPc) address += (((255 - firstSpecial) / lineRange) | 0) * instructionBytes;
        else if (opcode === Standard.fixedAdvancePc) address += cursor.u16('a step');
        else for (let left = operandCounts[opcode - 1]; left > 0; left--) cursor.uleb('an operand');
        continue;
      }
      this.setRow(count++, address, file, line, column, caller);
    }
    if (count > first) throw malformed('the end of a sequence', 'the end of the line table', cursor.offset);
    return sequences;
  }

  private setRow(row: number, address: number, file: number, line: number, column: number, caller: number): void {
    if (row === this.addresses.length) {
      this.addresses = withRoom(this.addresses, row + 1);
      this.rows = withRoom(this.rows, this.addresses.length * FIELDS);
    }
    const { rows } = this;
    this.addresses[row] = address;
    rows[row * FIELDS + FILE] = file;
    rows[row * FIELDS + LINE] = line;
    rows[row * FIELDS + COLUMN] = column;
    rows[row * FIELDS + CALLER] = caller;
  }
}
