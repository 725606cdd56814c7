import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Answer, Queries, QueryName } from '../protocol.ts';
import { errandEngine, session } from './session.ts';

/** Long enough that typing, or holding an arrow key, starts no errand. */
const ERRAND_AFTER_MS = 200;

export interface Result<Value> {
  value?: Value;
  error?: string;
}

export function ask<Name extends QueryName>(name: Name, ...args: Parameters<Queries[Name]>): Promise<Answer<Name>> {
  return session.peek().engine.ask(name, ...args);
}

/** Returns a function that runs jobs one at a time, and drops any that a later one overtakes while it waits. */
export function useLatestOnly(): (job: () => Promise<unknown>) => void {
  return useMemo(() => {
    let isBusy = false;
    let next: (() => Promise<unknown>) | undefined;
    return async (job) => {
      next = job;
      if (isBusy) return;
      isBusy = true;
      while (next) {
        const current = next;
        next = undefined;
        await current().catch(() => {});
      }
      isBusy = false;
    };
  }, []);
}

/** The worker's answer. When the arguments change, the last answer stays until the next one comes. */
export function useQuery<Name extends QueryName>(name: Name, ...args: Parameters<Queries[Name]>): Result<Answer<Name>> {
  const [result, setResult] = useState<Result<Answer<Name>>>({});
  const run = useLatestOnly();
  useLayoutEffect(() => {
    run(() =>
      ask(name, ...args).then(
        (value) => setResult({ value }),
        (error) => setResult({ error: error.message }),
      ),
    );
  }, [name, JSON.stringify(args)]);
  return result;
}

/** The answer to a slow question, from the second worker. There is none while the arguments are newer than it. */
export function useErrand<Name extends QueryName>(
  name: Name,
  ...args: Parameters<Queries[Name]>
): Result<Answer<Name>> {
  const [result, setResult] = useState<Result<Answer<Name>> & { key?: string }>({});
  const run = useLatestOnly();
  const key = JSON.stringify(args);
  useLayoutEffect(() => {
    const errand = async (): Promise<void> =>
      (await errandEngine()).ask(name, ...args).then(
        (value) => setResult({ key, value }),
        (error) => setResult({ key, error: error.message }),
      );
    const timer = setTimeout(() => run(errand), ERRAND_AFTER_MS);
    return () => clearTimeout(timer);
  }, [name, key]);
  return result.key === key ? result : {};
}
