import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import type { ChatLine } from '../../client/index.ts';
import { Button, Scroller } from '../../kit/index.ts';
import { MuteOrReport } from '../account/MuteOrReport.tsx';
import { useUnmuted } from '../account/mutes.tsx';
import { ensureNamed } from '../site/NameForm.tsx';
import { useRoom } from './context.ts';
import './chat.css';

const MARKS: Partial<Record<ChatLine['kind'], string>> = { allies: 'allies', onlookers: 'onlookers', bot: 'bot' };

export function Said({ line }: { line: ChatLine }): ReactNode {
  if (line.kind === 'notice') return <i className="chat-notice">{line.text}</i>;
  return (
    <>
      <bdi className="chat-name">{line.name}</bdi>{' '}
      {MARKS[line.kind] && <span className="th-mark">{MARKS[line.kind]}</span>} <bdi>{line.text}</bdi>
    </>
  );
}

/** The room's talk, read as it arrives. At a table, `told` is the number of events that the board has shown. */
export function Chat({ told = Infinity }: { told?: number }): ReactNode {
  const { state, scene, chatBox, shared } = useRoom();
  const { markRead } = chatBox;
  const lines = useUnmuted(state.chat).filter((line) => !chatBox.spoils(line, told));
  const lastLine = state.chat.at(-1)?.id;
  useEffect(() => {
    if (lastLine) markRead(lastLine);
  }, [lastLine, markRead]);

  return (
    <div className="chat">
      <Scroller follow className="chat-lines" role="log" aria-label="Messages">
        <div>
          {lines.map((line) => (
            <p key={line.id}>
              <Said line={line} />
            </p>
          ))}
        </div>
      </Scroller>
      {shared ? null : scene.you ? (
        <div className="chat-foot">
          <Composer />
          <MuteOrReport lines={state.chat} room={scene.room.host === 'server' ? scene.room.code : undefined} />
        </div>
      ) : (
        <Button onClick={ensureNamed}>Give a name to chat</Button>
      )}
    </div>
  );
}

function Composer(): ReactNode {
  const { scene, game, chatBox, send } = useRoom();
  const [draft, setDraft] = useState({ ...chatBox.draft });
  const edit = (change: Partial<typeof draft>): void => setDraft({ ...Object.assign(chatBox.draft, change) });
  const mayWhisper = game.allies && scene.seat !== null && scene.table.status === 'playing';
  const alliesOnly = mayWhisper && draft.alliesOnly;

  const say = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const { text } = draft;
    if (text.trim() === '') return;
    edit({ text: '' });
    const said = await send({ type: 'say', text, alliesOnly });
    if (!said) edit({ text: text + chatBox.draft.text });
  };

  return (
    <form className="chat-form" onSubmit={say}>
      {mayWhisper && (
        <Button
          size="small"
          selected={alliesOnly}
          explain="Talk to your allies alone"
          onClick={() => edit({ alliesOnly: !alliesOnly })}
        >
          Allies
        </Button>
      )}
      <input
        className="th-input"
        aria-label="Message"
        placeholder={alliesOnly ? 'To allies only' : 'Say something'}
        dir="auto"
        autoComplete="off"
        enterKeyHint="send"
        value={draft.text}
        onChange={(event) => edit({ text: event.target.value })}
      />
      <Button type="submit" tone="quiet" icon="send" aria-label="Send" />
    </form>
  );
}
