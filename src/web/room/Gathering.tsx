import { type ReactNode, useState } from 'react';
import { Button, classes, Icon } from '../../kit/index.ts';
import { Custody } from '../device/hosted/Custody.tsx';
import { Commitment } from '../replay/Commitment.tsx';
import { GameHeading } from '../site/GameFacts.tsx';
import { Page, Panel } from '../site/Page.tsx';
import { TvLink } from '../tv/TvLink.tsx';
import { Chat } from './Chat.tsx';
import { useRoom } from './context.ts';
import { GamePicker } from './GamePicker.tsx';
import { Invite } from './Invite.tsx';
import { People } from './People.tsx';
import { Reconnecting } from './Reconnecting.tsx';
import { Seats } from './Seats.tsx';
import { StartBar } from './StartBar.tsx';
import { TableSettings } from './TableSettings.tsx';
import './room.css';

/** A room before its match starts. */
export function Gathering(): ReactNode {
  const { scene, game, isOwner, send, shared } = useRoom();
  const [picking, setPicking] = useState(false);
  return (
    <Page title={`${game.name}, room ${scene.room.code}`} className={classes('gathering', isOwner && 'is-mine')}>
      <Reconnecting />
      <GameHeading game={game}>
        <a className="th-button is-plain" href={`/learn/${game.id}`} target="_blank" rel="noreferrer">
          <Icon name="book" /> How to play
        </a>
        {isOwner && !scene.table.staged && <Button onClick={() => setPicking(true)}>Change game</Button>}
      </GameHeading>
      <Custody />
      <div className="gathering-columns">
        <div>
          <Seats />
          <TableSettings />
          <Panel title="Fair dice">
            <Commitment />
          </Panel>
        </div>
        <div>
          {shared ? (
            shared.welcome
          ) : (
            <>
              <Panel title="Invite friends" className="invite-panel">
                <Invite />
                <TvLink />
              </Panel>
              <Panel title="Chat">
                <Chat />
              </Panel>
              <Panel title="In the room">
                <People />
              </Panel>
            </>
          )}
        </div>
      </div>
      <StartBar />
      {picking && (
        <GamePicker
          title="Change game"
          onPick={(id) => send({ type: 'configure', game: id })}
          onClose={() => setPicking(false)}
        />
      )}
    </Page>
  );
}
