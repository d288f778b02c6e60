import { type FormEvent, type ReactNode, useState } from 'react';
import { Button } from '../../kit/controls/Button.tsx';
import { Scroller } from '../../kit/index.ts';
import type { ChatLine } from '../../protocol/scene.ts';
import { MuteOrReport } from '../account/MuteOrReport.tsx';
import { useUnmuted } from '../account/mutes.tsx';
import { Said } from '../room/Chat.tsx';
import { ensureNamed } from '../site/NameForm.tsx';
import { Panel } from '../site/Page.tsx';
import { client } from '../site/session.ts';
import { attempt } from '../site/Toasts.tsx';

export function LobbyChat({ lines }: { lines: readonly ChatLine[] }): ReactNode {
  const shown = useUnmuted(lines);
  const [draft, setDraft] = useState('');

  const say = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (draft.trim() === '' || !(await ensureNamed())) return;
    setDraft('');
    const said = await attempt(client.request('POST', '/api/lobby/chat', { text: draft }));
    if (!said) setDraft((since) => draft + since);
  };

  return (
    <Panel title="Lobby chat" className="lobby-chat">
      <div className="chat">
        <Scroller follow className="chat-lines" role="log" aria-label="Messages">
          <div>
            {shown.length === 0 && <p className="th-hint">Nobody has spoken yet. Ask who is up for a game.</p>}
            {shown.map((line) => (
              <p key={line.id}>
                <Said line={line} />
              </p>
            ))}
          </div>
        </Scroller>
        <div className="chat-foot">
          <form className="chat-form" onSubmit={say}>
            <input
              className="th-input"
              aria-label="Message"
              placeholder="Say something"
              dir="auto"
              autoComplete="off"
              enterKeyHint="send"
              value={draft}
              onChange={(event) => setDraft(event.target.value)}
            />
            <Button type="submit" tone="quiet" icon="send" aria-label="Send" />
          </form>
          <MuteOrReport lines={lines} room={null} />
        </div>
      </div>
    </Panel>
  );
}
