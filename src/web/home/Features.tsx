import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Icon } from '../../kit/controls/Icon.tsx';

const FEATURES = [
  ['check', 'saved'],
  ['eye', 'secret'],
  ['bot', 'bots'],
  ['die', 'dice'],
] as const;

export function Features(): ReactNode {
  return (
    <div className="features">
      <h2>{t('home.features')}</h2>
      <ul>
        {FEATURES.map(([icon, feature]) => (
          <li key={feature}>
            <Icon name={icon} />
            <p>
              <b>{t(`home.${feature}.title`)}</b> <span className="th-hint">{t(`home.${feature}.text`)}</span>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
