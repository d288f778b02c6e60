import type { ReactNode } from 'react';
import { Button } from '../../kit/index.ts';
import { useRoom } from '../room/context.ts';

/** While the room's owner is away, any player may ask for their place. The host grants it after a minute. */
export function TakeOver(): ReactNode {
  const { scene, send } = useRoom();
  const { room, seat, you } = scene;
  const ownerAway = room.people.some(({ id, present }) => id === room.owner && !present);
  if (!ownerAway || !you || seat === null) return null;
  return (
    <Button
      size="small"
      icon="crown"
      explain="The owner is away. Whoever runs the room seats bots and starts games."
      onClick={() => send({ type: 'passRoom', person: you.id })}
    >
      Run the room
    </Button>
  );
}
