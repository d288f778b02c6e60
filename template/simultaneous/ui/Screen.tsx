import { type ReactNode, useState } from 'react';
import {
  Button,
  classes,
  Emblem,
  Fan,
  PlayerName,
  PlayerPanel,
  type ScreenProps,
  TableLayout,
  useEventQueue,
} from 'turnhall/kit';
import type { Pearls, View } from '../types.ts';
import { BidCard, Shell } from './pieces.tsx';

const LAGOON = 'radial-gradient(at 50% 35%, #1f6f78, #0b2c38)';
const REVEAL_MS = 1800;

/** Shows the shell on offer, or else the last sale with its bids face up. */
function Board({ view: { shells, sales, bids }, revealing }: { view: View; revealing: boolean }): ReactNode {
  const last = sales.at(-1);
  const sale = revealing ? last : undefined;
  const current = sales.length - (sale ? 1 : 0);
  return (
    <div className="my-game-lagoon">
      <ol className="my-game-shells" aria-label="Shells">
        {[...shells.entries()].map(([place, pearls]) => (
          <li key={place} aria-current={place === current}>
            <Shell pearls={pearls} />
            <b aria-hidden="true">{pearls}</b>
            {sales[place] && <Emblem seat={sales[place].winner} />}
          </li>
        ))}
      </ol>
      <Shell pearls={shells[current]} />
      <ul className="my-game-bids" aria-label="Bids">
        {[...(sale?.bids ?? bids).entries()].map(([seat, bid]) => (
          <li key={seat} className={classes(bid === null && 'is-empty')}>
            {bid !== null && <BidCard card={bid} selected={seat === sale?.winner} />}
            <PlayerName seat={seat} />
            <small>{last && !sale && `Last bid ${last.bids[seat]}`}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Screen({ view, events, seat, choices, result, act, pending }: ScreenProps<Pearls>): ReactNode {
  const [picked, setPicked] = useState(0);
  const { current } = useEventQueue(events, (event) => (event.type === 'sold' ? REVEAL_MS : 0), {
    sound: (event) => (event.type === 'sold' ? 'reveal' : null),
  });
  const hand = seat === null ? [] : (view.hands[seat] ?? []).filter((card) => card !== view.bids[seat]);
  const playing = hand.length > 0 && !result;
  const unavailable = choices ? !hand.includes(picked) && 'Pick a card first' : 'Wait for the other bids';
  return (
    <TableLayout
      backdrop={LAGOON}
      board={<Board view={view} revealing={current !== null || view.sales.length === view.shells.length} />}
      players={[...view.scores.entries()].map(([player, score]) => (
        <PlayerPanel key={player} seat={player} score={score} />
      ))}
      mine={
        playing && (
          <Fan label="Your hand">
            {hand.map((card) => (
              <BidCard key={card} card={card} selected={card === picked} onPick={() => setPicked(card)} />
            ))}
          </Fan>
        )
      }
      actions={
        playing && (
          <Button
            tone="primary"
            busy={pending !== null}
            unavailable={unavailable}
            onClick={() => act({ type: 'bid', card: picked })}
          >
            Seal bid
          </Button>
        )
      }
    />
  );
}
