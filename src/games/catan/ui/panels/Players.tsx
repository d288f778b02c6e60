import type { ReactNode } from 'react';
import { classes, Explain, PlayerPanel } from 'turnhall/kit';
import { counted, type Seat } from 'turnhall/sdk';
import { type Counts, kindOf, noCards, total } from '../../rules/cards.ts';
import { Chip, Chips, type Face } from '../cards/faces.tsx';
import type { Table } from '../table.ts';

interface StatProps {
  face: Face;
  count: number;
  text: string;
  tone?: 'award' | 'risk' | false;
}

function Stat({ face, count, text, tone }: StatProps): ReactNode {
  return (
    <Explain text={text} focusable={false} className={classes('catan-stat', tone && `is-${tone}`)}>
      <Chip face={face} />
      <span aria-hidden="true">
        {count}
        {tone === 'risk' && '!'}
      </span>
      <span className="th-unseen">{text}</span>
    </Explain>
  );
}

/** What this turn's roll paid a seat. */
function harvest({ view, events }: Table, seat: Seat): Counts {
  const last = events.findLast(({ type }) => type === 'produced' || type === 'rolled');
  const gains = view.rolled && view.phase !== 'over' && last?.type === 'produced' ? last.gains : [];
  const counts = noCards();
  for (const gain of gains) if (gain.seat === seat) counts[kindOf(gain.resource)] += gain.count;
  return counts;
}

/** What lies face up before each player. */
export function Players({ table }: { table: Table }): ReactNode {
  const { view } = table;
  const { discardLimit, victoryPoints } = view.options;
  return view.players.map(({ colour, handSize, devCardCount, knights, roadLength, points }, seat) => {
    const atRisk = handSize > discardLimit;
    const gained = harvest(table, seat);
    const army = view.largestArmy === seat;
    const road = view.longestRoad === seat;
    return (
      <div key={colour} className="catan-seat" data-anchor={`seat ${seat}`}>
        <PlayerPanel
          seat={seat}
          score={
            <>
              {points.total}
              <small>/{victoryPoints}</small>
              <span className="th-unseen"> points</span>
            </>
          }
        >
          <Stat
            face="resourceBack"
            count={handSize}
            tone={atRisk && 'risk'}
            text={`${counted(handSize, 'resource card')}${atRisk ? ': a 7 would take half' : ''}`}
          />
          <Stat face="developmentBack" count={devCardCount} text={counted(devCardCount, 'development card')} />
          <Stat
            face="knight"
            count={knights}
            tone={army && 'award'}
            text={`${counted(knights, 'knight')} played${army ? ': the largest army, worth 2 points' : ''}`}
          />
          <Stat
            face="roadBuilding"
            count={roadLength}
            tone={road && 'award'}
            text={`A road of ${roadLength}${road ? ': the longest road, worth 2 points' : ''}`}
          />
          <span className="catan-harvest">
            {total(gained) > 0 && (
              <>
                +<Chips counts={gained} />
              </>
            )}
          </span>
        </PlayerPanel>
      </div>
    );
  });
}
