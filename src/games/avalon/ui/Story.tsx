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

/** Nobody can scroll a TV, so a `brief` tale has only what the seat was shown, and its cards. */
function Tale({ view, seat, brief }: { view: OpenView; seat: Seat; brief: boolean }): ReactNode {
  const role = view.roles[seat];
  const side = sideOfRole(role, switchedAt(view, view.quest));
  const knew = knewOf(view, seat);
  const lines = brief ? knew.slice(0, 1) : [...knew, ...didOf(view, seat)];
  const cards = cardsPlayedBy(view, seat).map(({ quest, success }) => (
    <span key={quest} className="av-story-card">
      <QuestCard success={success} />
      {!brief && t('story.card', { quest, success })}
    </span>
  ));
  return (
    <li>
      {!brief && <Portrait of={role} />}
      <div>
        <p className="av-story-name">
          <PlayerName seat={seat} />
          <b className={`is-${side}`}>{t(`role.${role}.name`)}</b>
          {brief && cards}
        </p>
        <p>
          <PhraseText text={lines.flatMap((line) => [line, ' '])} />
        </p>
        {!brief && <p className="av-story-cards">{cards}</p>}
      </div>
    </li>
  );
}

/** Who knew what and who did what, with Merlin first and evil last. */
export function Story({ view, tv }: { view: View; tv: boolean }): ReactNode {
  const { roles } = view;
  if (!roles) return null;
  const seats = allSeats(view.seats).sort((a, b) => ROLES.indexOf(roles[a]) - ROLES.indexOf(roles[b]));
  return (
    <ul className="av-story" aria-label={t('story.title')}>
      {seats.map((seat) => (
        <Tale key={seat} view={{ ...view, roles }} seat={seat} brief={tv} />
      ))}
    </ul>
  );
}
