// What follows when a person's clock or window runs out.
import { type CommandPlan, notice, type RoomSnapshot } from '../commands/context.ts';
import { ended, leftUnplayed } from '../commands/leaving.ts';
import { hasWalkedAway, isAbortable, isRatedDuel, timeOutsLeft } from '../fair-play.ts';
import type { Acted } from '../log/entries.ts';
import { type Header, isRated } from '../state/table-state.ts';
import { stepOf, type Turn } from '../state/turns.ts';
import { seatNames } from '../sync/names.ts';

function lastWarning(header: Header, name: string): string {
  if (isRatedDuel(header)) return `If ${name} runs out of time again, they lose the match.`;
  if (isRated(header)) return `If ${name} runs out of time again, a bot takes over and they rank last.`;
  return `If ${name} runs out of time again, a bot takes over.`;
}

/** `acted` is the game's fallback for the turn. */
export function planTimeOut(situation: RoomSnapshot, { decision }: Turn, acted: Acted): CommandPlan {
  const { header, room, table, services } = situation;
  const { seat, window, hidden } = decision;
  if (window) return { table: [acted] };
  if (isAbortable(header)) {
    const now = services.clock.now();
    const late = table.state.timing.turns.filter(
      (turn) => !turn.decision.window && turn.deadline !== null && turn.deadline <= now,
    );
    return ended(situation, { kind: 'aborted', seats: late.map((turn) => turn.decision.seat) });
  }
  const { person } = header.seats[seat];
  if (person !== null && hasWalkedAway(header, situation.absence(person))) return leftUnplayed(situation, seat);
  if (hidden || header.lapses[seat]?.includes(stepOf(decision))) return { table: [acted] };

  const name = seatNames(header, room)[seat];
  const said = notice(situation, `${name} ran out of time.`);
  const left = timeOutsLeft(header, seat) - 1;
  if (left > 1) return { table: [acted], room: [said] };
  if (left === 1) return { table: [acted], room: [said, notice(situation, lastWarning(header, name))] };
  const step = leftUnplayed(situation, seat);
  return { table: isRatedDuel(header) ? step.table : [...step.table, acted], room: [said, ...step.room] };
}
