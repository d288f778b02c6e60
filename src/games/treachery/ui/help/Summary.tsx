import type { ReactNode } from 'react';
import { Primer } from 'turnhall/kit';
import { TreacheryCard } from '../art/Cards.tsx';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { SpiceHeap, Token } from '../art/Token.tsx';
import { anchorOf } from '../map/anchors.ts';
import { coordinates } from '../map/geometry.ts';
import { Storm } from '../map/Storm.tsx';
import { Terrain } from '../map/Terrain.tsx';

const HELD = ['arrakeen:9', 'sietch-tabr:13', 'tueks-sietch:4'];

function Vignette({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className="treachery-chart" viewBox="-34 -32 68 68" aria-hidden="true">
      {children}
    </svg>
  );
}

const STEPS = [
  {
    title: 'Storm and spice',
    text: 'The storm kills on open sand. Spice appears: stand on it to collect it. A worm brings the chance to ally.',
    picture: (
      <Vignette>
        <SpiceHeap amount={8} />
      </Vignette>
    ),
  },
  {
    title: 'Bid',
    text: 'Spend spice on face-down weapons, defenses and tricks.',
    picture: <TreacheryCard card={null} width="2.5em" />,
  },
  {
    title: 'Revive, ship and move',
    text: 'Up to 3 dead come back. Pay to land forces, then move one group.',
    picture: (
      <Vignette>
        <Token faction="atreides" troops={{ ordinary: 6, elite: 0 }} />
      </Vignette>
    ),
  },
  {
    title: 'Battle',
    text: 'Rivals who meet seal a plan: forces, a leader and cards. Any leader may be a traitor.',
    picture: <LeaderDisc leader="feyd-rautha" />,
  },
];

export function Summary(): ReactNode {
  return (
    <Primer
      picture={
        <svg className="treachery-chart treachery-globe" viewBox="-496 -496 992 992" aria-hidden="true">
          <Terrain />
          <Storm sector={1} />
          {HELD.map((at, index) => (
            <g key={at} transform={`translate(${coordinates(anchorOf(at))}) scale(3)`}>
              <Token faction="atreides" troops={{ ordinary: 6 - index, elite: 0 }} />
            </g>
          ))}
        </svg>
      }
      goal={
        <>
          <b>Hold 3 of the 5 strongholds</b> at the end of a turn, or 4 with an ally or with two players. Each faction
          bends the rules in its own way.
        </>
      }
      steps={STEPS}
    />
  );
}
