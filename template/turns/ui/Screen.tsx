import { type ReactNode, useState } from 'react';
import { Button, Die, PhraseText, type ScreenProps, SeatRing, Stepper, TableLayout, useFrame } from 'turnhall/kit';
import { type Bluff, FACES } from '../types.ts';
import { claim, outcome } from '../words.ts';

const FELT = 'radial-gradient(at 50% 45%, #2d6b4c, #10291d)';

function Dice({ faces, counted }: { faces: (number | null)[]; counted?: number }): ReactNode {
  return (
    <span className="my-game-dice">
      {[...faces.entries()].map(([place, face]) => (
        <Die key={place} face={face} colour={face === counted ? '#f2c14e' : undefined} />
      ))}
    </span>
  );
}

type ActionsProps = Pick<ScreenProps<Bluff>, 'act' | 'pending'> & Bluff['choices'];

function Actions({ bids, call, act, pending }: ActionsProps): ReactNode {
  const [bid, setBid] = useState(bids.at(0));
  const legal = bids.some(({ count, face }) => count === bid?.count && face === bid.face);
  return (
    <div className="my-game-actions">
      {bid && (
        <>
          <div className="my-game-faces">
            {FACES.map((face) => (
              <Button key={face} selected={face === bid.face} onClick={() => setBid({ ...bid, face })}>
                <Die face={face} size={28} />
              </Button>
            ))}
          </div>
          <Stepper
            label="dice"
            value={bid.count}
            min={bids[0].count}
            max={bids[bids.length - 1].count}
            onChange={(count) => setBid({ ...bid, count })}
          />
          <Button
            tone="primary"
            busy={pending?.type === 'bid'}
            unavailable={!legal && 'Bid more dice, or a higher face'}
            onClick={() => act({ type: 'bid', ...bid })}
          >
            Bid {claim(bid)}
          </Button>
        </>
      )}
      {call && (
        <Button tone="danger" busy={pending?.type === 'call'} onClick={() => act({ type: 'call' })}>
          Call
        </Button>
      )}
    </div>
  );
}

export function Screen({ view, choices, result, act, pending }: ScreenProps<Bluff>): ReactNode {
  const event = useFrame<Bluff>().playing?.event;
  // While a call plays, the view is still the one before it, and the event has everybody's dice.
  const showdown = event?.type === 'called' ? event : null;
  const { bid } = view;
  const ended = showdown ?? (bid ? null : view.last);
  const centre = (
    <div className="my-game-centre">
      {bid && (
        <b>
          {bid.count} × <Die face={bid.face} />
        </b>
      )}
      {ended && (
        <span>
          <PhraseText text={outcome(ended)} />
        </span>
      )}
    </div>
  );
  return (
    <TableLayout
      backdrop={FELT}
      board={
        <SeatRing centre={centre} out={view.order.out}>
          {(seat) => <Dice faces={(showdown ?? view).dice[seat]} counted={showdown?.bid.face} />}
        </SeatRing>
      }
      actions={choices && !result && <Actions key={view.order.turn} {...choices} act={act} pending={pending} />}
    />
  );
}
