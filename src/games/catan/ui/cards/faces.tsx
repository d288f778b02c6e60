import type { ReactNode } from 'react';
import { plainText } from 'turnhall/kit';
import { listOf } from 'turnhall/sdk';
import { DEV_CARDS, type DevCard, type Piece, RESOURCES, type Resource } from '../../rules/components/names.ts';
import { amount } from '../../words/names.ts';
import { Development } from '../art/development.tsx';
import { Goods } from '../art/goods.tsx';
import { City, Road, Settlement } from '../art/pieces.tsx';
import { t } from '../text.ts';

/** A card's front, or the back of one of the two decks. */
export type Face = Resource | DevCard | 'resourceBack' | 'developmentBack';

function isDevCard(face: Face): face is DevCard {
  return DEV_CARDS.some((card) => card === face);
}

function CardPicture({ face }: { face: Face }): ReactNode {
  if (face === 'resourceBack')
    return (
      <path
        d="M-14-8q7-7 14 0t14 0M-14 1q7-7 14 0t14 0M-14 10q7-7 14 0t14 0"
        fill="none"
        stroke="#d9f1ee"
        strokeWidth="3.5"
        strokeLinecap="round"
      />
    );
  if (face === 'developmentBack') return <path d="M0-17 5-5l12 5L5 5 0 17-5 5l-12-5 12-5z" fill="#f2c14e" />;
  return isDevCard(face) ? <Development card={face} /> : <Goods resource={face} />;
}

/** A card small enough for a line of text. It is decoration: whatever holds it carries the words. */
export function Chip({ face }: { face: Face }): ReactNode {
  return (
    <svg className={`catan-chip catan-tint is-${face}`} viewBox="-21 -27 42 54" aria-hidden="true">
      <CardPicture face={face} />
    </svg>
  );
}

/** A printed front for the kit's `Card`. */
export function Front({ face }: { face: Resource | DevCard }): ReactNode {
  return (
    <span className={`catan-front catan-tint is-${face}`}>
      <svg viewBox="-22 -24 44 46" aria-hidden="true">
        <circle r="18" fill="#fff" opacity=".3" />
        <CardPicture face={face} />
      </svg>
      <span>{t(`card.${face}.title`)}</span>
    </span>
  );
}

const MOST_SHOWN = 3;

/** Some resource cards, as pictures. More than three of a kind become one card and a number. */
export function Chips({ counts, held }: { counts: readonly number[]; held?: readonly number[] }): ReactNode {
  const amounts = RESOURCES.flatMap((resource, kind) => (counts[kind] > 0 ? [amount(resource, counts[kind])] : []));
  return (
    <span className="catan-chips" role="img" aria-label={plainText(listOf(amounts, 'unit'))}>
      {RESOURCES.map((resource, kind) =>
        counts[kind] > MOST_SHOWN ? (
          <b key={resource}>
            {counts[kind]}
            <Chip face={resource} />
          </b>
        ) : (
          [...Array(counts[kind]).keys()].map((card) => (
            <span key={`${resource} ${card}`} className={held && card >= held[kind] ? 'is-missing' : undefined}>
              <Chip face={resource} />
            </span>
          ))
        ),
      )}
    </span>
  );
}

/** A wooden piece, or the development deck, as an icon. */
export function PieceIcon({ piece, seat }: { piece: Piece | 'devCard'; seat: number }): ReactNode {
  if (piece === 'devCard') return <Chip face="developmentBack" />;
  return (
    <svg className="catan-piece" viewBox={piece === 'city' ? '-25 -31 52 52' : '-22 -23 44 44'} aria-hidden="true">
      {piece === 'road' && <Road seat={seat} angle={-35} />}
      {piece === 'settlement' && <Settlement seat={seat} />}
      {piece === 'city' && <City seat={seat} />}
    </svg>
  );
}
