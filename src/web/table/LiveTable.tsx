import { type ReactNode, useMemo } from 'react';
import type { Picture } from '../../engine/match.ts';
import { type Phrase, phrase, who } from '../../engine/words.ts';
import { type GameUi, Icon, type Player } from '../../kit/index.ts';
import { FirstGameTips } from '../../kit/tutorial/FirstGameTips.tsx';
import type { TablePicture } from '../../protocol/scene.ts';
import { CustodyNews } from '../device/hosted/Custody.tsx';
import { SeatClock } from '../evening/SeatClock.tsx';
import { TableNews } from '../evening/TableNews.tsx';
import { NextGame, UndoButton } from '../evening/TableTools.tsx';
import { useRoom } from '../room/context.ts';
import { OptionList } from '../room/OptionForm.tsx';
import { Reconnecting } from '../room/Reconnecting.tsx';
import { useAwakeScreen } from '../site/awake.ts';
import { useActing } from './acting.ts';
import { Ending } from './Ending.tsx';
import { GameTable } from './GameTable.tsx';
import { Missed } from './Missed.tsx';
import { RoomMenu } from './RoomMenu.tsx';
import { ChatPeek, TableChat } from './TableChat.tsx';
import { useTurnSignal } from './turn-signal.ts';

/** A game has no words for a match that ended outside its rules. */
export function wordedFor(ui: GameUi, ending: TablePicture['ending']): GameUi {
  if (!ending) return ui;
  const text: Phrase =
    ending.kind === 'vote' ? 'The players agreed to end the game.' : phrase`${who(ending.seat)} resigned.`;
  return { ...ui, words: { ...ui.words, result: () => text, prompt: () => text } };
}

export function usePlayers(seats: TablePicture['seats']): Player[] {
  return useMemo(
    () => seats.map(({ name, bot, program, away }) => ({ name, away, bot: bot !== null || program })),
    [seats],
  );
}

/** The table of a room whose match has begun. */
export function LiveTable({ ui, play }: { ui: GameUi; play: Picture }): ReactNode {
  const { connection, state, scene, game, chatBox, shared } = useRoom();
  const { seats, ending, settings } = scene.table;
  const acting = useActing(connection);
  useTurnSignal(
    game.name,
    play.decisions.some((decision) => !decision.window),
  );
  const players = usePlayers(seats);
  useAwakeScreen(!play.result && settings.clock.kind !== 'days');

  return (
    <GameTable
      name={game.name}
      ui={wordedFor(ui, ending)}
      screen={{ ...play, ...acting, players, events: state.events, tv: false }}
      options={<OptionList game={game} chosen={settings.options} />}
      menu={<RoomMenu />}
      chrome={{
        banner: (
          <>
            <Reconnecting />
            <CustodyNews />
            <TableNews />
            <Missed />
            <NextGame />
            <ChatPeek />
          </>
        ),
        tools: <UndoButton />,
        seatExtra: (seat) => <SeatClock seat={seat} />,
        side: <TableChat />,
        unread: chatBox.unread.length,
        footer: shared
          ? shared.footer
          : scene.seat === null &&
            !play.result && (
              <p className="th-hint watching">
                <Icon name="eye" /> You are watching. Stay for a seat in the next game.
              </p>
            ),
        ending: play.result && <Ending result={play.result} />,
      }}
    >
      <FirstGameTips gameId={game.id} />
    </GameTable>
  );
}
