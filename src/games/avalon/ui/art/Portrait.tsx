import type { ReactNode } from 'react';
import type { Role } from '../../rules/roles.ts';
import { FIGURES } from './figures.tsx';
import { PAINT } from './palette.ts';

const RAYS = Array.from({ length: 16 }, (_, ray) => ray * 22.5);

/** A role as a figure in a stained window. `close` crops it to the head, for a medallion. */
export function Portrait({ of: role, close = false }: { of: Role; close?: boolean }): ReactNode {
  return (
    <svg className="av-portrait" viewBox={close ? '10 10 80 80' : '0 0 100 120'} aria-hidden="true">
      <path d="M0 0h100v120H0z" fill={PAINT.night} />
      {RAYS.map((angle) => (
        <path key={angle} d="M50 50L41-45h18z" fill="#313b68" transform={`rotate(${angle} 50 50)`} />
      ))}
      <circle cx="50" cy="50" r="35" fill={PAINT.goldShade} stroke={PAINT.ink} />
      <circle cx="50" cy="50" r="31.5" fill="#c99c45" stroke={PAINT.gold} strokeWidth="1.5" strokeDasharray="1.5 3" />
      <g stroke={PAINT.ink} strokeWidth="1.1" strokeLinejoin="round" strokeLinecap="round">
        {FIGURES[role]}
      </g>
      {!close && (
        <path
          d="M-2-2h104v36C98 12 80 1 62-1H38C20 1 2 12-2 34z"
          fill={PAINT.ink}
          stroke={PAINT.gold}
          strokeWidth="1.2"
        />
      )}
    </svg>
  );
}
