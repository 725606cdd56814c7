import { formatNumber, plural } from '../../../model/quantity.ts';
import { type RecordBatch, siteOfWorkgroup, type Trace, VALUE, workgroupId } from '../../../model/trace.ts';
import { describeId, findingSite, ofKind, type TraceFinding } from './findings.ts';

/** Finds the first NaN or infinity among value records. */
export class NonFiniteValues {
  values = 0;
  private nonFinite = 0;
  private first: TraceFinding | undefined;

  constructor(private readonly trace: Trace) {}

  add(batch: RecordBatch): void {
    const { count, kind, operand } = batch;
    if (!kind.subarray(0, count).includes(VALUE)) return;
    for (let row = 0; row < count; row++) {
      if (kind[row] !== VALUE) continue;
      this.values++;
      if (!Number.isFinite(operand[row]) && this.nonFinite++ === 0) this.first = this.describe(batch, row);
    }
  }

  findings(): TraceFinding[] {
    if (!this.first) return [];
    const later = this.nonFinite > 1 ? `, the first of ${plural(this.nonFinite, 'non-finite value')}` : '';
    return [{ ...this.first, message: this.first.message + later }];
  }

  private describe(batch: RecordBatch, row: number): TraceFinding {
    const { trace } = this;
    const [record, owner] = [batch.record[row], batch.workgroup[row]];
    const { text, type, ordinal } = batch.describe(record);
    const known = owner >= 0;
    const workgroups = known ? [workgroupId(trace, owner)] : [];
    const who = known ? `workgroup ${describeId(workgroups[0])}` : 'a workgroup that the ring has overwritten';
    return {
      ...ofKind('non-finite'),
      ...(known && { ...findingSite(trace, siteOfWorkgroup(trace, owner)), launch: trace.workgroups.launch[owner] }),
      message: `${type} value ${ordinal} of ${who} is ${text} at record ${formatNumber(record)}`,
      workgroups,
      addresses: [],
      record,
    };
  }
}
