import { counted, type Phrase, phrase, type Result, who } from 'turnhall/sdk';
import type { View } from '../rules/view-schema.ts';
import { AWARD_NAMES, joined } from './names.ts';

export function result({ winners: [winner] }: Result, view: View): Phrase {
  const { settlements, cities, points } = view.players[winner];
  const sources = [
    settlements.length > 0 && counted(settlements.length, 'settlement'),
    cities.length > 0 && counted(cities.length, 'city', 'cities'),
    points.longestRoad > 0 && `the ${AWARD_NAMES.longestRoad}`,
    points.largestArmy > 0 && `the ${AWARD_NAMES.largestArmy}`,
    !!points.victoryCards && counted(points.victoryCards, 'Victory Point card'),
  ].filter((source) => source !== false);
  return phrase`${who(winner)} wins with ${points.total} points: ${joined(sources)}.`;
}
