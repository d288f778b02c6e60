import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { useMe } from '../api/session.ts';
import './nav-links.css';

/** The header's links to the main pages. */
export function NavLinks(): ReactNode {
  const me = useMe();
  const [path] = useLocation();
  const link = (words: string, href: string, here = path === href): ReactNode => (
    <Link href={href} aria-current={here ? 'page' : undefined}>
      {words}
    </Link>
  );
  return (
    <nav className="nav-links" aria-label={t('nav.label')}>
      {link(t('nav.games'), '/')}
      {link(t('nav.lobby'), '/lobby')}
      {link(t('nav.leaders'), '/leaderboard', /^\/(leaderboard|scores)/.test(path))}
      {me && link(t('nav.profile'), `/players/${me.id}`)}
    </nav>
  );
}
