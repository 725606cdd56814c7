/** A whole number that is not known: a constant, plus a multiple of each of some numbered symbols. */
export interface Linear {
  readonly constant: number;
  /** In order of symbol. */
  readonly terms: readonly Term[];
}

export interface Term {
  readonly id: number;
  /** Never 0. */
  readonly factor: number;
}

const NO_TERMS: Linear['terms'] = [];

export const constant = (value: number): Linear => ({ constant: value, terms: NO_TERMS });
export const symbol = (id: number): Linear => ({ constant: 0, terms: [{ id, factor: 1 }] });
export const constantOf = (value: Linear | undefined): number | undefined =>
  value?.terms.length === 0 ? value.constant : undefined;
export const factorOf = ({ terms }: Linear, wanted: number): number =>
  terms.find(({ id }) => id === wanted)?.factor ?? 0;

/** `a + factor * b`. */
export function plus(a: Linear, b: Linear, factor = 1): Linear {
  const sum = a.constant + factor * b.constant;
  if (b.terms.length === 0) return sum === a.constant ? a : { constant: sum, terms: a.terms };
  if (a.terms.length === 0 && factor === 1) return { constant: sum, terms: b.terms };
  const terms: Term[] = [];
  let next = 0;
  for (const { id, factor: own } of b.terms) {
    while (next < a.terms.length && a.terms[next].id < id) terms.push(a.terms[next++]);
    const total = factor * own + (next < a.terms.length && a.terms[next].id === id ? a.terms[next++].factor : 0);
    if (total !== 0) terms.push({ id, factor: total });
  }
  while (next < a.terms.length) terms.push(a.terms[next++]);
  // An array that has been pushed to keeps room for 17.
  return { constant: sum, terms: terms.slice() };
}

export const times = (value: Linear, factor: number): Linear => plus(constant(0), value, factor);

/** Nothing if neither is a constant. */
export function product(a: Linear, b: Linear): Linear | undefined {
  return a.terms.length === 0 ? times(b, a.constant) : b.terms.length === 0 ? times(a, b.constant) : undefined;
}

/** Equal for values that differ only by a constant. */
export function baseOf({ terms }: Linear): string {
  let base = '';
  for (const { id, factor } of terms) base += `${id}*${factor},`;
  return base;
}

export const keyOf = (value: Linear): string => `${baseOf(value)}+${value.constant}`;
