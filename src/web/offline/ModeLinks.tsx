import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../i18n/translate.ts';
import { Icon, type IconName } from '../../kit/controls/Icon.tsx';
import { MODES, type Mode } from './modes.ts';
import './offline.css';

const ICONS: Record<Mode, IconName> = { bots: 'offline', pass: 'phone', host: 'laptop' };

export function ModeLinks({ current }: { current?: Mode }): ReactNode {
  return (
    <nav className="mode-links" aria-label={t('offline.withoutGameServer')}>
      {MODES.map((mode) => (
        <Link
          key={mode}
          href={`/device/${mode}`}
          replace={!!current}
          aria-current={mode === current ? 'page' : undefined}
        >
          <Icon name={ICONS[mode]} />
          <span>
            <b>{t(`offline.${mode}.title`)}</b> <span className="th-hint">{t(`offline.${mode}.summary`)}</span>
          </span>
        </Link>
      ))}
    </nav>
  );
}
