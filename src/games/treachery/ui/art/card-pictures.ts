/** A woodcut on a 48 by 48 grid: shapes in the card's own colour, pale shapes over them, then ink lines. */
export interface Woodcut {
  solid: string;
  pale?: string;
  lines?: string;
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const drop = (x: number, y: number): string => `M${x} ${y}c2 3 3 4 3 6a3 3 0 0 1-6 0c0-2 1-3 3-6z`;

export const CARD_PICTURES: Record<string, Woodcut> = {
  lasgun: {
    solid: 'M3 26l6-5h21v7H20l-2 9h-6l1-8-9 3zM14 16h11v5H14z',
    pale: 'M30 22h6v5h-6z',
    lines: 'M38 24.5h9M38 20l6-5M38 29l6 5M22 22v5M26 22v5',
  },
  crysknife: {
    solid: 'M14 30l5 5-9 9-5-5zM12 27l2-2 10 10-2 2z',
    pale: 'M16 27C22 17 33 14 42 4c0 13-8 23-20 29z',
    lines: 'M20 29c8-6 14-11 18-17M9 36l4 4',
  },
  'maula-pistol': {
    solid: 'M7 16h25v8H20l-3 15H7l4-15H7z',
    pale: 'M32 18h6v4h-6z',
    lines: 'M20 29c4 0 5-2 5-5M11 20l2-2 2 4 2-4 2 4 2-4 2 4 2-2M41 20h6l-2-2m2 2-2 2',
  },
  'slip-tip': {
    solid: 'M35 31l-4 4 9 9 4-4zM25 35l10-10 2 3-9 9z',
    pale: 'M5 5l27 23-4 4z',
    lines: 'M15 6l8 6M6 15l6 8',
  },
  stunner: {
    solid: 'M5 19l4-4h15l8-5v22l-8-5h-4l-2 13H9l2-13H5z',
    pale: disc(16, 21, 3),
    lines: 'M36 15c3 4 3 8 0 12M41 11c5 7 5 13 0 20',
  },
  chaumas: {
    solid: 'M5 28h38c-1 8-7 11-13 12v3H18v-3C12 39 6 36 5 28z',
    pale: `M10 28c1-8 9-8 11-4 3-7 15-5 17 4z${drop(24, 5)}`,
    lines: 'M13 18c-3-3 2-5 0-8M35 17c-3-3 2-5 0-8',
  },
  chaumurky: {
    solid: 'M12 15h24c0 10-4 15-10 16v8l7 4H15l7-4v-8c-6-1-10-6-10-16z',
    pale: `M15 18h18l-1 4H16z${drop(24, 3)}`,
  },
  'ellaca-drug': {
    solid: 'M20 11h8v9c6 2 9 6 9 12 0 7-5 11-13 11s-13-4-13-11c0-6 3-10 9-12z',
    pale: `M19 5h10v6H19z${disc(20, 32, 3)}${disc(28, 28, 2)}${disc(28, 36, 2)}`,
  },
  'gom-jabbar': {
    solid: 'M5 34l12-11c5-3 11 3 8 8L14 43z',
    pale: `M22 23L41 6 25 26z${drop(41, 11)}`,
    lines: 'M9 31l8 8M13 27l8 8',
  },
  shield: {
    solid: 'M24 3l18 10v22L24 45 6 35V13z',
    pale: `${disc(24, 16, 4)}M16 36c0-10 3-14 8-14s8 4 8 14l-8 4z`,
    lines: 'M10 16v16M38 16v16',
  },
  snooper: {
    solid: 'M12 17a12 11 0 0 1 24 0v4H12zM13 38h22l-4 6H17z',
    pale: disc(24, 15, 4),
    lines: 'M24 2v4M16 24l-7 11M24 24v10M32 24l7 11',
  },
  'cheap-hero': {
    solid: 'M10 44c0-10 5-15 13-15s13 5 13 15zM14 16c0-12 18-12 18 0h3v2H11v-2z',
    pale: 'M16 18h14c0 14-14 14-14 0zM39 15l2-11 2 11z',
    lines: 'M41 15v29M20 21v1M26 21v1',
  },
  'tleilaxu-ghola': {
    solid: 'M12 39V15a12 12 0 0 1 24 0v24z',
    pale: `${disc(24, 15, 4)}M18 23c3-3 9-3 12 0l-3 16h-6zM8 39h32v5H8z`,
    lines: 'M12 22H6v17M36 22h6v17',
  },
  'family-atomics': {
    solid: 'M11 23C2 21 5 10 13 11c3-9 19-9 22 0 8-1 11 10 2 12H28c-1 8 0 14 4 17H16c4-3 5-9 4-17z',
    pale: 'M4 44l7-8 6 5 7-3 7 3 6-5 7 8z',
    lines: 'M16 28c-8 5 24 5 16 0M16 16c4-4 12-4 16 0',
  },
  hajr: { solid: 'M3 43c9-12 17-10 24-5 7-5 13-4 18 5z', pale: 'M9 8h7l9 10-9 10H9l9-10zM23 8h7l9 10-9 10h-7l9-10z' },
  karama: {
    solid: 'M24 2l4 12 11-5-5 11 12 4-12 4 5 11-11-5-4 12-4-12-11 5 5-11-12-4 12-4-5-11 11 5z',
    pale: disc(24, 24, 6),
  },
  truthtrance: {
    solid: 'M3 26c11-16 31-16 42 0-11 16-31 16-42 0z',
    pale: disc(24, 26, 9),
    lines: 'M24 26c3 0 2-4-1-3-5 2-2 9 3 7 5-2 4-9-1-10M24 4v6M11 8l3 5M37 8l-3 5',
  },
  'weather-control': {
    solid: 'M5 9c10-6 28-6 38 0-3 12-15 16-16 24-1 5 2 8 4 11-9-3-12-8-12-14C17 22 7 19 5 9z',
    lines: 'M9 12c9 4 21 4 30 0M14 19c6 3 14 3 20 0M19 26c3 2 7 2 10 0M5 34h8M35 32h8M34 38h6',
  },
  baliset: {
    solid: 'M23 20l5 5c2 12-9 24-19 14S11 18 23 20z',
    pale: `M21 24L37 8l-1-2 4-3 5 5-3 4-2-1-16 16z${disc(17, 31, 3.5)}`,
    lines: 'M9 33l6 6M12 36L39 9',
  },
  'jubba-cloak': {
    solid: 'M24 3c6 2 8 8 6 13 7 5 9 17 11 26-11 4-23 4-34 0 2-9 4-21 11-26-2-5 0-11 6-13z',
    pale: 'M24 8c4 3 4 8 0 10-4-2-4-7 0-10z',
    lines: 'M24 19v25M17 25l-3 17M31 25l3 17',
  },
  kulon: {
    solid: 'M8 22h20l4-7-1-10 4 7 2-7 1 10 7 8-3 4-6-3-3 8v11h-4V33H14l-2 10H8z',
    pale: 'M14 19h11v10H14z',
    lines: 'M8 23c-4 2-4 7-4 11M37 18v1',
  },
  'la-la-la': { solid: `M17 12l22-6v7l-22 6z${disc(12, 37, 5)}${disc(34, 32, 5)}`, lines: 'M17 12v25M39 6v26' },
  'trip-to-gamont': {
    solid: disc(20, 29, 14),
    pale: `M33 13c2-6 7-9 12-9 0 5-3 10-9 12z${disc(15, 25, 3)}${disc(24, 35, 4)}`,
    lines: 'M31 18l-4 3M6 7v6M3 10h6M41 33v6M38 36h6',
  },
};
