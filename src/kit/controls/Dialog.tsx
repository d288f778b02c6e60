import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { Button } from './Button.tsx';
import { Scroller } from './Scroller.tsx';

export interface DialogProps {
  title: string;
  /** Called for the close button, Escape, and a tap outside. */
  onClose(): void;
  /** Buttons that stay in view while the body scrolls. */
  footer?: ReactNode;
  /** A `side` dialog stands at the edge of the screen and leaves the prompt bar in view. */
  shape?: 'normal' | 'wide' | 'side';
  className?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it is a sheet that rises from the bottom. */
export function Dialog({ title, onClose, footer, shape = 'normal', className, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, and not only removing it, hands focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={classes('th-dialog', `is-${shape}`, className)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="th-dialog-outside" onClick={onClose} aria-hidden="true" />
      <div className="th-dialog-sheet">
        <div className="th-dialog-head">
          <h2 id={titleId}>{title}</h2>
          <Button tone="quiet" icon="close" aria-label={t('kit.dialog.close')} onClick={onClose} />
        </div>
        <Scroller className="th-dialog-body">{children}</Scroller>
        {footer && <div className="th-dialog-foot">{footer}</div>}
      </div>
    </dialog>
  );
}
