import type { ReactNode } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Disclosure } from '../../components/Disclosure.tsx';
import { PaceField } from '../../components/PaceField.tsx';
import { Commitment } from '../../dice-check/Commitment.tsx';
import { PushSettings } from '../../notifications/PushSettings.tsx';
import { clockAndRatingText } from '../clocks/ClockField.tsx';
import { PauseControls } from '../clocks/PauseControls.tsx';
import { useRoom } from '../context/context.ts';
import { HostedBy } from '../invite/HostedBy.tsx';
import { Invite } from '../invite/Invite.tsx';
import { TvLink } from '../invite/TvLink.tsx';
import { Leaving } from '../leaving/Leaving.tsx';
import { People } from '../people/People.tsx';
import { Notes } from './Notes.tsx';
import { OtherDevice } from './OtherDevice.tsx';

/** The entries that a room adds to the table's menu. */
export function RoomMenu(): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const { seat, table, room } = scene;
  const playing = seat !== null && table.status === 'playing';
  return (
    <>
      <p className="th-hint">
        {clockAndRatingText(table.settings, table.rated)}
        {table.staged && ` ${t('table.staged')}`}
      </p>
      <HostedBy />
      {table.status === 'playing' && (isOwner || playing) && (
        <PaceField
          pace={table.settings.pace}
          unavailable={table.rated ? t('refusal.rated.pace') : !isOwner && t('ownerOnly.configure')}
          onChange={(pace) => send({ type: 'setPace', pace })}
        />
      )}
      {playing && (
        <>
          <Disclosure title={t('table.takeBreak')}>
            <PauseControls seat={seat} />
          </Disclosure>
          <Disclosure title={t('table.leaveOrEnd')}>
            <Leaving seat={seat} />
          </Disclosure>
        </>
      )}
      {seat !== null && room.host === 'server' && (
        <>
          <Disclosure title={t('table.myNotes')}>
            <Notes table={table.id} />
          </Disclosure>
          <Disclosure title={t('table.turnNotices')}>
            <PushSettings />
          </Disclosure>
          <Disclosure title={t('table.moveToAnotherDevice')}>
            <OtherDevice />
          </Disclosure>
        </>
      )}
      {room.host !== 'device' && (
        <Disclosure title={t('table.inviteOrTv')}>
          <Invite />
          <TvLink />
        </Disclosure>
      )}
      <Disclosure title={t('table.fairDice')}>
        <Commitment table={table} />
      </Disclosure>
      {room.host !== 'device' && (
        <Disclosure title={t('table.inRoom')}>
          <People />
        </Disclosure>
      )}
    </>
  );
}
