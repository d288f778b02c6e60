import type { ReactNode } from 'react';
import { Icon } from '../../../kit/index.ts';
import { useRoom } from '../context/context.ts';
import { useRoomLink } from './Invite.tsx';

/** The room's display link, short enough to type with a remote control. */
export function TvLink(): ReactNode {
  const { code, host } = useRoom().scene.room;
  const site = new URL(useRoomLink(code)).host;
  if (host === 'device') return null;
  return (
    <p className="th-hint">
      <Icon name="tv" /> For a TV, with public information only:{' '}
      <a href={`/tv/${code}`} target="_blank" rel="noreferrer">
        {site}/tv/{code}
      </a>
    </p>
  );
}
