import type { Decision, Effects, Seat } from 'turnhall/sdk';
import { fight } from './battle.ts';
import { isFortified, isHostile, landOf, opponentOf, recruitsOf } from './board.ts';
import { BASES, MAP, TERRITORIES } from './map.ts';
import { MOVES_PER_TURN } from './numbers.ts';
import type { Action, Choices, Quest, Refusal, State, Step } from './types.ts';

const SECONDS_PER_TURN = 120;

export function decisions({ result, toMove, round }: State): Decision[] {
  if (result) return [];
  return [{ seat: toMove, id: `turn-${round}-${toMove}`, kind: 'turn', seconds: SECONDS_PER_TURN }];
}

export function choices(state: State, seat: Seat): Choices | null {
  if (state.result || seat !== state.toMove) return null;
  const moves: Step[] = [];
  if (state.movesMade >= MOVES_PER_TURN) return { moves };
  for (const from of TERRITORIES) {
    if (state.units[from] < 2 || state.owners[from] !== seat) continue;
    for (const to of MAP[from].neighbours) moves.push({ from, to });
  }
  return { moves };
}

export function check(state: State, seat: Seat, action: Action): Refusal | undefined {
  if (seat !== state.toMove) return { code: 'notYourTurn', toMove: state.toMove };
  if (action.type === 'endTurn') return undefined;

  const { from, to, units } = action;
  if (state.movesMade >= MOVES_PER_TURN) return { code: 'noMovesLeft' };
  if (!MAP[from]) return { code: 'unknownTerritory', territory: from };
  if (!MAP[to]) return { code: 'unknownTerritory', territory: to };
  if (state.owners[from] !== seat) return { code: 'notYours', territory: from };
  const movers = state.units[from] - 1;
  if (movers === 0) return { code: 'loneUnit', territory: from };
  if (!MAP[from].neighbours.includes(to)) return { code: 'notNeighbours', from, to };
  if (units !== undefined && units !== movers) return { code: 'wrongUnits', from, movers };
  return undefined;
}

export function apply(state: State, _seat: Seat, action: Action, effects: Effects<Quest>): void {
  if (action.type === 'move') move(state, action, effects);
  else endTurn(state, effects);
}

function move(state: State, { from, to }: Step, { chance, log }: Effects<Quest>): void {
  const seat = state.toMove;
  const units = state.units[from] - 1;
  const found = { owner: state.owners[to], units: state.units[to] };
  const battle = isHostile(state, seat, to) ? fight(units, found.units, isFortified(state.options, to), chance) : null;

  state.movesMade++;
  state.units[from] = 1;
  if (battle && battle.defendersLeft > 0) {
    state.units[to] = battle.defendersLeft;
  } else {
    state.owners[to] = seat;
    state.units[to] = battle ? battle.attackersLeft : found.units + units;
  }
  log?.announce({ type: 'moved', seat, from, to, units, found, battle });
  if (state.owners[BASES[opponentOf(seat)]] === seat) state.result = { winners: [seat], reason: 'baseCaptured' };
}

function endTurn(state: State, { log }: Effects<Quest>): void {
  const seat = state.toMove;
  const recruits = recruitsOf(state, seat);
  state.units[BASES[seat]] += recruits.atBase;
  for (const fort of recruits.forts) state.units[fort]++;
  log?.announce({ type: 'recruited', seat, ...recruits });

  if (seat === 1 && state.round === state.options.maxRounds) {
    const blueLead = landOf(state, 0).length - recruits.territories;
    state.result = { winners: blueLead === 0 ? [] : [blueLead > 0 ? 0 : 1], reason: 'roundLimit' };
    return;
  }
  if (seat === 1) state.round++;
  state.toMove = opponentOf(seat);
  state.movesMade = 0;
  log?.announce({ type: 'turnBegan', seat: state.toMove, round: state.round });
}
