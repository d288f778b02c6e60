// A quick guess at battles that have not begun, for weighing thousands of moves.
import { BG, type Faction, strengthOf } from '../../data/index.ts';
import { armyFrom } from '../../rules/battle/strength.ts';
import { hasKwisatz } from '../../rules/factions/kwisatz.ts';
import type { Troops } from '../../types/index.ts';
import { fullStrength, leadersOf } from '../battle/fighter.ts';
import { DEFENSES, WEAPONS } from '../cards.ts';
import { type Kit, kitsOf } from '../kits.ts';
import type { Mind } from '../mind.ts';

interface Profile {
  leader: number;
  /** The chance of playing each of `WEAPONS`, and of stopping each. */
  strikes: number[];
  parries: number[];
  /** The Voice, Prescience and traitors, in points on the dial. */
  powers: number;
}

const POWERS: Partial<Record<Faction, number>> = { atreides: 1.3, harkonnen: 0.8, [BG]: 1.5 };
/** A lead of this many points wins about three battles in four. */
const SPREAD = 2.4;

function armsOf(kits: readonly Kit[]): Pick<Profile, 'strikes' | 'parries'> {
  const [strikes, parries] = [WEAPONS.map(() => 0), WEAPONS.map(() => 0)];
  for (const { chance, weapons, defenses } of kits) {
    for (const weapon of weapons) strikes[WEAPONS.indexOf(weapon)] += chance / weapons.length;
    for (const defense of defenses) parries[DEFENSES.indexOf(defense)] += chance * (defenses.length > 1 ? 0.65 : 1);
  }
  return { strikes, parries };
}

function leaderLeft(own: Profile, foe: Profile): number {
  let lives = 1;
  for (let kind = 0; kind < WEAPONS.length; kind++) lives -= foe.strikes[kind] * (1 - own.parries[kind]);
  return own.leader * lives + own.powers;
}

export class Odds {
  readonly #mind: Mind;
  readonly #profiles = new Map<Faction, Profile>();

  constructor(mind: Mind) {
    this.#mind = mind;
    const { view } = mind;
    for (const { faction, ally } of view.players) {
      const [first, second = first] = leadersOf(view, faction, null);
      const modesty = faction === mind.me ? mind.style.modesty : 0;
      const bonus = hasKwisatz(view, faction, null) ? 2 : 0;
      const { strikes, parries } = armsOf(first ? kitsOf(mind, faction) : []);
      this.#profiles.set(faction, {
        strikes,
        parries,
        leader: first ? 0.7 * strengthOf(first) + 0.3 * strengthOf(second) + bonus : 0,
        powers: (POWERS[faction] ?? 0) + ((ally && POWERS[ally]) ?? 0) - modesty,
      });
    }
  }

  strength(faction: Faction, troops: Troops, spice = this.#mind.spiceOf(faction)): number {
    return fullStrength(armyFrom(this.#mind.view, faction, troops, null), spice);
  }

  /** By how many points leaders, cards and powers favour one faction over another. */
  edge(faction: Faction, foe: Faction): number {
    const [own, other] = [this.#profiles.get(faction), this.#profiles.get(foe)];
    if (!own || !other) return 0;
    const { stormOrder } = this.#mind.view;
    const ties = stormOrder.indexOf(faction) < stormOrder.indexOf(foe) ? 0.4 : -0.4;
    return leaderLeft(own, other) - leaderLeft(other, own) + ties;
  }
}

/** Traitors keep any battle from being certain. */
export function chanceOfWinning(lead: number): number {
  return 0.04 + 0.92 / (1 + Math.exp(-lead / SPREAD));
}
