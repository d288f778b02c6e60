import type { ReactNode } from 'react';
import { Icon } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
import { useRoom } from '../context/context.ts';
import { useRoomLink } from './Invite.tsx';

/** The room's display link, short enough to type with a remote control. */
export function TvLink(): ReactNode {
  const { code, host } = useRoom().scene.room;
  const site = new URL(useRoomLink(code)).host;
  if (host === 'device') return null;
  const link = <a href={`/tv/${code}`} target="_blank" rel="noreferrer">{`${site}/tv/${code}`}</a>;
  return (
    <p className="th-hint">
      <Icon name="tv" /> {rich('invite.tvLink', { link })}
    </p>
  );
}
