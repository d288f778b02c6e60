import { type ReactNode, useState } from 'react';
import {
  Button,
  classes,
  Emblem,
  Fan,
  Flight,
  PlayerName,
  PlayerPanel,
  type ScreenProps,
  TableLayout,
  useFrame,
} from 'turnhall/kit';
import type { Pearls, View } from '../types.ts';
import { BidCard, Shell } from './pieces.tsx';

const LAGOON = 'radial-gradient(at 50% 35%, #1f6f78, #0b2c38)';

/** Shows the shell on offer. While its sale plays, the view is still the one before, and the event has the bids. */
function Board({ view: { shells, sales, bids } }: { view: View }): ReactNode {
  const { playing } = useFrame<Pearls>();
  const last = sales.at(-1);
  const selling = playing?.event.type === 'sold' ? playing.event : undefined;
  const sale = selling ?? (sales.length === shells.length ? last : undefined);
  const current = Math.min(sales.length, shells.length - 1);
  return (
    <div className="my-game-lagoon">
      <ol className="my-game-shells" aria-label="Shells">
        {[...shells.entries()].map(([place, pearls]) => (
          <li key={place} aria-current={place === current} data-anchor={`shell-${place}`}>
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
      {playing && selling && (
        <Flight
          key={playing.index}
          from={`shell-${current}`}
          to={`seat-${selling.winner}`}
          ms={playing.ms / 3}
          delay={playing.ms * 0.65}
          className="my-game-flight"
        >
          <Shell pearls={selling.pearls} />
        </Flight>
      )}
    </div>
  );
}

export function Screen({ view, seat, choices, result, act, pending }: ScreenProps<Pearls>): ReactNode {
  const [picked, setPicked] = useState(0);
  const hand = seat === null ? [] : (view.hands[seat] ?? []).filter((card) => card !== view.bids[seat]);
  const playing = hand.length > 0 && !result;
  const unavailable = choices ? !hand.includes(picked) && 'Pick a card first' : 'Wait for the other bids';
  return (
    <TableLayout
      backdrop={LAGOON}
      board={<Board view={view} />}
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
