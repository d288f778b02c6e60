import type { ComponentProps, ReactNode } from 'react';
import { Card as KitCard } from 'turnhall/kit';
import { CARDS, type Card, type CardKind, SPICE_BLOWS, type SpiceCard } from '../../data/index.ts';
import { pathOf, RADIUS } from '../geometry/geometry.ts';
import { TERRITORY_OUTLINES } from '../geometry/outlines.ts';
import { rich, t } from '../text.ts';
import { CARD_PICTURES } from './card-pictures.ts';
import { Worm } from './Worm.tsx';

type Extras = Pick<ComponentProps<typeof KitCard>, 'width' | 'selected' | 'onPick' | 'unavailable'>;

type Suit = {
  colour: string;
  use: 'special' | 'projectile' | 'defense' | 'poison' | 'weapon' | 'leader' | 'worthless';
};
const SPECIAL: Suit = { colour: '#5b3f86', use: 'special' };
/** A defense shares its colour with the weapon that it stops. */
const SUITS: Partial<Record<CardKind, Suit>> = {
  projectile: { colour: '#2f5a8a', use: 'projectile' },
  shield: { colour: '#2f5a8a', use: 'defense' },
  poison: { colour: '#3f6b2a', use: 'poison' },
  snooper: { colour: '#3f6b2a', use: 'defense' },
  lasgun: { colour: '#a32b22', use: 'weapon' },
  'cheap-hero': { colour: '#8a5516', use: 'leader' },
  worthless: { colour: '#6b6254', use: 'worthless' },
};

export function CardPicture({ card }: { card: Card }): ReactNode {
  const { solid, pale, lines } = CARD_PICTURES[card];
  const { colour } = SUITS[CARDS[card].kind] ?? SPECIAL;
  return (
    <svg className="treachery-woodcut" viewBox="-2 -2 52 52" aria-hidden="true">
      <path d={solid} style={{ fill: `color-mix(in srgb, ${colour} 72%, #fff)` }} />
      <path d={pale} fill="#fffaea" />
      <path d={lines} fill="none" />
    </svg>
  );
}

function Back(): ReactNode {
  return (
    <svg viewBox="0 0 50 70" aria-hidden="true">
      <path d="M0 0h50v70H0z" fill="#5a2420" />
      <g fill="none" stroke="#dfb877" strokeWidth={0.9}>
        <rect x={3} y={3} width={44} height={64} rx={3} />
        <path d="M25 14l15 21-15 21-15-21zM3 12q11-7 22-2t22-2M3 62q11-7 22-2t22-2" />
      </g>
      <path d="M25 22l2 4v5h4v2h-3l-3 16-3-16h-3v-2h4v-5z" fill="#dfb877" />
    </svg>
  );
}

/** Without a card, it lies face down. */
export function TreacheryCard({ card, ...extras }: { card: Card | null } & Extras): ReactNode {
  if (!card) return <KitCard faceDown back={<Back />} {...extras} />;
  const { kind } = CARDS[card];
  const name = t(`card.${card}`);
  const { colour, use } = SUITS[kind] ?? SPECIAL;
  return (
    <KitCard
      className="treachery-card"
      title={name}
      colour={colour}
      art={<CardPicture card={card} />}
      back={<Back />}
      explain={rich('screen.titledText', { name, text: t(`kind.${kind}.text`) })}
      {...extras}
    >
      {t(`cardUse.${use}`)}
    </KitCard>
  );
}

function spiceCardName(card: SpiceCard): string {
  return card === 'worm'
    ? t('cardFace.shaiHulud')
    : t('cardFace.spiceIn', { amount: SPICE_BLOWS[card].amount, territory: t(`territory.${card}`) });
}

export function SpiceCardFace({ card, note, ...extras }: { card: SpiceCard; note: string } & Extras): ReactNode {
  const meaning = t('cardFace.meaning', { note, card: spiceCardName(card) });
  return (
    <KitCard
      className="treachery-card"
      title={card === 'worm' ? t('cardFace.shaiHulud') : t(`territory.${card}`)}
      label={meaning}
      explain={meaning}
      colour="#9a4a12"
      corner={card === 'worm' ? undefined : SPICE_BLOWS[card].amount}
      art={
        <svg viewBox="-500 -500 1000 1000" aria-hidden="true">
          {card === 'worm' ? (
            <g transform="translate(0 330) scale(8)">
              <Worm />
            </g>
          ) : (
            <>
              <circle r={RADIUS} fill="#e6c88f" stroke="#4d3019" strokeWidth={24} />
              <circle r={80} fill="#f4f7f2" />
              <path d={pathOf(TERRITORY_OUTLINES[card])} fill="#b5380c" stroke="#b5380c" strokeWidth={30} />
            </>
          )}
        </svg>
      }
      {...extras}
    />
  );
}
