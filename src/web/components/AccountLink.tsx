import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../kit/controls/Icon.tsx';
import { useMe } from '../api/session.ts';
import { SignInLink } from './SignInLink.tsx';

/** The visitor's corner of the header. */
export function AccountLink(): ReactNode {
  const me = useMe();
  if (me === undefined) return null;
  if (me === null) return <SignInLink className="th-button is-quiet" />;
  return (
    <Link href="/account" className="th-button is-quiet page-me">
      <Icon name="person" />
      <span className="th-unseen">Your account: </span>
      <bdi>{me.name}</bdi>
    </Link>
  );
}
