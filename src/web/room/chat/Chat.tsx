import { type ReactNode, useEffect } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { ChatForm, ChatLines } from '../../components/Chat.tsx';
import { MuteOrReport } from '../../moderation/MuteOrReport.tsx';
import { useUnmuted } from '../../moderation/mutes.tsx';
import { ensureNamed } from '../../sign-in/NameForm.tsx';
import { useReloadHold } from '../../upgrade/holds.ts';
import { useRoom } from '../context/context.ts';
import { type Draft, isForAllies, useDraft } from './chat-draft.ts';

/** The room's chat, marked as read while it is shown. `told` is how many events the board has shown so far. */
export function Chat({ told = Infinity }: { told?: number }): ReactNode {
  const { state, scene, unreadChat, shared } = useRoom();
  const { markRead } = unreadChat;
  const lines = useUnmuted(state.chat).filter((line) => !unreadChat.spoils(line, told));
  const lastLine = state.chat.at(-1)?.id;
  useEffect(() => {
    if (lastLine) markRead(lastLine);
  }, [lastLine, markRead]);

  return (
    <div className="chat">
      <ChatLines lines={lines} />
      {shared ? null : scene.you ? (
        <div className="chat-foot">
          <Composer me={scene.you.id} />
          <MuteOrReport lines={state.chat} room={scene.room.host === 'server' ? scene.room.code : undefined} />
        </div>
      ) : (
        <Button onClick={ensureNamed}>{t('tableChat.giveName')}</Button>
      )}
    </div>
  );
}

function Composer({ me }: { me: string }): ReactNode {
  const { state, scene, game, send } = useRoom();
  const [draft, store] = useDraft(scene.room.code, me);
  useReloadHold(() => store.get().text !== '');
  const lastSaid = state.chat.findLast(({ person, kind }) => person === me && kind !== 'notice' && kind !== 'bot');
  const mayWhisper = game.allies && scene.seat !== null && scene.table.status === 'playing';
  const alliesOnly = isForAllies(draft, lastSaid, mayWhisper);
  const edit = (change: Partial<Draft>): void => store.set({ ...draft, alliesOnly, after: lastSaid?.id, ...change });

  const say = async (): Promise<void> => {
    const { text } = draft;
    edit({ text: '' });
    if (await send({ type: 'say', text, alliesOnly })) return;
    const since = store.get();
    store.set({ ...since, text: text + since.text, alliesOnly: alliesOnly || since.alliesOnly });
  };

  return (
    <ChatForm
      text={draft.text}
      placeholder={alliesOnly ? t('tableChat.toAlliesOnly') : mayWhisper ? t('tableChat.toEverybody') : undefined}
      onChange={(text) => edit({ text })}
      onSay={say}
    >
      {(mayWhisper || alliesOnly) && (
        <Button
          size="small"
          selected={alliesOnly}
          explain={t('tableChat.alliesHint')}
          onClick={() => edit({ alliesOnly: !alliesOnly })}
        >
          {t('tableChat.allies')}
        </Button>
      )}
    </ChatForm>
  );
}
