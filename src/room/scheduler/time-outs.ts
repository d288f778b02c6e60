// What follows when a person's clock or window runs out.
import { msg } from '../../i18n/messages.ts';
import type { Message, Name } from '../../i18n/phrase.ts';
import { stepOf, type Turn } from '../clocks/deadlines.ts';
import { notice, type RoomSnapshot } from '../commands/context.ts';
import { ended, leftUnplayed } from '../commands/leaving.ts';
import type { Acted, CommandPlan } from '../entries.ts';
import { hasWalkedAway, isAbortable, isRatedDuel, timeOutsLeft } from '../state/fair-play.ts';
import { seatRefs } from '../state/names.ts';
import { type Header, isRated } from '../state/table-state.ts';

function lastWarning(header: Header, player: Name): Message {
  if (isRatedDuel(header)) return msg('notice.lastWarningDuel', { player });
  if (isRated(header)) return msg('notice.lastWarningRated', { player });
  return msg('notice.lastWarning', { player });
}

/** `acted` is the game's fallback for the turn. */
export function planTimeOut(snapshot: RoomSnapshot, { decision }: Turn, acted: Acted): CommandPlan {
  const { header, table, services } = snapshot;
  const { seat, window, hidden } = decision;
  if (window) return { table: [acted] };
  if (isAbortable(header)) {
    const now = services.clock.now();
    const late = table.state.timing.turns.filter(
      (turn) => !turn.decision.window && turn.deadline !== null && turn.deadline <= now,
    );
    return ended(snapshot, { kind: 'aborted', seats: late.map((turn) => turn.decision.seat) });
  }
  const { person } = header.seats[seat];
  if (person !== null && hasWalkedAway(header, snapshot.absence(person))) return leftUnplayed(snapshot, seat);
  if (hidden || header.lapses[seat]?.includes(stepOf(decision))) return { table: [acted] };

  const player = seatRefs(header.seats)[seat];
  const said = notice(snapshot, msg('notice.timedOut', { player }));
  const left = timeOutsLeft(header, seat) - 1;
  if (left > 1) return { table: [acted], room: [said] };
  if (left === 1) return { table: [acted], room: [said, notice(snapshot, lastWarning(header, player))] };
  const plan = leftUnplayed(snapshot, seat);
  return { table: isRatedDuel(header) ? plan.table : [...plan.table, acted], room: [said, ...plan.room] };
}
