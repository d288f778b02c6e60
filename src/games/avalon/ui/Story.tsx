import type { ReactNode } from 'react';
import { PhraseText, PlayerName } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { switchedAt } from '../rules/quests.ts';
import { allSeats, ROLES, sideOfRole } from '../rules/roles.ts';
import type { View } from '../rules/types.ts';
import { cardsPlayedBy, didOf, knewOf, type OpenView } from '../story.ts';
import { Portrait } from './art/Portrait.tsx';
import { QuestCard } from './cards.tsx';
import { t } from './text.ts';

function Tale({ view, seat }: { view: OpenView; seat: Seat }): ReactNode {
  const role = view.roles[seat];
  const side = sideOfRole(role, switchedAt(view, view.quest));
  return (
    <li>
      <Portrait of={role} />
      <div>
        <p className="av-story-name">
          <PlayerName seat={seat} />
          <b className={`is-${side}`}>{t(`role.${role}.name`)}</b>
        </p>
        <p>
          <PhraseText text={[...knewOf(view, seat), ...didOf(view, seat)].flatMap((line) => [line, ' '])} />
        </p>
        <p className="av-story-cards">
          {cardsPlayedBy(view, seat).map(({ quest, success }) => (
            <span key={quest}>
              <QuestCard success={success} />
              {t('story.card', { quest, success })}
            </span>
          ))}
        </p>
      </div>
    </li>
  );
}

/** Who knew what and who did what, with Merlin first and evil last. */
export function Story({ view }: { view: View }): ReactNode {
  const { roles } = view;
  if (!roles) return null;
  const seats = allSeats(view.seats).sort((a, b) => ROLES.indexOf(roles[a]) - ROLES.indexOf(roles[b]));
  return (
    <ul className="av-story" aria-label={t('story.title')}>
      {seats.map((seat) => (
        <Tale key={seat} view={{ ...view, roles }} seat={seat} />
      ))}
    </ul>
  );
}
