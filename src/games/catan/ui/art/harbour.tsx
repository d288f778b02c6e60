import type { ReactNode } from 'react';
import type { Resource } from '../../rules/components/names.ts';
import { Goods } from './goods.tsx';
import { INK, PAPER } from './paint.ts';

/** A harbour's boat. The sail shows its resource. */
export function Boat({ resource }: { resource: Resource | null }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="1.2" strokeLinejoin="round">
      <path d="M-25 22q6 4 12 1t13 0 13 0 12-1" fill="none" stroke="#d9f1ee" strokeWidth="2" />
      <path d="M0 6v-36l9 2.5-9 2.5" fill="#c8402f" />
      <path d="M-15-24h30q5 14 1 27h-32q-3-13 1-27z" fill={PAPER} />
      <g transform="translate(0 -10) scale(.66)">
        {resource ? <Goods resource={resource} /> : <path d="M0-17 4-4l13 4L4 4 0 17-4 4l-13-4 13-4z" fill="#2f7f8f" />}
      </g>
      <path d="M-25 2q25 6 50 0-2 14-10 20h-30q-8-6-10-20z" fill="#5b3a1e" />
    </g>
  );
}
