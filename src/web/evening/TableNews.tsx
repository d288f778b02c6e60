import { type ReactNode, useState } from 'react';
import { phrase, who } from '../../engine/words.ts';
import { Button, PhraseText } from '../../kit/index.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import { useRoom } from '../room/context.ts';
import { TakeOver } from './TakeOver.tsx';
import './evening.css';

interface NewsProps {
  children: ReactNode;
  action?: ReactNode;
  /** Names the button that puts it away. It lies over the board, so whatever can be ignored has one. */
  decline?: string;
}

function News({ children, action, decline }: NewsProps): ReactNode {
  const [declined, setDeclined] = useState(false);
  if (declined) return null;
  return (
    <div className="banner table-news" role="status">
      <p>{children}</p>
      {action}
      {decline && (
        <Button
          tone="quiet"
          size="small"
          icon="close"
          aria-label={decline}
          explain={decline}
          onClick={() => setDeclined(true)}
        />
      )}
    </div>
  );
}

/** What holds the game up or needs an answer, outside its rules: a pause, an absence, a free seat, a vote to end. */
export function TableNews(): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const { table, seat, you, play, room } = scene;
  const seated = seat !== null;
  // Whoever gives up a seat cannot take one again.
  const [cameSeated] = useState(seated);
  if (table.status !== 'playing') return null;

  const answer = (words: string, command: CommandInput): ReactNode => (
    <Button size="small" tone="primary" onClick={() => send(command)}>
      {words}
    </Button>
  );
  const absent = play?.waiting.find(
    (open) => !open.window && table.seats[open.seat].away && !table.seats[open.seat].bot,
  );
  const heldUp = absent && table.settings.clock.kind === 'none' && table.pausedAt === null && room.host !== 'device';
  return (
    <>
      {table.pausedAt !== null && (
        <News action={seated && answer('Resume', { type: 'pause', paused: false })}>The game is paused.</News>
      )}
      {seated && table.seats[seat].bot && (
        <News action={answer('Take my seat back', { type: 'reclaimSeat' })}>A bot is playing for you.</News>
      )}
      {heldUp && (seated || isOwner) && (
        <News
          key={absent.seat}
          action={isOwner ? answer('Seat a bot for now', { type: 'standIn', seat: absent.seat }) : <TakeOver />}
          decline="Wait for them"
        >
          <PhraseText text={phrase`${who(absent.seat)} is away.`} />
        </News>
      )}
      {!seated && !cameSeated && you && table.seats.some(({ free }) => free) && (
        <News action={answer('Take the seat', { type: 'sit' })} decline="Keep watching">
          A player left, and a bot has their seat.
        </News>
      )}
      {seated && table.votesToEnd.length > 0 && !table.votesToEnd.includes(seat) && (
        <News
          key={`votes ${table.votesToEnd}`}
          action={answer('Agree to end', { type: 'voteToEnd', agree: true })}
          decline="Play on"
        >
          <PhraseText text={phrase`${who(table.votesToEnd)} would like to end the game.`} />
        </News>
      )}
    </>
  );
}
