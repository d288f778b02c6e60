import type { ReactNode } from 'react';
import { SpiceHeap, Token } from '../art/Token.tsx';
import { anchorOf } from '../map/anchors.ts';
import { coordinates } from '../map/geometry.ts';
import { Storm } from '../map/Storm.tsx';
import { Terrain } from '../map/Terrain.tsx';

const HELD = ['arrakeen:9', 'sietch-tabr:13', 'tueks-sietch:4'];

const TURN = [
  ['Storm', 'It circles the planet and kills what stands on open sand.'],
  ['Spice blow', 'Spice appears. A worm brings the chance to ally.'],
  ['Charity', 'The poorest are topped up to 2 spice.'],
  ['Bidding', 'Buy face-down weapons, defenses and tricks.'],
  ['Revival', 'Up to 3 dead forces come back.'],
  ['Ship and move', 'Pay to land forces, then move one group.'],
  ['Battle', 'Rivals who meet seal a plan: forces, a leader, cards.'],
  ['Collection', 'Forces gather the spice on which they stand.'],
  ['Mentat pause', 'The strongholds are counted.'],
];

export function Summary(): ReactNode {
  return (
    <div className="treachery-summary">
      <svg className="treachery-chart" viewBox="-496 -496 992 992" aria-hidden="true">
        <Terrain />
        <Storm sector={1} />
        {HELD.map((at, index) => (
          <g key={at} transform={`translate(${coordinates(anchorOf(at))}) scale(3)`}>
            <Token faction="atreides" troops={{ ordinary: 6 - index, elite: 0 }} />
          </g>
        ))}
        <g transform={`translate(${coordinates(anchorOf('cielago-west:17'))}) scale(3)`}>
          <SpiceHeap amount={8} />
        </g>
      </svg>
      <p>
        <b>Hold 3 of the 5 strongholds at the end of a turn</b>, or 4 with an ally or with two players. Spice pays for
        everything, each faction bends the rules in its own way, and any leader may be a traitor.
      </p>
      <ol>
        {TURN.map(([phase, text]) => (
          <li key={phase}>
            <b>{phase}.</b> {text}
          </li>
        ))}
      </ol>
    </div>
  );
}
