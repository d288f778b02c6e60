import { type ReactNode, useMemo } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, type GameUi, Icon, type Player } from '../../../kit/index.ts';
import { ErrorBoundary } from '../../components/ErrorBoundary.tsx';
import { Notice } from '../../components/Notice.tsx';
import { useReplayKeys } from '../../replay/playback/keys.ts';
import { PastTable } from '../../replay/playback/PastTable.tsx';
import { usePlayhead } from '../../replay/playback/playhead.ts';
import { ReplayBar } from '../../replay/playback/ReplayBar.tsx';
import { TableChat } from '../chat/TableChat.tsx';
import { useRoom } from '../context/context.ts';
import type { Past } from './use-look-back.ts';

interface LookBackProps {
  ui: GameUi;
  players: readonly Player[];
  past: Past;
  onReturn(): void;
}

/** Replays a running match from this viewer's own earlier views, so it shows no secrets. */
export function LookBack(props: LookBackProps): ReactNode {
  // The views may come from another player's browser, and a bad one must not break the live table.
  const fault = (
    <Notice
      title={t('table.lookBackFailed')}
      action={
        <Button tone="primary" onClick={props.onReturn}>
          {t('table.backToGame')}
        </Button>
      }
    >
      {t('table.lookBackFailedText')}
    </Notice>
  );
  return (
    <ErrorBoundary fallback={() => fault}>
      <PastFrames {...props} />
    </ErrorBoundary>
  );
}

function PastFrames({ ui, players, past, onReturn }: LookBackProps): ReactNode {
  const { scene, state, game, unreadChat } = useRoom();
  const last = past.frames.length - 1;
  const playhead = usePlayhead(last, last - 1);
  useReplayKeys(playhead, onReturn);
  const frame = past.frames[playhead.at];
  const events = useMemo(() => past.events.slice(0, frame.events), [past, frame]);
  const myTurn = scene.play?.decisions.some((decision) => !decision.window) ?? false;
  const movedOn = state.events.length !== past.events.length;

  return (
    <div className="past is-looking-back">
      <PastTable
        ui={ui}
        players={players}
        playhead={playhead}
        frame={frame}
        events={events}
        name={game.name}
        seat={past.seat}
        chrome={{ side: <TableChat />, unread: unreadChat.unread.length }}
      >
        <ReplayBar playhead={playhead} unit="step">
          <p className="looking-back-news" role="status">
            <b>
              <Icon name="history" /> {t('table.lookingBack')}
            </b>
            {myTurn ? t('table.itIsYourTurn') : movedOn ? t('table.playHasMovedOn') : t('table.playGoesOnMeanwhile')}
          </p>
          <Button autoFocus tone="primary" className={myTurn ? 'is-due' : undefined} onClick={onReturn}>
            {t('table.backToGame')}
          </Button>
        </ReplayBar>
      </PastTable>
    </div>
  );
}
