import type { CatanEffects, Log } from '../types.ts';
import type { CatanEvent, Gain } from './events.ts';
import { RESOURCES } from './names.ts';
import { demandDiscards } from './robber.ts';
import type { Claim, State } from './state.ts';

function owed(state: State, claims: readonly Claim[], kind: number): number {
  let cards = 0;
  for (const claim of claims) {
    if (claim.kind === kind && claim.hex !== state.robber) cards += claim.count;
  }
  return cards;
}

function isShort(
  state: State,
  claims: readonly Claim[],
  kind: number,
): boolean {
  return owed(state, claims, kind) > state.bank[kind];
}

/** What the bank is short of goes to a player who alone is owed it, and otherwise to nobody. */
function ration(state: State, claims: readonly Claim[]): Claim[] {
  const due = claims.filter(({ hex }) => hex !== state.robber);
  return due.filter(
    ({ seat, kind }) =>
      !isShort(state, due, kind) ||
      due.every((other) => other.kind !== kind || other.seat === seat),
  );
}

function report(
  state: State,
  claims: readonly Claim[],
  gains: Gain[],
): CatanEvent {
  return {
    type: 'produced',
    gains,
    blocked: claims.some(({ hex }) => hex === state.robber)
      ? state.robber
      : null,
    short: RESOURCES.filter((_, kind) => isShort(state, claims, kind)),
  };
}

export function produce(state: State, roll: number, log: Log): void {
  const claims = state.claims[roll];
  const gains: Gain[] = [];
  const event = log && report(state, claims, gains);
  const payable = claims.some(({ kind }) => isShort(state, claims, kind))
    ? ration(state, claims)
    : claims;
  for (const { seat, hex, kind, count: claimed } of payable) {
    const count =
      hex === state.robber ? 0 : Math.min(claimed, state.bank[kind]);
    state.bank[kind] -= count;
    state.players[seat].hand[kind] += count;
    if (log && count > 0)
      gains.push({ seat, hex, resource: RESOURCES[kind], count });
  }
  if (event) log.announce(event);
}

export function rollDice(state: State, { chance, log }: CatanEffects): void {
  const first = chance.die();
  const second = chance.die();
  const roll = first + second;
  state.dice = [first, second];
  state.rolled = true;
  state.rolls[roll]++;
  log?.announce({ type: 'rolled', seat: state.active, dice: [first, second] });
  if (roll === 7) {
    demandDiscards(state);
    return;
  }
  produce(state, roll, log);
  state.phase = 'main';
}
