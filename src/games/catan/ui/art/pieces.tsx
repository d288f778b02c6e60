import type { ReactNode } from 'react';
import { GOLD, INK, PAINTS, PAPER } from './paint.ts';

function Emblem({ seat, x, y, size }: { seat: number; x: number; y: number; size: number }): ReactNode {
  const { emblem, mark } = PAINTS[seat];
  return (
    <path
      d={emblem}
      fill={mark}
      stroke="none"
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`}
    />
  );
}

/** A pale rim and a shadow keep a piece visible on any terrain. */
function Rim({ outline }: { outline: string }): ReactNode {
  return (
    <>
      <path d={outline} transform="translate(2.5 3)" fill="#000" stroke="#000" strokeWidth="4" opacity=".3" />
      <path d={outline} stroke={PAPER} strokeWidth="4.5" />
    </>
  );
}

export function Settlement({ seat }: { seat: number }): ReactNode {
  const { light, body, shade } = PAINTS[seat];
  return (
    <g stroke={INK} strokeWidth="1.2" strokeLinejoin="round">
      <Rim outline="M-13 12V-2l9-11 8-3 9 11V8l-8 4z" />
      <path d="M5-2l8-3V8l-8 4z" fill={shade} />
      <path d="M-4-13l8-3 9 11-8 3z" fill={light} />
      <path d="M-13 12V-2l9-11L5-2v14z" fill={body} />
      <Emblem seat={seat} x={-4} y={3} size={11} />
    </g>
  );
}

/** A walled keep under a pennant. */
export function City({ seat }: { seat: number }): ReactNode {
  const { light, body, shade } = PAINTS[seat];
  return (
    <g stroke={INK} strokeWidth="1.2" strokeLinejoin="round">
      <Rim outline="M-19 15V-5l6-3h4v-4l9-12 12 10v6h7v19l-6 4z" />
      <path d="M0-24v-7l9 2.5-9 2.5" fill={GOLD} />
      <path d="M-19-5l6-3h32l-6 3v6h-32z" fill={light} />
      <path d="M6-12l5-2V0H6z" fill={shade} />
      <path d="M-8-12H6V2H-8z" fill={body} />
      <path d="M-10-12 0-24l12 10-5 2z" fill={light} />
      <path d="M13-5l6-3v19l-6 4z" fill={shade} />
      <path d="M-19 15V-5h6v4h5v-3h5v3h5v-3h5v3h2v-4h4v20z" fill={body} />
      <Emblem seat={seat} x={-3} y={7} size={12} />
    </g>
  );
}

/** A road through the origin, turned by `angle` degrees, between -90 and 90. */
export function Road({ seat, angle }: { seat: number; angle: number }): ReactNode {
  const { light, body, shade } = PAINTS[seat];
  const turn = `rotate(${angle})`;
  const bar = { x: -22, y: -5.2, width: 44, height: 10.4, rx: 2.5 };
  return (
    <g strokeWidth="1.2">
      <rect {...bar} transform={`translate(2.5 4) ${turn}`} opacity=".3" />
      <rect {...bar} transform={`translate(1 1.5) ${turn}`} fill={shade} stroke={INK} />
      <g transform={`translate(-.5 -.8) ${turn}`}>
        <rect {...bar} fill={body} stroke={INK} />
        <path d="M-18-2H-7M7-2h11" stroke={light} strokeWidth="1.6" strokeLinecap="round" />
        <g transform={`rotate(${-angle})`}>
          <Emblem seat={seat} x={0} y={0} size={7.5} />
        </g>
      </g>
    </g>
  );
}

/** A cloaked prowler with a broad hat and a sack. */
export function Robber(): ReactNode {
  return (
    <g stroke="#15111c" strokeWidth="1.2" strokeLinejoin="round">
      <Rim outline="M-14 21q1-17 7-26l-1-6-8-2 8-4 3-9h10l3 9 8 4-7 2q10 4 8 14-1 5-8 5l1 13q-14 5-28 0z" />
      <path d="M6-9q15-3 15 11-1 8-11 6z" fill="#c9a265" />
      <path d="M-14 21q1-19 8-28H6q7 9 8 28-14 5-28 0z" fill="#40364f" />
      <path d="M2-6h4q7 9 7.5 26.500L6 22q1-16-4-28z" fill="#282133" stroke="none" />
      <circle cy="-9" r="7.5" fill="#282133" />
      <path d="M-8-3q8 5 16 0L0 7z" fill="#8f5fb5" />
      <path d="M-16-13l8-4 3-9h10l3 9 8 4q-16 3-32 0z" fill="#554968" />
      <path d="M-5.5-9l4 1M5.5-9l-4 1" stroke={GOLD} strokeWidth="2" strokeLinecap="round" />
    </g>
  );
}

/** A wooden disc with a number and one pip for each way of rolling it. A number of size `least` may crowd the pips out. */
export function Token({ number, least = 0 }: { number: number; least?: number }): ReactNode {
  const pips = 6 - Math.abs(7 - number);
  const ink = pips === 5 ? '#b3201b' : INK;
  const size = Math.max(pips === 1 ? 19 : 23, least);
  const hasPips = size <= 25;
  const radius = Math.max(19.5, size * 0.7);
  return (
    <>
      <circle cx="1.5" cy="3.5" r={radius + 0.5} opacity=".28" />
      <circle cx=".5" cy="1.8" r={radius} fill="#b78f55" />
      <circle r={radius} fill={PAPER} stroke="#b78f55" strokeWidth=".8" />
      <text className="catan-numeral" y={hasPips ? 5 : size * 0.36} fontSize={size} fill={ink}>
        {number}
      </text>
      {hasPips && (
        <path
          d={`M${-(pips - 1) * 2.4} 11.5${'h0m4.8 0'.repeat(pips)}`}
          stroke={ink}
          strokeWidth="3.5"
          strokeLinecap="round"
        />
      )}
    </>
  );
}
