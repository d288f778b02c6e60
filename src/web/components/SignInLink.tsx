import type { ReactNode } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { t } from '../../i18n/translate.ts';

const OWN_PAGES = ['/sign-in', '/register'];

/** Leads to signing in or registering, and from there back to this page. */
export function SignInLink({
  to = '/sign-in',
  className,
  onClick,
  children = t('signIn.signIn'),
}: {
  to?: '/sign-in' | '/register';
  className?: string;
  onClick?(): void;
  children?: ReactNode;
}): ReactNode {
  const [path] = useLocation();
  const search = useSearch();
  const query = OWN_PAGES.includes(path) ? search : new URLSearchParams({ next: path });
  return (
    <Link href={`${to}?${query}`} className={className} onClick={onClick}>
      {children}
    </Link>
  );
}
