import type { ReactNode } from 'react';
import { phrase, who } from '../../../i18n/phrase.ts';
import { Button, PhraseText } from '../../../kit/index.ts';
import { Answer, News } from '../../components/News.tsx';
import { isolated } from '../../lib/names.ts';
import { useRoom } from '../context/context.ts';
import { useSeatRequest } from '../context/taking-a-seat.ts';

/** For an onlooker, with or without a name: the seat of a player who has gone. */
export function SeatOffer(): ReactNode {
  const { table, you } = useRoom().scene;
  const requestSeat = useSeatRequest();
  if (you && table.gone.includes(you.id)) return null;
  const free = table.seats.findIndex((seat) => seat.free);
  if (free >= 0)
    return (
      <News
        key={`free ${table.gone.length}`}
        action={<Answer onClick={() => requestSeat({ type: 'sit' })}>Take the seat</Answer>}
        decline="Keep watching"
      >
        A player left, and a bot has their seat.
      </News>
    );
  if (table.seatRequests.some(({ person }) => person === you?.id))
    return (
      <News key="asked" decline="Hide">
        Waiting for the players to agree.
      </News>
    );
  const seat = table.seats.findIndex(({ onRequest }) => onRequest);
  if (seat < 0) return null;
  return (
    <News
      key={`on request ${table.gone.length}`}
      action={<Answer onClick={() => requestSeat({ type: 'askForSeat', seat })}>Ask for the seat</Answer>}
      decline="Keep watching"
    >
      A seat is open, if the players agree.
    </News>
  );
}

/** For a player: the first newcomer who awaits their answer. One at a time, since it lies over the board. */
export function SeatRequest({ me }: { me: string }): ReactNode {
  const { scene, game, send } = useRoom();
  const request = scene.table.seatRequests.find(({ agreed }) => !agreed.includes(me));
  if (!request) return null;
  const { person, seat } = request;
  const name = isolated(request.name);
  const text = game.secrets
    ? phrase`${name} asks to take over from ${who(seat)}, and would see that seat’s secrets.`
    : phrase`${name} asks to take over from ${who(seat)}.`;
  const answers = (
    <div className="th-stack">
      <Answer onClick={() => send({ type: 'admit', person, agree: true })}>Agree</Answer>
      <Button size="small" onClick={() => send({ type: 'admit', person, agree: false })}>
        Refuse
      </Button>
    </div>
  );
  return (
    <News key={person} action={answers}>
      <PhraseText text={text} />
    </News>
  );
}
