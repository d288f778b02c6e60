import type { ReactNode } from 'react';
import { Counter, classes, Explain, PlayerPanel } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { type Counts, kindOf, noCards, total } from '../../rules/components/cards.ts';
import { Chip, Chips, type Face } from '../cards/faces.tsx';
import type { Table } from '../table.ts';
import { rich, t } from '../text.ts';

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
        <Counter value={count} />
        {tone === 'risk' && '!'}
      </span>
      <span className="th-unseen">{text}</span>
    </Explain>
  );
}

/** What this turn's roll paid a seat. */
function gainsOfRoll({ view, events }: Table, seat: Seat): Counts {
  const last = events.findLast(({ type }) => type === 'produced' || type === 'rolled');
  const gains = view.rolled && view.phase !== 'over' && last?.type === 'produced' ? last.gains : [];
  const counts = noCards();
  for (const gain of gains) if (gain.seat === seat) counts[kindOf(gain.resource)] += gain.count;
  return counts;
}

/** Each player's public counts. */
export function Players({ table }: { table: Table }): ReactNode {
  const { view } = table;
  const { discardLimit, victoryPoints } = view.options;
  return view.players.map(({ colour, handSize, devCardCount, knights, roadLength, points }, seat) => {
    const atRisk = handSize > discardLimit;
    const gained = gainsOfRoll(table, seat);
    const army = view.largestArmy === seat;
    const road = view.longestRoad === seat;
    return (
      <PlayerPanel
        key={colour}
        className="catan-seat"
        seat={seat}
        score={rich('player.score', {
          points: <Counter value={points.total} />,
          target: victoryPoints,
          unseen: (text) => <span className="th-unseen">{text}</span>,
        })}
      >
        <Stat
          face="resourceBack"
          count={handSize}
          tone={atRisk && 'risk'}
          text={t('player.hand', { count: handSize, atRisk })}
        />
        <Stat face="developmentBack" count={devCardCount} text={t('player.devCards', { count: devCardCount })} />
        <Stat
          face="knight"
          count={knights}
          tone={army && 'award'}
          text={t('player.knights', { count: knights, award: army })}
        />
        <Stat
          face="roadBuilding"
          count={roadLength}
          tone={road && 'award'}
          text={t('player.road', { length: roadLength, award: road })}
        />
        <span className="catan-gains">
          {total(gained) > 0 && (
            <>
              +<Chips counts={gained} />
            </>
          )}
        </span>
      </PlayerPanel>
    );
  });
}
