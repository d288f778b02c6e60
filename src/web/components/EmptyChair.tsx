import type { ReactNode } from 'react';

/** The picture on a page that leads nowhere: a chair, and a die that has rolled off the table. */
export function EmptyChair(): ReactNode {
  return (
    <svg className="empty-chair" viewBox="0 0 176 150" aria-hidden>
      <ellipse cx="88" cy="134" rx="84" ry="13" fill="var(--sunk)" />
      <g stroke="#4a2f18" strokeWidth="2">
        <path d="M48 14h8v116h-8zM96 14h8v116h-8zM56 108h40v5H56z" fill="#8a5a30" />
        <path d="M63 28h6v50h-6zM73 28h6v50h-6zM83 28h6v50h-6z" fill="#a9733f" />
        <path d="M44 14q32-14 64 0v16q-32-10-64 0z" fill="#bf8a50" />
        <path d="M38 96h9l-1 43h-7zM105 96h9l-1 43h-7zM35 90h82v9H35z" fill="#a9733f" />
        <path d="M47 74h58q8 4 12 16H35q4-12 12-16z" fill="#2f7a66" />
      </g>
      <g transform="rotate(14 142 126)">
        <rect x="131" y="115" width="22" height="22" rx="5" fill="#fffcf5" stroke="#4a2f18" strokeWidth="2" />
        <circle cx="142" cy="126" r="3" fill="#a52f22" />
      </g>
    </svg>
  );
}
