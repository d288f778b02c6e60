import { seatsAtFault } from '../../engine/ending.ts';
import type { Game } from '../../engine/game.ts';
import type { Append, TableSummary } from '../services.ts';
import { dueAt } from '../state/due.ts';
import { isFree, isRated, resultOf, statusOf, type TableState } from '../state/table-state.ts';

/** What an append tells the store beyond the log itself. */
export function projectionsFor(before: TableState | null, after: TableState): Pick<Append, 'table' | 'due' | 'scored'> {
  const due = dueOf(after);
  const dueBefore = before && dueOf(before);
  return {
    table: before?.header === after.header ? undefined : summarise(after),
    due:
      dueBefore?.at === due.at && dueBefore.seats === due.seats && dueBefore.deadlines === due.deadlines
        ? undefined
        : due,
    scored: before ? pointsScored(before, after) : undefined,
  };
}

function dueOf(state: TableState): NonNullable<Append['due']> {
  const { seats, settings } = state.header;
  let waitedFor = 0;
  const deadlines: Record<number, number> = {};
  for (const { decision, deadline } of state.timing.turns) {
    const passesSoon = decision.window && settings.clock.kind !== 'days';
    if (passesSoon || seats[decision.seat].bot) continue;
    waitedFor |= 1 << decision.seat;
    if (deadline !== null) deadlines[decision.seat] = deadline;
  }
  return { at: dueAt(state), seats: waitedFor, deadlines: JSON.stringify(deadlines) };
}

export function summarise(state: TableState): TableSummary {
  const { header, play } = state;
  const result = resultOf(state);
  const started = (person: string): boolean => header.starters.some((starter) => starter.person === person);
  const seated = header.seats.flatMap(({ person }, seat) => {
    if (person === null) return [];
    return [{ person, seat, started: started(person), left: false, won: !!result?.winners.includes(seat) }];
  });
  const gone = header.gone.map(({ person, seat }) => ({
    person,
    seat,
    started: started(person),
    left: true,
    won: false,
  }));
  const removed = header.gone.flatMap(({ person, reason }) => (reason === 'removed' ? [person] : []));
  return {
    room: header.room,
    game: header.game,
    status: statusOf(header),
    rated: isRated(header),
    staged: header.staging !== null,
    paused: header.pausedAt !== null,
    seats: header.seats.length,
    freeSeats: header.seats.filter((_, seat) => isFree(header, seat)).length,
    clock: header.settings.clock.kind,
    bots: header.seats.flatMap(({ bot }, seat) => (bot ? [{ seat, name: bot.name }] : [])),
    players: [...seated, ...gone],
    outcome: result &&
      play && {
        ...result,
        sides: sidesOf(play.match.game, state),
        atFault: header.ending ? seatsAtFault(header.ending) : undefined,
        removed: removed.length > 0 ? removed : undefined,
      },
  };
}

function sidesOf(game: Game, { header, play }: TableState): number[][] {
  return (!header.ending && game.sides?.(play?.match.state)) || header.seats.map((_, seat) => [seat]);
}

function pointsScored(before: TableState, { header, play }: TableState): Append['scored'] {
  const game = play?.match.game;
  if (!game?.points || !play || !before.play || header.staging) return undefined;
  const [had, has] = [game.points(before.play.match.state), game.points(play.match.state)];
  const points = header.seats.flatMap(({ person }, seat) =>
    person !== null && has[seat] > had[seat] ? [{ person, points: has[seat] - had[seat] }] : [],
  );
  const withBots = [...header.starters, ...header.seats].some(({ bot }) => bot !== null);
  return points.length > 0 ? { game: header.game, withBots, points } : undefined;
}
