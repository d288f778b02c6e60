import type { ComponentProps, ReactNode } from 'react';
import { Primer } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { COSTS } from '../../rules/components/cards.ts';
import { PURCHASES } from '../../rules/components/names.ts';
import { Boat } from '../art/harbour.tsx';
import { City, Robber, Settlement, Token } from '../art/pieces.tsx';
import { Tile } from '../art/terrain.tsx';
import { Chips, PieceIcon } from '../cards/faces.tsx';
import { rich, t } from '../text.ts';

export function CostList({ seat }: { seat: Seat }): ReactNode {
  return (
    <ul className="catan-cost-list" aria-label={t('costs.label')}>
      {PURCHASES.map((item) => (
        <li key={item}>
          <PieceIcon piece={item} seat={seat} />
          <span>
            <b>{t(`costs.${item}.title`)}</b>
            <span className="th-hint">{t(`costs.${item}.worth`)}</span>
          </span>
          <Chips counts={COSTS[item]} />
        </li>
      ))}
    </ul>
  );
}

function Illustration({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="-68 -68 136 136" aria-hidden="true">
      {children}
    </svg>
  );
}

const steps = (): ComponentProps<typeof Primer>['steps'] => [
  {
    title: t('summary.roll.title'),
    text: t('summary.roll.text'),
    picture: (
      <Illustration>
        <Tile terrain="wheat" />
        <Token number={8} />
        <g transform="translate(46 28)">
          <Settlement seat={0} />
        </g>
        <g transform="translate(-42 -26)">
          <City seat={1} />
        </g>
      </Illustration>
    ),
  },
  {
    title: t('summary.seven.title'),
    text: t('summary.seven.text'),
    picture: (
      <Illustration>
        <g transform="scale(2)">
          <Robber />
        </g>
      </Illustration>
    ),
  },
  {
    title: t('summary.trade.title'),
    text: t('summary.trade.text'),
    picture: (
      <Illustration>
        <g transform="scale(2)">
          <Boat resource="wood" />
        </g>
      </Illustration>
    ),
  },
];

export function Summary(): ReactNode {
  return (
    <Primer goal={rich('summary.goal')} steps={steps()}>
      <CostList seat={0} />
    </Primer>
  );
}
