import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Dialog, Icon } from '../../kit/index.ts';
import { OptionsMenu } from '../../kit/OptionsMenu.tsx';
import { Fold } from '../components/Fold.tsx';

/** All that is not a move: the host's own entries, then this browser's settings. */
export function TableMenu({ onClose, children }: { onClose(): void; children?: ReactNode }): ReactNode {
  const home = (
    <Link href="/" className="th-button is-plain">
      <Icon name="home" /> All games
    </Link>
  );
  return (
    <Dialog title="Menu" shape="side" className="table-menu" footer={home} onClose={onClose}>
      {children}
      <Fold title="Settings" open>
        <OptionsMenu />
      </Fold>
    </Dialog>
  );
}
