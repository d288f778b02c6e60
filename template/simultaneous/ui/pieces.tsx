import type { ComponentProps, ReactNode } from 'react';
import { Card } from 'turnhall/kit';
import { pearls as inWords } from '../words.ts';

const RIBS = [-66, 66, -44, 44, -22, 22, 0];
const NEST = [
  [60, 82],
  [45, 82],
  [75, 82],
  [52.5, 71],
  [67.5, 71],
];

/** An open scallop. */
export function Shell({ pearls }: { pearls: number }): ReactNode {
  const shift = pearls === 2 ? 7.5 : 0;
  return (
    <svg className="my-game-scallop" viewBox="0 8 120 100" role="img" aria-label={`A shell with ${inWords(pearls)}`}>
      <ellipse cx="62" cy="98" rx="48" ry="8" fill="#03161c" opacity="0.35" />
      {RIBS.map((angle, index) => (
        <path
          key={angle}
          d="M60 74L48 26a12 12 0 0 1 24 0z"
          transform={`rotate(${angle} 60 74)`}
          fill={index % 4 < 2 ? '#f0b49c' : '#f8d3bd'}
          stroke="#b9705c"
        />
      ))}
      <path d="M11 80q5 21 49 21t49-21z" fill="#e39d84" stroke="#b9705c" />
      <ellipse cx="60" cy="80" rx="49" ry="14" fill="#f8d3bd" stroke="#b9705c" />
      <ellipse cx="60" cy="81" rx="40" ry="10" fill="#9c4f55" />
      {NEST.slice(0, pearls)
        .toReversed()
        .map(([x, y]) => (
          <g key={x} transform={`translate(${x + shift} ${y - 3})`}>
            <circle r="7.4" fill="#c9c6e0" stroke="#5d4560" strokeWidth="0.8" />
            <circle cx="-1" cy="-1.2" r="5.4" fill="#f3f1fb" />
            <circle cx="-2.4" cy="-2.8" r="1.8" fill="#fff" />
          </g>
        ))}
    </svg>
  );
}

/** The tide on a card rises with its number. */
export function BidCard({ card, ...rest }: { card: number | 'sealed' } & ComponentProps<typeof Card>): ReactNode {
  if (card === 'sealed') return <Card faceDown label="A sealed bid" {...rest} />;
  const art = (
    <svg viewBox="0 0 60 86" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d={`M0 ${80 - card * 2}q7.5-7 15 0t15 0t15 0t15 0V86H0z`} fill="#7cc0bd" />
      <path d={`M-7 ${88 - card * 2}q7.5-7 15 0t15 0t15 0t15 0t15 0V86H0z`} fill="#57a8ab" />
      <text
        x="30"
        y="58"
        textAnchor="middle"
        fontFamily="var(--font-title)"
        fontSize="34"
        fontWeight="700"
        fill="#0c313b"
      >
        {card}
      </text>
    </svg>
  );
  return <Card label={`Card ${card}`} corner={card} art={art} colour="#175662" {...rest} />;
}
