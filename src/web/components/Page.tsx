import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Dialog } from '../../kit/controls/Dialog.tsx';
import { OptionsMenu } from '../../kit/OptionsMenu.tsx';
import { AccountLink } from './AccountLink.tsx';
import { Brand } from './Brand.tsx';
import { NavLinks } from './NavLinks.tsx';
import './page.css';

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? t('site.documentTitle', { title }) : 'Turnhall';
  }, [title]);
}

interface PageProps {
  /** For the tab. */
  title?: string;
  className?: string;
  children: ReactNode;
}

/** The frame of every page but the table. */
export function Page({ title, className, children }: PageProps): ReactNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  useTitle(title);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <div className="page">
      <header className="page-head">
        <Brand />
        <NavLinks />
        <nav aria-label={t('nav.site')}>
          <AccountLink />
          <Button
            tone="quiet"
            icon="sliders"
            aria-label={t('nav.settings')}
            explain={t('nav.settings')}
            onClick={() => setSettingsOpen(true)}
          />
        </nav>
      </header>
      <main className={classes('page-body', className)}>{children}</main>
      {settingsOpen && (
        <Dialog title={t('nav.settings')} onClose={() => setSettingsOpen(false)}>
          <OptionsMenu />
        </Dialog>
      )}
    </div>
  );
}

interface PanelProps {
  title: string;
  /** Beside the title. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, aside, className, children }: PanelProps): ReactNode {
  return (
    <section className={classes('panel', className)} aria-label={title}>
      <div className="panel-head">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
