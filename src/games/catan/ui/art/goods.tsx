import type { ReactNode } from 'react';
import type { Resource } from '../../rules/components/names.ts';
import { INK } from './paint.ts';

function Log({ x, y }: { x: number; y: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-3-5.2 14-13a6 6 0 0 1 6 10.500L3 5.200z" fill="#8a5a30" />
      <path d="M7-4l8-3.5" fill="none" strokeWidth=".8" />
      <circle r="6" fill="#f0cf98" />
      <circle r="2.6" fill="none" stroke="#b07f45" />
    </g>
  );
}

function Brick({ x, y }: { x: number; y: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0 0l6-6h15l-6 6z" fill="#f2a27b" />
      <path d="M15 0l6-6v9l-6 6z" fill="#963c22" />
      <path d="M0 0h15v9H0z" fill="#d2603a" />
    </g>
  );
}

function Ear({ lean }: { lean: number }): ReactNode {
  return (
    <g transform={`rotate(${lean} 0 10)`}>
      <path d="M0-6v24" stroke="#8a6212" strokeWidth="2" />
      <g fill="#ffd95e" stroke="#6b4a0c" strokeWidth=".9">
        <path d="M0-20q4 5 0 9-4-4 0-9z" />
        {[-9, -4.5, 0].map((y) => (
          <path key={y} d={`M0 ${y}q-5-1-4.5-7 4.5 1 4.5 7 0-6 4.5-7 .5 6-4.5 7z`} />
        ))}
      </g>
    </g>
  );
}

const DRAWINGS: Record<Resource, ReactNode> = {
  wood: (
    <>
      <Log x={-13} y={10} />
      <Log x={-1} y={11} />
      <Log x={-7} y={0} />
    </>
  ),
  brick: (
    <>
      <Brick x={-18} y={4} />
      <Brick x={-3} y={4} />
      <Brick x={-11} y={-5} />
    </>
  ),
  sheep: (
    <>
      <path d="M-6 8v7M0 9v6M8 8v7M12 6v8" strokeWidth="2.6" />
      <path
        d="M-9-7a5.5 5.5 0 0 1 9-3 5.5 5.5 0 0 1 10 1 5.5 5.5 0 0 1 6 8 5.5 5.5 0 0 1-5 9 6 6 0 0 1-10 1 6 6 0 0 1-10-3 7 7 0 0 1 0-13z"
        fill="#fffdf5"
      />
      <path d="M2 3q3 3 6 0M4-4q3-2 5 1" fill="none" stroke="#cfc5ac" />
      <path d="M-10-8l5 2-5 2M-13-9q5 0 4 6t-6 6q-4 0-3-5t5-7z" fill="#4a3d36" />
      <circle cx="-13.5" cy="-4" r="1.1" fill="#fff" stroke="none" />
    </>
  ),
  wheat: (
    <>
      <Ear lean={-27} />
      <Ear lean={27} />
      <Ear lean={0} />
      <rect x="-4" y="8" width="8" height="4" rx="1.5" fill="#b5482a" />
    </>
  ),
  iron: (
    <>
      <path d="M-15 9l2-14 10-10 11 4 6 12-4 11z" fill="#66758c" />
      <path d="M-13-5l10-10 11 4-7 9z" fill="#dbe4ee" />
      <path d="M-15 9l2-14 14 3-2 13z" fill="#9aa9bd" />
      <path d="M3 14l2-8 7-3 6 5-1 6z" fill="#9aa9bd" />
      <path d="M5 6l7-3 6 5-7 1z" fill="#dbe4ee" />
    </>
  ),
};

/** A resource, drawn in a square of 40 around the origin. */
export function Goods({ resource }: { resource: Resource }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="1.2" strokeLinejoin="round" strokeLinecap="round">
      {DRAWINGS[resource]}
    </g>
  );
}
