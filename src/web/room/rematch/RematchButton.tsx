import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { listOfNames } from '../../lib/names.ts';
import { useRoom } from '../context/context.ts';

/** One tap among friends. At a rated table it asks the others, or accepts. */
export function RematchButton(): ReactNode {
  const { scene, send } = useRoom();
  const { room, table, you } = scene;
  const asked = room.rematch.some((person) => person === you?.id);
  const undecided = table.seats.filter(({ person, away }) => person && !away && !room.rematch.includes(person));
  const waiting =
    asked &&
    undecided.length > 0 &&
    t('rematch.waitingFor', { players: listOfNames(undecided.map(({ name }) => name)) });
  const words = waiting
    ? t('rematch.rematchOffered')
    : room.rematch.length > 0 && !asked
      ? t('rematch.acceptRematch')
      : t('rematch.rematch');
  return (
    <Button tone="primary" icon="again" unavailable={waiting} onClick={() => send({ type: 'nextTable' })}>
      {words}
    </Button>
  );
}
