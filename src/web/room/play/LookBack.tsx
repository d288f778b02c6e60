import { type ReactNode, useMemo } from 'react';
import { Button, type GameUi, Icon, type Player } from '../../../kit/index.ts';
import { ErrorBoundary } from '../../components/ErrorBoundary.tsx';
import { Notice } from '../../components/Notice.tsx';
import { useReplayKeys } from '../../replay/keys.ts';
import { PastTable } from '../../replay/PastTable.tsx';
import { usePlayhead } from '../../replay/playhead.ts';
import { ReplayBar } from '../../replay/ReplayBar.tsx';
import { TableChat } from '../chat/TableChat.tsx';
import { useRoom } from '../context/context.ts';
import type { Past } from './looking-back.ts';

interface LookBackProps {
  ui: GameUi;
  players: readonly Player[];
  past: Past;
  onReturn(): void;
}

/** What this viewer has seen of a running match. It is made of their own pictures, so it holds no more. */
export function LookBack(props: LookBackProps): ReactNode {
  // The pictures may come from another player's browser, and must not cost this one its table.
  const fault = (
    <Notice
      title="The earlier moves cannot be shown"
      action={
        <Button tone="primary" onClick={props.onReturn}>
          Back to the game
        </Button>
      }
    >
      The match is safe, and goes on.
    </Notice>
  );
  return (
    <ErrorBoundary fallback={() => fault}>
      <Sights {...props} />
    </ErrorBoundary>
  );
}

function Sights({ ui, players, past, onReturn }: LookBackProps): ReactNode {
  const { scene, state, game, chatBox } = useRoom();
  const last = past.sights.length - 1;
  const playhead = usePlayhead(last, last - 1);
  useReplayKeys(playhead, onReturn);
  const sight = past.sights[playhead.at];
  const events = useMemo(() => past.events.slice(0, sight.events), [past, sight]);
  const myTurn = scene.play?.decisions.some((decision) => !decision.window) ?? false;
  const movedOn = state.events.length !== past.events.length;

  return (
    <div className="past is-looking-back">
      <PastTable
        {...{ ui, players, playhead, sight, events }}
        name={game.name}
        seat={past.seat}
        chrome={{ side: <TableChat />, unread: chatBox.unread.length }}
      >
        <ReplayBar playhead={playhead} unit="Step">
          <p className="looking-back-news" role="status">
            <b>
              <Icon name="history" /> Looking back
            </b>
            {myTurn ? 'It is your turn' : movedOn ? 'Play has moved on' : 'Play goes on meanwhile'}
          </p>
          <Button autoFocus tone="primary" className={myTurn ? 'is-due' : undefined} onClick={onReturn}>
            Back to the game
          </Button>
        </ReplayBar>
      </PastTable>
    </div>
  );
}
