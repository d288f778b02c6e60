import type { ReactElement, ReactNode } from 'react';
import { Button, Emblem, Icon, type IconName, PlayerName } from 'turnhall/kit';
import { type Cards, toCounts } from '../../rules/components/cards.ts';
import type { OfferView } from '../../rules/state/view-schema.ts';
import { Chips } from '../cards/faces.tsx';
import { myHand, offered, type Table } from '../table.ts';
import { rich, t } from '../text.ts';
import { Buttons } from './Buttons.tsx';
import type { Terms } from './bank-deal.ts';

type Answer = OfferView['answers'][number];

interface OfferProps {
  table: Table;
  offer: OfferView;
}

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

function sentence({ seat, answer, counter }: Answer): ReactNode {
  const chips = (cards?: Cards): ReactElement | string => (cards ? <Chips counts={toCounts(cards)} /> : '');
  const parts = { player: <PlayerName seat={seat} />, give: chips(counter?.give), take: chips(counter?.take) };
  return <span className="catan-answer">{rich(`offer.answer.${answer}`, parts)}</span>;
}

/** Each answer has its cell from the start, so a late one moves no button. One that agrees closes the deal. */
function MyOffer({ table, offer: { id: offerId, answers } }: OfferProps): ReactNode {
  const { view, players, act } = table;
  return (
    <ul className="catan-replies" aria-label={t('offer.answers')}>
      {answers.map((given) => {
        const { seat, answer } = given;
        const confirm = offered(table, 'confirmTrade').find((action) => action.with === view.players[seat].colour);
        return (
          <li key={seat} className={`is-${answer}`}>
            {answer === 'accepted' || answer === 'countered' ? (
              <Button
                tone="primary"
                aria-label={t('action.confirmTrade', { player: players[seat].name })}
                aria-describedby={`catan-answer-${seat}`}
                unavailable={!confirm && t('offer.cannotPay')}
                onClick={() => confirm && act({ ...confirm, offerId })}
              >
                <span id={`catan-answer-${seat}`}>{sentence(given)}</span>
              </Button>
            ) : (
              sentence(given)
            )}
          </li>
        );
      })}
      <li>
        <Button aria-keyshortcuts="Escape" onClick={() => act({ type: 'cancelTrade', offerId })}>
          {t('offer.withdraw')}
        </Button>
      </li>
    </ul>
  );
}

/** The open offer and everyone's answer, with whatever I may do about it. */
export function Offer({ table, offer, onCounter }: OfferProps & { onCounter(terms: Terms): void }): ReactNode {
  const { view, seat, act, choices, decisions } = table;
  const { id: offerId, give, take, answers } = offer;
  const mine = seat === view.active;
  const asked = decisions[0]?.kind === 'answer' && choices !== null;
  const hand = myHand(table);
  const startCounter = (): void =>
    onCounter({ give: toCounts(take).map((count, kind) => Math.min(count, hand[kind])), take: toCounts(give) });
  return (
    <section className="catan-panel catan-offer" data-asked={asked} aria-label={t('offer.label')}>
      {mine ? (
        <Buttons>
          <MyOffer table={table} offer={offer} />
        </Buttons>
      ) : (
        <>
          <div className="catan-terms">
            <Side
              title={asked ? t('offer.youGet') : rich('offer.gives', { player: <PlayerName seat={view.active} /> })}
              cards={give}
            />
            <Icon name="again" />
            <Side title={asked ? t('offer.youGive') : t('offer.asksFor')} cards={take} />
          </div>
          <ul className="catan-answers" aria-label={t('offer.answers')}>
            {answers
              .filter((answer) => !asked || answer.seat !== seat)
              .map((answer) => (
                <li key={answer.seat} className={`is-${answer.answer}`}>
                  <Emblem seat={answer.seat} />
                  <Icon name={ICONS[answer.answer]} /> {sentence(answer)}
                </li>
              ))}
          </ul>
        </>
      )}
      {asked && (
        <Buttons key={offerId}>
          <Button aria-keyshortcuts="D" onClick={() => act({ type: 'rejectTrade', offerId })}>
            {t('offer.decline')}
          </Button>
          <Button unavailable={!choices.counter && t('refusal.emptyHand')} onClick={startCounter}>
            {t('offer.counter')}
          </Button>
          <Button
            tone="primary"
            unavailable={offered(table, 'acceptTrade').length === 0 && t('offer.cannotAccept')}
            onClick={() => act({ type: 'acceptTrade', offerId })}
          >
            {t('offer.accept')}
          </Button>
        </Buttons>
      )}
    </section>
  );
}
