import type { ReactNode } from 'react';
import { dot, GOLD, INK, line, PAPER, RED, shape } from './shapes.tsx';

const MIRROR = 'matrix(-1 0 0 1 64 0)';
const ORANGE = '#e08a35';

/** A face from the front. Only its left half is given: what lies behind the head, and the marks on it. */
function mammal(fur: string, ear: ReactNode, marks?: ReactNode): ReactNode {
  const half = [
    ear,
    shape(fur, 'M32.5 20Q14 20 14 37q0 8 6 12l-5 15h17.5z'),
    shape(PAPER, 'M32.5 38Q23 38 23 45q0 7 9.5 7z'),
    marks,
    dot(PAPER, 24, 34, 2.9),
    dot(INK, 24.3, 34, 2.1),
    shape(INK, 'M32.5 40H29q0 3 3.5 4z'),
    line(INK, 1, 'M32 44q-1 4-4 2.5M22 43l-9-1M22 46l-8 2'),
  ];
  return (
    <>
      <g>{half}</g>
      <g transform={MIRROR}>{half}</g>
    </>
  );
}

/** A head that looks to the right. */
function bird(feathers: string, beak: ReactNode, marks: ReactNode): ReactNode {
  return [
    beak,
    shape(feathers, 'M8 64q0-16 7-26q-1-22 16-22q13 0 13 15q0 6-2 10q8 10 5 23z'),
    marks,
    dot(PAPER, 35, 27, 3),
    dot(INK, 35.4, 27, 2),
  ];
}

const beak = (fill: string, length: number, depth: number): ReactNode =>
  shape(fill, `M41 ${30 - depth}l${length} ${depth}l-${length} ${depth}z`);
const breast = (fill: string): ReactNode => shape(fill, 'M42 41q8 10 5 23H26q-2-18 16-23z');
const roundEar = (fur: string, x: number, y: number, r: number): ReactNode => [
  dot(fur, x, y, r),
  dot('#e9b9a5', x, y, r / 2),
];

/** By the bots' names, on a 64 by 64 grid. */
const ANIMALS: Record<string, ReactNode> = {
  Heron: [
    shape(GOLD, 'M37 18l23 7l-23 1z'),
    line('#8494a3', 10, 'M30 23q-9 9 0 18t-2 20'),
    shape('#66778a', 'M6 64q6-17 28-12l4 12z'),
    dot('#8494a3', 32, 21, 8),
    line(INK, 2.4, 'M35 16q-12-4-22 6'),
    dot(PAPER, 35, 21, 2.4),
    dot(INK, 35.3, 21, 1.5),
  ],
  Otter: mammal('#7a5537', roundEar('#7a5537', 15, 27, 4)),
  Magpie: bird('#232733', beak('#4a4d57', 15, 4), [breast(PAPER), shape('#3470b5', 'M8 64q1-14 8-18q7 7 4 18z')]),
  Badger: mammal('#a5a49f', roundEar(INK, 18, 23, 4.5), [
    shape(PAPER, 'M32.5 20q-16 0-17 18l10 10h7z'),
    shape(INK, 'M27 20.5l2 18l-6 4q-8-12-2-19z'),
  ]),
  Wren: bird('#93633a', beak(INK, 12, 2), [
    breast('#dcbb8e'),
    line(PAPER, 2, 'M39 22q-8-3-15 3'),
    line(INK, 1.2, 'M14 50l6 2M12 56l7 2'),
  ]),
  Marten: mammal(
    '#553624',
    [shape('#553624', 'M14 32L12 12l15 9z'), shape('#ecc680', 'M16 25l-1-8l7 5z')],
    shape('#ecc680', 'M32.5 54l-8-2l3 12h5z'),
  ),
  Lark: bird('#b18d5c', beak('#6b5232', 11, 3), [
    shape('#6b5232', 'M36 17L20 6l3 7l-9-1l7 10z'),
    breast(PAPER),
    line('#6b5232', 1.4, 'M35 49v4M41 49v4M38 56v4'),
  ]),
  Stoat: mammal('#bd7638', roundEar('#bd7638', 18, 22, 5.5), shape(PAPER, 'M32.5 48h-8l-2 16h10z')),
  Raven: bird(
    '#1f2029',
    shape('#55576a', 'M41 23q14 0 18 10l-18 3z'),
    line('#55576a', 1.5, 'M32 43l-2 7M37 44l-1 7M18 46q-4 7-3 14'),
  ),
  Hare: mammal('#ab8a62', [
    shape('#ab8a62', 'M21 26Q11 6 21 2q9 4 9 21z'),
    shape('#e9b9a5', 'M24 21Q18 9 21 6q5 4 5 15z'),
  ]),
  Finch: bird('#c9a273', beak(PAPER, 11, 5), [
    shape(INK, 'M17 27q3-11 14-11l3 1q-9 3-12 16z'),
    shape(RED, 'M36 17q11 6 7 21q-17-4-7-21z'),
    shape(GOLD, 'M8 64q1-12 8-16q7 6 5 16z'),
  ]),
  Lynx: mammal(
    '#cf9f5c',
    [shape('#cf9f5c', 'M14 32l2-19l12 8zM15 36L8 50l14-1z'), line(INK, 2, 'M16 14l-1-7')],
    line('#6b4a22', 1.4, 'M29 23v5M17 38l3 1'),
  ),
  Plover: bird('#b3a184', beak(ORANGE, 11, 2.5), [
    breast(PAPER),
    line(INK, 5, 'M41 43q-12 5-25-2'),
    line(INK, 5, 'M41 27l-15 3'),
  ]),
  Newt: [
    shape('#587a3c', 'M20 64l2-18q-11-3-10-12q2-12 20-12t20 12q1 9-10 12l2 18z'),
    shape(ORANGE, 'M16 39q16 8 32 0q-4 6-10 8l1 17H25l1-17q-6-2-10-8z'),
    [21, 43].map((x) => [dot('#587a3c', x, 24, 6), dot(GOLD, x, 24, 3.8), dot(INK, x, 24, 2.2)]),
    [dot(INK, 30, 52, 1.4), dot(INK, 35, 58, 1.4), line(INK, 1.2, 'M17 38q15 8 30 0')],
  ],
  Swift: [
    shape('#453b38', 'M32 24Q12 18 5 44q11-13 23-9l1 9l-5 14l8-8l8 8l-5-14l1-9q12-4 23 9q-7-26-27-20z'),
    dot('#453b38', 32, 21, 6),
    shape(PAPER, 'M28 23q4 6 8 0z'),
    [dot(PAPER, 29.5, 19.5, 1), dot(PAPER, 34.5, 19.5, 1)],
  ],
  Vole: mammal('#86766a', roundEar('#86766a', 16, 22, 8)),
};

/** A bot with any other name gets a robot. */
export function botArt(name: string): ReactNode {
  const robot = [
    line(INK, 2, 'M32 20v-8'),
    shape('#7d8892', 'M16 20h32v28H16z'),
    dot(PAPER, 25, 32, 3.5),
    dot(PAPER, 39, 32, 3.5),
    line(PAPER, 2, 'M26 41h12'),
  ];
  return (
    <>
      {dot('#d5dfcf', 32, 32, 32)}
      {Object.hasOwn(ANIMALS, name) ? ANIMALS[name] : robot}
    </>
  );
}
