import type { ReactNode } from 'react';
import { who } from '../../../i18n/phrase.ts';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
import { Banner, BannerButton } from '../../components/Banner.tsx';
import { isolated } from '../../lib/names.ts';
import { useRoom } from '../context/context.ts';
import { useSeatRequest } from '../context/seat-request.ts';

/** For an onlooker, with or without a name: the seat of a player who has gone. */
export function SeatOffer(): ReactNode {
  const { table, you } = useRoom().scene;
  const requestSeat = useSeatRequest();
  if (you && table.gone.includes(you.id)) return null;
  const free = table.seats.findIndex((seat) => seat.free);
  if (free >= 0)
    return (
      <Banner
        key={`free ${table.gone.length}`}
        action={<BannerButton onClick={() => requestSeat({ type: 'sit' })}>{t('leaving.takeSeat')}</BannerButton>}
        decline={t('leaving.keepWatching')}
      >
        {t('leaving.seatFree')}
      </Banner>
    );
  if (table.seatRequests.some(({ person }) => person === you?.id))
    return (
      <Banner key="asked" decline={t('leaving.hide')}>
        {t('leaving.awaitingAgreement')}
      </Banner>
    );
  const seat = table.seats.findIndex(({ onRequest }) => onRequest);
  if (seat < 0) return null;
  return (
    <Banner
      key={`on request ${table.gone.length}`}
      action={
        <BannerButton onClick={() => requestSeat({ type: 'askForSeat', seat })}>{t('leaving.askForSeat')}</BannerButton>
      }
      decline={t('leaving.keepWatching')}
    >
      {t('leaving.seatOnRequest')}
    </Banner>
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
      <BannerButton onClick={() => send({ type: 'admit', person, agree: true })}>{t('leaving.agree')}</BannerButton>
      <Button size="small" onClick={() => send({ type: 'admit', person, agree: false })}>
        {t('leaving.refuse')}
      </Button>
    </div>
  );
  return (
    <Banner key={person} action={answers}>
      {rich('leaving.seatRequest', { secrets: game.secrets, newcomer: isolated(request.name), player: who(seat) })}
    </Banner>
  );
}
