import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, classes, Icon } from '../../../kit/index.ts';
import { GameHeading } from '../../components/GameFacts.tsx';
import { Page, Panel } from '../../components/Page.tsx';
import { Chat } from '../chat/Chat.tsx';
import { useRoom } from '../context/context.ts';
import { Reconnecting } from '../context/Reconnecting.tsx';
import { HostedBy } from '../invite/HostedBy.tsx';
import { Invite } from '../invite/Invite.tsx';
import { TvLink } from '../invite/TvLink.tsx';
import { People } from '../people/People.tsx';
import { GamePicker } from './GamePicker.tsx';
import { Seats } from './Seats.tsx';
import { StartBar } from './StartBar.tsx';
import { TableSettings } from './TableSettings.tsx';
import './setup.css';

/** A room before its match starts. */
export function SetupPage(): ReactNode {
  const { scene, game, isOwner, send, shared } = useRoom();
  const [picking, setPicking] = useState(false);
  return (
    <Page
      title={t('setup.title', { game: game.name, code: scene.room.code })}
      className={classes('setup', isOwner && 'is-mine')}
    >
      <Reconnecting />
      <GameHeading game={game}>
        <a className="th-button is-plain" href={`/learn/${game.id}`} target="_blank" rel="noreferrer">
          <Icon name="book" /> {t('setup.howToPlay')}
        </a>
        {isOwner && !scene.table.staged && <Button onClick={() => setPicking(true)}>{t('setup.changeGame')}</Button>}
      </GameHeading>
      <HostedBy />
      <div className="setup-columns">
        <Seats />
        <TableSettings />
        <div>
          {shared ? (
            shared.welcome
          ) : (
            <>
              <Panel title={t('replay.inviteFriends')} className="invite-panel">
                <Invite />
                <TvLink />
              </Panel>
              <Panel title={t('setup.chat')}>
                <Chat />
              </Panel>
              <Panel title={t('table.inRoom')}>
                <People />
              </Panel>
            </>
          )}
        </div>
      </div>
      <StartBar />
      {picking && (
        <GamePicker
          title={t('setup.changeGame')}
          onPick={(id) => send({ type: 'configure', game: id })}
          onClose={() => setPicking(false)}
        />
      )}
    </Page>
  );
}
