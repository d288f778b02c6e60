import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, Dialog } from '../../../kit/index.ts';
import type { Person } from '../../../protocol/scene.ts';
import { Avatar, avatarsOf } from '../../avatars/Avatar.tsx';
import { useRoom } from '../context/context.ts';
import './people.css';

/** Everybody in the room, with their wins. The owner can remove a person, or pass the room on. */
export function People(): ReactNode {
  const { scene, isOwner } = useRoom();
  const [managed, setManaged] = useState<Person | null>(null);
  const { people, owner, matchesPlayed } = scene.room;
  const avatars = avatarsOf(people);
  const seated = new Set(scene.table.seats.map((seat) => seat.person));
  return (
    <>
      <ul className="people">
        {people.map((person) => (
          <li key={person.id}>
            <span className="seat-name">
              {person.program ? <Avatar botName="" /> : <Avatar avatar={avatars.get(person.id) ?? 'wizard'} />}
              <bdi>{person.name}</bdi>
              {person.id === owner && <span className="th-mark">{t('people.owner')}</span>}
              {!person.present && <span className="th-mark">{t('people.away')}</span>}
              {person.present && !seated.has(person.id) && <span className="th-mark">{t('people.watching')}</span>}
            </span>
            {matchesPlayed > 0 && <span className="th-hint">{t('people.wins', { count: person.wins })}</span>}
            {isOwner && person.id !== owner && (
              <Button
                tone="quiet"
                size="small"
                icon="more"
                aria-label={t('people.manage', { name: person.name })}
                onClick={() => setManaged(person)}
              />
            )}
          </li>
        ))}
      </ul>
      {managed && <Manage person={managed} onClose={() => setManaged(null)} />}
    </>
  );
}

function Manage({ person, onClose }: { person: Person; onClose(): void }): ReactNode {
  const { scene, send } = useRoom();
  const { rated, status, seats } = scene.table;
  const playsRated = rated && status === 'playing' && seats.some((seat) => seat.person === person.id);
  const run = async (type: 'passRoom' | 'remove'): Promise<void> => {
    if (await send({ type, person: person.id })) onClose();
  };
  return (
    <Dialog title={person.name} onClose={onClose}>
      <div className="th-stack">
        <p className="th-hint">{t('people.ownerHint')}</p>
        <Button icon="crown" onClick={() => run('passRoom')}>
          {t('people.makeOwnerOfRoom')}
        </Button>
        <p className="th-hint">{t('people.removeHint')}</p>
        <Button tone="danger" unavailable={playsRated && t('people.cannotRemove')} onClick={() => run('remove')}>
          {t('people.removeFromRoom')}
        </Button>
      </div>
    </Dialog>
  );
}
