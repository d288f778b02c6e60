import { type ReactNode, use, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { Scroller } from '../controls/Scroller.tsx';
import { ReplaySyncContext } from '../frames/context.ts';
import { PhraseText } from '../text/PhraseText.tsx';
import { useTable } from './context.tsx';
import { groupLines, linesOf, type NumberedLine, withIcons } from './log-lines.ts';

/** A long match has thousands of events, and drawing them all would slow every move. */
const PAGE = 120;
/** A replay draws all its lines afresh on every seek. */
const REPLAY_PAGE = 12;

/** How far back to look for an event that the game puts into words. */
const RECENT = 30;

/** The log's last line, for a phone, whose log is in a drawer. The narrator already reads it aloud. */
export function LatestLine(): ReactNode {
  const { ui, screen } = useTable();
  const lines = linesOf(screen.events, ui.words.event, Math.max(0, screen.events.length - RECENT));
  const line = lines.findLast(({ weight }) => weight !== 'heading');
  return (
    <p className="th-latest" aria-hidden="true">
      {line && (
        <span>
          <PhraseText text={line.text} />
        </span>
      )}
    </p>
  );
}

/** What has happened, in the game's words. Selecting a line reports its place on the board. */
export function Log({ onPlace }: { onPlace?(place: string | null): void }): ReactNode {
  const { ui, screen } = useTable();
  const page = use(ReplaySyncContext) ? REPLAY_PAGE : PAGE;
  const [earlier, setEarlier] = useState(0);
  const [selected, setSelected] = useState<number | null>(null);
  const from = Math.max(0, (Math.floor(screen.events.length / page) - 1) * page - earlier);
  const say: typeof ui.words.event = (event) => {
    const line = ui.words.event(event);
    return line && { ...line, text: withIcons(line.text, Object.keys(ui.icons ?? {})) };
  };
  // A phase in which nothing happened needs no heading once it is over.
  const groups = groupLines(linesOf(screen.events, say, from)).filter(
    ({ items }, place, all) => items.length > 0 || place === all.length - 1,
  );

  const renderLine = ({ index, text, weight, place }: NumberedLine): ReactNode => {
    const chosen = index === selected && screen.place === place;
    const select = (): void => {
      setSelected(chosen ? null : index);
      onPlace?.(chosen ? null : (place ?? null));
    };
    return (
      <li key={index} className={classes('th-log-line', weight === 'minor' && 'is-minor')}>
        {place && onPlace ? (
          <button type="button" aria-pressed={chosen} onClick={select}>
            <PhraseText text={text} />
          </button>
        ) : (
          <PhraseText text={text} />
        )}
      </li>
    );
  };

  return (
    <Scroller follow className="th-log" role="region" aria-label={t('kit.log.title')}>
      <div>
        {groups.length === 0 && <p className="th-hint">{t('kit.log.empty')}</p>}
        {from > 0 && (
          <Button tone="quiet" size="small" icon="up" onClick={() => setEarlier(earlier + 2 * PAGE)}>
            {t('kit.log.earlier')}
          </Button>
        )}
        {groups.map(({ index, heading, items }) => (
          <div key={index}>
            {heading && (
              <h2>
                <PhraseText text={heading.text} />
              </h2>
            )}
            <ol>
              {items.map((item) =>
                Array.isArray(item) ? (
                  <li key={item[0].index} className="th-log-line is-minor">
                    <details>
                      <summary>
                        <PhraseText text={item[item.length - 1].text} />{' '}
                        <i>{t('kit.log.more', { count: item.length - 1 })}</i>
                      </summary>
                      <ol>{item.slice(0, -1).map(renderLine)}</ol>
                    </details>
                  </li>
                ) : (
                  renderLine(item)
                ),
              )}
            </ol>
          </div>
        ))}
      </div>
    </Scroller>
  );
}
