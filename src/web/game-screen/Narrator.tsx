import { type ReactNode, useState } from 'react';
import type { Phrase } from '../../i18n/phrase.ts';
import { plainText, t } from '../../i18n/translate.ts';
import { useFrame } from '../../kit/frames/context.ts';
import { useTable } from '../../kit/table/context.tsx';
import { linesOf } from '../../kit/table/log-lines.ts';

const RECENT_EVENTS = 12;

/** For a screen reader: each new log line as it comes, and the board as text. */
export function Narrator(): ReactNode {
  const { ui, screen } = useTable();
  const { playing } = useFrame();
  const [history] = useState(screen.events.length);
  const names = screen.players.map((player) => player.name);
  const say = (text: Phrase): string => plainText(text, names);
  const recent = linesOf(screen.events, ui.words.event, Math.max(history, screen.events.length - RECENT_EVENTS));
  return (
    <section
      className="th-unseen"
      aria-label={t('screen.boardInWords')}
      data-events={screen.events.length}
      data-animating={playing !== null}
    >
      {[...ui.words.board(screen.view).entries()].map(([place, line]) => (
        <p key={place}>{say(line)}</p>
      ))}
      <div role="log" aria-label={t('screen.latestMoves')}>
        {recent.map(({ index, text }) => (
          <p key={index}>{say(text)}</p>
        ))}
      </div>
    </section>
  );
}
