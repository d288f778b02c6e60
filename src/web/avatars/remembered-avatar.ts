import { useEffect } from 'react';
import type { RoomConnection } from '../../client/room-connection.ts';
import { stored } from '../../kit/theme/stored.ts';
import { AVATARS, type AvatarId } from '../../protocol/avatars.ts';
import type { Scene } from '../../protocol/scene.ts';

export const rememberedAvatar = stored<AvatarId | null>(
  'avatar',
  (found) => AVATARS.find((id) => id === found) ?? null,
);

/** Brings this browser's avatar to a room in which its player has none. On a shared device it is the owner's. */
export function useRememberedAvatar(connection: RoomConnection, scene: Scene | null): void {
  const me = scene?.room.people.find(({ id }) => id === scene.you?.id);
  const isMine = scene?.room.host !== 'device' || scene.room.owner === me?.id;
  const lacksOne = !!me && !me.avatar && isMine && scene?.seat !== null && scene?.table.status === 'open';
  useEffect(() => {
    const avatar = rememberedAvatar.get();
    // If this fails, the player has the default picture, and can pick again.
    if (lacksOne && avatar) connection.send({ type: 'setAvatar', avatar }).catch(() => undefined);
  }, [connection, lacksOne]);
}
