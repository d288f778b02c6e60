import type { CatanEffects, Log } from '../types.ts';
import type { Gain } from './events.ts';
import { RESOURCES, type Resource } from './names.ts';
import { demandDiscards } from './robber.ts';
import { geometryOf, NOBODY, type State } from './state.ts';

/** A bank that cannot pay all that is owed of a resource pays only if one player alone is owed it. */
function shortfall(
  state: State,
  roll: number,
  kind: number,
): 'none' | 'payWhatIsLeft' | 'payNobody' {
  const { hexes } = geometryOf(state);
  let owed = 0;
  let claimant = NOBODY;
  let several = false;
  for (const hex of state.island.producers[roll]) {
    if (hex === state.robber || state.island.kinds[hex] !== kind) continue;
    for (const vertex of hexes[hex].vertices) {
      const owner = state.vertexOwners[vertex];
      if (owner === NOBODY) continue;
      owed += state.yields[vertex];
      several ||= claimant !== NOBODY && claimant !== owner;
      claimant = owner;
    }
  }
  if (owed <= state.bank[kind]) return 'none';
  return several ? 'payNobody' : 'payWhatIsLeft';
}

function noteGain(gains: Gain[], gain: Gain): void {
  const earlier = gains.find(
    ({ seat, hex }) => seat === gain.seat && hex === gain.hex,
  );
  if (earlier) earlier.count += gain.count;
  else if (gain.count > 0) gains.push(gain);
}

export function produce(state: State, roll: number, log: Log): void {
  const { hexes } = geometryOf(state);
  const { producers, kinds } = state.island;
  const gains: Gain[] = [];
  const short: Resource[] = [];
  const verdicts = producers[roll].map((hex) =>
    shortfall(state, roll, kinds[hex]),
  );
  producers[roll].forEach((hex, index) => {
    const kind = kinds[hex];
    const resource = RESOURCES[kind];
    if (hex === state.robber) return;
    if (verdicts[index] !== 'none' && !short.includes(resource))
      short.push(resource);
    if (verdicts[index] === 'payNobody') return;
    for (const vertex of hexes[hex].vertices) {
      const seat = state.vertexOwners[vertex];
      if (seat === NOBODY) continue;
      const count = Math.min(state.yields[vertex], state.bank[kind]);
      state.bank[kind] -= count;
      state.players[seat].hand[kind] += count;
      if (log) noteGain(gains, { seat, hex, resource, count });
    }
  });
  log?.announce({
    type: 'produced',
    gains,
    blocked: producers[roll].includes(state.robber) ? state.robber : null,
    short,
  });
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
