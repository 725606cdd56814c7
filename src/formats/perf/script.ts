// The text of `perf script`. Each field is optional, but those that are there come in this order:
//
//   command  pid/tid  [cpu]  time:  period  event:  address  symbol+0xoffset  (file)
//
// With call graphs the last three are on indented lines instead, innermost first, and the address is a file offset.

import { InputError } from '../../base/errors.ts';
import { lowAddress, type SampledPlace, type Samples } from '../../model/code/samples.ts';
import type { Input, SampleOptions } from '../format.ts';
import { chooseEvent, eventName } from './events.ts';

const TIME = /(?:^|\s)\d+\.\d+:(?=\s|$)/;
const EVENT = /(?:^|\s)(?!insn:|ilen:)([A-Za-z]\S*):(?=\s|$)/;
/** Where no time comes before it, only its ten columns tell a period from a thread's number. */
const PADDED_PERIOD = /(?:^| )([ \d]{9}\d) *$/;
/** A thread's number or a period may look like an address, but another follows. */
const PLACE = /(?:^|\s)([\da-f]{5,16})(?:$|\s+(?![\da-f]{5,16}(?:\s|$)|\[\d+\])(\S.*))/;
const FRAME = /^\s+([\da-f]{1,16})(?:$| +(\S.*))/;
const FILE = /(?:^| )\(([/[].*?)(?:\+0x[\da-f]+)?(?: \(deleted\))?\)?(?: (?:ilen|insn):.*)?$/;
const MAPPING = /PERF_RECORD_MMAP2? .*?\[(0x[\da-f]+)\((0x[\da-f]+)\) @ (0x[\da-f]+|0)\b.*?\]: \S*x\S* (.*)/;
/** Longer than any demangled name that perf prints in practice. */
const MAX_LINE = 2 ** 16;
const INLINED = ' (inlined)';
const UNNAMED_EVENT = 'samples';

interface Heading {
  event: string;
  period: number;
  inlined?: { address: string; rest: string };
}

interface Mapping {
  start: number;
  end: number;
  fileOffset: number;
}

export function samples(input: Input, options: SampleOptions): Samples {
  const script = new Script();
  const text = input.source.text();
  const hasFrames = /^\t *[\da-f]+(?: |\r?$)/m.test(text);
  for (const [line] of text.matchAll(/^.*$/gm)) script.read(line.slice(0, MAX_LINE).trimEnd(), hasFrames);
  const byEvent = script.finish();
  if (![...byEvent.values()].some((places) => places.some(({ address }) => address !== undefined))) {
    throw new InputError(
      'unrecognised',
      "expected samples with addresses, from perf script (with 'ip' among any -F), perf annotate --stdio or a thread trace, found none",
    );
  }
  return chooseEvent(byEvent, input, options);
}

class Script {
  /** By event, and then by the text of the place. */
  private readonly places = new Map<string, Map<string, SampledPlace>>();
  private readonly mappings = new Map<string, Mapping[]>();
  private hasHeadings = false;
  /** A sample whose place is on a later line. */
  private open: Heading | undefined;
  private isInCallGraph = false;

  read(line: string, hasFrames: boolean): void {
    if (line[0] === '#') return;
    if (line === '') {
      this.isInCallGraph = false;
      if (!this.hasHeadings) this.close();
    } else if (line.includes('PERF_RECORD_')) {
      this.readMapping(line);
    } else if (line[0] === '\t' || !this.readHeading(line)) {
      this.readPlace(line, hasFrames);
    }
  }

  finish(): Map<string, SampledPlace[]> {
    this.close();
    return new Map(Array.from(this.places, ([event, places]) => [event, [...places.values()]]));
  }

  private readHeading(line: string): boolean {
    const time = TIME.exec(line);
    const afterTime = time ? line.slice(time.index + time[0].length) : line;
    const event = EVENT.exec(afterTime);
    if (!time && !event) return false;
    const rest = event ? afterTime.slice(event.index + event[0].length) : afterTime;
    const place = PLACE.exec(rest);
    const lead = event ? afterTime.slice(0, event.index) : afterTime.slice(0, place?.index);
    const period = (time ? /^\s+(\d+)\s*$/ : PADDED_PERIOD).exec(lead)?.[1];
    // A message, such as `Warning: lost 3 chunks`.
    if (!time && !place && (rest !== '' || /^[A-Z]/.test(line))) return false;
    this.close();
    this.hasHeadings = true;
    this.open = { event: event ? eventName(event[1]) : UNNAMED_EVENT, period: Number(period) || 1 };
    if (place) this.close(place[1], place[2]);
    return true;
  }

  private readPlace(line: string, hasFrames: boolean): void {
    if (!this.open && (this.hasHeadings || (hasFrames && (this.isInCallGraph || line[0] !== '\t')))) return;
    const [, address, rest] = (this.hasHeadings || hasFrames ? FRAME : PLACE).exec(line) ?? [];
    if (!address) return;
    this.isInCallGraph = true;
    this.open ??= { event: UNNAMED_EVENT, period: 1 };
    // An inlined function has no file. The one that holds it comes next, at the same address, if it has another name.
    if (this.open.inlined && this.open.inlined.address !== address) this.close();
    else if (rest?.endsWith(INLINED)) this.open.inlined = { address, rest: rest.slice(0, -INLINED.length) };
    else this.close(address, rest);
  }

  private close(address = this.open?.inlined?.address, rest = this.open?.inlined?.rest ?? ''): void {
    if (!this.open) return;
    const { event, period } = this.open;
    this.open = undefined;
    const places = this.places.get(event) ?? new Map<string, SampledPlace>();
    const key = `${address} ${rest}`;
    const place = places.get(key) ?? this.placeOf(address, rest);
    place.weight += period;
    place.counts.samples = (place.counts.samples ?? 0) + 1;
    this.places.set(event, places.set(key, place));
  }

  private placeOf(hex: string | undefined, rest: string): SampledPlace {
    if (hex === undefined) return { weight: 0, counts: {} };
    const named = FILE.exec(rest);
    const file = named?.[1];
    const [, symbol, offset] =
      /^(.*?)(?:\+(0x[\da-f]+)(?:\s.*)?|(?<! ) *(?:ilen|insn):.*)?$/.exec(rest.slice(0, named?.index)) ?? [];
    const address = lowAddress(BigInt(`0x${hex}`));
    const mapping = this.mappings.get(file ?? '')?.findLast(({ start, end }) => address >= start && address < end);
    return {
      file,
      symbol: symbol && symbol !== '[unknown]' ? symbol : undefined,
      offset: offset ? Number(offset) : undefined,
      address: mapping ? address - mapping.start + mapping.fileOffset : address,
      weight: 0,
      counts: {},
    };
  }

  private readMapping(line: string): void {
    const [, start, size, fileOffset, file] = MAPPING.exec(line) ?? [];
    if (!file) return;
    const mappings = this.mappings.get(file) ?? [];
    mappings.push({ start: Number(start), end: Number(start) + Number(size), fileOffset: Number(fileOffset) });
    this.mappings.set(file, mappings);
  }
}
