import type { ReactNode } from 'react';
import { counted } from 'turnhall/sdk';
import { CARDS, type Card, type Disc } from '../../data/index.ts';
import { sizeOf } from '../../rules/helpers.ts';
import type { AskOf, Funds } from '../../types.ts';
import { discName } from '../art/LeaderDisc.tsx';
import { playerOf, useDraft, useScreen } from '../context.ts';
import { Act, Counter, LeaderOptions, Options, Panel, Pass, someOf, TroopCounter } from '../controls.tsx';

export function Charity({ ask }: { ask: AskOf<'charity'> }): ReactNode {
  if (ask.amount === 0)
    return (
      <Panel
        title="Charity"
        hint="Only a faction with 0 or 1 spice may claim it."
        buttons={<Pass tone="primary">Continue</Pass>}
      />
    );
  return (
    <Panel
      title="Charity"
      hint="It is free, but everyone will see that you are poor."
      buttons={
        <>
          <Pass>Decline</Pass>
          <Act action={{ type: 'claimCharity' }}>Claim {ask.amount} spice</Act>
        </>
      }
    />
  );
}

/** The ally's part of a price: at least what the player cannot pay alone, and more if they like. */
export function useAllyShare(funds: Funds, price: number): { fromAlly: number; counter: ReactNode } {
  const [wanted, setWanted] = useDraft('fromAlly', 0);
  const max = Math.min(funds.ally, price);
  const min = Math.min(max, Math.max(0, price - funds.own));
  const fromAlly = Math.max(min, Math.min(max, wanted));
  return {
    fromAlly,
    counter: max > 0 && (
      <Counter label="Spice from your ally" value={fromAlly} min={min} max={max} onChange={setWanted} />
    ),
  };
}

export function Bid({ ask }: { ask: AskOf<'bid'> }): ReactNode {
  const { act, choices } = useScreen();
  const [wanted, setWanted] = useDraft('amount', ask.min);
  const [backing, setBacking] = useDraft<Card | null>('karama', null);
  const karama = backing && ask.karama.includes(backing) ? backing : null;
  const max = Math.max(ask.min, karama ? 999 : ask.max);
  const amount = Math.max(ask.min, Math.min(max, wanted));
  const { fromAlly, counter } = useAllyShare(ask.funds, amount);
  const short = !karama && ask.max < ask.min;
  const broke = ask.max === 0 && ask.karama.length === 0;

  return (
    <Panel
      title="Your bid"
      buttons={
        <>
          {choices?.free.orders && (
            <Act
              tone="quiet"
              size="small"
              explain={
                broke ? 'Pass on all of this turn’s cards' : 'Pass now, and whenever this card comes round again'
              }
              action={{ type: 'orders', passAuction: broke ? 'phase' : 'card' }}
              onDone={() => void act({ type: 'pass' })}
            >
              {broke ? 'Skip the auction' : 'Drop out'}
            </Act>
          )}
          <Pass tone={short ? 'primary' : 'plain'}>Pass</Pass>
          <Act
            action={
              short
                ? `It takes ${ask.min} spice, and you can pay ${ask.max}`
                : { type: 'bid', amount, ...(karama ? { karama } : { fromAlly }) }
            }
          >
            Bid {amount}
          </Act>
        </>
      }
    >
      {!short && (
        <Counter
          label="Spice"
          note={karama ? 'any amount' : `up to ${ask.max}`}
          value={amount}
          min={ask.min}
          max={max}
          onChange={setWanted}
        />
      )}
      {!karama && !short && counter}
      {ask.karama.length > 0 && (
        <Options
          label="Pay with"
          options={[null, ...ask.karama]}
          value={karama}
          onChange={setBacking}
          show={(card) => (card ? `Pay with ${CARDS[card].name}` : 'Pay with spice')}
        />
      )}
      {karama && (
        <>
          <p className="th-hint">
            Nobody sees what backs your bid, and if it wins you pay no spice. Or end the auction at once:
          </p>
          <Act tone="plain" action={{ type: 'takeCard', card: karama }}>
            Take the card now
          </Act>
        </>
      )}
    </Panel>
  );
}

/** Reminds a player that they are sitting the auction out, and lets them back in. */
export function SittingOut(): ReactNode {
  const { view, choices } = useScreen();
  const order = playerOf(view, view.me)?.orders?.passAuction ?? 'no';
  if (order === 'no' || !view.auction || !choices?.free.orders) return null;
  return (
    <div className="treachery-counter">
      You pass on {order === 'card' ? 'this card' : 'every card this turn'}.
      <Act size="small" tone="plain" action={{ type: 'orders', passAuction: 'no' }}>
        Bid again
      </Act>
    </div>
  );
}

export function Revive({ ask }: { ask: AskOf<'revive'> }): ReactNode {
  const costless = ask.prices.lastIndexOf(0);
  const [troops, setTroops] = useDraft('troops', someOf(ask.available, costless));
  const [leader, setLeader] = useDraft<Disc | null>('leader', null);
  const count = sizeOf(troops);
  const price = (ask.prices[count] ?? 0) + (ask.leaders.find((offer) => offer.leader === leader)?.price ?? 0);
  const terms =
    costless > ask.free
      ? `${ask.free} free this turn, then ${costless - ask.free} that the Emperor pays for, then 2 spice each.`
      : `${ask.free} free this turn, then 2 spice each.`;
  const nobody = count === 0 && !leader;
  const who = [count > 0 && counted(count, 'force'), leader && discName(leader)].filter(Boolean).join(' and ');
  return (
    <Panel
      title="Revive from the tanks"
      hint={`${terms} They join your reserves.${ask.leaders.length > 0 ? ' A leader costs its strength.' : ''}`}
      buttons={
        nobody ? (
          <Pass tone="primary">Revive nobody</Pass>
        ) : (
          <Act
            action={
              price > ask.spice
                ? `That costs ${price} spice, and you have ${ask.spice}`
                : { type: 'revive', ...troops, leader }
            }
          >
            Revive {who} for {price > 0 ? `${price} spice` : 'free'}
          </Act>
        )
      }
    >
      <TroopCounter
        label="to revive"
        available={ask.available}
        max={ask.prices.length - 1}
        value={troops}
        onChange={setTroops}
      />
      {ask.leaders.length > 0 && (
        <LeaderOptions
          label="Leader to revive"
          options={[null, ...ask.leaders.map((offer) => offer.leader)]}
          value={leader}
          onChange={setLeader}
        />
      )}
    </Panel>
  );
}
