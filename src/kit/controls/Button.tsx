import { type ComponentProps, type MouseEvent, type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import { classes } from '../classes.ts';
import { useExplain } from './Explain.tsx';
import { Icon, type IconName } from './Icon.tsx';

const SETTLE_MS = 350;

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled' | 'ref'> {
  tone?: 'plain' | 'primary' | 'danger' | 'quiet';
  size?: 'small' | 'normal' | 'large';
  icon?: IconName;
  /** Why it cannot be used now. It stays focusable, and says this when touched. */
  unavailable?: string | false | null;
  /** Makes it a toggle. */
  selected?: boolean;
  /** Its action is on the way to the host. */
  busy?: boolean;
  explain?: ReactNode;
}

export function Button(props: ButtonProps): ReactNode {
  const { tone = 'plain', size = 'normal', icon, unavailable, selected, busy, explain, ...native } = props;
  const { className, children, onClick, ...rest } = native;
  const ref = useRef<HTMLButtonElement>(null);
  const isStray = useStrayTapGuard(ref);
  const { triggers, bubble, show } = useExplain(unavailable || explain);

  const click = (event: MouseEvent<HTMLButtonElement>): void => {
    if (unavailable) show(event.currentTarget);
    if (unavailable || busy || isStray(event)) event.preventDefault();
    else onClick?.(event);
  };

  return (
    <>
      <button
        ref={ref}
        type="button"
        className={classes('th-button', `is-${tone}`, `is-${size}`, icon && !children && 'is-icon', className)}
        aria-disabled={unavailable ? true : undefined}
        aria-description={unavailable || undefined}
        aria-pressed={selected}
        aria-busy={busy || undefined}
        {...triggers}
        {...rest}
        onClick={click}
      >
        {icon && <Icon name={icon} />}
        {children}
      </button>
      {bubble}
    </>
  );
}

/**
 * A tap on a button that has just appeared or changed its text was aimed at something else. So the button
 * ignores touches for a moment, and the returned function detects the second click of a double click.
 */
function useStrayTapGuard(ref: RefObject<HTMLElement | null>): (event: MouseEvent) => boolean {
  const shown = useRef<{ text: string | null; since: number }>({ text: null, since: 0 });
  useLayoutEffect(() => {
    const button = ref.current;
    if (!button || button.textContent === shown.current.text) return;
    shown.current = { text: button.textContent, since: performance.now() };
    if (matchMedia('(pointer: coarse)').matches) button.animate({ pointerEvents: ['none', 'none'] }, SETTLE_MS);
  });
  return (event) => event.detail > 1 && performance.now() - shown.current.since < 2 * SETTLE_MS;
}
