import { type ComponentProps, type ReactNode, useMemo } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { t } from '../../../i18n/translate.ts';
import { ReplaySyncContext } from '../../../kit/frames/context.ts';
import type { GameUi, Player } from '../../../kit/index.ts';
import { TableProvider } from '../../../kit/table/TableProvider.tsx';
import type { HistoryFrame } from '../../../protocol/history.ts';
import type { GameEvent } from '../../../protocol/scene.ts';
import { toast } from '../../components/Toasts.tsx';
import { GameTable } from '../../game-screen/GameTable.tsx';
import type { Playhead } from './playhead.ts';
import './playback.css';

interface PastTableProps extends Omit<ComponentProps<typeof GameTable>, 'screen'> {
  playhead: Playhead;
  seat: Seat | null;
  frame: HistoryFrame;
  events: readonly GameEvent[];
  players: readonly Player[];
  /** When it changes the board starts afresh, while `children` keep their state and the focus. */
  boardKey?: string;
}

async function refuse(): Promise<boolean> {
  toast(t('replay.readOnly'));
  return false;
}

const READ_ONLY = { choices: null, decisions: [], act: refuse, pending: null, tv: false };

/** The prompt is an onlooker's, since it is nobody's turn any more. */
function inThePast(ui: GameUi): GameUi {
  return { ...ui, words: { ...ui.words, prompt: (picture) => ui.words.prompt({ ...picture, seat: null }) } };
}

/** A position that can be looked at and not played in, for a replay and for looking back. */
export function PastTable(props: PastTableProps): ReactNode {
  const { playhead, seat, frame, events, players, boardKey, children, ...table } = props;
  const ui = useMemo(() => inThePast(table.ui), [table.ui]);
  const { view, waiting, result } = frame;
  const screen = { ...READ_ONLY, seat, view, waiting, result, events, players };
  return (
    <>
      <ReplaySyncContext value={playhead.replaySync}>
        <GameTable key={boardKey} {...table} ui={ui} screen={screen} />
      </ReplaySyncContext>
      <TableProvider ui={ui} screen={{ ...screen, place: null }} chrome={{}}>
        {children}
      </TableProvider>
    </>
  );
}
