import type { ReactNode } from 'react';
import { phrase, who } from '../../engine/words.ts';
import { Button, PhraseText } from '../../kit/index.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import { useRoom } from '../room/context.ts';
import './evening.css';

function News({
  children,
  button,
  command,
}: {
  children: ReactNode;
  button?: string | false;
  command: CommandInput;
}): ReactNode {
  const { send } = useRoom();
  return (
    <div className="banner table-news" role="status">
      <p>{children}</p>
      {button && (
        <Button size="small" tone="primary" onClick={() => send(command)}>
          {button}
        </Button>
      )}
    </div>
  );
}

/** What holds the game up or needs an answer, outside its rules: a pause, an absence, a free seat, a vote to end. */
export function TableNews(): ReactNode {
  const { scene, isOwner } = useRoom();
  const { table, seat, you, play } = scene;
  if (table.status !== 'playing') return null;
  const seated = seat !== null;
  const awaited = play?.waiting.find(
    (open) => !open.window && table.seats[open.seat].away && !table.seats[open.seat].bot,
  );
  const clocksDecide = table.settings.clock.kind !== 'none';
  return (
    <>
      {table.pausedAt !== null && (
        <News button={seated && 'Resume'} command={{ type: 'pause', paused: false }}>
          The game is paused.
        </News>
      )}
      {seated && table.seats[seat].bot && (
        <News button="Take my seat back" command={{ type: 'reclaimSeat' }}>
          A bot is playing for you.
        </News>
      )}
      {isOwner && awaited && !clocksDecide && scene.room.host !== 'device' && (
        <News button="Seat a bot for now" command={{ type: 'standIn', seat: awaited.seat }}>
          <PhraseText text={phrase`${who(awaited.seat)} is away.`} />
        </News>
      )}
      {!seated && you && table.seats.some(({ free }) => free) && (
        <News button="Take the seat" command={{ type: 'sit' }}>
          A player left, and a bot has their seat.
        </News>
      )}
      {seated && table.votesToEnd.length > 0 && !table.votesToEnd.includes(seat) && (
        <News button="Agree to end" command={{ type: 'voteToEnd', agree: true }}>
          <PhraseText text={phrase`${who(table.votesToEnd)} would like to end the game.`} />
        </News>
      )}
    </>
  );
}
