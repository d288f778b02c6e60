import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../kit/controls/Icon.tsx';
import { MODES, type Mode } from './modes.ts';
import './device.css';

export function ModeLinks({ current }: { current?: Mode }): ReactNode {
  return (
    <nav className="mode-links" aria-label="Without a game server">
      {Object.entries(MODES).map(([mode, { icon, title, gist }]) => (
        <Link
          key={mode}
          href={`/device/${mode}`}
          replace={!!current}
          aria-current={mode === current ? 'page' : undefined}
        >
          <Icon name={icon} />
          <span>
            <b>{title}</b> <span className="th-hint">{gist}</span>
          </span>
        </Link>
      ))}
    </nav>
  );
}
