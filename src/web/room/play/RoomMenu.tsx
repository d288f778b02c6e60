import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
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
        {table.staged && ` ${t('table.staged')}`}
      </p>
      <Custody />
      {playing && (
        <>
          <Fold title={t('table.takeBreak')}>
            <Breaks seat={seat} />
          </Fold>
          <Fold title={t('table.leaveOrEnd')}>
            <Leaving seat={seat} />
          </Fold>
        </>
      )}
      {seat !== null && room.host === 'server' && (
        <>
          <Fold title={t('table.myNotes')}>
            <Notes table={table.id} />
          </Fold>
          <Fold title={t('table.turnNotices')}>
            <PushSettings />
          </Fold>
          <Fold title={t('table.moveToAnotherDevice')}>
            <OtherDevice />
          </Fold>
        </>
      )}
      {room.host !== 'device' && (
        <Fold title={t('table.inviteOrTv')}>
          <Invite />
          <TvLink />
        </Fold>
      )}
      <Fold title={t('table.fairDice')}>
        <Commitment />
      </Fold>
      {room.host !== 'device' && (
        <Fold title={t('table.inRoom')}>
          <People />
        </Fold>
      )}
    </>
  );
}
