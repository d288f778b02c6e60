import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { who } from '../../../i18n/phrase.ts';
import { t } from '../../../i18n/translate.ts';
import { useTable } from '../../../kit/table/context.tsx';
import { rich } from '../../../kit/text/PhraseText.tsx';
import type { TablePicture } from '../../../protocol/scene.ts';
import { Banner, BannerButton } from '../../components/Banner.tsx';
import { useTicking } from '../../lib/ticking.ts';
import { timeLeftText } from '../../lib/time-left.ts';
import { mayBeReplaced } from '../clocks/PauseControls.tsx';
import { useRoom } from '../context/context.ts';
import { SeatOffer, SeatRequest } from '../leaving/Substitutes.tsx';

const TICK_MS = 1000;

/** What holds the game up or needs an answer, outside its rules: a pause, an absence, a free seat, a vote to end. */
export function TableBanners(): ReactNode {
  const { scene, isOwner, send, shared } = useRoom();
  const { tv } = useTable().screen;
  const { table, seat, you, play, room } = scene;
  if (table.status !== 'playing') return null;

  const seated = seat !== null;
  const absent = play?.waiting.find((open) => !open.window && mayBeReplaced(table, open.seat));
  const heldUp = absent && table.pausedAt === null && room.host !== 'device';
  return (
    <>
      {table.pausedAt !== null && (
        <Banner
          action={
            seated && (
              <BannerButton onClick={() => send({ type: 'pause', paused: false })}>{t('table.resume')}</BannerButton>
            )
          }
        >
          {table.pauseEndsAt === null ? t('table.gameIsPaused') : <TimedPause endsAt={table.pauseEndsAt} />}
        </Banner>
      )}
      {heldUp && (seated || isOwner) && (
        <Banner
          key={absent.seat}
          action={
            <BannerButton onClick={() => send({ type: 'standIn', seat: absent.seat })}>
              {t('table.seatBotForNow')}
            </BannerButton>
          }
          decline={t('table.waitForThem')}
        >
          {rich('table.playerAway', { player: who(absent.seat) })}
        </Banner>
      )}
      {seated && <PlayerBanners seat={seat} />}
      {seated && you && <SeatRequest me={you.id} />}
      {!seated && !tv && !shared && <SeatOffer />}
    </>
  );
}

function TimedPause({ endsAt }: { endsAt: number }): ReactNode {
  const { connection } = useRoom();
  useTicking(TICK_MS);
  // A timer is not read aloud at every tick, as the status around it would be.
  return <span role="timer">{t('table.pausedFor', { time: timeLeftText(endsAt - connection.now()) })}</span>;
}

function lastWarning({ rated, seats }: TablePicture): string {
  if (!rated) return t('table.lastWarning');
  return seats.length === 2 ? t('table.lastWarningDuel') : t('table.lastWarningRated');
}

function PlayerBanners({ seat }: { seat: Seat }): ReactNode {
  const { scene, send } = useRoom();
  const { table } = scene;
  const { bot, timeOuts, timeOutsLeft } = table.seats[seat];
  return (
    <>
      {bot && (
        <Banner
          action={
            <BannerButton onClick={() => send({ type: 'reclaimSeat' })}>{t('table.takeMySeatBack')}</BannerButton>
          }
        >
          {table.rated ? t('table.botPlaysRated') : t('table.botPlays')}
        </Banner>
      )}
      {!bot && timeOuts > 0 && timeOutsLeft === 1 && (
        <Banner decline={t('table.understood')}>{lastWarning(table)}</Banner>
      )}
      {table.votesToEnd.length > 0 && !table.votesToEnd.includes(seat) && (
        <Banner
          key={`votes ${table.votesToEnd}`}
          action={
            <BannerButton onClick={() => send({ type: 'voteToEnd', agree: true })}>
              {t('table.agreeToEnd')}
            </BannerButton>
          }
          decline={t('hotSeat.playOn')}
        >
          {rich('table.votesToEnd', { count: table.votesToEnd.length, players: who(table.votesToEnd) })}
        </Banner>
      )}
    </>
  );
}
