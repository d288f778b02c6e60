// A player who has given an answer about a plan or a shipment may do nothing that would make it impossible to keep.
import type { Faction } from '../data/index.ts';
import type { PlanTerm, State, Verdict } from '../types/index.ts';
import { battleInPlanning, planParts } from './battle/sides.ts';
import { shipChoices } from './shipment/ship.ts';
import { spendable } from './spice.ts';

export function isBound(game: State, me: Faction): boolean {
  const promises = battleInPlanning(game)?.promises ?? game.shipping?.promises;
  return promises?.some(({ faction }) => faction === me) ?? false;
}

function promisesInReach(game: State, me: Faction): PlanTerm[] {
  return game.shipping
    ? shipChoices(game, me).promises
    : planParts(game, me).terms.filter(({ kind }) => kind !== 'voice');
}

/** `change` is tried on a shallow copy of the state. It may replace the fields of the player and of the state. */
export function checkPromises(game: State, me: Faction, change: (trial: State) => void): Verdict {
  if (!isBound(game, me)) return undefined;
  const trial = { ...game, players: { ...game.players, [me]: { ...game.players[me] } } };
  change(trial);
  const left = promisesInReach(trial, me);
  // A player gives Prescience one answer at most, and its term is made anew each time.
  const term = promisesInReach(game, me).find(
    (promise) =>
      !left.some((kept) => kept === promise || (kept.kind === 'prescience' && promise.kind === 'prescience')),
  );
  return term && { code: 'breaksPromise', term };
}

export function checkPayment(game: State, me: Faction, amount: number): Verdict {
  const own = spendable(game, me);
  if (amount > own) return { code: 'tooDear', what: 'payment', price: amount, own, ally: 0 };
  return checkPromises(game, me, (trial) => {
    trial.players[me].spice -= amount;
  });
}

/** The most spice that a player can part with now. */
export function mostPayable(game: State, me: Faction): number {
  let amount = Math.max(0, spendable(game, me));
  if (isBound(game, me)) while (amount > 0 && checkPayment(game, me, amount)) amount--;
  return amount;
}
