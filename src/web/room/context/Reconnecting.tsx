import type { ReactNode } from 'react';
import { useRoom } from './context.ts';

export function Reconnecting(): ReactNode {
  const { link, problem } = useRoom().state;
  if (link === 'live') return null;
  return (
    <p className="banner is-reconnecting" role="status">
      <b>{problem?.code === 'hostAway' ? 'Waiting for the host…' : 'Reconnecting…'}</b>{' '}
      {problem?.message ?? 'Your seat and your moves are safe.'}
    </p>
  );
}
