import type { ReactNode } from 'react';
import { Invite } from '../room/Invite.tsx';
import { People } from '../room/People.tsx';
import { Fold } from '../site/Fold.tsx';

/** The entries that a room adds to the table's menu. */
export function RoomMenu(): ReactNode {
  return (
    <>
      <Fold title="Invite onlookers">
        <Invite />
      </Fold>
      <Fold title="In the room">
        <People />
      </Fold>
    </>
  );
}
