import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { classes } from '../classes.ts';
import { Icon } from './Icon.tsx';

interface HoldToShowProps {
  /** The button's words, such as "Hold to see your role". */
  label: string;
  /** Drawn on the button in place of the eye, such as a card's back. */
  cover?: ReactNode;
  className?: string;
  /** The secret. It is in the page only while the button is held, in mid-screen and clear of the finger. */
  children: ReactNode;
}

export function HoldToShow({ label, cover, className, children }: HoldToShowProps): ReactNode {
  const [held, setHeld] = useState(false);
  const release = (): void => setHeld(false);
  const key = (event: KeyboardEvent): void => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    setHeld(event.type === 'keydown');
  };
  return (
    <>
      <button
        type="button"
        className={classes('th-button is-plain th-hold', className)}
        aria-expanded={held}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setHeld(true);
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={key}
        onKeyUp={key}
        onBlur={release}
        onContextMenu={(event) => event.preventDefault()}
        // A screen reader clicks with neither pointer nor key, and cannot hold: for it this is a toggle.
        onClick={(event) => event.detail === 0 && setHeld(!held)}
      >
        {cover ?? <Icon name="eye" />}
        {label}
      </button>
      <div className="th-held" aria-live="polite">
        {held && <div className="th-held-secret">{children}</div>}
      </div>
    </>
  );
}
