/** Keeps the results of the latest `count` distinct calls. Arguments are compared as JSON. */
export function remember<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
  count = 1,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!results.has(key)) results.set(key, compute(...args));
    if (results.size > count) results.delete(results.keys().next().value as string);
    return results.get(key) as Result;
  };
}
