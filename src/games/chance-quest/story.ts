import { landOf } from './rules/board.ts';
import { forecast } from './rules/odds.ts';
import type { Board, Moved, QuestEvent, Side } from './rules/types.ts';

export interface Campaign {
  /** Territories held as each of its turns ended, and last at the end of the match. */
  land: number[];
  battlesWon: number;
  unitsLost: number;
  recruits: number;
}

export function campaignOf(side: Side, events: readonly QuestEvent[], final: Board): Campaign {
  const campaign: Campaign = { land: [], battlesWon: 0, unitsLost: 0, recruits: 0 };
  for (const event of events) {
    if (event.type === 'recruited' && event.seat === side) {
      campaign.land.push(event.territories);
      campaign.recruits += event.atBase + event.forts.length;
    }
    if (event.type !== 'moved' || !event.battle) continue;
    const attacking = event.seat === side;
    if (!attacking && event.found.owner !== side) continue;
    const { attackersLeft, defendersLeft } = event.battle;
    const [sent, left] = attacking ? [event.units, attackersLeft] : [event.found.units, defendersLeft];
    campaign.unitsLost += sent - left;
    if (left > 0) campaign.battlesWon++;
  }
  campaign.land.push(landOf(final, side).length);
  return campaign;
}

/** The battle whose outcome was least likely, if any went against the odds. */
export function greatestUpset(events: readonly QuestEvent[]): { attack: Moved; won: boolean; chance: number } | null {
  const outcomes = events.flatMap((attack) => {
    if (attack.type !== 'moved' || !attack.battle) return [];
    const { chance } = forecast(attack.units, attack.found.units, attack.battle.fortified);
    const won = attack.battle.attackersLeft > 0;
    return { attack, won, chance: won ? chance : 1 - chance };
  });
  return outcomes.filter(({ chance }) => chance < 0.5).sort((a, b) => a.chance - b.chance)[0] ?? null;
}
