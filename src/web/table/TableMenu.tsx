import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Dialog, Icon } from '../../kit/index.ts';

/** All that is not a move: the host's own entries, then this browser's settings. */
export function TableMenu({
  onClose,
  children,
}: {
  onClose(): void;
  children?: ReactNode;
}): ReactNode {
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div className="table-menu">
        {children}
        <Link href="/" className="th-button is-plain">
          <Icon name="home" /> All games
        </Link>
      </div>
    </Dialog>
  );
}
