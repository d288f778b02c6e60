import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../kit/controls/Icon.tsx';

const PROMISES: [IconName, string, string][] = [
  ['check', 'No move is lost', 'Lock your phone or close the tab, and come back to the same seat.'],
  ['eye', 'Secrets stay secret', 'Each player, and each bot, is sent only what the rules show them.'],
  ['bot', 'No game gets stuck', 'If somebody has to go, a bot can play their seat.'],
  ['die', 'The dice can be checked', 'Any finished match can be played again from its seed.'],
];

export function Promises(): ReactNode {
  return (
    <div className="promises">
      <h2>The house rules</h2>
      <ul>
        {PROMISES.map(([icon, title, text]) => (
          <li key={title}>
            <Icon name={icon} />
            <p>
              <b>{title}</b> <span className="th-hint">{text}</span>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
