import type { ReactNode } from 'react';
import { Button, classes, Icon, type IconName, PlayerName } from 'turnhall/kit';
import { type Cards, toCounts } from '../../rules/cards.ts';
import type { OfferView } from '../../rules/view-schema.ts';
import { Chips } from '../cards/faces.tsx';
import { myHand, offered, type Table, useStateFor } from '../table.ts';
import type { Terms } from './bank-deal.ts';
import { CounterDraft } from './Trade.tsx';

type Answer = OfferView['answers'][number];

const ANSWERS: Record<Answer['answer'], [IconName, string]> = {
  waiting: ['more', 'is thinking'],
  accepted: ['check', 'accepts'],
  rejected: ['close', 'declines'],
  countered: ['again', 'gives'],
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
  const [icon, text] = ANSWERS[answer];
  const confirm = offered(table, 'confirmTrade').find((action) => action.with === view.players[seat].colour);
  const agreeable = table.seat === view.active && (answer === 'accepted' || answer === 'countered');
  return (
    <li className={`is-${answer}`}>
      <span>
        <Icon name={icon} /> <PlayerName seat={seat} /> {text}{' '}
        {counter && (
          <>
            <Chips counts={toCounts(counter.give)} /> for <Chips counts={toCounts(counter.take)} />
          </>
        )}
      </span>
      {agreeable && (
        <Button
          tone="primary"
          size="small"
          aria-label={`Trade with ${players[seat].name}`}
          unavailable={!confirm && 'You do not hold what they ask for.'}
          onClick={() => confirm && act({ ...confirm, offerId })}
        >
          Trade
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
    <section className="catan-panel catan-offer" aria-label="Offer">
      <div className="catan-terms">
        <Side
          title={
            mine ? (
              'You give'
            ) : (
              <>
                <PlayerName seat={view.active} /> gives
              </>
            )
          }
          cards={give}
        />
        <Icon name="again" />
        <Side title={mine ? 'You get' : asked ? 'You give' : 'and asks for'} cards={take} />
      </div>
      <ul className={classes('catan-answers', mine && 'is-mine')} aria-label="Answers">
        {answers
          .filter((answer) => !asked || answer.seat !== seat)
          .map((answer) => (
            <AnswerRow key={answer.seat} table={table} offerId={offerId} {...answer} />
          ))}
      </ul>
      {asked && (
        <div key={offerId} className="catan-buttons">
          <Button onClick={() => act({ type: 'rejectTrade', offerId })}>Decline</Button>
          <Button onClick={startCounter}>Counter</Button>
          <Button
            tone="primary"
            unavailable={offered(table, 'acceptTrade').length === 0 && 'You do not hold these cards.'}
            onClick={() => act({ type: 'acceptTrade', offerId })}
          >
            Accept
          </Button>
        </div>
      )}
      {offered(table, 'cancelTrade').length > 0 && (
        <Button onClick={() => act({ type: 'cancelTrade', offerId })}>Withdraw offer</Button>
      )}
    </section>
  );
}
