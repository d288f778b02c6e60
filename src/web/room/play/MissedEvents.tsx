import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { PhraseText } from '../../../kit/index.ts';
import { useTable } from '../../../kit/table/context.tsx';
import { linesOf, type NumberedLine } from '../../../kit/table/log-lines.ts';
import { Note } from '../../../kit/table/Note.tsx';
import { useRoom } from '../context/context.ts';
import { useLastVisit } from './last-visit.ts';

const MOST_LINES = 5;

/** What happened since the last visit, or while the connection was down. It stays until it is put away, or the player moves. */
export function MissedEvents(): ReactNode {
  const { state, scene } = useRoom();
  const { link, missed, events } = state;
  const { ui, screen } = useTable();
  const [seenLink, setSeenLink] = useState(link);
  const linesFrom = (first: number): NumberedLine[] =>
    linesOf(events, ui.words.event, first).filter((line) => line.weight !== 'heading');
  const lastVisit = useLastVisit(`${scene.table.id} ${scene.seat}`, events.length, state.movedAt);
  const [lines, setLines] = useState(() =>
    lastVisit === null || screen.result || scene.room.host === 'device' ? [] : linesFrom(lastVisit),
  );
  const { total = 0, sinceMove = 0 } = scene.play?.timeOuts ?? {};
  const knownBefore = useLastVisit(`${scene.table.id} ${scene.seat} time-outs`, total, null) ?? 0;
  const [knownTotal, setKnownTotal] = useState(total);
  const [timeOuts, setTimeOuts] = useState(Math.min(sinceMove, total - knownBefore));
  const putAway = (): void => {
    setLines([]);
    setTimeOuts(0);
  };
  const isShown = lines.length > 0 || timeOuts > 0;

  if (link === 'live' && total !== knownTotal) setKnownTotal(total);
  if (link !== seenLink) {
    setSeenLink(link);
    setTimeOuts(link === 'live' ? timeOuts + total - knownTotal : timeOuts);
    setLines(link === 'live' ? linesFrom(events.length - missed) : []);
  } else if (screen.pending !== null && isShown) putAway();
  if (!isShown) return null;

  return (
    <Note kind="recap" label={t('table.whileYouWereAway')} onClose={putAway} className="missed">
      <b>{t('table.whileYouWereAway')}</b>
      <ul>
        {timeOuts > 0 && (
          <li>
            <b>{t('table.clockRanOut', { count: timeOuts })}</b>
          </li>
        )}
        {lines.length > MOST_LINES && (
          <li className="th-hint">{t('table.earlierLines', { count: lines.length - MOST_LINES })}</li>
        )}
        {lines.slice(-MOST_LINES).map(({ index, text }) => (
          <li key={index}>
            <PhraseText text={text} />
          </li>
        ))}
      </ul>
    </Note>
  );
}
