import type { ReactNode } from 'react';
import { SeatChart } from 'turnhall/kit';
import { GOAL, SEATS } from '../rules/numbers.ts';
import type { DuelView } from '../rules/types.ts';
import { BattleRecords } from './Piles.tsx';
import { t } from './text.ts';

/** The race to the goal, and the cards of every battle. */
export function Story({ view: { battles, scores } }: { view: DuelView }): ReactNode {
  // Counted back from the final score, since a staged duel need not start from nothing.
  const lines = SEATS.map((seat) => ({
    seat,
    values: [...Array(battles.length + 1).keys()].map((fought) =>
      battles.slice(fought).reduce((score, { points }) => score - points[seat], scores[seat]),
    ),
  }));
  return (
    <>
      <SeatChart
        title={t('story.race')}
        lines={lines}
        goal={GOAL}
        from={t('story.start')}
        to={t('log.battle', { battle: battles.length })}
      />
      <BattleRecords battles={battles} />
    </>
  );
}
