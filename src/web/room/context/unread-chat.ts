import { useEffect, useState } from 'react';
import type { RoomState } from '../../../client/room-connection.ts';
import { playSound } from '../../../kit/sound/player.ts';
import type { ChatLine } from '../../../protocol/scene.ts';
import { useUnmuted } from '../../moderation/mutes.tsx';

/** Which lines are unread. The room keeps this, since the chat unmounts when its drawer closes. */
export interface UnreadChat {
  unread: readonly ChatLine[];
  /** How many of those somebody said, as opposed to the table's own notices. */
  waiting: number;
  markRead(lastLine: string): void;
  /** Whether a line is a bot's remark on something beyond the first `told` events, which is still being revealed. */
  spoils(line: ChatLine, told: number): boolean;
}

export function useUnreadChat({ chat, scene, events }: RoomState): UnreadChat {
  const [lastRead, markRead] = useState<string | null>(null);
  // Lines from before this page opened count as read.
  if (scene && lastRead === null) markRead(chat.at(-1)?.id ?? '');
  const fresh = chat.slice(chat.findIndex((line) => line.id === lastRead) + 1);
  const unread = useUnmuted(fresh).filter((line) => line.person !== scene?.you?.id);
  const newest = unread.findLast((line) => line.person !== null && line.kind !== 'bot')?.id;
  useEffect(() => {
    if (newest) playSound('chat');
  }, [newest]);
  const [heardAt] = useState(() => new WeakMap<ChatLine, { table?: string; events: number }>());
  const table = scene?.table.id;
  for (const line of chat) if (!heardAt.has(line)) heardAt.set(line, { table, events: events.length });
  const spoils = (line: ChatLine, told: number): boolean => {
    const heard = line.kind === 'bot' && heardAt.get(line);
    return !!heard && heard.table === table && Math.min(heard.events, events.length) > told;
  };
  return { markRead, unread, waiting: unread.filter((line) => line.kind !== 'notice').length, spoils };
}
