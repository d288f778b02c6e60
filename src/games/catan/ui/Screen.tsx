import type { ReactNode } from 'react';
import { classes, TableLayout, useEventQueue } from 'turnhall/kit';
import { Board } from './board/Board.tsx';
import { usePlacing } from './board/placing.ts';
import { useDock } from './dock/useDock.tsx';
import { Announcement, FlyingCards } from './effects/Effects.tsx';
import { durationOf } from './effects/flights.ts';
import { useFocusFollowsPlay } from './effects/focus.ts';
import { soundOf } from './effects/sounds.ts';
import { BoardOverlay } from './panels/BoardOverlay.tsx';
import { Players } from './panels/Players.tsx';
import type { Table } from './table.ts';

export function Screen(table: Table): ReactNode {
  const { view, events, seat, tv } = table;
  const placing = usePlacing(table);
  const dock = useDock(table, placing);
  const { current, index, ms } = useEventQueue(events, durationOf, { lagMs: 2500, sound: soundOf });
  const optional = (view.phase === 'main' || view.phase === 'specialBuild') && !placing.piece;
  useFocusFollowsPlay(placing.spots.length > 0 && !optional);

  return (
    <>
      <TableLayout
        className={classes('catan', `catan-seats-${view.players.length}`)}
        dock="beside"
        backdrop="var(--catan-sea)"
        board={
          <div className="catan-sea">
            <div className="catan-board">
              <Board table={table} placing={placing} current={current} />
              <BoardOverlay table={table} rolling={current?.type === 'rolled'} />
              {current && <Announcement key={index} event={current} ms={ms} />}
            </div>
            {tv && dock.actions && <div className="catan-aside">{dock.actions}</div>}
          </div>
        }
        players={<Players table={table} />}
        {...dock}
      />
      {current && <FlyingCards key={index} event={current} ms={ms} seat={seat} />}
    </>
  );
}
