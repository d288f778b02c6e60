import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Icon } from '../../kit/controls/Icon.tsx';
import { useMe } from '../api/session.ts';
import { SignInLink } from './SignInLink.tsx';

/** The header's link to the account page, or to signing in. */
export function AccountLink(): ReactNode {
  const me = useMe();
  if (me === undefined) return null;
  if (me === null) return <SignInLink className="th-button is-quiet" />;
  return (
    <Link href="/account" className="th-button is-quiet page-me">
      <Icon name="person" />
      <span className="th-unseen">{t('site.yourAccount')} </span>
      <bdi>{me.name}</bdi>
    </Link>
  );
}
