import { Children, type CSSProperties, isValidElement, type ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { useExplain } from '../controls/Explain.tsx';

export interface CardProps {
  title?: string;
  /** The accessible name, where the title does not say enough. */
  label?: string;
  /** The index in the corner, which stays in view in a fan. */
  corner?: ReactNode;
  /** The illustration. An `<svg>` fills the window. */
  art?: ReactNode;
  /** Small print under the illustration. */
  children?: ReactNode;
  /** Takes the place of the whole printed front, for a game with a frame of its own. */
  face?: ReactNode;
  /** Takes the place of the patterned back. */
  back?: ReactNode;
  /** The frame and title band. Dark enough for white text. */
  colour?: string;
  /** A CSS length. Without it, `--card-width` is inherited. Print scales with the card. */
  width?: number | string;
  /** Changing it flips the card. */
  faceDown?: boolean;
  selected?: boolean;
  /** Makes the card a button. */
  onPick?(): void;
  unavailable?: string | false | null;
  explain?: ReactNode;
  className?: string;
}

export function Card(props: CardProps): ReactNode {
  const { title, corner, art, children, face, back, colour, width, faceDown, selected, onPick, unavailable } = props;
  const { triggers, bubble, show } = useExplain(unavailable || props.explain);
  const shared = {
    className: classes('th-card', faceDown && 'is-down', selected && 'is-selected', props.className),
    style: {
      '--card-colour': colour,
      '--card-width': typeof width === 'number' ? `${width}px` : width,
    } as CSSProperties,
    'aria-label': props.label ?? (faceDown ? t('kit.card.faceDown') : (title ?? t('kit.card.untitled'))),
    ...triggers,
  };
  const sides = (
    <span className="th-card-sides" aria-hidden="true">
      <span className="th-card-front">
        {face ?? (
          <span className="th-card-print">
            <span className="th-card-art">{art}</span>
            {corner !== undefined && <span className="th-card-corner">{corner}</span>}
            {title && <span className="th-card-title">{title}</span>}
            {children && <span className="th-card-text">{children}</span>}
          </span>
        )}
      </span>
      <span className="th-card-back">{back ?? <span className="th-card-pattern" />}</span>
    </span>
  );
  return (
    <>
      {onPick ? (
        <button
          type="button"
          aria-pressed={selected}
          aria-disabled={unavailable ? true : undefined}
          onClick={(event) => (unavailable ? show(event.currentTarget) : onPick())}
          {...shared}
        >
          {sides}
        </button>
      ) : (
        <span role="img" tabIndex={props.explain ? 0 : undefined} {...shared}>
          {sides}
        </span>
      )}
      {bubble}
    </>
  );
}

interface FanProps {
  label: string;
  /** The angle between the first card and the last, in degrees. */
  spread?: number;
  children: ReactNode;
}

/** A hand of cards. They overlap only as far as the width demands. */
export function Fan({ label, spread = 12, children }: FanProps): ReactNode {
  const cards = Children.toArray(children).filter(isValidElement);
  return (
    <ul className="th-fan" aria-label={label}>
      {cards.map((card, index) => {
        const offset = cards.length > 1 ? index / (cards.length - 1) - 0.5 : 0;
        const angle = offset * Math.min(spread, cards.length * 3);
        return (
          <li key={card.key} style={{ rotate: `${angle}deg`, translate: `0 ${Math.abs(offset * angle) * 2}px` }}>
            {card}
          </li>
        );
      })}
    </ul>
  );
}

/** A pile whose thickness follows its count. The child is its top card. */
export function Deck({ count, children }: { count: number; children: ReactNode }): ReactNode {
  const layers = Array.from({ length: Math.min(6, Math.ceil(count / 5)) }, (_, layer) => {
    const depth = layer + 1;
    return `${depth * 0.6}px ${depth}px ${layer % 2 ? '#f3ead6' : '#a2937a'}`;
  });
  return (
    <span className={classes('th-deck', count === 0 && 'is-empty')} style={{ boxShadow: layers.join(',') }}>
      {children}
      <b>{count}</b>
    </span>
  );
}
