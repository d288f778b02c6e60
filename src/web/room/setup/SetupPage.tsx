import { type ReactNode, useState } from 'react';
import { Button, classes, Icon } from '../../../kit/index.ts';
import { GameHeading } from '../../components/GameFacts.tsx';
import { Page, Panel } from '../../components/Page.tsx';
import { Commitment } from '../../dice-check/Commitment.tsx';
import { Chat } from '../chat/Chat.tsx';
import { useRoom } from '../context/context.ts';
import { Reconnecting } from '../context/Reconnecting.tsx';
import { Custody } from '../invite/HostedBy.tsx';
import { Invite } from '../invite/Invite.tsx';
import { TvLink } from '../invite/TvLink.tsx';
import { People } from '../people/People.tsx';
import { GamePicker } from './GamePicker.tsx';
import { Seats } from './Seats.tsx';
import { StartBar } from './StartBar.tsx';
import { TableSettings } from './TableSettings.tsx';
import '../room.css';

/** A room before its match starts. */
export function SetupPage(): ReactNode {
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
