import { type ReactNode, useId } from 'react';

const GRAIN = [30, 41, 47, 58, 66, 71, 79];

/** The oak table, with a wedge for each seat. It stretches to its box, and so is seen at a slant on a wide screen. */
export function RoundTable({ seats }: { seats: number }): ReactNode {
  const id = useId();
  const half = Math.PI / seats;
  const wedge = `M0 0L${-90 * Math.sin(half)} ${90 * Math.cos(half)}A90 90 0 0 0 ${90 * Math.sin(half)} ${90 * Math.cos(half)}z`;
  const turns = Array.from({ length: seats }, (_, seat) => (seat * 360) / seats);
  return (
    <svg className="av-oak" viewBox="-100 -100 200 200" preserveAspectRatio="none" aria-hidden="true">
      <radialGradient id={`${id}wood`}>
        <stop offset="0" stopColor="#b57a3c" />
        <stop offset="0.7" stopColor="#774622" />
        <stop offset="1" stopColor="#482714" />
      </radialGradient>
      <radialGradient id={`${id}cloth`} cy="0.4">
        <stop offset="0" stopColor="#36406e" />
        <stop offset="1" stopColor="#181b36" />
      </radialGradient>
      <ellipse cy="11" rx="104" ry="101" fill="#000" opacity="0.3" />
      <circle cy="6" r="100" fill="#24130a" />
      <circle r="100" fill="#5a3319" stroke="#8d5c2c" />
      <circle r="96" fill={`url(#${id}wood)`} stroke="#2c170b" />
      {GRAIN.map((radius) => (
        <circle
          key={radius}
          r={radius + 10}
          fill="none"
          stroke="#2c170b"
          opacity="0.2"
          strokeDasharray={`${radius} 9 ${radius / 3} 16`}
          transform={`rotate(${radius * 7})`}
        />
      ))}
      {turns.map((turn, seat) => (
        <path
          key={turn}
          d={wedge}
          transform={`rotate(${turn})`}
          fill={seat % 2 ? '#1c0d04' : '#ffd9a0'}
          fillOpacity={seat % 2 ? 0.1 : 0.04}
          stroke="#2c170b"
          strokeOpacity="0.6"
        />
      ))}
      <circle r="90" fill="none" stroke="#d9ab52" opacity="0.6" />
      <circle r="93" fill="none" stroke="#d9ab52" opacity="0.5" strokeDasharray="2 7" />
      <g className="av-cloth">
        <circle r="67" fill="#2c170b" stroke="#d9ab52" />
        <circle r="65" fill={`url(#${id}cloth)`} stroke="#a87c2c" />
        <circle r="61.5" fill="none" stroke="#d9ab52" opacity="0.45" strokeDasharray="5 4" />
      </g>
    </svg>
  );
}

export function Candle(): ReactNode {
  return (
    <svg viewBox="0 0 24 48" aria-hidden="true">
      <ellipse cx="13" cy="45" rx="11" ry="3" fill="#000" opacity="0.4" />
      <path d="M2 41c0 6 20 6 20 0z" fill="#8a6120" />
      <ellipse cx="12" cy="41" rx="10" ry="2.8" fill="#dcb055" />
      <path d="M8 19h8v21.5c0 2-8 2-8 0z" fill="#f6e8c4" />
      <path d="M13.5 19H16v21.5l-2.5 1.4z" fill="#d6bd8a" />
      <path d="M7.5 19c2-1.5 7-1.5 9 0v4c-2 2-2-3-4-1s0 7-2 7-.5-6-3-6z" fill="#fffaea" />
      <path d="M12 2c2 5 4.5 8 4.5 11a4.5 4.5 0 0 1-9 0c0-3 3-6 4.5-11z" fill="#ffb43d" />
      <path d="M12 9c1 2.5 2.2 3.8 2.2 5.3a2.2 2.2 0 0 1-4.4 0c0-1.5 1.2-2.8 2.2-5.3z" fill="#fff6d0" />
    </svg>
  );
}
