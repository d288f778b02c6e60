import type { ReactNode } from 'react';
import { who } from '../../../i18n/phrase.ts';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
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
        action={<Answer onClick={() => requestSeat({ type: 'sit' })}>{t('leaving.takeSeat')}</Answer>}
        decline={t('leaving.keepWatching')}
      >
        {t('leaving.seatFree')}
      </News>
    );
  if (table.seatRequests.some(({ person }) => person === you?.id))
    return (
      <News key="asked" decline={t('leaving.hide')}>
        {t('leaving.awaitingAgreement')}
      </News>
    );
  const seat = table.seats.findIndex(({ onRequest }) => onRequest);
  if (seat < 0) return null;
  return (
    <News
      key={`on request ${table.gone.length}`}
      action={<Answer onClick={() => requestSeat({ type: 'askForSeat', seat })}>{t('leaving.askForSeat')}</Answer>}
      decline={t('leaving.keepWatching')}
    >
      {t('leaving.seatOnRequest')}
    </News>
  );
}

/** For a player: the first newcomer who awaits their answer. One at a time, since it lies over the board. */
export function SeatRequest({ me }: { me: string }): ReactNode {
  const { scene, game, send } = useRoom();
  const request = scene.table.seatRequests.find(({ agreed }) => !agreed.includes(me));
  if (!request) return null;
  const { person, seat } = request;
  const answers = (
    <div className="th-stack">
      <Answer onClick={() => send({ type: 'admit', person, agree: true })}>{t('leaving.agree')}</Answer>
      <Button size="small" onClick={() => send({ type: 'admit', person, agree: false })}>
        {t('leaving.refuse')}
      </Button>
    </div>
  );
  return (
    <News key={person} action={answers}>
      {rich('leaving.seatRequest', { secrets: game.secrets, newcomer: isolated(request.name), player: who(seat) })}
    </News>
  );
}
