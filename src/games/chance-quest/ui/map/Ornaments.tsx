import type { ReactNode } from 'react';
import { MAP_SIZE } from './geometry.ts';

const WAVES = [
  [60, 50],
  [330, 48],
  [420, 36],
  [745, 60],
  [225, 330],
  [300, 300],
  [555, 575],
  [610, 615],
  [760, 790],
  [540, 815],
  [690, 830],
  [55, 800],
  [200, 570],
  [745, 400],
];

function CompassRose(): ReactNode {
  return (
    <g transform="translate(82 730)">
      <circle r="30" fill="#e9dfc0" />
      <circle r="25" fill="none" strokeDasharray="1 3.9" strokeWidth="4" strokeLinecap="butt" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.6 : 1})`}>
          <path d="M0-44L-7-7L0 0z" fill="#f6eed7" />
          <path d="M0-44L7-7L0 0z" fill={angle === 0 ? '#96402d' : '#4a3b28'} />
        </g>
      ))}
    </g>
  );
}

function Cartouche(): ReactNode {
  return (
    <g className="cq-cartouche" transform="translate(120 622)">
      <path d="M-78-32h156q0 8 9 8v48q-9 0-9 8H-78q0-8-9-8v-48q9 0 9-8z" fill="#f1e7c9" strokeWidth="1.6" />
      <path d="M-74-27h148q2 6 8 7v40q-6 1-8 7H-74q-2-6-8-7v-40q6-1 8-7z" fill="none" strokeWidth="0.7" />
      <text className="cq-title" y="1">
        Chance Quest
      </text>
      <path d="M-52 15h40M12 15h40M0 10l6 5l-6 5l-6-5z" fill="#96402d" />
    </g>
  );
}

function Ship(): ReactNode {
  return (
    <g transform="translate(272 348)">
      <path d="M0 6v-42l13 4l-13 4" fill="#96402d" />
      <path d="M-15-25h29q7 12 1 25h-29q5-12-1-25z" fill="#f6eed7" />
      <path d="M-4-25q5 12 1 25M5-25q6 12 1 25" fill="none" opacity="0.5" />
      <path d="M-27 0h9l2 5h33l11-7q-2 18-15 19h-27q-11-3-13-17z" fill="#8a6841" />
    </g>
  );
}

function Serpent(): ReactNode {
  return (
    <g transform="translate(540 580)" fill="#7c9b84">
      <path d="M-44 8q-4-10-12-11q13-2 19 11zM-28 8c0-24 26-24 26 0h-7c0-14-12-14-12 0zM8 8c-3-30 10-36 21-29l10 5l-3 5l-11-2q-10-2-8 21z" />
      <path d="M25-18h.1" strokeWidth="2.4" />
    </g>
  );
}

/** Decorations in the water, and the map's border. */
export function Ornaments(): ReactNode {
  const { width, height } = MAP_SIZE;
  return (
    <>
      <path
        d={WAVES.map(([x, y]) => `M${x - 14} ${y}q5 0 7-5q2 5 7 5t7-5q2 5 7 5`).join('')}
        fill="none"
        stroke="#628582"
      />
      <CompassRose />
      <Cartouche />
      <Ship />
      <Serpent />
      <g fill="none" strokeLinecap="butt" strokeLinejoin="miter">
        <rect x="6" y="6" width={width - 12} height={height - 12} stroke="#eadfc0" strokeWidth="14" />
        <rect x="10" y="10" width={width - 20} height={height - 20} strokeWidth="5" strokeDasharray="26" />
        <rect x="7.5" y="7.5" width={width - 15} height={height - 15} />
        <rect x="12.5" y="12.5" width={width - 25} height={height - 25} />
      </g>
    </>
  );
}
