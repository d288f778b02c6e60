import { listOf, type Phrase, type Result, who } from 'turnhall/sdk';
import type { View } from '../rules/state/view-schema.ts';
import { msg } from '../text.ts';

export function result({ winners: [winner] }: Result, view: View): Phrase {
  const { settlements, cities, points } = view.players[winner];
  const sources = [
    settlements.length > 0 && msg('result.settlements', { count: settlements.length }),
    cities.length > 0 && msg('result.cities', { count: cities.length }),
    points.longestRoad > 0 && msg('award.longestRoad'),
    points.largestArmy > 0 && msg('award.largestArmy'),
    !!points.victoryCards && msg('result.victoryCards', { count: points.victoryCards }),
  ].filter((source) => source !== false);
  return msg('result.won', { player: who(winner), points: points.total, sources: listOf(sources) });
}
