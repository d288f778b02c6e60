import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../kit/index.ts';
import { MuteOrReport } from '../account/MuteOrReport.tsx';
import { useUnmuted } from '../account/mutes.tsx';
import { ensureNamed } from '../site/NameForm.tsx';
import { ChatForm, ChatLines } from '../site/Talk.tsx';
import { useRoom } from './context.ts';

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
      <ChatLines lines={lines} />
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

  const say = async (): Promise<void> => {
    const { text } = draft;
    edit({ text: '' });
    const said = await send({ type: 'say', text, alliesOnly });
    if (!said) edit({ text: text + chatBox.draft.text });
  };

  return (
    <ChatForm
      text={draft.text}
      placeholder={alliesOnly ? 'To allies only' : undefined}
      onChange={(text) => edit({ text })}
      onSay={say}
    >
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
    </ChatForm>
  );
}
