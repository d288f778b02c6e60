// Who wins this turn, given each side's chance of holding each stronghold.
import { BG, type Faction, STRONGHOLDS } from '../data/index.ts';
import type { View } from '../types/index.ts';
import type { Mind } from './mind.ts';

/** For each stronghold, the chance of each side. */
export type Holds = readonly (readonly number[])[];

const SIETCHES = (['sietch-tabr', 'habbanya-sietch'] as const).map((id) => STRONGHOLDS.indexOf(id));
const TUEKS = STRONGHOLDS.indexOf('tueks-sietch');
const TOLERATED_IN_TUEKS: Faction[] = ['fremen', 'guild', BG];

function sidesOf({ players }: View): Faction[][] {
  return players.flatMap(({ faction, ally }) => {
    if (!ally) return [[faction]];
    return faction < ally ? [[faction, ally]] : [];
  });
}

export function neededBy(view: View, side: readonly Faction[]): number {
  return side.length > 1 || view.seats === 2 ? 4 : 3;
}

function stillToMove({ phase, shipping, stormOrder }: View): Faction[] {
  return phase === 'battle' ? [] : stormOrder.filter((faction) => !shipping?.done.includes(faction));
}

function chanceOfAtLeast(holds: Holds, side: number, needed: number): number {
  // The chances of having missed no stronghold so far, one, two and three.
  let none = 1;
  let one = 0;
  let two = 0;
  let three = 0;
  for (const chances of holds) {
    const held = chances[side];
    three = three * held + two * (1 - held);
    two = two * held + one * (1 - held);
    one = one * held + none * (1 - held);
    none *= held;
  }
  const spare = holds.length - needed;
  return none + one + (spare > 1 ? two : 0) + (spare > 2 ? three : 0);
}

/** The race as one faction sees it. */
export class Race {
  readonly sides: Faction[][];
  readonly own: number;
  readonly #needed: number[];
  /** The worth of each side's victory by strongholds. */
  readonly #outcomes: number[];
  readonly #mind: Mind;
  readonly #last: boolean;
  readonly #progress: number;

  constructor(mind: Mind, faction: Faction) {
    const { view, style } = mind;
    this.#mind = mind;
    this.#last = mind.isLastTurn;
    this.#progress = style.progress;
    this.sides = sidesOf(view);
    this.own = this.sideOf(faction);
    this.#needed = this.sides.map((side) => neededBy(view, side));
    const foretold = faction === BG && view.prediction?.turn === view.turn ? this.sideOf(view.prediction.faction) : -1;
    // On the last turn a rival's victory costs only the victory that one would have had.
    const defeat = this.#last ? 0.1 * style.defeat : style.defeat;
    const hinderers = this.#last ? [] : stillToMove(view).filter((other) => this.sideOf(other) !== this.own);
    this.#outcomes = this.sides.map((_, side) => {
      if (side === this.own) return style.patience ** hinderers.length * style.victory;
      return side === foretold ? style.victory : -defeat;
    });
  }

  sideOf(faction: Faction): number {
    return this.sides.findIndex((side) => side.includes(faction));
  }

  worth(holds: Holds): number {
    let worth = 0;
    let undecided = 1;
    for (let side = 0; side < this.sides.length; side++) {
      const chance = chanceOfAtLeast(holds, side, this.#needed[side]);
      worth += chance * this.#outcomes[side];
      undecided -= chance;
    }
    if (!this.#last) return worth + this.#progress * chanceOfAtLeast(holds, this.own, this.#needed[this.own] - 1);
    return worth + undecided * this.#inherits(holds) * this.#mind.style.victory;
  }

  /** The chance of winning when the last turn ends with no stronghold victory. */
  #inherits(holds: Holds): number {
    const [fremen, guild] = [this.sideOf('fremen'), this.sideOf('guild')];
    if (fremen < 0 && guild < 0) return holds.reduce((total, chances) => total + chances[this.own], 0) / 3;
    if (fremen < 0 || guild < 0 || fremen === guild) return Number(this.own === fremen || this.own === guild);
    let kept = 1;
    for (const [side, factions] of this.sides.entries()) {
      if (side !== fremen) for (const at of SIETCHES) kept *= 1 - holds[at][side];
      if (!factions.some((faction) => TOLERATED_IN_TUEKS.includes(faction))) kept *= 1 - holds[TUEKS][side];
    }
    if (this.own === fremen) return kept;
    return this.own === guild ? 1 - kept : 0;
  }
}
