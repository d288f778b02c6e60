import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Advice, Analysis, TurningPoint } from '../../../engine/analysis.ts';
import { type Phrase, who } from '../../../i18n/phrase.ts';
import { t } from '../../../i18n/translate.ts';
import { Button, Icon, PhraseText, Scroller } from '../../../kit/index.ts';
import { rich } from '../../../kit/text/PhraseText.tsx';
import type { Playhead } from '../playback/playhead.ts';
import { Graph, percent } from './Graph.tsx';
import type { AnalysisTask } from './use-analysis.ts';
import './analysis.css';

/** The bot is asked about a move once the viewer has stayed on it this long. */
const LINGER_MS = 400;

interface AnalysisPanelProps {
  task: AnalysisTask;
  playhead: Playhead;
  /** The game has no estimate of its own, so the chances come from random play. */
  rough: boolean;
  /** The words for a resignation, if the match ended by one. */
  conceded: Phrase | null;
  onClose(): void;
}

/** Beside the table, or over its lower half on a phone. The players' scores stay in view. */
export function AnalysisPanel({ task, playhead, rough, conceded, onClose }: AnalysisPanelProps): ReactNode {
  const { analysis } = task;
  const body = (
    <div className="analysis">
      {analysis && !task.fault ? (
        <Findings analysis={analysis} task={task} playhead={playhead} conceded={conceded} />
      ) : (
        <Progress task={task} />
      )}
      <p className="th-hint">{t('replay.estimatesNote', { rough })}</p>
    </div>
  );
  return (
    <section className="analysis-panel" aria-label={t('replay.analysis')}>
      <header>
        <h2>{t('replay.analysis')}</h2>
        <Button tone="quiet" size="small" icon="close" aria-label={t('replay.closeAnalysis')} onClick={onClose} />
      </header>
      <Scroller>{body}</Scroller>
    </section>
  );
}

function Progress({ task: { done, fault, start } }: { task: AnalysisTask }): ReactNode {
  if (fault)
    return (
      <div className="analysis-progress">
        <p role="alert">{t('replay.analysisFailed', { reason: fault })}</p>
        <Button icon="again" onClick={start}>
          {t('replay.tryAgain')}
        </Button>
      </div>
    );
  return (
    <label className="analysis-progress">
      {t('replay.analysisProgress', { done })}
      <progress value={done} />
    </label>
  );
}

interface FindingsProps {
  analysis: Analysis;
  task: AnalysisTask;
  playhead: Playhead;
  conceded: Phrase | null;
}

function Findings({ analysis, task, playhead, conceded }: FindingsProps): ReactNode {
  const { at } = playhead;
  return (
    <>
      <Graph analysis={analysis} playhead={playhead} />
      <ul className="chances" aria-label={t('replay.chancesOfWinning')}>
        {analysis.curves.map(({ seats, chances }) => (
          <li key={seats[0]}>
            <span>
              <PhraseText text={who(seats)} />
            </span>
            <b>{percent(chances[at])}</b>
          </li>
        ))}
      </ul>
      <h3>{t('replay.turningPoints')}</h3>
      {analysis.turningPoints.length === 0 && <p className="th-hint">{t('replay.noTurningPoints')}</p>}
      <ol className="turning-points">
        {analysis.turningPoints.map((point) => (
          <Turn key={point.at} point={point} current={point.at === at} conceded={conceded} onShow={playhead.seek} />
        ))}
      </ol>
      {at < playhead.length && <NextMove task={task} at={at} />}
    </>
  );
}

interface TurnProps {
  point: TurningPoint;
  current: boolean;
  conceded: Phrase | null;
  onShow(at: number): void;
}

function Turn({ point, current, conceded, onShow }: TurnProps): ReactNode {
  const { at, seats, from, to, luck, advice } = point;
  const told = point.conceded ? conceded : point.told;
  // Of a vote's many ballots, only those that the bot would have cast otherwise are worth reading.
  const notable = advice.length > 1 ? advice.filter(({ preferred }) => preferred) : advice;
  const agreed = advice.length - notable.length;
  return (
    <li aria-current={current || undefined}>
      <button type="button" onClick={() => onShow(at)}>
        <span className="turn-head">
          <b>{t('replay.move', { at })}</b>
          {luck && (
            <span className="th-mark">
              <Icon name="die" /> {t('replay.chance')}
            </span>
          )}
          <b className={to > from ? 'is-gain' : 'is-loss'}>
            {percent(from)} → {percent(to)}
          </b>
        </span>
        <span className="th-hint">{rich('replay.chancesOf', { players: who(seats) })}</span>
        {told && (
          <span>
            <PhraseText text={told} />
          </span>
        )}
      </button>
      {notable.map((one) => (
        <Verdict key={one.at} {...one} />
      ))}
      {agreed > 0 && (
        <p className="advice th-hint">
          <Icon name="bot" /> {t('replay.botAgreesWith', { others: notable.length > 0, count: agreed })}
        </p>
      )}
    </li>
  );
}

function Verdict({ seat, played, preferred }: Advice): ReactNode {
  return (
    <div className="advice">
      <p>{rich('replay.played', { player: who(seat), action: played })}</p>
      <p className={preferred ? 'is-other' : 'th-hint'}>
        <Icon name="bot" /> {preferred ? rich('replay.botPrefers', { action: preferred }) : t('replay.botAgrees')}
      </p>
    </div>
  );
}

function NextMove({ task, at }: { task: AnalysisTask; at: number }): ReactNode {
  const advice = task.advice.get(at);
  const ask = useEffectEvent(task.askAbout);
  const unknown = advice === undefined;
  useEffect(() => {
    if (!unknown) return;
    const timer = setTimeout(() => ask(at), LINGER_MS);
    return () => clearTimeout(timer);
  }, [at, unknown]);
  return (
    <section className="next-move" aria-label={t('replay.nextMove')}>
      <h3>{t('replay.nextMove')}</h3>
      {advice ? (
        <Verdict {...advice} />
      ) : (
        <p className="th-hint">{unknown ? t('replay.botIsThinking') : t('replay.nothingToWeigh')}</p>
      )}
    </section>
  );
}
