import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/translate.ts';
import { Button, PhraseText } from '../../../kit/index.ts';
import { useTable } from '../../../kit/table/context.tsx';
import { linesOf, type NumberedLine } from '../../../kit/table/log-lines.ts';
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

  if (link !== seenLink) {
    setSeenLink(link);
    setLines(link === 'live' ? linesFrom(events.length - missed) : []);
  } else if (screen.pending !== null && lines.length > 0) setLines([]);
  if (lines.length === 0) return null;

  return (
    <section className="banner missed" aria-label={t('table.whileYouWereAway')}>
      <h2>{t('table.whileYouWereAway')}</h2>
      <Button tone="quiet" size="small" icon="close" aria-label={t('invite.putAway')} onClick={() => setLines([])} />
      <ul>
        {lines.length > MOST_LINES && (
          <li className="th-hint">{t('table.earlierLines', { count: lines.length - MOST_LINES })}</li>
        )}
        {lines.slice(-MOST_LINES).map(({ index, text }) => (
          <li key={index}>
            <PhraseText text={text} />
          </li>
        ))}
      </ul>
    </section>
  );
}
