import { Activity, type ReactNode, useMemo } from 'react';
import type { Ending as MatchEnding } from '../../../engine/ending.ts';
import type { Picture } from '../../../engine/match.ts';
import { t } from '../../../i18n/translate.ts';
import { Button, type GameUi, Icon, type Player, useCompact } from '../../../kit/index.ts';
import { FirstGameTips } from '../../../kit/tutorial/FirstGameTips.tsx';
import type { TablePicture } from '../../../protocol/scene.ts';
import { endingText } from '../../game-screen/ending-words.ts';
import { GameTable } from '../../game-screen/GameTable.tsx';
import { useAwakeScreen } from '../../lib/awake.ts';
import { ChatPeek, TableChat } from '../chat/TableChat.tsx';
import { SeatClock } from '../clocks/SeatClock.tsx';
import { useRoom } from '../context/context.ts';
import { Reconnecting } from '../context/Reconnecting.tsx';
import { Ending } from '../ending/Ending.tsx';
import { CustodyNews } from '../invite/HostedBy.tsx';
import { OptionList } from '../setup/OptionForm.tsx';
import { useActing } from './acting.ts';
import { HintBanner, HintButton, useHints } from './Hint.tsx';
import { LookBack } from './LookBack.tsx';
import { useLookingBack } from './looking-back.ts';
import { Missed } from './Missed.tsx';
import { RoomMenu } from './RoomMenu.tsx';
import { TableNews } from './TableNews.tsx';
import { NextGame, UndoButton } from './TableTools.tsx';
import { useTurnSignal } from './turn-signal.ts';

/** A game has no words for a match that ended outside its rules. */
export function wordedFor(ui: GameUi, ending: MatchEnding | null): GameUi {
  if (!ending) return ui;
  const text = endingText(ending);
  return { ...ui, words: { ...ui.words, result: () => text, prompt: () => text } };
}

export function usePlayers({ seats, settings }: TablePicture): Player[] {
  // Over days, being away is the usual thing, and the mark would only crowd out the clock.
  const live = settings.clock.kind !== 'days';
  return useMemo(
    () => seats.map(({ name, bot, program, away }) => ({ name, away: away && live, bot: bot !== null || program })),
    [seats, live],
  );
}

/** The table of a room whose match has begun. */
export function LiveTable({ ui, play }: { ui: GameUi; play: Picture }): ReactNode {
  const { connection, state, scene, game, chatBox, shared } = useRoom();
  const { ending, settings } = scene.table;
  const acting = useActing(connection);
  useTurnSignal(
    game.name,
    play.decisions.some((decision) => !decision.window),
  );
  const players = usePlayers(scene.table);
  useAwakeScreen(!play.result && settings.clock.kind !== 'days');
  const hints = useHints();
  const { past, fetching, open, close } = useLookingBack();
  // A phone's bar has no room for it, so there it stands under the log.
  const compact = useCompact();
  const covered = shared && !scene.you;
  const lookBack = !play.result && !covered && (
    <Button
      icon="history"
      busy={fetching}
      onClick={open}
      {...(compact
        ? { className: 'look-back', children: t('table.lookBack') }
        : { tone: 'quiet', 'aria-label': t('table.lookBack'), explain: t('table.lookBackExplain') })}
    />
  );

  const live = (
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
            <HintBanner hints={hints} />
            <ChatPeek />
          </>
        ),
        tools: (
          <>
            <UndoButton />
            <HintButton hints={hints} />
            {!compact && lookBack}
          </>
        ),
        seatExtra: (seat) => <SeatClock seat={seat} />,
        side: (
          <>
            {compact && lookBack}
            <TableChat />
          </>
        ),
        unread: chatBox.waiting,
        footer: shared
          ? shared.footer
          : scene.seat === null &&
            !play.result && (
              <p className="th-hint watching">
                <Icon name="eye" /> {t('table.watching')}
              </p>
            ),
        ending: play.result && <Ending result={play.result} />,
      }}
    >
      <FirstGameTips gameId={game.id} />
    </GameTable>
  );
  // The live table is only hidden, which keeps a half-made choice. It comes second, since a board's
  // gradients are found by id, and those of a hidden one do not paint.
  return (
    <>
      {past && <LookBack ui={ui} players={players} past={past} onReturn={close} />}
      <Activity mode={past ? 'hidden' : 'visible'}>{live}</Activity>
    </>
  );
}
