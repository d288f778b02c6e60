import { useEffect, useState } from 'react';

/** Fetches each key once. A failure is forgotten, so that the next call tries again. */
export function once<Value>(fetch: (key: string) => Promise<Value>): (key?: string) => Promise<Value> {
  const asked = new Map<string, Promise<Value>>();
  return (key = '') => {
    const answer = asked.get(key) ?? fetch(key);
    asked.set(key, answer);
    answer.catch(() => asked.delete(key));
    return answer;
  };
}

/** What `load(key)` resolves to, or undefined until then. A failure is thrown to the nearest `Boundary`. */
export function useLoaded<Value>(load: (key: string) => Promise<Value>, key = ''): Value | undefined {
  const [outcome, setOutcome] = useState<{ key: string; value?: Value; error?: unknown }>();
  useEffect(() => {
    let wanted = true;
    load(key).then(
      (value) => wanted && setOutcome({ key, value }),
      (error: unknown) => wanted && setOutcome({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [load, key]);
  if (outcome?.key !== key) return undefined;
  if (outcome.error) throw outcome.error;
  return outcome.value;
}
