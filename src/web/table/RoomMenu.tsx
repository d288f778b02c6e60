import type { ReactNode } from 'react';
import { Custody } from '../device/hosted/Custody.tsx';
import { Breaks } from '../evening/Breaks.tsx';
import { termsText } from '../evening/ClockField.tsx';
import { Leaving } from '../evening/Leaving.tsx';
import { Notes } from '../evening/Notes.tsx';
import { OtherDevice } from '../evening/OtherDevice.tsx';
import { TurnNotices } from '../evening/TurnNotices.tsx';
import { Commitment } from '../replay/Commitment.tsx';
import { useRoom } from '../room/context.ts';
import { Invite } from '../room/Invite.tsx';
import { People } from '../room/People.tsx';
import { Fold } from '../site/Fold.tsx';
import { TvLink } from '../tv/TvLink.tsx';

/** The entries that a room adds to the table's menu. */
export function RoomMenu(): ReactNode {
  const { seat, table, room } = useRoom().scene;
  const playing = seat !== null && table.status === 'playing';
  return (
    <>
      <p className="th-hint">
        {termsText(table.settings, table.rated)}
        {table.staged && ' Staged: its chance or position was fixed in advance.'}
      </p>
      <Custody />
      {playing && (
        <>
          <Fold title="Take a break">
            <Breaks seat={seat} />
          </Fold>
          <Fold title="Leave or end the game">
            <Leaving seat={seat} />
          </Fold>
        </>
      )}
      {seat !== null && room.host === 'server' && (
        <>
          <Fold title="My notes">
            <Notes table={table.id} />
          </Fold>
          <Fold title="Turn notices">
            <TurnNotices />
          </Fold>
          <Fold title="Move to another device">
            <OtherDevice />
          </Fold>
        </>
      )}
      {room.host !== 'device' && (
        <Fold title="Invite others, or use a TV">
          <Invite />
          <TvLink />
        </Fold>
      )}
      <Fold title="Fair dice">
        <Commitment />
      </Fold>
      {room.host !== 'device' && (
        <Fold title="In the room">
          <People />
        </Fold>
      )}
    </>
  );
}
