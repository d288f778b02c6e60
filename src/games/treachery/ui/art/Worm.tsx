import type { ReactNode } from 'react';

/** A worm about 90 units tall, rising from the origin. */
export function Worm(): ReactNode {
  return (
    <g stroke="#35190f" strokeWidth={2} strokeLinejoin="round">
      <path d="M-14 0c6-20 2-32-12-42l22-38C28-62 36-30 24 0z" fill="#a56b3c" />
      <path d="M-16-33c16-3 28-20 27-36M-11-22c14 2 30-10 34-28M-11-11c14 5 32-2 39-18" fill="none" />
      <g transform="translate(-15 -62) rotate(30)">
        <ellipse rx={18} ry={24} fill="#d19a5e" />
        <ellipse rx={12} ry={18} fill="#2a100c" />
        <path
          d="M-3-18l3 13 3-13zM8-13L3-3l8-4zM12 3L3 3l7 6zM3 18L0 6l-3 12zM-10 9l7-6h-9zM-11-7l8 4-5-10z"
          fill="#f8ecd0"
          stroke="none"
        />
      </g>
      <path d="M-34 4c-2-10 8-13 13-8 4-8 14-6 16 0 6-6 14-4 16 1 5-8 16-7 17 0 8-2 14 2 12 7z" fill="#f0c888" />
    </g>
  );
}
