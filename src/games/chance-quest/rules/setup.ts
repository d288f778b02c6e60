import type { Effects, Setup } from 'turnhall/sdk';
import { copyBoard } from './board.ts';
import { BASES, TERRITORIES } from './map.ts';
import type { Options, Quest, Refusal, State } from './types.ts';

function startingPosition({ evenStart }: Options): NonNullable<Quest['preset']['territories']> {
  return {
    [BASES[0]]: { owner: 0, units: evenStart ? 5 : 3 },
    [BASES[1]]: { owner: 1, units: evenStart ? 7 : 4 },
    10: { owner: 'neutral', units: 3 },
    12: { owner: 'neutral', units: 3 },
  };
}

export function checkSetup({ options: { maxRounds }, preset: { round } }: Setup<Quest>): Refusal | undefined {
  return round > maxRounds ? { code: 'pastLastRound', round, maxRounds } : undefined;
}

export function setup({ options, preset }: Setup<Quest>, { log }: Effects<Quest>): State {
  const held = preset.territories ?? startingPosition(options);
  const { toMove, round, movesMade } = preset;
  const ids = [0, ...TERRITORIES];
  log?.announce({ type: 'turnBegan', seat: toMove, round });
  return {
    options,
    owners: ids.map((id) => held[id]?.owner ?? null),
    units: ids.map((id) => held[id]?.units ?? 0),
    toMove,
    round,
    movesMade,
    result: null,
  };
}

/** Options and a result never change once made, so copies share them. */
export function copyState(state: State): State {
  const { options, toMove, round, movesMade, result } = state;
  const { owners, units } = copyBoard(state);
  return { options, owners, units, toMove, round, movesMade, result };
}

export function invariants(state: State): string[] {
  const faults = TERRITORIES.filter((id) =>
    state.owners[id] === null ? state.units[id] !== 0 : state.units[id] < 1,
  ).map((id) => `Territory ${id} has ${state.units[id]} units and the owner ${state.owners[id]}.`);
  const basesStand = BASES.every((base, seat) => state.owners[base] === seat);
  if (basesStand === (state.result?.reason === 'baseCaptured'))
    faults.push('The result disagrees with who holds the bases.');
  if (state.round > state.options.maxRounds) faults.push('Play has gone past the last round.');
  return faults;
}
