import { type ComponentProps, type MouseEvent, type ReactNode, useRef } from 'react';
import { classes } from '../classes.ts';
import { useExplain } from './Explain.tsx';
import { Icon, type IconName } from './Icon.tsx';
import { useSwapGuard } from './swap-guard.ts';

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
  useSwapGuard(ref);
  const { triggers, bubble, show } = useExplain(unavailable || explain);

  const click = (event: MouseEvent<HTMLButtonElement>): void => {
    if (unavailable) show(event.currentTarget);
    // Enter in a form's field clicks its submit button, and was aimed at no button at all.
    const fromField = event.detail === 0 && document.activeElement instanceof HTMLInputElement;
    if (unavailable || busy || ('settling' in event.currentTarget.dataset && !fromField)) event.preventDefault();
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
