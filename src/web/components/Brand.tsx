import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import './brand.css';

/** The link to the home page, with the site's name or that of the game on the table. */
export function Brand({ name = 'Turnhall' }: { name?: string }): ReactNode {
  return (
    <Link href="/" className="brand">
      <img src="/icon.svg" alt={t('site.home')} width="30" height="30" />
      {name}
    </Link>
  );
}
