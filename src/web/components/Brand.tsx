import type { ReactNode } from 'react';
import { Link } from 'wouter';
import './brand.css';

/** The way home, with the site's name or that of the game on the table. */
export function Brand({ name = 'Turnhall' }: { name?: string }): ReactNode {
  return (
    <Link href="/" className="brand">
      <img src="/icon.svg" alt="Home:" width="30" height="30" />
      {name}
    </Link>
  );
}
