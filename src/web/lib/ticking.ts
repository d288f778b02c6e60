import { useEffect, useReducer } from 'react';

/** Renders the component again every `ms`, for one that shows a running time. */
export function useTicking(ms: number): void {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  }, [ms]);
}
