// What forces are worth on the dial, and which of them a dial costs.
import type { Faction } from '../../data/index.ts';
import type { Board, Strength, Troops } from '../../types/index.ts';
import { isBlocked } from '../karama.ts';

export interface Army extends Troops {
  /** What a supported elite force is worth. An ordinary one is worth 1, and without support each is worth half. */
  eliteWorth: number;
  needsSupport: boolean;
}

/** What these forces of a faction are worth against a foe, or against anybody (null). */
export function armyFrom(board: Board, faction: Faction, { ordinary, elite }: Troops, foe: Faction | null): Army {
  const fremen = faction === 'fremen';
  const humbled = fremen ? isBlocked(board, 'fedaykin') : foe === 'fremen' || isBlocked(board, 'sardaukar');
  return {
    ordinary,
    elite,
    eliteWorth: humbled ? 1 : 2,
    needsSupport: board.options.advanced && (!fremen || isBlocked(board, 'freeSupport')),
  };
}

/** Each dial that exactly these forces make, with the support that it takes. */
function strengthsOf(army: Army, { ordinary, elite }: Troops): Strength[] {
  if (!army.needsSupport) return [{ dial: ordinary + army.eliteWorth * elite, support: 0 }];
  const found: Strength[] = [];
  for (let paidElite = 0; paidElite <= elite; paidElite++) {
    for (let paid = 0; paid <= ordinary; paid++) {
      found.push({ dial: (ordinary + paid + army.eliteWorth * (elite + paidElite)) / 2, support: paid + paidElite });
    }
  }
  return found;
}

/** Every part of an army: fewest elites first, then fewest forces. */
function detachments(army: Army): Troops[] {
  const found: Troops[] = [];
  for (let elite = 0; elite <= army.elite; elite++) {
    for (let ordinary = 0; ordinary <= army.ordinary; ordinary++) found.push({ ordinary, elite });
  }
  return found;
}

const remembered = new Map<string, Strength[]>();

/** The legal pairs of dial and support, by rising support and then dial. */
export function legalStrengths(army: Army, spice: number): Strength[] {
  const key = `${army.ordinary} ${army.elite} ${army.eliteWorth} ${army.needsSupport}`;
  let all = remembered.get(key);
  if (!all) {
    const pairs = detachments(army).flatMap((troops) => strengthsOf(army, troops));
    all = [...new Map(pairs.map((pair) => [`${pair.dial} ${pair.support}`, pair])).values()];
    all.sort((a, b) => a.support - b.support || a.dial - b.dial);
    remembered.set(key, all);
  }
  return all.filter(({ support }) => support <= spice);
}

/** The sets of forces that make exactly this dial with exactly this support. The winner loses any one of them. */
export function lossOptions(army: Army, { dial, support }: Strength): Troops[] {
  return detachments(army).filter(({ ordinary, elite }) => {
    if (!army.needsSupport) return ordinary + army.eliteWorth * elite === dial;
    for (let paidElite = Math.max(0, support - ordinary); paidElite <= Math.min(elite, support); paidElite++) {
      if (ordinary + support - paidElite + army.eliteWorth * (elite + paidElite) === 2 * dial) return true;
    }
    return false;
  });
}
