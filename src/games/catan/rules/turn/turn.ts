import type { Seat } from 'turnhall/sdk';
import { nextSeat } from '../state/seats.ts';
import { geometryOf, type State } from '../state/state.ts';
import type { Log } from '../state/types.ts';

export function beginTurn(state: State, seat: Seat, log: Log): void {
  state.turn++;
  state.active = state.mover = seat;
  state.phase = 'preRoll';
  state.rolled = false;
  state.devCardPlayed = false;
  state.offersLeft = state.options.offerLimit;
  log?.announce({ type: 'turnBegan', seat, turn: state.turn });
}

/** After a card or the robber, the turn goes on from where it was. */
export function resumeTurn(state: State): void {
  state.phase = state.rolled ? 'main' : 'preRoll';
}

/** Ends a turn or a special build slot. */
export function endTurn(state: State, log: Log): void {
  const player = state.players[state.mover];
  if (player.newDevCards.length > 0) {
    player.devCards = [...player.devCards, ...player.newDevCards];
    player.newDevCards = [];
  }
  const next = nextSeat(state, state.mover);
  if (state.options.specialBuild && geometryOf(state).size === 'large' && next !== state.active) {
    state.phase = 'specialBuild';
    state.mover = next;
    log?.announce({ type: 'specialBuildBegan', seat: next });
  } else {
    beginTurn(state, nextSeat(state, state.active), log);
  }
}
