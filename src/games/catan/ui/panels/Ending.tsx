import type { ReactNode } from 'react';
import { Explain, PlayerName } from 'turnhall/kit';
import type { PlayerView, View } from '../../rules/view-schema.ts';
import { Chip, PieceIcon } from '../cards/faces.tsx';
import { Rolls } from './Rolls.tsx';

const WHITE = 2;

const SOURCES: [keyof PlayerView['points'], string, ReactNode][] = [
  ['settlements', 'Settlements', <PieceIcon key="icon" piece="settlement" seat={WHITE} />],
  ['cities', 'Cities', <PieceIcon key="icon" piece="city" seat={WHITE} />],
  ['longestRoad', 'Longest road', <Chip key="icon" face="roadBuilding" />],
  ['largestArmy', 'Largest army', <Chip key="icon" face="knight" />],
  ['victoryCards', 'Victory point cards', <Chip key="icon" face="victoryPoint" />],
];

/** The points by source, the winner first, and how the dice fell. */
export function Ending({ view }: { view: View }): ReactNode {
  const rank = (seat: number): number =>
    seat === view.winner ? Number.MAX_SAFE_INTEGER : view.players[seat].points.total;
  const standings = [...view.players.keys()].sort((a, b) => rank(b) - rank(a));
  return (
    <div className="catan-panel">
      <table className="catan-scores" aria-label="Points by source">
        <thead>
          <tr>
            <th scope="col">Points</th>
            {SOURCES.map(([source, title, icon]) => (
              <th key={source} scope="col">
                <Explain text={title}>
                  {icon}
                  <span className="th-unseen">{title}</span>
                </Explain>
              </th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((seat) => {
            const { points } = view.players[seat];
            return (
              <tr key={seat} className={seat === view.winner ? 'is-winner' : undefined}>
                <th scope="row">
                  <PlayerName seat={seat} />
                </th>
                {SOURCES.map(([source]) => (
                  <td key={source}>{points[source] || '–'}</td>
                ))}
                <td>{points.total}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Rolls rolls={view.rolls} />
    </div>
  );
}
