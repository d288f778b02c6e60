import { type ReactNode, useEffect, useState } from 'react';
import type { GameTypes } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { FrameContext } from '../../kit/frames/context.ts';
import { type FrameFeed, useFrames } from '../../kit/frames/use-frames.ts';
import { Button, type GameUi, PhraseText, type ScreenProps, TableLayout, useCompact } from '../../kit/index.ts';
import { MuteButton } from '../../kit/MuteButton.tsx';
import { type Chrome, useTable } from '../../kit/table/context.tsx';
import { Log } from '../../kit/table/Log.tsx';
import { TableProvider } from '../../kit/table/TableProvider.tsx';
import { Brand } from '../components/Brand.tsx';
import { ErrorBoundary } from '../components/ErrorBoundary.tsx';
import { Help } from './Help.tsx';
import { Narrator } from './Narrator.tsx';
import { TableMenu } from './TableMenu.tsx';
import './table.css';

interface GameTableProps {
  /** The game's name. */
  name: string;
  ui: GameUi;
  /** The newest state. Everything inside is given the frame that is being played. */
  screen: Omit<ScreenProps<GameTypes>, 'place'>;
  feed?: FrameFeed;
  /** `side` goes under the log, and `tools` before help and the menu. */
  chrome?: Chrome;
  /** Entries for the table's menu. */
  menu?: ReactNode;
  /** This table's options, for the help. */
  options?: ReactNode;
  /** Overlays that name players or read the table. */
  children?: ReactNode;
}

/** A game's screen with its log, help and menu. It knows nothing of where the pictures come from. */
export function GameTable(props: GameTableProps): ReactNode {
  const { name, ui, feed, chrome = {}, menu, options, children } = props;
  const { screen: given, info } = useFrames(ui.animation, props.screen, feed);
  const [open, setOpen] = useState<'help' | 'menu' | null>(null);
  const [selected, setSelected] = useState<{ place: string | null; at: number }>({ place: null, at: 0 });
  // The next move clears the highlighted place, which could be mistaken for that move.
  const screen = { ...given, place: selected.at === given.events.length ? selected.place : null };
  const compact = useCompact();
  const close = (): void => setOpen(null);
  // A match may be ended from the menu, which would then hide the result.
  const finished = given.result !== null;
  useEffect(() => {
    if (finished) setOpen((shown) => (shown === 'menu' ? null : shown));
  }, [finished]);

  const whole: Chrome = {
    lead: <Brand name={name} />,
    ...chrome,
    tools: (
      <>
        {chrome.tools}
        {!screen.tv && (
          <>
            {!compact && <MuteButton />}
            <Button
              tone="quiet"
              icon="help"
              aria-label={t('screen.rules')}
              explain={t('screen.rules')}
              onClick={() => setOpen('help')}
            />
            <Button tone="quiet" icon="menu" aria-label={t('screen.menu')} onClick={() => setOpen('menu')} />
          </>
        )}
      </>
    ),
    side: (
      <>
        <Log onPlace={(place) => setSelected({ place, at: given.events.length })} />
        {chrome.side}
      </>
    ),
  };

  return (
    <FrameContext value={info}>
      <TableProvider ui={ui} screen={screen} chrome={whole}>
        <ErrorBoundary retryOn={screen.view} fallback={() => <TableLayout board={<BoardInWords />} />}>
          <ui.Screen {...screen} />
        </ErrorBoundary>
        <Narrator />
        {open === 'help' && <Help name={name} options={options} onClose={close} />}
        {open === 'menu' && <TableMenu onClose={close}>{menu}</TableMenu>}
        {children}
      </TableProvider>
    </FrameContext>
  );
}

function BoardInWords(): ReactNode {
  const { ui, screen } = useTable();
  return (
    <div className="board-fault th-stack" role="alert">
      <h2>{t('screen.boardFailed')}</h2>
      <p>{t('screen.boardFailedText')}</p>
      {[...ui.words.board(screen.view).entries()].map(([place, line]) => (
        <p key={place} className="th-hint">
          <PhraseText text={line} />
        </p>
      ))}
      <Button tone="primary" icon="again" onClick={() => location.reload()}>
        {t('screen.loadPageAgain')}
      </Button>
    </div>
  );
}
