import type { ComponentProps, ReactNode } from 'react';
import { Primer } from 'turnhall/kit';
import { TreacheryCard } from '../art/Cards.tsx';
import { LeaderDisc } from '../art/LeaderDisc.tsx';
import { coordinates } from '../geometry/geometry.ts';
import { anchorOf } from '../map/anchors.ts';
import { Storm } from '../map/Storm.tsx';
import { Terrain } from '../map/Terrain.tsx';
import { SpiceHeap, Token } from '../map/Token.tsx';
import { rich, t } from '../text.ts';

const HELD = ['arrakeen:9', 'sietch-tabr:13', 'tueks-sietch:4'] as const;

function Illustration({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className="treachery-chart" viewBox="-17 -16 34 34" aria-hidden="true">
      {children}
    </svg>
  );
}

const steps = (): ComponentProps<typeof Primer>['steps'] => [
  {
    title: t('summary.stormAndSpice'),
    text: t('summary.stormKills'),
    picture: (
      <Illustration>
        <SpiceHeap amount={8} />
      </Illustration>
    ),
  },
  {
    title: t('summary.bid'),
    text: t('summary.spendSpice'),
    picture: <TreacheryCard card={null} width="2.5em" />,
  },
  {
    title: t('summary.reviveShip'),
    text: t('summary.upTo3'),
    picture: (
      <Illustration>
        <Token faction="atreides" troops={{ ordinary: 6, elite: 0 }} />
      </Illustration>
    ),
  },
  {
    title: t('summary.battle'),
    text: t('summary.rivalsWhoMeet'),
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
            <g key={at} transform={`translate(${coordinates(anchorOf(at))}) scale(6.5)`}>
              <Token faction="atreides" troops={{ ordinary: 6 - index, elite: 0 }} />
            </g>
          ))}
        </svg>
      }
      goal={rich('summary.goal')}
      steps={steps()}
    />
  );
}
