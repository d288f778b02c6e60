import { type ReactNode, useMemo } from 'react';
import type { GameTypes } from '../../engine/game.ts';
import { PhraseContext } from '../text/PhraseText.tsx';
import { TableContext, type TableInfo } from './context.tsx';
import { PlayerName } from './players.tsx';

/** Wraps a game's `Screen`, and anything else that names its players. */
export function TableProvider<T extends GameTypes>(props: TableInfo<T> & { children: ReactNode }): ReactNode {
  const { children, ...table } = props;
  const { icons } = table.ui;
  const phrases = useMemo(() => ({ Player: PlayerName, icons }), [icons]);
  // The kit only ever hands a game's own data back to that game, so it can forget which game this is.
  return (
    <TableContext value={table as unknown as TableInfo}>
      <PhraseContext value={phrases}>{children}</PhraseContext>
    </TableContext>
  );
}
