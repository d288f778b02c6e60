import { refusal } from '../../engine/refused.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { ChatLine } from '../../protocol/scene.ts';
import type { CommandPlan, Said } from '../entries.ts';
import { nameIn } from '../state/names.ts';
import { playOf, seatOf } from '../state/table-state.ts';
import { type CommandContext, requirePlayer } from './context.ts';

export function say(context: CommandContext, { text, alliesOnly }: CommandOf<'say'>): CommandPlan {
  const { header, room, table, person, services } = context;
  const said = (kind: ChatLine['kind'], readers: Pick<Said, 'onlyFor' | 'notFor'>): CommandPlan => {
    const line = { id: services.entropy(6), kind, person: person.id, name: nameIn(room, person), text };
    return { room: [{ type: 'said', line, ...readers }] };
  };
  if (alliesOnly) {
    const seat = requirePlayer(context);
    const allies = table.game.allies?.(playOf(table.state).match.state, seat) ?? [];
    if (allies.length === 0) throw refusal(422, 'noAllies');
    return said('allies', { onlyFor: [seat, ...allies].flatMap((ally) => header.seats[ally].person ?? []) });
  }
  const keptApart = header.stage === 'playing' && table.game.info.secrets && !header.settings.onlookersTalk;
  if (!keptApart || seatOf(header, person.id) !== null) return said('room', {});
  if (header.gone.some((left) => left.person === person.id)) {
    throw refusal(403, 'gaveUpSeat.chat');
  }
  return said('onlookers', { notFor: header.seats.flatMap((occupant) => occupant.person ?? []) });
}
