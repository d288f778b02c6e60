import { useEffect, useState } from 'react';
import type { ChatLine, RoomState } from '../../client/index.ts';
import { playSound } from '../../kit/sound/player.ts';
import { useUnmuted } from '../account/mutes.tsx';

/** What must outlast the chat's place on the screen: a drawer closes, and a match starts in mid-sentence. */
export interface ChatBox {
  /** Not state, because a keystroke should not redraw the board. */
  draft: { text: string; alliesOnly: boolean };
  unread: readonly ChatLine[];
  markRead(lastLine: string): void;
}

export function useChatBox({ chat, scene }: RoomState): ChatBox {
  const [draft] = useState({ text: '', alliesOnly: false });
  const [lastRead, markRead] = useState<string | null>(null);
  // What was said before this page opened is history, not news.
  if (scene && lastRead === null) markRead(chat.at(-1)?.id ?? '');
  const fresh = chat.slice(chat.findIndex((line) => line.id === lastRead) + 1);
  const unread = useUnmuted(fresh).filter((line) => line.person !== scene?.you?.id);
  const newest = unread.findLast((line) => line.person !== null && line.kind !== 'bot')?.id;
  useEffect(() => {
    if (newest) playSound('chat');
  }, [newest]);
  return { draft, markRead, unread };
}
