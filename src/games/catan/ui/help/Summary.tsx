import type { ReactNode } from 'react';
import { Primer } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { COSTS } from '../../rules/cards.ts';
import type { Purchase } from '../../rules/names.ts';
import { Boat } from '../art/harbour.tsx';
import { City, Robber, Settlement, Token } from '../art/pieces.tsx';
import { Tile } from '../art/terrain.tsx';
import { Chips, PieceIcon } from '../cards/faces.tsx';

const WORTH: [Purchase, string, string][] = [
  ['road', 'Road', 'Longest (5 or more): 2 points'],
  ['settlement', 'Settlement', '1 point'],
  ['city', 'City', '2 points, double yield'],
  ['devCard', 'Development card', 'Most knights (3 or more): 2 points'],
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

function Vignette({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="-68 -68 136 136" aria-hidden="true">
      {children}
    </svg>
  );
}

const STEPS = [
  {
    title: 'Roll',
    text: 'Hexes with that number pay everyone who has built on their corners.',
    picture: (
      <Vignette>
        <Tile terrain="wheat" />
        <Token number={8} />
        <g transform="translate(46 28)">
          <Settlement seat={0} />
        </g>
        <g transform="translate(-42 -26)">
          <City seat={1} />
        </g>
      </Vignette>
    ),
  },
  {
    title: 'Beware the 7',
    text: 'Big hands lose half. Move the robber to block a hex, and steal a card.',
    picture: (
      <Vignette>
        <g transform="scale(2)">
          <Robber />
        </g>
      </Vignette>
    ),
  },
  {
    title: 'Trade and build',
    text: 'Deal with players, the bank at 4:1, or your harbours.',
    picture: (
      <Vignette>
        <g transform="scale(2)">
          <Boat resource="wood" />
        </g>
      </Vignette>
    ),
  },
];

export function Summary(): ReactNode {
  return (
    <Primer
      goal={
        <>
          Settle the island, and be the first to hold <b>10 points</b>, or this table’s target, on your own turn.
        </>
      }
      steps={STEPS}
    >
      <CostList seat={0} />
    </Primer>
  );
}
