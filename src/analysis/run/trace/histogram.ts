const SMALL_VALUES = 1024;
const NONE = new Uint32Array(0);

/** Counts integers: the small ones, which are nearly all, in an array. */
export class Histogram {
  private small = NONE;
  private readonly others = new Map<number, [value: number, count: number]>();

  /** Once it holds `maxOthers` different large or negative values, new ones are ignored. */
  constructor(private readonly maxOthers = 2 ** 24) {}

  add(value: number): void {
    const { small } = this;
    if (value >= 0 && value < small.length) small[value]++;
    else this.addOther(value);
  }

  entries(): [value: number, count: number][] {
    const entries = [...this.others.values()];
    for (let value = 0; value < this.small.length; value++)
      if (this.small[value] > 0) entries.push([value, this.small[value]]);
    return entries;
  }

  private addOther(value: number): void {
    if (value >= 0 && value < SMALL_VALUES) {
      this.small = new Uint32Array(SMALL_VALUES);
      this.small[value]++;
      return;
    }
    const entry = this.others.get(value);
    if (entry) entry[1]++;
    else if (this.others.size < this.maxOthers) this.others.set(value, [value, 1]);
  }
}
