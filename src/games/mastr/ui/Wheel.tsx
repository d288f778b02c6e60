import { type ReactNode, useId, useState } from 'react';
import { classes, Dialog, plainText } from 'turnhall/kit';
import { type CardClass, CLASSES, PREY } from '../rules/cards.ts';
import { classRule } from '../words.ts';
import { CLASS_STYLES } from './class-styles.ts';
import { ClassIcon } from './DuelCard.tsx';
import { t } from './text.ts';

const RADIUS = 104;
const PORTRAIT = 29;

interface Point {
  x: number;
  y: number;
}

function placeOf(cardClass: CardClass): Point {
  const angle = (CLASSES.indexOf(cardClass) / CLASSES.length) * 2 * Math.PI;
  return { x: RADIUS * Math.sin(angle), y: -RADIUS * Math.cos(angle) };
}

function Arrow({ from, to, faint }: { from: CardClass; to: CardClass; faint: boolean }): ReactNode {
  const [start, end] = [placeOf(from), placeOf(to)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  const tip = Math.hypot(across, down) - PORTRAIT - 4;
  return (
    <path
      className={classes('mastr-arrow', faint && 'is-faint')}
      d={`M${PORTRAIT} -1L${tip - 13} -2.6v-5L${tip} 0l-13 7.6v-5L${PORTRAIT} 1z`}
      transform={`translate(${start.x} ${start.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
      fill={CLASS_STYLES[from].lightColour}
    />
  );
}

function Medallion({ of, clip }: { of: CardClass; clip: string }): ReactNode {
  const { x, y } = placeOf(of);
  const { portrait, colour, glyph } = CLASS_STYLES[of];
  const side = y < 0 ? -1 : 1;
  return (
    <g transform={`translate(${x} ${y})`}>
      <image href={portrait} x="-43" y="-41" width="90" height="108" clipPath={`url(#${clip})`} />
      <circle r={PORTRAIT} fill="none" stroke="#ecd08a" strokeWidth="2.5" />
      <g transform={`translate(${x < -1 ? -9 : x > 1 ? 9 : 0} ${side * 38})`}>
        <rect x="-42" y="-10" width="84" height="20" rx="10" fill={colour} stroke="#ecd08a" />
        <path d={glyph} transform="translate(-37 -6.5) scale(.55)" fill="#fff" />
        <text x="7" y="4.5">
          {t(`class.${of}`)}
        </text>
      </g>
    </g>
  );
}

/** Which arrows to pick out: all of one class's, or just the one to `loser`. */
export interface Spotlight {
  winner: CardClass;
  loser?: CardClass;
}

export function Wheel({ spotlight }: { spotlight?: Spotlight | null }): ReactNode {
  const clip = useId();
  const isLit = (from: CardClass, to: CardClass): boolean =>
    !spotlight || (spotlight.winner === from && (spotlight.loser ?? to) === to);
  return (
    <svg className="mastr-wheel" viewBox="-156 -156 312 304" aria-hidden="true">
      <clipPath id={clip}>
        <circle r={PORTRAIT} />
      </clipPath>
      <circle r="126" fill="#0d162c" stroke="#c9a55a" strokeWidth="2" />
      <circle r="119" fill="none" stroke="#c9a55a" strokeWidth="2.5" strokeDasharray="0 8.3" strokeLinecap="round" />
      {CLASSES.flatMap((from) =>
        PREY[from].map((to) => <Arrow key={from + to} from={from} to={to} faint={!isLit(from, to)} />),
      )}
      {CLASSES.map((cardClass) => (
        <Medallion key={cardClass} of={cardClass} clip={clip} />
      ))}
    </svg>
  );
}

/** The wheel with the same facts in words. */
export function WhoBeatsWhom(): ReactNode {
  return (
    <div className="mastr-who">
      <Wheel />
      <ul>
        {CLASSES.map((cardClass) => (
          <li key={cardClass}>
            <ClassIcon of={cardClass} /> {plainText(classRule(cardClass))}
          </li>
        ))}
        <li>{t('wheel.rank')}</li>
      </ul>
    </div>
  );
}

export function WheelButton({ spotlight }: { spotlight: Spotlight | null }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="mastr-guide"
        data-spot="wheel"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Wheel spotlight={spotlight} />
        <span>
          {t('wheel.title')}
          <small>{t('wheel.note')}</small>
        </span>
      </button>
      {open && (
        <Dialog title={t('wheel.title')} onClose={() => setOpen(false)}>
          <WhoBeatsWhom />
        </Dialog>
      )}
    </>
  );
}
