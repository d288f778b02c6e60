import type { ReactNode } from 'react';
import { Explain, PlayerName } from 'turnhall/kit';
import type { PlayerView, View } from '../../rules/state/view-schema.ts';
import { Chip, PieceIcon } from '../cards/faces.tsx';
import { standingsOf } from '../table.ts';
import { t } from '../text.ts';

const WHITE = 2;

const SOURCES: [Exclude<keyof PlayerView['points'], 'total'>, ReactNode][] = [
  ['settlements', <PieceIcon key="icon" piece="settlement" seat={WHITE} />],
  ['cities', <PieceIcon key="icon" piece="city" seat={WHITE} />],
  ['longestRoad', <Chip key="icon" face="roadBuilding" />],
  ['largestArmy', <Chip key="icon" face="knight" />],
  ['victoryCards', <Chip key="icon" face="victoryPoint" />],
];

/** The points by source, the winner first. */
export function FinalScores({ view }: { view: View }): ReactNode {
  return (
    <table className="catan-scores" aria-label={t('points.label')}>
      <thead>
        <tr>
          <th scope="col">{t('points.title')}</th>
          {SOURCES.map(([source, icon]) => (
            <th key={source} scope="col">
              <Explain text={t(`points.source.${source}`)}>
                {icon}
                <span className="th-unseen">{t(`points.source.${source}`)}</span>
              </Explain>
            </th>
          ))}
          <th scope="col">{t('points.total')}</th>
        </tr>
      </thead>
      <tbody>
        {standingsOf(view).map((seat) => {
          const { points } = view.players[seat];
          return (
            <tr key={seat} className={seat === view.winner ? 'is-winner' : undefined}>
              <th scope="row">
                <PlayerName seat={seat} />
              </th>
              {SOURCES.map(([source]) => (
                <td key={source}>{points[source] || '–'}</td>
              ))}
              <td className="catan-total">{points.total}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
