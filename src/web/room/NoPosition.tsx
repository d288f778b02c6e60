import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Page, Panel } from '../components/Page.tsx';
import { Chat } from './chat/Chat.tsx';
import { useRoom } from './context/context.ts';
import { Reconnecting } from './context/Reconnecting.tsx';
import { Leaving } from './leaving/Leaving.tsx';
import { RematchButton } from './rematch/RematchButton.tsx';

/** In place of the board while the game fails to make this viewer's view. The room still works. */
export function NoPosition(): ReactNode {
  const { scene, game, isOwner } = useRoom();
  const { seat, table } = scene;
  const finished = table.status === 'finished';
  return (
    <Page title={game.name} className="th-stack">
      <Reconnecting />
      <h1>{t('table.noPosition')}</h1>
      <p>{finished ? t('table.noPositionFinished') : t('table.noPositionRunning')}</p>
      {finished && (isOwner || seat !== null) && <RematchButton />}
      {seat !== null && !finished && (
        <Panel title={t('table.leaveOrEnd')}>
          <Leaving seat={seat} />
        </Panel>
      )}
      <Panel title={t('table.chat')}>
        <Chat />
      </Panel>
    </Page>
  );
}
