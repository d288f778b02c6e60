import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Viewer } from '../../engine/game.ts';
import type { Timeline } from '../../engine/timeline.ts';
import { t } from '../../i18n/translate.ts';
import { Button, Icon, type Player } from '../../kit/index.ts';
import type { HistoryFrame } from '../../protocol/history.ts';
import { nameSchema } from '../../protocol/text.ts';
import { useTitle } from '../components/Page.tsx';
import { withEndingText } from '../game-screen/ending-text.ts';
import { readAddress, useAddress, viewerName, viewerNamed } from './address.ts';
import { AnalysisPanel } from './analysis/AnalysisPanel.tsx';
import { TurningMarks } from './analysis/Graph.tsx';
import { useAnalysis } from './analysis/use-analysis.ts';
import { ForkDialog } from './fork/ForkDialog.tsx';
import type { Replayable } from './match-files/sources.ts';
import { useReplayKeys } from './playback/keys.ts';
import { PastTable } from './playback/PastTable.tsx';
import { usePlayhead } from './playback/playhead.ts';
import { ReplayBar } from './playback/ReplayBar.tsx';
import { ReplayTools } from './ReplayTools.tsx';

function playersOf({ file }: Timeline): Player[] {
  const names = Array.from(
    { length: file.seats },
    (_, seat) => nameSchema.safeParse(file.names?.[seat]).data ?? t('replay.player'),
  );
  // A simulated match names each bot by its level.
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => ({ name: isShared(name) ? `${name} ${seat + 1}` : name, bot: false, away: false }));
}

function frameAt(timeline: Timeline, at: number, viewer: Viewer): HistoryFrame {
  const match = timeline.matchAt(at);
  const { view, waiting } = match.picture(viewer);
  // A match that was resigned has its result from the file, and not from the rules.
  const result = at === timeline.length ? timeline.result : null;
  const endedEarly = result && timeline.file.ending;
  return {
    view: (endedEarly && timeline.game.viewAfterEnd?.(match.state, viewer)) || view,
    waiting: result ? [] : waiting,
    result,
  };
}

/** A whole match, to be stepped through from any point of view. */
export function Replay(match: Replayable): ReactNode {
  const { timeline } = match;
  const { game, file } = timeline;
  const [start] = useState(() => readAddress(file.seats, timeline.length));
  const [viewer, setViewer] = useState(start.viewer);
  const [analysing, setAnalysing] = useState(start.analysis);
  const [forking, setForking] = useState(false);
  const playhead = usePlayhead(timeline.length, start.at);
  const { at } = playhead;
  const task = useAnalysis(file);
  useReplayKeys(playhead, () => setAnalysing(false));
  useAddress({ at, viewer });
  useTitle(t('replay.title', { game: game.info.name }));

  const players = useMemo(() => playersOf(timeline), [timeline]);
  const frame = useMemo(() => frameAt(timeline, at, viewer), [timeline, at, viewer]);
  const events = useMemo(() => timeline.eventsAt(at, viewer), [timeline, at, viewer]);
  const ending = (frame.result && file.ending) ?? null;
  const ui = useMemo(() => withEndingText(match.ui, ending), [match.ui, ending]);
  const seat = viewer === 'all' ? null : viewer;

  const analyse = useEffectEvent(task.start);
  useEffect(() => {
    if (analysing) analyse();
  }, [analysing]);
  const conceded =
    file.ending && timeline.result && withEndingText(match.ui, file.ending).words.result(timeline.result, frame.view);
  const fork = (): void => {
    playhead.seek(at);
    setForking(true);
  };

  return (
    <div className="past">
      <PastTable
        ui={ui}
        players={players}
        playhead={playhead}
        seat={seat}
        frame={frame}
        events={events}
        name={game.info.name}
        boardKey={viewerName(viewer)}
        menu={<ReplayTools match={match} address={{ at, viewer }} />}
      >
        <ReplayBar
          playhead={playhead}
          unit="move"
          track={task.analysis && <TurningMarks analysis={task.analysis} length={timeline.length} />}
        >
          <ViewerPicker players={players} viewer={viewer} onChange={setViewer} />
          <Button icon="chart" aria-expanded={analysing} onClick={() => setAnalysing(!analysing)}>
            {t('replay.analysis')}
          </Button>
          <Button icon="fork" unavailable={frame.result && !ending && t('replay.overHere')} onClick={fork}>
            {t('replay.playFromHere')}
          </Button>
        </ReplayBar>
        {analysing && (
          <AnalysisPanel
            task={task}
            playhead={playhead}
            rough={!game.estimate}
            conceded={conceded ?? null}
            onClose={() => setAnalysing(false)}
          />
        )}
        {forking && (
          <ForkDialog
            timeline={timeline}
            at={at}
            seat={seat ?? frame.waiting[0]?.seat ?? 0}
            onClose={() => setForking(false)}
          />
        )}
      </PastTable>
    </div>
  );
}

interface ViewerPickerProps {
  players: readonly Player[];
  viewer: Viewer;
  onChange(viewer: Viewer): void;
}

function ViewerPicker({ players, viewer, onChange }: ViewerPickerProps): ReactNode {
  return (
    <label className="viewer-picker">
      <Icon name="eye" />
      <select
        className="th-input"
        aria-label={t('replay.pointOfView')}
        value={viewerName(viewer)}
        onChange={(event) => onChange(viewerNamed(event.target.value, players.length))}
      >
        <option value="all">{t('replay.allShown')}</option>
        {[...players.entries()].map(([seat, { name }]) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
        <option value={viewerName(null)}>{t('replay.onlooker')}</option>
      </select>
    </label>
  );
}
