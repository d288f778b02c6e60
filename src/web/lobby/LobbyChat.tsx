import { type ReactNode, useState } from 'react';
import type { Lobby } from '../../protocol/lobby.ts';
import { client } from '../api/session.ts';
import { ensureNamed } from '../components/NameForm.tsx';
import { Panel } from '../components/Page.tsx';
import { ChatForm, ChatLines } from '../components/Talk.tsx';
import { attempt } from '../components/Toasts.tsx';
import { MuteOrReport } from '../moderation/MuteOrReport.tsx';
import { useUnmuted } from '../moderation/mutes.tsx';

export function LobbyChat({ chat }: Pick<Lobby, 'chat'>): ReactNode {
  const lines = chat.map(({ tag, ...line }) => (tag ? { ...line, name: `${line.name} ${tag}` } : line));
  const shown = useUnmuted(lines);
  const [draft, setDraft] = useState('');

  const say = async (): Promise<void> => {
    if (!(await ensureNamed())) return;
    setDraft('');
    const said = await attempt(client.request('POST', '/api/lobby/chat', { text: draft }));
    if (!said) setDraft((since) => draft + since);
  };

  return (
    <Panel title="Lobby chat" className="lobby-chat">
      <div className="chat">
        <ChatLines lines={shown}>
          {shown.length === 0 && <p className="th-hint">Nobody has spoken yet. Ask who is up for a game.</p>}
        </ChatLines>
        <div className="chat-foot">
          <ChatForm text={draft} onChange={setDraft} onSay={say} />
          <MuteOrReport lines={lines} room={null} />
        </div>
      </div>
    </Panel>
  );
}
