// Writes Perfetto's protobuf trace (https://perfetto.dev/docs/reference/synthetic-track-event).
// Field numbers are those of protos/perfetto/trace/perfetto_trace.proto.
import { PbfWriter } from 'pbf';

const TRACE_PACKET = 1;
const PACKET = { timestamp: 8, sequence: 10, event: 11, interned: 12, flags: 13, track: 60 } as const;
const TRACK = { uuid: 1, name: 2, parent: 5, counter: 8, childOrdering: 11, rank: 12 } as const;
const EVENT = { annotation: 4, type: 9, nameId: 10, track: 11, counterValue: 44 } as const;
const EVENT_TYPE = { begin: 1, end: 2, instant: 3, counter: 4 } as const;
const ANNOTATION = { integer: 4, double: 5, string: 6, name: 10 } as const;
const INTERNED = { eventName: 2, id: 1, name: 2 } as const;
const STATE_CLEARED = 1;
const NEEDS_STATE = 2;
const EXPLICIT_ORDER = 3;
const CHUNK_BYTES = 1 << 20;

/** Shown beside a selected slice. Pass 64-bit values as text. */
export type PerfettoDetails = Record<string, string | number>;

export interface PerfettoTrack {
  name: string;
  parent?: number;
  /** Holds `counter` values instead of slices. */
  counter?: boolean;
}

/**
 * Streams a trace to `write`. Times are whole nanoseconds below 2^53, in any order except that events at one
 * time on one track keep the order given. Slices on a track must nest; Perfetto draws sibling tracks of one
 * name as a single track, which is how to show overlap. Tracks appear in the order that they are added.
 */
export class PerfettoWriter {
  private pbf = new PbfWriter();
  private tracks = 0;
  private readonly nameIds = new Map<string, number>();

  constructor(private readonly write: (chunk: Uint8Array) => void) {
    this.packet(() => this.pbf.writeVarintField(PACKET.flags, STATE_CLEARED));
  }

  /** Adds a track and returns its id. */
  track({ name, parent, counter }: PerfettoTrack): number {
    const id = ++this.tracks;
    this.packet(() =>
      this.message(PACKET.track, () => {
        this.pbf.writeVarintField(TRACK.uuid, id);
        this.pbf.writeStringField(TRACK.name, name);
        this.pbf.writeVarintField(TRACK.rank, id);
        if (parent) this.pbf.writeVarintField(TRACK.parent, parent);
        if (counter) this.message(TRACK.counter, () => {});
        else this.pbf.writeVarintField(TRACK.childOrdering, EXPLICIT_ORDER);
      }),
    );
    return id;
  }

  begin(track: number, timeNs: number, name: string, details?: PerfettoDetails): void {
    this.namedEvent(EVENT_TYPE.begin, track, timeNs, name, details);
  }

  end(track: number, timeNs: number): void {
    this.event(EVENT_TYPE.end, track, timeNs);
  }

  instant(track: number, timeNs: number, name: string, details?: PerfettoDetails): void {
    this.namedEvent(EVENT_TYPE.instant, track, timeNs, name, details);
  }

  counter(track: number, timeNs: number, value: number): void {
    this.event(EVENT_TYPE.counter, track, timeNs, () => this.pbf.writeDoubleField(EVENT.counterValue, value));
  }

  /** Hands over what is still buffered. Call it after the last event. */
  flush(): void {
    this.write(this.pbf.finish());
    this.pbf = new PbfWriter();
  }

  private namedEvent(type: number, track: number, timeNs: number, name: string, details?: PerfettoDetails): void {
    const nameId = this.nameIds.get(name) ?? this.intern(name);
    this.event(type, track, timeNs, () => {
      this.pbf.writeVarintField(EVENT.nameId, nameId);
      for (const key in details) this.annotation(key, details[key]);
    });
  }

  private annotation(key: string, value: string | number): void {
    this.message(EVENT.annotation, () => {
      this.pbf.writeStringField(ANNOTATION.name, key);
      if (typeof value === 'string') this.pbf.writeStringField(ANNOTATION.string, value);
      else if (Number.isSafeInteger(value)) this.pbf.writeVarintField(ANNOTATION.integer, value);
      else this.pbf.writeDoubleField(ANNOTATION.double, value);
    });
  }

  private intern(name: string): number {
    const id = this.nameIds.size + 1;
    this.nameIds.set(name, id);
    this.packet(() =>
      this.message(PACKET.interned, () =>
        this.message(INTERNED.eventName, () => {
          this.pbf.writeVarintField(INTERNED.id, id);
          this.pbf.writeStringField(INTERNED.name, name);
        }),
      ),
    );
    return id;
  }

  private event(type: number, track: number, timeNs: number, writeMore?: () => void): void {
    this.packet(() => {
      this.pbf.writeVarintField(PACKET.timestamp, timeNs);
      this.pbf.writeVarintField(PACKET.flags, NEEDS_STATE);
      this.message(PACKET.event, () => {
        this.pbf.writeVarintField(EVENT.type, type);
        this.pbf.writeVarintField(EVENT.track, track);
        writeMore?.();
      });
    });
  }

  private packet(writeFields: () => void): void {
    this.message(TRACE_PACKET, () => {
      this.pbf.writeVarintField(PACKET.sequence, 1);
      writeFields();
    });
    if (this.pbf.pos >= CHUNK_BYTES) this.flush();
  }

  private message(field: number, writeFields: () => void): void {
    this.pbf.writeMessage(field, writeFields, undefined);
  }
}
