import type { ReactNode } from 'react';
import type { Role } from '../../rules/roles.ts';
import { GLYPHS, type GlyphName } from './Glyph.tsx';
import { PAINT } from './palette.ts';

// Busts on a 100 by 120 grid, lit from the left. Their outline is inherited from `Portrait`.

const { ink, cloth, clothShade, steel, steelShade, skin, skinShade, gold, goldShade, ivory } = PAINT;

const paint = (fill: string, d: string): ReactNode => <path d={d} fill={fill} />;
const shade = (fill: string, d: string): ReactNode => <path d={d} fill={fill} stroke="none" />;
const line = (stroke: string, d: string, width = 1): ReactNode => (
  <path d={d} fill="none" stroke={stroke} strokeWidth={width} />
);
const charge = (name: GlyphName, fill: string, transform: string): ReactNode => (
  <path d={GLYPHS[name]} fill={fill} fillRule="evenodd" transform={transform} strokeWidth={0.8} />
);

const cloak = (
  <>
    {paint(cloth, 'M8 122c1-22 8-34 30-41h24c22 7 29 19 30 41z')}
    {shade(clothShade, 'M62 82c21 7 28 18 29 40H66c4-14 2-28-4-40z')}
    {line(clothShade, 'M28 92c-4 9-5 18-5 29M37 96c-2 8-2 16-2 25')}
  </>
);

const armour = (
  <>
    {paint(cloth, 'M22 122l4-34 14-8h20l14 8 4 34z')}
    {shade(clothShade, 'M60 82l13 7 4 33H62z')}
    {paint(steel, 'M8 122l2-18h17l-1 18zM7 107c0-14 8-22 22-22 4 7 3 16-1 22z')}
    {paint(steelShade, 'M92 122l-2-18H73l1 18zM93 107c0-14-8-22-22-22-4 7-3 16 1 22z')}
    {line(gold, 'M9 102h20M71 102h20', 1.6)}
    {paint(steelShade, 'M37 72h26l4 13c-10 8-24 8-34 0z')}
  </>
);

const face = (
  <>
    {paint(skinShade, 'M43 68h14v14c-4 6-10 6-14 0z')}
    {paint(skin, 'M36 48c0-18 28-18 28 0 0 15-5 27-14 27S36 63 36 48z')}
    {shade(skinShade, 'M58 38c7 6 7 28-5 36 6-10 7-24 5-36z')}
    {line(ink, 'M50.5 54l1.5 7h-3', 0.8)}
  </>
);

const calmEyes = (
  <>
    {line(ink, 'M40 50q3.5-2 7 0M53 50q3.5-2 7 0')}
    {shade(ink, 'M41 54q2.7-2.6 5.4 0-2.7 2-5.4 0zM53.6 54q2.7-2.6 5.4 0-2.7 2-5.4 0z')}
  </>
);

const slyEyes = (
  <>
    {line(ink, 'M39.5 48.5l8 2.5M60.5 48.5l-8 2.5', 1.3)}
    {shade(ink, 'M40 52.5l7 1.8q-4 2.5-7-1.8zM60 52.5l-7 1.8q4 2.5 7-1.8z')}
  </>
);

const greatHelm = (
  <>
    {paint(steel, 'M33 42c0-16 34-16 34 0v27L50 79 33 69z')}
    {shade(steelShade, 'M50 30.5c9 0 16.5 4 16.5 11.5v26.7L50 78.4z')}
  </>
);

function lancelot(crest: ReactNode, device: string): ReactNode {
  return (
    <>
      {crest}
      {armour}
      {greatHelm}
      {paint(gold, 'M47.5 30h5v16H67v9H52.5v22.5L50 79l-2.5-1.5V55H33v-9h14.5z')}
      {shade(ink, 'M35 49h12v3.2H35zM53 49h12v3.2H53z')}
      {line(ink, 'M39 60v6M43 60v8M57 60v8M61 60v6')}
      {paint(gold, device)}
    </>
  );
}

