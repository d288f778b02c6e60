import { type ReactNode, useState } from 'react';
import { Answers, Button, HoldToShow } from 'turnhall/kit';
import type { Me, View } from '../rules/types.ts';
import { CardBack, MyRole } from './cards.tsx';
import { t } from './text.ts';

const STARS = Array.from({ length: 46 }, (_, star) => ({
  x: (star * 173) % 400,
  y: (star * star * 37) % 150,
  size: 0.4 + (star % 4) * 0.22,
}));

/** A player who has already moved has had their night, perhaps on another device. */
export function isOpening({ proposals, done, me }: View): boolean {
  if (!me || done.includes(me.seat)) return false;
  return proposals.every(({ approved, leader }) => approved === null && leader !== me.seat);
}

/** Camelot asleep. It is the same for every role. */
export function NightSky(): ReactNode {
  return (
    <div className="av-night">
      <svg viewBox="0 0 400 240" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        {STARS.map(({ x, y, size }) => (
          <circle key={x} cx={x} cy={y} r={size} fill="#f6efdc" opacity={size * 0.7} />
        ))}
        <circle cx="200" cy="190" r="74" fill="#f6efdc" opacity="0.06" />
        <circle cx="200" cy="190" r="52" fill="#f6efdc" opacity="0.1" />
        <circle cx="200" cy="190" r="38" fill="#efe1bd" />
        <path d="M0 206q50-22 110-6t120 2 170-12v50H0z" fill="#1f2448" />
        <path
          d="M150 218v-24h-2l7-14 7 14h-2v8h5v-3h4v3h5v-20h-2l7-16 7 16h-2v10h8v-20h-3l11-22 11 22h-3v24h8v-10h3v3h3v-3h3v3h3v-3h3v16h4v-3h4v3h4v-10h-2l7-13 7 13h-2v26z"
          fill="#0e0c1c"
        />
        <path d="M0 228q90-4 140-14h120q60 14 140 8v18H0z" fill="#0e0c1c" />
        <path d="M198.5 184v-4a1.5 1.5 0 0 1 3 0v4zM178 194v-4h2v4zM220 204v-4h2v4z" fill="#ffb43d" />
      </svg>
      <h2>{t('night.title')}</h2>
      <p>{t('night.text')}</p>
    </div>
  );
}

/** The role card, and the way on to the table, which opens once the card has been looked at. */
export function NightActions({ view, me, onWake }: { view: View; me: Me; onWake(): void }): ReactNode {
  const [seen, setSeen] = useState(false);
  return (
    <Answers>
      <div className="av-actions" data-decision="night">
        <HoldToShow label={t('screen.hold')} className="av-hold" cover={<CardBack />}>
          <div ref={() => setSeen(true)}>
            <MyRole view={view} me={me} />
          </div>
        </HoldToShow>
        <Button
          tone="primary"
          size="large"
          data-spot="wake"
          unavailable={!seen && t('night.lookFirst')}
          onClick={onWake}
        >
          {t('night.wake')}
        </Button>
      </div>
    </Answers>
  );
}
