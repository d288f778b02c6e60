import type { ReactElement, ReactNode } from 'react';
import { Button, classes, Icon, type IconName, PlayerName } from 'turnhall/kit';
import { type Cards, toCounts } from '../../rules/components/cards.ts';
import type { OfferView } from '../../rules/state/view-schema.ts';
import { Chips } from '../cards/faces.tsx';
import { myHand, offered, type Table, useStateFor } from '../table.ts';
import { rich, t } from '../text.ts';
import type { Terms } from './bank-deal.ts';
import { CounterDraft } from './Trade.tsx';

type Answer = OfferView['answers'][number];

const ICONS: Record<Answer['answer'], IconName> = {
  waiting: 'more',
  accepted: 'check',
  rejected: 'close',
  countered: 'again',
};

function Side({ title, cards }: { title: ReactNode; cards: Cards }): ReactNode {
  return (
    <div>
      <span>{title}</span>
      <Chips counts={toCounts(cards)} />
    </div>
  );
}

function AnswerRow({ table, offerId, seat, answer, counter }: Answer & { table: Table; offerId: number }): ReactNode {
  const { view, players, act } = table;
  const chips = (cards?: Cards): ReactElement | string => (cards ? <Chips counts={toCounts(cards)} /> : '');
  const parts = { player: <PlayerName seat={seat} />, give: chips(counter?.give), take: chips(counter?.take) };
  const confirm = offered(table, 'confirmTrade').find((action) => action.with === view.players[seat].colour);
  const agreeable = table.seat === view.active && (answer === 'accepted' || answer === 'countered');
  return (
    <li className={`is-${answer}`}>
      <span>
        <Icon name={ICONS[answer]} /> {rich(`offer.answer.${answer}`, parts)}
      </span>
      {agreeable && (
        <Button
          tone="primary"
          size="small"
          aria-label={t('action.confirmTrade', { player: players[seat].name })}
          unavailable={!confirm && t('offer.cannotPay')}
          onClick={() => confirm && act({ ...confirm, offerId })}
        >
          {t('offer.confirm')}
        </Button>
      )}
    </li>
  );
}

/** The open offer and everyone's answer, with whatever I may do about it. */
export function Offer({ table, offer }: { table: Table; offer: OfferView }): ReactNode {
  const { view, seat, act, choices } = table;
  const { id: offerId, give, take, answers } = offer;
  const [counter, setCounter] = useStateFor<Terms | null>(offerId, null);
  const mine = seat === view.active;
  const asked = Boolean(choices?.counter);
  if (asked && counter) return <CounterDraft table={table} terms={counter} onChange={setCounter} offerId={offerId} />;

  const hand = myHand(table);
  const startCounter = (): void =>
    setCounter({ give: toCounts(take).map((count, kind) => Math.min(count, hand[kind])), take: toCounts(give) });
  return (
    <section className="catan-panel catan-offer" aria-label={t('offer.label')}>
      <div className="catan-terms">
        <Side
          title={mine ? t('offer.youGive') : rich('offer.gives', { player: <PlayerName seat={view.active} /> })}
          cards={give}
        />
        <Icon name="again" />
        <Side title={mine ? t('offer.youGet') : asked ? t('offer.youGive') : t('offer.asksFor')} cards={take} />
      </div>
      <ul className={classes('catan-answers', mine && 'is-mine')} aria-label={t('offer.answers')}>
        {answers
          .filter((answer) => !asked || answer.seat !== seat)
          .map((answer) => (
            <AnswerRow key={answer.seat} table={table} offerId={offerId} {...answer} />
          ))}
      </ul>
      {asked && (
        <div key={offerId} className="catan-buttons">
          <Button onClick={() => act({ type: 'rejectTrade', offerId })}>{t('offer.decline')}</Button>
          <Button onClick={startCounter}>{t('offer.counter')}</Button>
          <Button
            tone="primary"
            unavailable={offered(table, 'acceptTrade').length === 0 && t('offer.cannotAccept')}
            onClick={() => act({ type: 'acceptTrade', offerId })}
          >
            {t('offer.accept')}
          </Button>
        </div>
      )}
      {offered(table, 'cancelTrade').length > 0 && (
        <Button onClick={() => act({ type: 'cancelTrade', offerId })}>{t('offer.withdraw')}</Button>
      )}
    </section>
  );
}
