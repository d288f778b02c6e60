import type { CSSProperties, ReactNode } from 'react';
import { Scroller } from 'turnhall/kit';
import { STRONGHOLDS } from '../../data/index.ts';
import type { Event, Faction, View } from '../../types/index.ts';
import { FACTION_STYLES } from '../art/emblems.ts';
import { FactionMark, FactionName } from '../art/Marks.tsx';
import { t } from '../text.ts';
import { strongholdsByTurn, tallyOf } from './history.ts';
import './story.css';

const COLUMNS = ['won', 'lost', 'forcesLost', 'collected'] as const;

/** A band in the holder's colour, which runs on for as many turns as they stay. */
function Holder({ faction }: { faction: Faction | null }): ReactNode {
  return (
    <td style={faction ? ({ '--house': FACTION_STYLES[faction].colour } as CSSProperties) : undefined}>
      {faction && <FactionMark faction={faction} />}
      <span className="th-unseen">{faction ? t(`faction.${faction}`) : t('story.nobody')}</span>
    </td>
  );
}

/** How the game went: who held each stronghold turn by turn, and what each faction won and paid. */
export function Story({ view, events }: { view: View; events: readonly Event[] }): ReactNode {
  const turns = strongholdsByTurn(events);
  return (
    <div className="treachery-story">
      {turns.length > 0 && (
        <Scroller role="region" aria-label={t('story.strongholds')}>
          <table className="treachery-reigns">
            <caption>{t('story.strongholds')}</caption>
            <thead>
              <tr>
                <th scope="row">{t('story.turn')}</th>
                {turns.map(({ turn }) => (
                  <th key={turn} scope="col">
                    {turn}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {STRONGHOLDS.map((territory, index) => (
                <tr key={territory}>
                  <th scope="row">{t(`territory.${territory}`)}</th>
                  {turns.map(({ turn, holders }) => (
                    <Holder key={turn} faction={holders[index]} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      <table className="treachery-tallies">
        <thead>
          <tr>
            <th scope="col">{t('story.faction')}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`story.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.players.map(({ faction }) => {
            const tally = tallyOf(events, faction);
            return (
              <tr key={faction}>
                <th scope="row">
                  <FactionName faction={faction} />
                </th>
                {COLUMNS.map((column) => (
                  <td key={column}>{tally[column]}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {view.prediction && <p>{t('story.prediction', view.prediction)}</p>}
    </div>
  );
}
