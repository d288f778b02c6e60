import type { Decision } from '../../engine/game.ts';
import { botNamed } from '../../engine/levels.ts';
import { QuickRandom } from '../../engine/random.ts';
import { Refused } from '../../engine/refused.ts';
import { plainText } from '../../engine/words.ts';
import type { Reply } from '../../protocol/commands.ts';
import { type Context, requirePlayer, type Situation } from '../commands/context.ts';
import type { Said } from '../log/entries.ts';
import type { Table } from '../log/table.ts';
import { isRated, playOf } from '../state/table-state.ts';
import { seatNames } from '../viewers/pictures.ts';
import type { BotRequest } from './bot-request.ts';

const REMARKS_AT_ONCE = 2;

export function botRequest(table: Table, level: string, decision: Decision): BotRequest {
  const { view, choices } = playOf(table.state).match.picture(decision.seat);
  const events = botNamed(table.game, level).ignoresEvents ? [] : [...table.events(decision.seat)];
  return { game: table.game.info.id, level, decision, view, choices, events };
}

/** What the `hard` bot would do, knowing what the asker knows. */
export async function hint(context: Context): Promise<Reply> {
  const seat = requirePlayer(context);
  const { header, table, services } = context;
  if (!header.settings.hints || isRated(header)) throw new Refused('noHints', 'This table does not allow hints.');
  const turn = table.state.timing.turns.find(({ decision }) => decision.seat === seat);
  if (!turn) throw new Refused('nothingDue', 'You have nothing to decide just now.');
  return { action: await services.think(botRequest(table, 'hard', turn.decision)) };
}

/** What the bots have to say about the last move. It is made from an onlooker's knowledge alone. */
export function remarksAfterMove({ header, room, table, services }: Situation): Said[] {
  const { game } = table;
  const { match, last } = playOf(table.state);
  const speakers = header.seats.flatMap(({ person, bot }, seat) => (bot && person === null ? [{ seat, bot }] : []));
  if (!game.remarks || speakers.length === 0) return [];
  const fresh = last.events.seenBy(null);
  if (fresh.length === 0) return [];

  const random = new QuickRandom(services.entropy(16));
  const known = { view: game.view(match.state, null), events: table.events(null), fresh, random };
  const remarks: Said[] = [];
  for (const { seat, bot } of random.shuffle(speakers)) {
    const remark = remarks.length < REMARKS_AT_ONCE ? game.remarks.after({ ...known, seat }) : null;
    if (!remark) continue;
    const text = plainText(remark, seatNames(header, room));
    remarks.push({ type: 'said', line: { id: services.entropy(6), kind: 'bot', person: null, name: bot.name, text } });
  }
  return remarks;
}
