import type { ReactNode } from 'react';
import { TableLayout, useFrame } from 'turnhall/kit';
import type { Catan } from '../rules/state/types.ts';
import { MATERIAL } from './art/material.ts';
import { Board } from './board/Board.tsx';
import { usePlacing } from './board/placing.ts';
import { useKeys } from './dock/keys.ts';
import { News } from './dock/News.tsx';
import { useDock } from './dock/useDock.tsx';
import { Announcement, Flights } from './effects/Effects.tsx';
import { useFocusFollowsPlay } from './effects/focus.ts';
import { Story } from './ending/Story.tsx';
import { useOrders } from './orders/useOrders.ts';
import { BoardOverlay } from './panels/BoardOverlay.tsx';
import { Dice } from './panels/Dice.tsx';
import { Players } from './panels/Players.tsx';
import { Rolls } from './panels/Rolls.tsx';
import type { Table } from './table.ts';

export function Screen(frame: Table): ReactNode {
  const standing = useOrders(frame);
  const table = { ...frame, act: standing.act };
  const { view, seat, tv } = table;
  const placing = usePlacing(standing.due ? { ...table, choices: null } : table);
  const dock = useDock(table, placing, standing.due);
  const { playing } = useFrame<Catan>();
  useKeys(seat !== null);
  const optional = (view.phase === 'main' || view.phase === 'specialBuild') && !placing.piece;
  useFocusFollowsPlay(placing.spots.length > 0 && !optional);

  return (
    <>
      <TableLayout
        className="catan"
        dock="beside"
        backdrop="var(--catan-sea)"
        board={
          <div className="catan-sea">
            <div className="catan-board">
              <Board table={table} placing={placing} current={playing?.event ?? null} />
              <BoardOverlay table={table} standing={standing} />
              {playing && <Announcement key={playing.index} event={playing.event} ms={playing.ms} />}
            </div>
            {tv && !table.result && (
              <div className="catan-aside">
                <Dice view={view} />
                <div>{dock.actions || <Rolls rolls={view.rolls} />}</div>
              </div>
            )}
          </div>
        }
        players={<Players table={table} />}
        material={MATERIAL}
        story={table.result && <Story table={table} />}
        {...dock}
      />
      <News table={table} />
      {playing && <Flights key={playing.index} event={playing.event} ms={playing.ms} seat={seat} />}
    </>
  );
}
