import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Icon, useCompact, useSettings } from '../../../kit/index.ts';
import { useTable } from '../../../kit/table/context.tsx';
import { linesOf } from '../../../kit/table/log-lines.ts';
import { Note } from '../../../kit/table/Note.tsx';
import { rich } from '../../../kit/text/PhraseText.tsx';
import type { ChatLine } from '../../../protocol/scene.ts';
import { ChatMessage } from '../../components/Chat.tsx';
import { useRoom } from '../context/context.ts';
import { Chat } from './Chat.tsx';
import './table-chat.css';

const PEEK_MS = 5000;

/** The chat under the log. It folds away to give the log the whole column. */
export function TableChat(): ReactNode {
  const { state, scene, unreadChat, shared } = useRoom();
  const told = useTable().screen.events.length;
  const [open, setOpen] = useState(true);
  // People at one screen talk aloud, which leaves only what bots and the table say.
  if (shared && state.chat.length === 0) return null;
  return (
    <section className="table-chat" aria-label={t('tableChat.chat')}>
      <button type="button" className="table-chat-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t('tableChat.chat')}
        {!open && unreadChat.waiting > 0 && <span className="th-badge">{unreadChat.waiting}</span>}
        {scene.room.hostedBy && (
          <span className="th-mark">{rich('tableChat.hostedBy', { host: { name: scene.room.hostedBy.name } })}</span>
        )}
        {scene.table.staged && <span className="th-mark">{t('tableChat.stagedTable')}</span>}
        <Icon name={open ? 'down' : 'up'} />
      </button>
      {open && <Chat told={told} />}
    </section>
  );
}

/** On a phone the chat is in a drawer, so its newest line shows as a note for a moment. */
export function ChatPeek(): ReactNode {
  const { unread, spoils } = useRoom().unreadChat;
  const told = useTable().screen.events.length;
  const line = unread.findLast((said) => !spoils(said, told));
  const compact = useCompact();
  const { popups } = useSettings();
  return line && compact && popups && <Remark key={line.id} line={line} />;
}

function Remark({ line }: { line: ChatLine }): ReactNode {
  const { ui, screen } = useTable();
  const [saidAt] = useState(screen.events.length);
  const [faded, setFaded] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(true), PEEK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (faded) return null;
  // A bot speaks of what has just happened, and would be misread once something else has.
  const stale =
    line.kind === 'bot' && linesOf(screen.events, ui.words.event, saidAt).some(({ weight }) => weight !== 'minor');
  return (
    !stale && (
      <Note kind="remark">
        <p role="status">
          <ChatMessage line={line} />
        </p>
      </Note>
    )
  );
}
