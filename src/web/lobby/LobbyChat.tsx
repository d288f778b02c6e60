import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { call } from '../api/routes.ts';
import { ChatForm, ChatLines } from '../components/Chat.tsx';
import { Panel } from '../components/Page.tsx';
import { attempt } from '../components/Toasts.tsx';
import { MuteOrReport } from '../moderation/MuteOrReport.tsx';
import { useUnmuted } from '../moderation/mutes.tsx';
import { ensureNamed } from '../sign-in/NameForm.tsx';

export function LobbyChat({ chat }: Pick<Lobby, 'chat'>): ReactNode {
  const lines = chat.map(({ tag, ...line }) => (tag ? { ...line, name: `${line.name} ${tag}` } : line));
  const shown = useUnmuted(lines);
  const [draft, setDraft] = useState('');

  const say = async (): Promise<void> => {
    if (!(await ensureNamed())) return;
    setDraft('');
    const said = await attempt(call('POST /api/lobby/chat', { body: { text: draft } }));
    if (!said) setDraft((since) => draft + since);
  };

  return (
    <Panel title={t('lobby.chat')} className="lobby-chat">
      <div className="chat">
        <ChatLines lines={shown}>{shown.length === 0 && <p className="th-hint">{t('lobby.chatEmpty')}</p>}</ChatLines>
        <div className="chat-foot">
          <ChatForm text={draft} onChange={setDraft} onSay={say} />
          <MuteOrReport lines={lines} room={null} />
        </div>
      </div>
    </Panel>
  );
}
