import { RESOURCES } from '../components/names.ts';
import { demandDiscards } from '../robber/discard.ts';
import type { CatanEvent, Gain } from '../state/events.ts';
import type { Claim, State } from '../state/state.ts';
import type { CatanEffects, Log } from '../state/types.ts';

function isShort(state: State, claims: readonly Claim[], kind: number): boolean {
  let owed = 0;
  for (let index = 0; index < claims.length; index++) {
    const claim = claims[index];
    if (claim.kind === kind && claim.hex !== state.robber) owed += claim.count;
  }
  return owed > state.bank[kind];
}

function canPayAll(state: State, claims: readonly Claim[]): boolean {
  for (const { kind } of claims) if (isShort(state, claims, kind)) return false;
  return true;
}

/** What the bank is short of goes to a player who alone is owed it, and otherwise to nobody. */
function ration(state: State, claims: readonly Claim[]): Claim[] {
  const due = claims.filter(({ hex }) => hex !== state.robber);
  return due.filter(
    ({ seat, kind }) => !isShort(state, due, kind) || due.every((other) => other.kind !== kind || other.seat === seat),
  );
}

function report(state: State, claims: readonly Claim[], gains: Gain[]): CatanEvent {
  return {
    type: 'produced',
    gains,
    blocked: claims.some(({ hex }) => hex === state.robber) ? state.robber : null,
    short: RESOURCES.filter((_, kind) => isShort(state, claims, kind)),
  };
}

export function produce(state: State, roll: number, log: Log): void {
  const claims = state.claims[roll];
  const gains: Gain[] = [];
  const event = log && report(state, claims, gains);
  const payable = canPayAll(state, claims) ? claims : ration(state, claims);
  for (const { seat, hex, kind, count: claimed } of payable) {
    const count = hex === state.robber ? 0 : Math.min(claimed, state.bank[kind]);
    state.bank[kind] -= count;
    state.players[seat].hand[kind] += count;
    if (log && count > 0) gains.push({ seat, hex, resource: RESOURCES[kind], count });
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
