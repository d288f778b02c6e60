import { QuickRandom } from '../../engine/random.ts';
import type { RoomSnapshot } from '../commands/context.ts';
import type { Said } from '../entries.ts';
import { replaceParts, seatRefs } from '../state/names.ts';
import { playOf } from '../state/table-state.ts';

const REMARKS_AT_ONCE = 2;

/** What the bots have to say about the last move. It is made from an onlooker's knowledge alone. */
export function remarksAfterMove({ header, table, services }: RoomSnapshot): Said[] {
  const { game } = table;
  const { match, last } = playOf(table.state);
  const speakers = header.seats.flatMap(({ person, bot }, seat) => (bot && person === null ? [{ seat, bot }] : []));
  if (!game.remarks || speakers.length === 0) return [];
  const fresh = last.events.seenBy(null);
  if (fresh.length === 0) return [];

  const random = new QuickRandom(services.entropy(16));
  const known = { view: game.view(match.state, null), events: table.events(null), fresh, random };
  const players = seatRefs(header.seats);
  const remarks: Said[] = [];
  for (const { seat, bot } of random.shuffle(speakers)) {
    const remark = remarks.length < REMARKS_AT_ONCE ? game.remarks.after({ ...known, seat }) : null;
    if (!remark) continue;
    const phrase = replaceParts(
      remark,
      (part) => Object.keys(part).length === 1 && typeof part.seat === 'number' && players[part.seat],
    );
    remarks.push({
      type: 'said',
      line: { id: services.entropy(6), kind: 'bot', person: null, name: bot.name, text: '', phrase },
    });
  }
  return remarks;
}
