import { useEffect, useReducer } from 'react';

/** Draws the component afresh every so often, for one that shows a running time. */
export function useTicking(ms: number): void {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  }, [ms]);
}
