import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Dialog, Icon } from '../../kit/index.ts';
import { OptionsMenu } from '../../kit/OptionsMenu.tsx';
import { Disclosure } from '../components/Disclosure.tsx';

/** All that is not a move: the host's own entries, then this browser's settings. */
export function TableMenu({ onClose, children }: { onClose(): void; children?: ReactNode }): ReactNode {
  const home = (
    <Link href="/" className="th-button is-plain">
      <Icon name="home" /> {t('screen.allGames')}
    </Link>
  );
  return (
    <Dialog title={t('screen.menu')} shape="side" className="table-menu" footer={home} onClose={onClose}>
      {children}
      <Disclosure title={t('screen.settings')} open>
        <OptionsMenu />
      </Disclosure>
    </Dialog>
  );
}
