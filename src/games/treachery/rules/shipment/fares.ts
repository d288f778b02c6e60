import { type Location, TERRITORIES, territoryOf } from '../../data/index.ts';
import type { Action, Group, Rate, ShipChoices, Vow } from '../../types/index.ts';
import { ordinaryFirst, sizeOf, takeFrom, totalOf } from '../board.ts';
import { atomsOf, keepsVows } from '../questions.ts';
import { PASS } from '../steps.ts';

function perForce(to: Location): number {
  return TERRITORIES[territoryOf(to)].kind === 'stronghold' ? 1 : 2;
}

function atRate(rate: Rate, fullPrice: number): number {
  if (rate === 'free') return 0;
  return rate === 'half' ? Math.ceil(fullPrice / 2) : fullPrice;
}

export function fare(rate: Rate, to: Location, count: number): number {
  return atRate(rate, perForce(to) * count);
}

export function returnFare(rate: Rate, count: number): number {
  return atRate(rate, count);
}

/** How many forces so much spice can send to a location, or back to reserves (null). */
export function mostAffordable(rate: Rate, to: Location | null, spice: number): number {
  if (rate === 'free') return Number.POSITIVE_INFINITY;
  return Math.floor((rate === 'half' ? 2 * spice : spice) / (to ? perForce(to) : 1));
}

/** Everywhere that reserves can be sent. */
export function landingsOf({ destinations, beyond }: ShipChoices): Location[] {
  return beyond ? [...destinations, ...beyond.destinations] : destinations;
}

/** The rate at which reserves go to a location, without a Karama. */
export function rateTo({ rate, beyond }: ShipChoices, to: Location | null): Rate {
  return to && beyond?.destinations.includes(to) ? beyond.rate : rate;
}

function byTerritory<Source extends Group>(sources: readonly Source[]): Source[][] {
  const territories = [...new Set(sources.map(({ at }) => territoryOf(at)))];
  return territories.map((territory) => sources.filter(({ at }) => territoryOf(at) === territory));
}

/** The cheapest shipment that fits some answers, which is often none; null if nothing fits. It spends no Karama. */
export function shipmentFitting(choices: ShipChoices, vows: readonly Vow[]): Action | null {
  if (keepsVows(vows, null, 0)) return PASS;
  const { funds, reserves, cross } = choices;
  const named = vows
    .flatMap(({ question }) => atomsOf(question))
    .flatMap((atom) => (atom.ask === 'shipsTo' ? [atom] : []));
  const found: { price: number; count: number; action: Action }[] = [];
  for (const { territory, atLeast } of named) {
    for (const to of TERRITORIES[territory].locations) {
      // An answer changes only at a number that some atom names.
      for (const count of [1, atLeast]) {
        if (!keepsVows(vows, to, count)) continue;
        if (landingsOf(choices).includes(to) && count <= sizeOf(reserves)) {
          found.push({
            price: fare(rateTo(choices, to), to, count),
            count,
            action: { type: 'ship', to, ...ordinaryFirst(reserves, count) },
          });
        }
        if (!cross?.destinations.includes(to)) continue;
        for (const groups of byTerritory(cross.sources)) {
          if (territoryOf(groups[0].at) === territory || count > sizeOf(totalOf(groups))) continue;
          const from = takeFrom(groups, ordinaryFirst(totalOf(groups), count));
          found.push({ price: fare(cross.rate, to, count), count, action: { type: 'crossShip', from, to } });
        }
      }
    }
  }
  const [best] = found.sort((a, b) => a.price - b.price || a.count - b.count);
  return best && best.price <= funds.own + funds.ally ? best.action : null;
}
