import { type ReactNode, useMemo } from 'react';
import { t } from '../../../i18n/translate.ts';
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
        ui={ui}
        players={players}
        playhead={playhead}
        sight={sight}
        events={events}
        name={game.name}
        seat={past.seat}
        chrome={{ side: <TableChat />, unread: chatBox.unread.length }}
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
