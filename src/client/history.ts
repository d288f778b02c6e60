import { refusal } from '../engine/refused.ts';
import type { HistoryFrame } from '../protocol/history.ts';
import { applyPatch } from '../protocol/patch.ts';
import type { RoomConnection } from './room-connection.ts';

/** A host that never stops sending pages must not keep this loop running for ever. */
const MOST_PAGES = 200;

export interface PastFrame extends HistoryFrame {
  /** How many of the connection's events had been told by then. */
  events: number;
}

/** All that this viewer has seen of the match, oldest first. */
export async function fetchHistory(connection: Pick<RoomConnection, 'send'>): Promise<PastFrame[]> {
  let frames: PastFrame[] = [];
  let undos: number | undefined;
  for (let page = 0; page < MOST_PAGES; page++) {
    const from = frames.length;
    const { history } = await connection.send({ type: 'lookBack', from });
    if (!history) break;
    const undone = from > 0 && history.undos !== undos;
    undos = history.undos;
    if (undone) frames = [];
    else {
      for (const { patch, events } of history.moments)
        frames.push({ ...applyPatch(frames[frames.length - 1], patch), events });
      if (!history.more && frames.length > 0) return frames;
    }
  }
  throw refusal(422, 'noHistory');
}
