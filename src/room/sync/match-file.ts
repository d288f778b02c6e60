import { MATCH_FORMAT, type MatchFile } from '../../engine/match-file.ts';
import { digestSteps } from '../../engine/proof.ts';
import { refusal } from '../../engine/refused.ts';
import { runInSlices } from '../../engine/steps.ts';
import { seatNames } from '../state/names.ts';
import { movesSince } from '../state/play.ts';
import type { RoomState } from '../state/room-state.ts';
import { addedValues, resultOf, seedOf, type TableState } from '../state/table-state.ts';

/** It holds every secret, so only a finished table has one. */
export async function matchFileOf(state: TableState, room: RoomState): Promise<MatchFile> {
  const { header, play } = state;
  if (header.stage !== 'finished' || !play) {
    throw refusal(403, 'matchRunning.file');
  }
  const { origin, ...staging } = header.staging ?? {};
  const seed = seedOf(header);
  const actions = [...(origin?.actions ?? []), ...movesSince(play).flatMap(({ move }) => move ?? [])];
  const { proofVersion: version, commitment, secret } = header;
  return {
    format: MATCH_FORMAT,
    game: header.game,
    rulesVersion: origin ? (origin.rulesVersion ?? 1) : header.rulesVersion,
    seats: header.seats.length,
    seed: origin?.seed ?? seed,
    options: header.settings.options,
    preset: (origin ?? staging).preset,
    dice: (origin ?? staging).dice,
    names: seatNames({ ...header, seats: header.starters }, room),
    actions,
    forks: origin && [...(origin.forks ?? []), { at: origin.actions.length, seed }],
    ending: header.ending ?? undefined,
    result: resultOf(state),
    proof:
      staging.seed === undefined
        ? { version, commitment, secret, values: addedValues(header), digest: await runInSlices(digestSteps(actions)) }
        : undefined,
  };
}
