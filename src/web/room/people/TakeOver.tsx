import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button } from '../../../kit/index.ts';
import { useRoom } from '../context/context.ts';

/**
 * While the room's owner is away, any player may ask for their place. The host grants it after a minute.
 * A room whose owner has deleted their data is anybody's at once.
 */
export function TakeOver(): ReactNode {
  const { scene, send } = useRoom();
  const { room, seat, you } = scene;
  const owner = room.people.find(({ id }) => id === room.owner);
  if (!you || (owner && (owner.present || seat === null))) return null;
  return (
    <Button
      size="small"
      icon="crown"
      explain={t('people.ownerAway')}
      onClick={() => send({ type: 'passRoom', person: you.id })}
    >
      {t('people.runRoom')}
    </Button>
  );
}
