import { type ReactNode, useMemo } from 'react';
import { Explain, PlayerName, SeatChart } from 'turnhall/kit';
import { Rolls } from '../panels/Rolls.tsx';
import { standingsOf, type Table } from '../table.ts';
import { t } from '../text.ts';
import { FinalScores } from './FinalScores.tsx';
import { type SeatStory, storyOf } from './figures.ts';

const COLUMNS = ['income', 'robber', 'playerTrades', 'bankTrades'] as const;

const figure = (story: SeatStory, column: (typeof COLUMNS)[number]): number =>
  column === 'robber' ? story.blocked + story.stolen + story.discarded : story[column];

/** How the match went: the points, the race for them, where the cards came from and went, and the dice. */
export function Story({ table }: { table: Table }): ReactNode {
  const { view, events } = table;
  const stories = useMemo(() => storyOf(view, events), [view, events]);
  return (
    <>
      <FinalScores view={view} />
      <SeatChart
        title={t('story.race')}
        lines={stories.map(({ race }, seat) => ({ seat, values: race }))}
        goal={view.options.victoryPoints}
        from={t('story.turn', { turn: 1 })}
        to={t('story.turn', { turn: view.turn })}
      />
      <table className="catan-scores catan-figures" aria-label={t('story.cards.label')}>
        <thead>
          <tr>
            <th scope="col">{t('story.cards.title')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`story.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standingsOf(view).map((seat) => (
            <tr key={seat}>
              <th scope="row">
                <PlayerName seat={seat} />
              </th>
              {COLUMNS.map((column) => {
                const { blocked, stolen, discarded } = stories[seat];
                const count = figure(stories[seat], column);
                const most = Math.max(1, ...stories.map((story) => figure(story, column)));
                return (
                  <td key={column} className={`is-${column}`} style={{ backgroundSize: `${(90 * count) / most}% 70%` }}>
                    {column === 'robber' ? (
                      <Explain text={t('story.losses', { blocked, stolen, discarded })}>{count}</Explain>
                    ) : (
                      count
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <Rolls rolls={view.rolls} />
    </>
  );
}
