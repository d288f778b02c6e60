import { type ReactNode, useState } from 'react';
import { counted } from '../../engine/words.ts';
import { Button, classes, Icon } from '../../kit/index.ts';
import { Custody } from '../device/hosted/Custody.tsx';
import { TakeOver } from '../evening/TakeOver.tsx';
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
import { Seats, withoutSeat } from './Seats.tsx';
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

function StartBar(): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const [sending, setSending] = useState(false);
  const { seats, starting, staged } = scene.table;
  const empty = seats.filter((seat) => seat.free).length;
  const missing = empty > 0 && `Needs ${counted(empty, 'more player or bot', 'more players or bots')}`;
  const owner = scene.room.people.find(({ id }) => id === scene.room.owner);

  const start = async (): Promise<void> => {
    setSending(true);
    await send({ type: 'start' });
    setSending(false);
  };
  const unseated = withoutSeat(scene).length;
  const ready = isOwner ? (
    unseated > 0 ? (
      `Ready, but ${counted(unseated, 'person has', 'people have')} no seat`
    ) : (
      'Everybody is seated'
    )
  ) : (
    <>
      Waiting for <bdi>{owner?.name}</bdi> to start
    </>
  );

  return (
    <div className="start-bar">
      <p role="status">
        {starting ? 'Shuffling…' : missing || ready}
        {staged && <span className="th-hint">Staged: its chance or position was fixed in advance.</span>}
      </p>
      {isOwner && (
        <Button tone="primary" size="large" unavailable={missing} busy={sending || starting} onClick={start}>
          Start game
        </Button>
      )}
      <TakeOver />
    </div>
  );
}
