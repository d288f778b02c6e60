// How each stronghold is likely to end the turn, for any garrison that the bot might leave in it.
import { type Faction, FREMEN_ARRIVALS, type Location, TERRITORIES, type Territory } from '../../data/index.ts';
import {
  freeStacks,
  groupRange,
  hasOrnithopters,
  inStorm,
  ordinaryFirst,
  reachFrom,
  sizeOf,
  strongholdsOf,
} from '../../rules/helpers.ts';
import type { PlayerView, View } from '../../types/index.ts';
import type { Mind } from '../mind.ts';
import { strongholdWorth } from '../prize.ts';
import { neededBy, type Race } from '../race.ts';
import { sum } from '../ranking.ts';
import type { Style } from '../style.ts';
import { chanceOfWinning, type Odds } from './odds.ts';

export interface Garrison {
  faction: Faction;
  strength: number;
}

/** Somebody who could come, with what strength, and how likely they are to try. */
interface Raider extends Garrison {
  side: number;
  keenness: number;
  /** Whether their turn of this phase is still to come. */
  due: boolean;
}

export interface Prospect {
  /** Each side's chance of holding it when the turn ends. */
  holds: number[];
  /** The worth of the place and of the forces in it, victory apart. */
  worth: number;
}

export function rangeOf(view: View, faction: Faction): number {
  if (hasOrnithopters(view, faction)) return 3;
  return faction === 'fremen' ? 2 : 1;
}

function strengthBrought(
  mind: Mind,
  odds: Odds,
  { faction, reserves, ally }: PlayerView,
  gate: Location,
  territory: Territory,
): number {
  const { view } = mind;
  const spice = mind.spiceOf(faction);
  const fare = faction === 'guild' || ally === 'guild' ? 0.5 : 1;
  const support = view.options.advanced ? 0.5 : 0;
  const arriving = FREMEN_ARRIVALS.includes(territory) || territory === 'habbanya-sietch';
  const pays = faction !== 'fremen' || (!arriving && ally === 'guild' && view.rulings.fremenShipAnywhere);
  const affordable = pays ? Math.floor(spice / (fare + support)) : 20 * Number(arriving);
  const shipped = ordinaryFirst(reserves, Math.min(sizeOf(reserves), affordable));
  const range = rangeOf(view, faction);
  let marching = 0;
  for (const stack of freeStacks(view, faction)) {
    if (!reachFrom(stack.at, groupRange(view, range, stack.advisors), view.storm, []).includes(gate)) continue;
    const home = TERRITORIES[stack.territory].kind === 'stronghold';
    marching = Math.max(marching, sizeOf(stack) * (home ? 0.5 : 1));
  }
  return odds.strength(faction, { ...shipped, ordinary: shipped.ordinary + marching });
}

/** The chance of winning a battle, and the share of the forces that the winner is left with. */
export function clash(odds: Odds, own: Garrison, foe: Garrison): { wins: number; left: number } {
  const edge = odds.edge(own.faction, foe.faction);
  const dialled = Math.max(0.1 * foe.strength, 0.85 * foe.strength - 0.5 * edge + 0.5);
  return {
    wins: chanceOfWinning(own.strength - 0.6 - 0.9 * foe.strength + edge),
    left: Math.max(0.2, 1 - dialled / own.strength),
  };
}

export class Stronghold {
  readonly gate: Location;
  readonly #others: Garrison[];
  readonly #raiders: Raider[];
  readonly #known = new Map<number, Prospect>();

  constructor(
    private readonly mind: Mind,
    private readonly odds: Odds,
    private readonly race: Race,
    private readonly territory: Territory,
  ) {
    const { view, me, style } = mind;
    [this.gate] = TERRITORIES[territory].locations;
    this.#others = view.stacks
      .filter(({ at, faction, advisors }) => at === this.gate && faction !== me && !advisors)
      .map((stack) => ({ faction: stack.faction, strength: odds.strength(stack.faction, stack) }));
    const sheltered = inStorm(view, this.gate);
    this.#raiders = view.players.flatMap((player) => {
      const { faction } = player;
      if (faction === me) return [];
      const side = race.sideOf(faction);
      const members = race.sides[side];
      const short = neededBy(view, members) - sum(members, (one) => strongholdsOf(view, one).length);
      const strength = strengthBrought(mind, odds, player, this.gate, territory);
      const due = !sheltered && !view.shipping?.done.includes(faction);
      const keenness = Math.min(0.9, style.wariness * (short <= 1 ? 2 : 1));
      return strength > 0 ? [{ faction, side, strength, keenness, due }] : [];
    });
  }

  /** With so many of the bot's own fighters in it, of this strength. */
  prospect(forces: number, strength: number): Prospect {
    const key = forces * 128 + 2 * strength;
    let found = this.#known.get(key);
    if (!found) {
      found = this.#foresee(forces, strength);
      this.#known.set(key, found);
    }
    return found;
  }

  #takes(raider: Raider, holder: Garrison | undefined): number {
    if (!holder) return raider.keenness;
    if (this.race.sideOf(holder.faction) === raider.side) return 0;
    const { wins } = clash(this.odds, raider, holder);
    // A raider mostly comes when it expects to win.
    return raider.keenness * wins * wins;
  }

  #foresee(forces: number, strength: number): Prospect {
    const { mind, race, odds } = this;
    const { me, style } = mind;
    const own = { faction: me, strength };
    const shared = this.#others.some(({ faction }) => mind.isFriend(faction));
    const fights = forces > 0 && !shared;
    const [holder, foe]: (Garrison | undefined)[] = fights ? [own, ...this.#others] : this.#others;
    const holds = race.sides.map(() => 0);
    let [kept, left] = [1, 1];
    if (holder && foe) {
      // Nobody else may enter, and nobody fights under the storm.
      ({ wins: kept, left } = clash(odds, holder, foe));
      const calm = Number(!inStorm(mind.view, this.gate));
      holds[race.sideOf(holder.faction)] += calm * kept;
      holds[race.sideOf(foe.faction)] += calm * (1 - kept);
    } else {
      for (const raider of this.#raiders) {
        const taken = raider.due ? kept * this.#takes(raider, holder) : 0;
        holds[raider.side] += taken;
        kept -= taken;
      }
      if (holder) holds[race.sideOf(holder.faction)] += kept;
    }
    const place = strongholdWorth(mind, this.territory);
    const rivalsHold = sum(holds, (chance) => chance) - holds[race.own];
    let worth = -0.25 * place * rivalsHold;
    if (!fights) return { holds, worth: worth + style.force * forces };
    let lasts = 1;
    for (const raider of this.#raiders) lasts *= 1 - this.#takes(raider, { faction: me, strength: strength * left });
    worth += kept * (place * (0.3 + 0.7 * lasts) + (style.force + style.garrison) * forces * left);
    if (foe) worth += spoils(style, kept, foe.strength);
    return { holds, worth };
  }
}

/** What a battle brings besides the territory: bounties and the foe's losses, less the leaders and cards at risk. */
export function spoils(style: Style, wins: number, foeStrength: number): number {
  return wins * 2 + (0.4 + 0.6 * wins) * style.spite * foeStrength - (1 - wins) * style.caution;
}