export const FIGURES: Record<Role, ReactNode> = {
  merlin: (
    <>
      {cloak}
      {paint(ivory, 'M35 44c-6 14-6 28-9 38l24-4 24 4c-3-10-3-24-9-38z')}
      {face}
      {calmEyes}
      {paint(ivory, 'M36 57c4 6 8 5 14 5s10 1 14-5c5 22-5 36-14 55-9-19-19-33-14-55z')}
      {line(steelShade, 'M43 74c0 8 2 14 4 20M57 74c0 8-2 14-4 20M50 76v14', 0.8)}
      {paint(ivory, 'M50 62c-5-2-9 2-13 8 6 1 11-1 13-4 2 3 7 5 13 4-4-6-8-10-13-8z')}
      {paint(cloth, 'M34 42C40 28 43 12 56 7c6-2 12 2 16 10-5-3-9-3-11-1 0 8 2 17 5 26z')}
      {paint(gold, 'M36 37c9-2 19-2 28.5 0l1.5 5H34z')}
      {paint(clothShade, 'M19 48c12-11 50-11 62 0-20-3-42-3-62 0z')}
      {shade(gold, 'M51 19l1.4 3.6 3.6 1.4-3.6 1.4L51 29l-1.4-3.6L46 24l3.6-1.4z')}
      {paint(goldShade, 'M82 122l1-48h3.5l.5 48z')}
      {charge('knot', gold, 'translate(73.5 55) scale(.95)')}
    </>
  ),
  percival: (
    <>
      {paint(ivory, 'M49 28C44 12 60 4 74 13c6 5 7 13 5 20-3-7-7-10-11-11 1 3 1 5 0 8-4-6-10-7-15-2z')}
      {armour}
      {paint(steelShade, 'M31 46h38v22c-4 10-12 14-19 14s-15-4-19-14z')}
      {face}
      {calmEyes}
      {line(ink, 'M46 66.5q4 2 8 0')}
      {paint(steel, 'M31 47c0-14 9-21 19-23 10 2 19 9 19 23z')}
      {shade(steelShade, 'M50 24.5c10 2 18.5 9 18.5 22H56c1-8-1-16-6-22z')}
      {paint(gold, 'M30 42.5h40v4.5H52v10l-2 2-2-2V47H30z')}
      {charge('grail', gold, 'translate(36.5 92) scale(1.12)')}
    </>
  ),
  servant: (
    <>
      {paint(goldShade, 'M16 122V44h3v78z')}
      {paint(steel, 'M17.5 24c5 9 5 15 0 22-5-7-5-13 0-22z')}
      {cloak}
      {paint(steelShade, 'M31 46h38v24l7 15c-14 13-38 13-52 0l7-15z')}
      {line(steel, 'M31 79c10 9 28 9 38 0M29 84c12 10 30 10 42 0', 0.9)}
      {face}
      {calmEyes}
      {line(ink, 'M45.5 66q4.5 3 9 0')}
      {paint(steel, 'M34 41c0-21 32-21 32 0z')}
      {shade(steelShade, 'M52 26c8 1 13.5 6 13.5 15H57c0-6-1-11-5-15z')}
      {paint(steel, 'M34 39h32l12 9c-18-3-38-3-56 0z')}
      {line(gold, 'M35 38h30', 2)}
      {charge('shield', gold, 'translate(50 86) scale(1.6)')}
    </>
  ),
  assassin: (
    <>
      {cloak}
      {paint(cloth, 'M50 17c16 9 26 30 25 52-1 9-12 17-25 23-13-6-24-14-25-23-1-22 9-43 25-52z')}
      {shade(clothShade, 'M50 18c16 9 25.5 30 24.5 51-1 9-12 16.5-24.5 22.5C70 70 64 40 50 18z')}
      {paint(ink, 'M50 35c11 7 17 19 17 31-3 8-10 13-17 17-7-4-14-9-17-17 0-12 6-24 17-31z')}
      {shade(skin, 'M38 49l12-4 12 4 1.5 10h-27z')}
      {slyEyes}
      {paint(steelShade, 'M35.5 59L50 56.5 64.5 59c-1 9-7 15-14.5 20-7.5-5-13.5-11-14.5-20z')}
      {line(clothShade, 'M40 65l10 4 10-4M44 71l6 2.5 6-2.5', 0.9)}
      {paint(ivory, 'M25 101l-5-26 2.5-15L29 74l3 26z')}
      {paint(gold, 'M19 101l19-3 .6 4-7 1 2.5 17-5.5 1-2.5-17-6.5 1z')}
      {paint(skin, 'M23 108l12-2c4 3 4 9 1 12l-11 2c-3-3-4-8-2-12z')}
    </>
  ),
  morgana: (
    <>
      {paint(steel, 'M14 58l24 30h24l24-30c-2 14-4 24-10 36H24c-6-12-8-22-10-36z')}
      {cloak}
      {paint(
        ink,
        'M50 27c20 0 21 20 21 34 0 16 8 26 0 48-3-9-9-14-11-26H40c-2 12-8 17-11 26-8-22 0-32 0-48 0-14 1-34 21-34z',
      )}
      {paint(skin, 'M41 80h18l3 5-12 17-12-17z')}
      {face}
      {slyEyes}
      {shade(cloth, 'M45.5 66.5q2.5-2 4.5-1 2-1 5 .3-4.5 5.5-9.5.7z')}
      {shade(ink, 'M50 36c-3 8-9 10-13 13l-3 12V36l16-7 16 7v25l-3-12c-4-3-10-5-13-13z')}
      {line(cloth, 'M33 50c0 16-5 28-3 44M67 50c0 16 5 28 3 44', 1.2)}
      {line(gold, 'M32 41q18-13 36 0M42 83l8 9 8-9', 1.8)}
      {paint(ivory, 'M42 14a11.5 11.5 0 1 0 16 0 8.7 8.7 0 1 1-16 0z')}
      {paint(gold, 'M50 89l3 4.5-3 4.5-3-4.5z')}
    </>
  ),
  mordred: (
    <>
      {paint(steel, 'M9 96L5 76l13 12 1-17 9 16z')}
      {paint(steelShade, 'M91 96l4-20-13 12-1-17-9 16z')}
      {armour}
      {greatHelm}
      {shade(ink, 'M35 48l15 6 15-6v6l-12 5v15l-3 3-3-3V59l-12-5z')}
      {shade(gold, 'M39 51.5l7 3-5 .3zM61 51.5l-7 3 5 .3z')}
      {paint(gold, 'M32 43l-5-26 12 13 1-15 6 12 4-19 4 19 6-12 1 15 12-13-5 26c-12-4-24-4-36 0z')}
      {paint(cloth, 'M50 30l3 4-3 4-3-4z')}
      {charge('skull', ivory, 'translate(39 95) scale(.92)')}
    </>
  ),
  oberon: (
    <>
      {line(ink, 'M40 38C28 32 21 24 21 11M30 31l-15-2M24 24l8-11M60 38c12-6 19-14 19-27M70 31l15-2M76 24l-8-11', 5.4)}
      {line(
        ivory,
        'M40 38C28 32 21 24 21 11M30 31l-15-2M24 24l8-11M60 38c12-6 19-14 19-27M70 31l15-2M76 24l-8-11',
        3.2,
      )}
      {cloak}
      {paint(steelShade, 'M50 29c22 0 20 26 26 46l-8-3 4 14-22 4-22-4 4-14-8 3c6-20 4-46 26-46z')}
      {paint(skin, 'M38 50l-15-7c2 10 7 16 15 18zM62 50l15-7c-2 10-7 16-15 18z')}
      {face}
      {slyEyes}
      {line(ink, 'M45 66q6 3 10.5-1.5')}
      {paint(steel, 'M44 71q6 2 12 0l-6 16z')}
      {paint(
        gold,
        'M50 44c-5-4-5-11 0-16 5 5 5 12 0 16zM47 44c-7 1-12-3-14-9 7-1 12 3 14 9zM53 44c7 1 12-3 14-9-7-1-12 3-14 9z',
      )}
      {paint(
        goldShade,
        'M48 94c-8 3-17 0-22-8 9-2 17 1 22 8zM52 94c8 3 17 0 22-8-9-2-17 1-22 8zM50 94c6 6 6 14 0 21-6-7-6-15 0-21z',
      )}
    </>
  ),
  minion: (
    <>
      {paint(goldShade, 'M82 122V52h3v70z')}
      {paint(steel, 'M82 57l-6 1v7l6 1h3l8 8c5-9 5-16 0-25l-8 8z')}
      {cloak}
      {paint(steelShade, 'M18 97l6-13 14-7h24l14 7 6 13-10-3-3 9-9-6-10 9-10-9-9 6-3-9z')}
      {face}
      {slyEyes}
      {paint(ink, 'M36 57c3 7 8 6 14 6s11 1 14-6c2 14-3 23-14 30-11-7-16-16-14-30z')}
      {shade(ivory, 'M44 67l12.5-1.5q-5 6.5-12.5 1.5z')}
      {paint(ivory, 'M37 42C23 41 16 31 21 15c2 11 8 16 19 17zM63 42c14-1 21-11 16-27-2 11-8 16-19 17z')}
      {paint(steel, 'M33 47c0-27 34-27 34 0l-14 1-3 10-3-10z')}
      {shade(steelShade, 'M50 27c9 0 16.5 7 16.5 19.5l-14 1L50 57z')}
      {line(gold, 'M34 43.5h32', 2)}
    </>
  ),
  goodLancelot: lancelot(
    paint(
      ivory,
      'M36 44C22 40 16 28 17 14c4 5 8 7 12 8-1-4-1-7 1-11 2 10 12 14 12 24zM64 44c14-4 20-16 19-30-4 5-8 7-12 8 1-4 1-7-1-11-2 10-12 14-12 24z',
    ),
    'M50 93l2.7 6.5 6.5-2.7-2.7 6.5L63 106l-6.5 2.7 2.7 6.5-6.5-2.7L50 119l-2.7-6.5-6.5 2.7 2.7-6.5L37 106l6.5-2.7-2.7-6.5 6.5 2.7z',
  ),
  evilLancelot: lancelot(
    paint(
      ivory,
      'M36 44c-3-5-8-6-13-4 0-6-3-9-9-10 4-4 5-10 3-16 12 1 21 9 25 21zM64 44c3-5 8-6 13-4 0-6 3-9 9-10-4-4-5-10-3-16-12 1-21 9-25 21z',
    ),
    'M53 95a11 11 0 1 0 8 15 9 9 0 0 1-8-15z',
  ),
};
