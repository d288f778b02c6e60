import type { ReactNode } from 'react';
import { Fold } from '../../components/Fold.tsx';
import { Commitment } from '../../dice-check/Commitment.tsx';
import { PushSettings } from '../../notifications/PushSettings.tsx';
import { Breaks } from '../clocks/Breaks.tsx';
import { termsText } from '../clocks/ClockField.tsx';
import { useRoom } from '../context/context.ts';
import { Custody } from '../invite/HostedBy.tsx';
import { Invite } from '../invite/Invite.tsx';
import { TvLink } from '../invite/TvLink.tsx';
import { Leaving } from '../leaving/Leaving.tsx';
import { People } from '../people/People.tsx';
import { Notes } from './Notes.tsx';
import { OtherDevice } from './OtherDevice.tsx';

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
            <PushSettings />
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
