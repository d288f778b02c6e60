import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import type { Phrase } from '../../i18n/phrase.ts';
import { partsOf, t } from '../../i18n/translate.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Icon } from '../controls/Icon.tsx';
import { Scroller } from '../controls/Scroller.tsx';
import { useFrame } from '../frames/context.ts';
import { PhraseText } from '../text/PhraseText.tsx';
import { useCompact } from '../theme/media.ts';
import { useTable } from './context.tsx';
import { Dock, Sheet } from './Dock.tsx';
import { LatestLine } from './Log.tsx';
import { Moment, useMoment } from './Moment.tsx';
import { type Material, useMaterial } from './material.ts';
import { NotePlace } from './Note.tsx';
import { Story } from './Story.tsx';
import { TableProvider } from './TableProvider.tsx';

const BAIZE = 'radial-gradient(at 50% 40%, #3a6355, #1b322b)';

export interface TableLayoutProps {
  /** Fills a box of definite size, which is also a size container: `100cqw` by `100cqh`. */
  board: ReactNode;
  /** `PlayerPanel`s: a column on a laptop, a strip above the board on a phone. */
  players?: ReactNode;
  /** What I can do now. Its answering buttons go in `Answers`, and a long form in a `Sheet`. */
  actions?: ReactNode;
  /** My private things. */
  mine?: ReactNode;
  /** Takes the place of `words.prompt` during a half-made choice: "Now pick where to move". */
  prompt?: ReactNode;
  /** The surface on which the board rests, as a CSS `background`. */
  backdrop?: string;
  /** The colours and grain of the bar, panels and log. Pass a constant. */
  material?: Material;
  /** How the match went, shown under the result once it is over, on a TV too. */
  story?: ReactNode;
  /** Where `mine` and `actions` go on a laptop: `below` a wide board, or `beside` a square one. */
  dock?: 'below' | 'beside';
  /** How many of the last events the board has yet to reveal. The log, bots' remarks and the result wait for them. */
  untold?: number;
  /** Turns the prompt gold during a window, when this player has something to play in it. */
  urgent?: boolean;
  className?: string;
}

/** The one screen that all games share. A TV shows neither `mine` nor `actions`. */
export function TableLayout(props: TableLayoutProps): ReactNode {
  const {
    board,
    players,
    actions,
    mine,
    prompt,
    backdrop = BAIZE,
    dock = 'below',
    untold = 0,
    urgent,
    className,
  } = props;
  const { ui, screen, chrome } = useTable();
  const { behind } = useFrame();
  useMaterial(props.material);
  const { tv, pending, events } = screen;
  const result = untold > 0 ? null : screen.result;
  const compact = useCompact() && !tv;
  const [drawerOpen, setDrawerOpen] = useState(false);
  // Closes the drawer when the table is hidden, as it is while the player looks at earlier moves.
  useEffect(() => () => setDrawerOpen(false), []);
  const myTurn = screen.decisions.some((decision) => !decision.window);
  const ending = result && chrome.ending;
  const shown = untold > 0 ? { ...screen, events: events.slice(0, -untold) } : screen;
  const inStepWithBoard = (part: ReactNode): ReactNode => (
    <TableProvider ui={ui} screen={shown} chrome={chrome}>
      {part}
    </TableProvider>
  );
  const moment = useMoment(Boolean(ending));
  const story = result && props.story;
  const usual = result ? ui.words.result(result, screen.view) : ui.words.prompt(screen);
  const side = inStepWithBoard(chrome.side);
  // In a dock below the board, each note that came or went would resize the board.
  const notesInDock = compact || (dock === 'beside' && !tv);
  const notes = (
    <NotePlace>
      <div className="th-banner">{inStepWithBoard(chrome.banner)}</div>
      {compact && !result && inStepWithBoard(<LatestLine />)}
    </NotePlace>
  );

  return (
    <div
      className={classes(
        'th-table',
        `has-dock-${story ? 'beside' : dock}`,
        tv && 'is-tv',
        compact && 'is-compact',
        className,
      )}
      style={{ '--backdrop': backdrop } as CSSProperties}
      data-turn={myTurn ? 'mine' : 'other'}
      data-pending={pending !== null}
      data-behind={behind}
      data-finished={result !== null}
    >
      <header className={classes('th-bar', (myTurn || urgent) && 'is-calling')}>
        {!compact && chrome.lead}
        <h1 className="th-prompt" aria-live="polite" aria-atomic="true" data-spot="prompt">
          {prompt && typeof prompt !== 'string' ? (
            prompt
          ) : (
            <Headline text={typeof prompt === 'string' && prompt ? prompt : usual} />
          )}
        </h1>
        <div className="th-tools">
          {compact && chrome.side && (
            <Button
              tone="quiet"
              className="is-icon"
              aria-label={t('kit.table.side')}
              onClick={() => setDrawerOpen(true)}
            >
              <Icon name="chat" />
              {Boolean(chrome.unread) && <span className="th-badge">{chrome.unread}</span>}
            </Button>
          )}
          {chrome.tools}
        </div>
      </header>

      {players && (
        <Scroller className="th-players" role="region" aria-label={t('kit.table.players')} data-spot="players">
          {players}
        </Scroller>
      )}

      <main className="th-stage">
        <section className="th-board" aria-label={t('kit.table.board')} data-spot="board">
          {board}
          {moment && result && <Moment result={result} text={usual} />}
        </section>
        <Dock notes={notesInDock && notes}>
          {ending && <div className="th-footer">{ending}</div>}
          {story && <Story tv={tv}>{story}</Story>}
          {ending && !moment && <Sheet />}
          {chrome.footer && <div className="th-footer">{chrome.footer}</div>}
          {!tv && mine && (
            <section className="th-mine" aria-label={t('kit.table.mine')} data-spot="mine" data-anchor="mine">
              {mine}
            </section>
          )}
          {!tv && actions && (
            <section className="th-actions" aria-label={t('kit.table.actions')} data-spot="actions">
              {actions}
            </section>
          )}
        </Dock>
      </main>

      {!compact && (
        <aside className="th-side" aria-label={t('kit.table.side')}>
          {!notesInDock && notes}
          {side}
        </aside>
      )}
      {compact && drawerOpen && (
        <Dialog title={t('kit.table.side')} shape="side" className="th-drawer" onClose={() => setDrawerOpen(false)}>
          {side}
        </Dialog>
      )}
    </div>
  );
}

/** A headline shows no closing full stop, whether or not a game writes one. A screen reader still pauses on it. */
function Headline({ text }: { text: Phrase }): ReactNode {
  const parts = partsOf(text);
  const last = parts.findLastIndex((part) => part !== '');
  const end = parts[last];
  if (typeof end !== 'string' || !/[.。]$/.test(end)) return <PhraseText text={text} />;
  return (
    <>
      <PhraseText text={[...parts.slice(0, last), end.slice(0, -1)]} />
      <span className="th-full-stop">{end.at(-1)}</span>
    </>
  );
}
