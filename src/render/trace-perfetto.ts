// A trace for ui.perfetto.dev. It has no times, so one record is drawn as one nanosecond, and the top track says so.

import type { Selection } from '../analysis/run/trace/selection.ts';
import { WorkgroupTraffic } from '../analysis/run/trace/traffic.ts';
import type { ByteSink } from '../base/bytes/sink.ts';
import {
  formatAddress,
  LOAD,
  launchGrid,
  PRINT,
  type RecordBatch,
  STORE,
  type TraceProgress,
  VALUE,
  workgroupId,
} from '../model/trace.ts';
import { PerfettoWriter } from './perfetto.ts';

const CLOCK_LABEL = 'Record order, not time: 1 ns is 1 record';

/** Perfetto struggles with millions of events, so a larger trace shows its loads and stores only when asked by kind. */
const MAX_RECORDS_WITH_ACCESSES = 100_000;

/** Tracks of one name, which Perfetto draws as one, so that slices on them may overlap. */
class Lanes {
  private readonly lanes: { track: number; freeFrom: number }[] = [];

  constructor(private readonly addTrack: () => number) {}

  take(from: number, to: number): number {
    let lane = this.lanes.find(({ freeFrom }) => freeFrom <= from);
    if (!lane) {
      lane = { track: this.addTrack(), freeFrom: 0 };
      this.lanes.push(lane);
    }
    lane.freeFrom = to;
    return lane.track;
  }
}

class TraceExport {
  private readonly root: number;
  private readonly launchLanes: Lanes;
  private readonly trackOf: Uint32Array;

  constructor(
    private readonly selection: Selection,
    private readonly writer: PerfettoWriter,
  ) {
    const { workgroups } = selection.trace;
    this.root = writer.track({ name: CLOCK_LABEL });
    const lanesNamed = (name: string): Lanes => new Lanes(() => writer.track({ name, parent: this.root }));
    this.launchLanes = lanesNamed('Launches (inferred)');
    this.writeLaunches();
    const processors = new Map<number, Lanes>();
    this.trackOf = new Uint32Array(workgroups.count);
    for (const workgroup of this.selectedWorkgroups()) {
      const processor = workgroups.processor[workgroup];
      const lanes = processors.get(processor) ?? lanesNamed(`Processor ${processor}`);
      processors.set(processor, lanes);
      this.trackOf[workgroup] = lanes.take(workgroups.firstRecord[workgroup], workgroups.lastRecord[workgroup] + 1);
    }
  }

  writeRecords(batch: RecordBatch, withAccesses: boolean): void {
    const { addressTags } = this.selection.trace;
    for (let row = 0; row < batch.count; row++) {
      const [record, kind] = [batch.record[row], batch.kind[row]];
      const track = this.trackOf[batch.workgroup[row]] ?? this.root;
      if (kind === VALUE || kind === PRINT) {
        this.writer.instant(track, record, kind === VALUE ? 'value' : 'print', { ...batch.describe(record) });
      } else if (withAccesses && kind >= LOAD) {
        const details = { address: formatAddress(addressTags, batch.operand[row]), bytes: batch.bytes[row] };
        this.writer.instant(track, record, kind === STORE ? 'store' : 'load', details);
      }
    }
  }

  writeWorkgroups({ loadBytes, storeBytes }: WorkgroupTraffic): void {
    const { trace, siteOf } = this.selection;
    const { firstRecord, lastRecord, launch } = trace.workgroups;
    for (const workgroup of this.selectedWorkgroups()) {
      const hasTraffic = loadBytes[workgroup] + storeBytes[workgroup] > 0;
      this.writer.begin(this.trackOf[workgroup], firstRecord[workgroup], trace.sites[siteOf[workgroup]].name, {
        workgroup: workgroupId(trace, workgroup).join(','),
        launch: launch[workgroup],
        ...(hasTraffic && { loadBytes: loadBytes[workgroup], storeBytes: storeBytes[workgroup] }),
      });
      this.writer.end(this.trackOf[workgroup], lastRecord[workgroup] + 1);
    }
  }

  private writeLaunches(): void {
    const { trace } = this.selection;
    const { firstRecord, lastRecord } = trace.workgroups;
    const spans = new Map<number, { from: number; to: number }>();
    for (const workgroup of this.selectedWorkgroups()) {
      const span = spans.get(trace.workgroups.launch[workgroup]) ?? { from: firstRecord[workgroup], to: 0 };
      span.to = Math.max(span.to, lastRecord[workgroup] + 1);
      spans.set(trace.workgroups.launch[workgroup], span);
    }
    for (const [launch, { from, to }] of spans) {
      const track = this.launchLanes.take(from, to);
      const { name, id } = trace.sites[trace.launches.site[launch]];
      this.writer.begin(track, from, name, { site: id, launch, grid: launchGrid(trace, launch).join('x') });
      this.writer.end(track, to);
    }
  }

  private *selectedWorkgroups(): Generator<number> {
    const { siteOf } = this.selection;
    for (let workgroup = 0; workgroup < siteOf.length; workgroup++) if (siteOf[workgroup] >= 0) yield workgroup;
  }
}

export function writeTracePerfetto(selection: Selection, out: ByteSink, onProgress?: TraceProgress): void {
  const { trace, filter } = selection;
  const withAccesses = trace.recordCount <= MAX_RECORDS_WITH_ACCESSES || Boolean(filter.kinds ?? filter.addresses);
  const writer = new PerfettoWriter((chunk) => out.bytes(chunk));
  const traceExport = new TraceExport(selection, writer);
  const traffic = new WorkgroupTraffic(trace);
  for (const batch of selection.batches(onProgress)) {
    traffic.add(batch);
    traceExport.writeRecords(batch, withAccesses);
  }
  traceExport.writeWorkgroups(traffic);
  writer.flush();
  out.flush();
}
