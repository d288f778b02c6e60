import type { ReactNode } from 'react';
import type { AvatarId } from '../../protocol/avatars.ts';
import { dot, GOLD, INK, line, PAPER, RED, shape } from './shapes.tsx';

const [FAIR, TAN, BROWN, DARK] = ['#f4d0b0', '#dfa877', '#b5774a', '#8a5636'];

interface Portrait {
  ground: string;
  skin: string;
  coat: string;
  behind?: ReactNode;
  front: ReactNode;
}

/** On a 64 by 64 grid, round a face at (32, 36). */
const PORTRAITS: Record<AvatarId, Portrait> = {
  wizard: {
    ground: '#c9c2e6',
    skin: FAIR,
    coat: '#4a3f8f',
    front: [
      shape(PAPER, 'M19 38q5 4 13 2q8 2 13-2q0 16-13 24q-13-8-13-24z'),
      line(INK, 1.4, 'M29 44q3 2 6 0'),
      shape('#4a3f8f', 'M11 29q9-3 10-6L37 2l6 21q2 3 10 6q-21 4-42 0z'),
      shape(GOLD, 'M33 13l1.5 3.5l3.5 1.5l-3.5 1.5l-1.5 3.5l-1.5-3.5l-3.5-1.5l3.5-1.5z'),
    ],
  },
  queen: {
    ground: '#f0c4c8',
    skin: DARK,
    coat: '#8d2548',
    behind: dot(INK, 32, 34, 19),
    front: [
      shape(GOLD, 'M20 27L17 11l8 6l7-10l7 10l8-6l-3 16q-12-3-24 0z'),
      dot(RED, 32, 20, 2.2),
      dot(GOLD, 18, 42, 2),
      dot(GOLD, 46, 42, 2),
    ],
  },
  pirate: {
    ground: '#a9d3d6',
    skin: TAN,
    coat: '#27404f',
    front: [
      shape(RED, 'M18 32q-1-15 14-15t14 13l8 3l-6 2l3 7l-6-9q-13-7-27-1z'),
      dot(PAPER, 27, 23, 1.3),
      dot(PAPER, 37, 22, 1.3),
      line(INK, 1.3, 'M25 29l20 10'),
      dot(INK, 37, 36.5, 3.8),
      line(GOLD, 1.4, 'M19 40a2.5 2.5 0 1 0 .1 0'),
    ],
  },
  knight: {
    ground: '#c6d8b4',
    skin: BROWN,
    coat: '#7d8892',
    behind: shape(RED, 'M30 18q-2-15 13-13q7 2 7 10q-9-6-15 3z'),
    front: [
      shape('#aab4bd', 'M17 33q0-18 15-18t15 18v13l-7 5V32h-6v8h-4v-8h-6v19l-7-5z'),
      line('#dfe5ea', 1.8, 'M21 27q2-7 8-8'),
    ],
  },
  chef: {
    ground: '#eeb98d',
    skin: TAN,
    coat: PAPER,
    front: [
      shape(PAPER, 'M21 29v-8a7 7 0 1 1 4-12a8 8 0 0 1 14 0a7 7 0 1 1 4 12v8z'),
      line('#d9cfba', 1.3, 'M22 24h20'),
      shape(INK, 'M32 40q-4-2-6 1q-2 1-3-1q1 6 9 2q8 4 9-2q-1 2-3 1q-2-3-6-1z'),
      shape(RED, 'M25 50l7 3l7-3l-7 9z'),
    ],
  },
  detective: {
    ground: '#d9d2b8',
    skin: BROWN,
    coat: '#8a6a3c',
    front: [
      shape('#57432b', 'M11 29l9-3l3-13q5 3 9 1q4 2 9-1l3 13l9 3q-21 5-42 0z'),
      line(GOLD, 2.4, 'M22 24q10 2 20 0'),
      line(PAPER, 1.4, 'M37 32.5a4 4 0 1 0 .1 0M41 38q4 6 2 14'),
    ],
  },
  astronaut: {
    ground: '#33466f',
    skin: DARK,
    coat: '#e4e7ea',
    behind: [dot(PAPER, 10, 22, 1), dot(PAPER, 50, 12, 1.2), dot('#bfe0ee', 32, 34, 18)],
    front: [
      shape(INK, 'M19 33q0-13 13-13t13 13q-4-6-13-6t-13 6z'),
      line(PAPER, 4, 'M32 15a19 19 0 1 0 .1 0'),
      shape('#e07b39', 'M9 30h5v10H9zM50 30h5v10h-5z'),
    ],
  },
  painter: {
    ground: '#f2dc94',
    skin: FAIR,
    coat: '#39709c',
    behind: shape('#b4562a', 'M16 48q-2-28 16-28t16 28z'),
    front: [
      shape('#b4562a', 'M18 34q1-13 14-13t14 13q-6-2-9-7q-8 6-19 7z'),
      shape('#2f3550', 'M13 25q1-11 19-12l2-4l2 1l-1 3q13 1 12 9q-18-1-34 3z'),
    ],
  },
  jester: {
    ground: '#b8dcc6',
    skin: TAN,
    coat: '#6b3b8c',
    front: [
      shape('#6b3b8c', 'M32 28l-13 3q0-11-9-7q6-21 22-3z'),
      shape(RED, 'M32 28l13 3q0-11 9-7q-6-21-22-3z'),
      dot(GOLD, 10, 26, 3),
      dot(GOLD, 54, 26, 3),
      dot(RED, 32, 39.5, 2),
      shape(GOLD, 'M20 50l12 1l12-1l-3 8l-5-4l-4 7l-4-7l-5 4z'),
    ],
  },
  gardener: {
    ground: '#a7c98c',
    skin: BROWN,
    coat: '#3d6b45',
    behind: line(INK, 5, 'M19 32q-3 12 0 22M45 32q3 12 0 22'),
    front: [
      shape('#efd48a', 'M7 29q7-4 13-5q1-11 12-11t12 11q6 1 13 5q-25 5-50 0z'),
      line(RED, 2.4, 'M21 23q11 2 22 0'),
      dot(PAPER, 41, 22, 3.6),
      dot(GOLD, 41, 22, 1.5),
    ],
  },
  pilot: {
    ground: '#b7d7f0',
    skin: FAIR,
    coat: '#6d4528',
    front: [
      shape('#6d4528', 'M17 44q-3-28 15-28t15 28l-5 2V31H22v15z'),
      dot(GOLD, 26, 25, 5.4),
      dot(GOLD, 38, 25, 5.4),
      dot('#d5eef7', 26, 25, 3.6),
      dot('#d5eef7', 38, 25, 3.6),
      line(RED, 4, 'M24 51q8 4 16 0l12 3'),
    ],
  },
  sailor: {
    ground: '#6fa6c4',
    skin: DARK,
    coat: PAPER,
    front: [
      shape(PAPER, 'M20 27l-4-8q16-10 32 0l-4 8z'),
      line('#23385e', 4, 'M21 27q11-2 22 0'),
      dot(RED, 32, 13, 2.8),
      line('#23385e', 2, 'M20 55h24M16 60h32'),
    ],
  },
};

export function personArt(avatar: AvatarId): ReactNode {
  const { ground, skin, coat, behind, front } = PORTRAITS[avatar];
  return (
    <>
      {dot(ground, 32, 32, 32)}
      {behind}
      {shape(coat, 'M11 64q2-15 21-15t21 15z')}
      <ellipse cx="32" cy="36" rx="13" ry="14" fill={skin} />
      {dot(INK, 27, 36, 1.7)}
      {dot(INK, 37, 36, 1.7)}
      {line(INK, 1.4, 'M28 43q4 3.5 8 0')}
      {front}
    </>
  );
}
