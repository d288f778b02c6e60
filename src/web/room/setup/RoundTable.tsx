import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { classes, Icon } from '../../../kit/index.ts';
import type { SeatPicture } from '../../../protocol/scene.ts';
import { Avatar, avatarsOf } from '../../avatars/Avatar.tsx';
import { Cover } from '../../components/GameFacts.tsx';
import { useRoom } from '../context/context.ts';
import { useSeatRequest } from '../context/seat-request.ts';
import './round-table.css';

export const USUAL_BOT = 'normal';

/** Clockwise from the top, as shares of the way from the middle to the edge. Two players face each other across it. */
function placeOf(seat: number, seats: number): CSSProperties {
  const angle = (2 * Math.PI * (seat - (seats % 2 === 0 ? 0.5 : 0))) / seats;
  return { '--x': Math.sin(angle).toFixed(3), '--y': (-Math.cos(angle)).toFixed(3) } as CSSProperties;
}

/** The seats round a table on which the game lies. `onOpen` is for a tap on somebody whom the viewer may change. */
export function RoundTable({ onOpen }: { onOpen(seat: number): void }): ReactNode {
  const { scene, game } = useRoom();
  const { seats } = scene.table;
  return (
    <div
      className={classes('round-table', seats.length > 6 && 'is-crowded')}
      style={{ '--seats': seats.length } as CSSProperties}
    >
      <div className="round-table-top">
        <Cover game={game.id} />
      </div>
      <ol>
        {[...seats.entries()].map(([seat, occupant]) => (
          <li
            key={seat}
            className={classes('seat', seat === scene.seat && 'is-mine')}
            style={placeOf(seat, seats.length)}
          >
            {occupant.free ? (
              <FreeSeat seat={seat} />
            ) : (
              <TakenSeat seat={seat} occupant={occupant} onOpen={() => onOpen(seat)} />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function FreeSeat({ seat }: { seat: number }): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const requestSeat = useSeatRequest();
  const addsBot = isOwner && scene.seat !== null;
  const words = addsBot ? t('setup.addBot') : t('setup.sitHere');
  return (
    <button
      type="button"
      aria-label={words}
      onClick={() => (addsBot ? send({ type: 'seatBot', bot: USUAL_BOT, seat }) : requestSeat({ type: 'sit', seat }))}
    >
      <span className="seat-picture is-free">
        <Icon name="plus" />
        <span className="seat-number">{seat + 1}</span>
      </span>
      <span className="seat-label">{t('setup.empty')}</span>
      <span className="seat-note">{words}</span>
    </button>
  );
}

function TakenSeat({ seat, occupant, onOpen }: { seat: number; occupant: SeatPicture; onOpen(): void }): ReactNode {
  const { scene, isOwner } = useRoom();
  const { name, person, bot, away, program } = occupant;
  const avatar = avatarsOf(scene.room.people).get(person ?? '');
  const mine = seat === scene.seat;
  const note = bot ? t('setup.botMark', { level: bot }) : mine ? t('setup.you') : away && t('setup.away');
  const content = (
    <>
      <span className={classes('seat-picture', away && 'is-away')}>
        {avatar && !program ? <Avatar avatar={avatar} /> : <Avatar botName={program ? '' : name} />}
        <span className="seat-number">{seat + 1}</span>
      </span>
      <bdi className="seat-label">{name}</bdi>
      {note && <span className="seat-note">{note}</span>}
    </>
  );
  if (!isOwner && !mine) return <div>{content}</div>;
  return (
    <button type="button" aria-haspopup="dialog" onClick={onOpen}>
      {content}
    </button>
  );
}
