import { Activity, type ReactNode, useMemo } from 'react';
import type { Picture } from '../../../engine/match.ts';
import { t } from '../../../i18n/translate.ts';
import { Button, type GameUi, Icon, type Player, useCompact } from '../../../kit/index.ts';
import { useTable } from '../../../kit/table/context.tsx';
import { FirstGameTips } from '../../../kit/tutorial/FirstGameTips.tsx';
import type { TablePicture } from '../../../protocol/scene.ts';
import { withEndingText } from '../../game-screen/ending-text.ts';
import { GameTable } from '../../game-screen/GameTable.tsx';
import { useWakeLock } from '../../lib/wake-lock.ts';
import { ChatPeek, TableChat } from '../chat/TableChat.tsx';
import { SeatClock } from '../clocks/SeatClock.tsx';
import { useRoom } from '../context/context.ts';
import { Reconnecting } from '../context/Reconnecting.tsx';
import { Ending } from '../ending/Ending.tsx';
import { HintBanner, HintButton, useHints } from '../hints/Hint.tsx';
import { HostedByBanner } from '../invite/HostedBy.tsx';
import { LookBack } from '../look-back/LookBack.tsx';
import { useLookingBack } from '../look-back/use-look-back.ts';
import { OptionList } from '../setup/OptionForm.tsx';
import { useFrameFeed } from './frame-feed.ts';
import { MissedEvents } from './MissedEvents.tsx';
import { RoomMenu } from './RoomMenu.tsx';
import { useSendAction } from './send-action.ts';
import { TableBanners } from './TableBanners.tsx';
import { NextGame, UndoButton } from './TableTools.tsx';
import { TurnChime, useTurnAlert, useTurnChime } from './turn-alert.ts';
import './play.css';

export function usePlayers({ seats, settings }: TablePicture): Player[] {
  // Over days, being away is the usual thing, and the mark would only crowd out the clock.
  const live = settings.clock.kind !== 'days';
  return useMemo(
    () => seats.map(({ name, bot, program, away }) => ({ name, away: away && live, bot: bot !== null || program })),
    [seats, live],
  );
}

/** Its children go when the result is on screen, and not when it arrives, which would give it away. */
function UntilResult({ children }: { children: ReactNode }): ReactNode {
  return useTable().screen.result ? null : children;
}

/** The table of a room whose match has begun. */
export function LiveTable({ ui, play }: { ui: GameUi; play: Picture }): ReactNode {
  const { connection, state, scene, game, unreadChat, shared } = useRoom();
  const { ending, settings } = scene.table;
  const acting = useSendAction(connection);
  const feed = useFrameFeed(connection);
  const myTurn = play.decisions.some((decision) => !decision.window);
  useTurnAlert(game.name, myTurn);
  const players = usePlayers(scene.table);
  useWakeLock(!play.result && settings.clock.kind !== 'days');
  const hints = useHints();
  const { past, fetching, open, close } = useLookingBack();
  useTurnChime(myTurn && past !== null);
  // A phone's bar has no room for it, so there it stands under the log.
  const compact = useCompact();
  const covered = shared && !scene.you;
  const lookBack = !covered && (
    <UntilResult>
      {' '}
      <Button
        icon="history"
        busy={fetching}
        onClick={open}
        {...(compact
          ? { className: 'look-back', children: t('table.lookBack') }
          : { tone: 'quiet', 'aria-label': t('table.lookBack'), explain: t('table.lookBackExplain') })}
      />
    </UntilResult>
  );

  const live = (
    <GameTable
      name={game.name}
      ui={withEndingText(ui, ending)}
      screen={{ ...play, ...acting, players, events: state.events, tv: false, matchId: scene.table.id }}
      feed={feed}
      options={<OptionList game={game} chosen={settings.options} />}
      menu={<RoomMenu />}
      chrome={{
        banner: (
          <>
            <Reconnecting />
            <HostedByBanner />
            <TableBanners />
            <MissedEvents />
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
        unread: unreadChat.waiting,
        footer: shared
          ? shared.footer
          : scene.seat === null && (
              <UntilResult>
                {' '}
                <p className="th-hint watching">
                  <Icon name="eye" /> {t('table.watching')}
                </p>
              </UntilResult>
            ),
        ending: play.result && <Ending result={play.result} />,
      }}
    >
      <TurnChime />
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
