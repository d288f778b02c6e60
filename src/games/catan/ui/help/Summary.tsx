import type { ReactNode } from 'react';
import type { Seat } from 'turnhall/sdk';
import { COSTS } from '../../rules/cards.ts';
import type { Purchase } from '../../rules/names.ts';
import { Boat } from '../art/harbour.tsx';
import { City, Robber, Settlement, Token } from '../art/pieces.tsx';
import { Tile } from '../art/terrain.tsx';
import { Chips, PieceIcon } from '../cards/faces.tsx';

const WORTH: [Purchase, string, string][] = [
  ['road', 'Road', 'The longest, from 5 on: 2 points'],
  ['settlement', 'Settlement', '1 point'],
  ['city', 'City', '2 points, and double cards'],
  ['devCard', 'Development card', 'Most knights, from 3 on: 2 points'],
];

export function CostList({ seat }: { seat: Seat }): ReactNode {
  return (
    <ul className="catan-cost-list" aria-label="Costs">
      {WORTH.map(([item, title, worth]) => (
        <li key={item}>
          <PieceIcon piece={item} seat={seat} />
          <span>
            <b>{title}</b>
            <span className="th-hint">{worth}</span>
          </span>
          <Chips counts={COSTS[item]} />
        </li>
      ))}
    </ul>
  );
}

function Step({ picture, children }: { picture: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li>
      <svg viewBox="-64 -64 128 128" aria-hidden="true">
        {picture}
      </svg>
      <p>{children}</p>
    </li>
  );
}

export function Summary(): ReactNode {
  return (
    <div className="th-stack">
      <p>
        Settle the island, and be the first to hold <b>10 points</b> on your own turn, or the target that this table has
        set.
      </p>
      <ol className="catan-steps">
        <Step
          picture={
            <>
              <Tile terrain="wheat" />
              <Token number={8} />
              <g transform="translate(46 28)">
                <Settlement seat={0} />
              </g>
              <g transform="translate(-42 -26)">
                <City seat={1} />
              </g>
            </>
          }
        >
          <b>Roll.</b> Hexes with that number pay everyone who has built on their corners.
        </Step>
        <Step
          picture={
            <g transform="scale(2)">
              <Robber />
            </g>
          }
        >
          <b>On a 7,</b> big hands lose half. Move the robber to block a hex, and steal a card.
        </Step>
        <Step
          picture={
            <g transform="scale(2)">
              <Boat resource="wood" />
            </g>
          }
        >
          <b>Trade and build.</b> Deal with players, the bank at 4:1, or your harbours.
        </Step>
      </ol>
      <CostList seat={0} />
    </div>
  );
}
