// Turns finished tables into history, statistics and ratings. A table is marked as counted in the transaction that
// counts it, so a result counts once, whatever crashes and however many nodes try.
import { sql } from 'kysely';
import type { Verdict } from '../../protocol/ratings.ts';
import type { TableSummary } from '../../room/services.ts';
import { botsAt } from '../rooms/seated-players.ts';
import { exclusively } from '../storage/lock.ts';
import { type Database, type Flag, flag } from '../storage/schema.ts';
import { isProvisional, loadOpenSkill, NEWCOMER, ratingOf, type Skill, skillsAfter } from './skill.ts';

const TABLES_PER_COMMIT = 20;
const TREND_LENGTH = 30;

type Outcome = NonNullable<TableSummary['outcome']>;

interface Finished {
  id: string;
  game: string;
  rated: Flag;
  staged: Flag;
  seats: number;
  bots: string;
  outcome: string | null;
}

interface Player {
  id: string;
  seat: number;
  started: boolean;
  deleted: boolean;
  verdict: Verdict;
  rating: (Skill & { best: number; matches: number; trend: number[] }) | null;
}

function uncounted(db: Database): Promise<Finished[]> {
  return db
    .selectFrom('tables')
    .select(['id', 'game', 'rated', 'staged', 'seats', 'bots', 'outcome'])
    .where('counted', '=', sql.lit(0))
    .where('finished_at', 'is not', null)
    .orderBy('finished_at')
    .limit(TABLES_PER_COMMIT)
    .execute();
}

/** Counts the finished tables, oldest first, until none is left. With none, it costs one query of an empty index. */
export async function countResults(db: Database): Promise<void> {
  for (;;) {
    const seen = await uncounted(db);
    if (seen.length === 0) return;
    // Loading it inside the transaction would hold up every move on SQLite.
    if (seen.some(({ rated }) => rated)) await loadOpenSkill();
    await exclusively(db, 'results', async (transaction) => {
      for (const table of await uncounted(transaction)) await count(transaction, table);
    });
    if (seen.length < TABLES_PER_COMMIT) return;
    await new Promise(setImmediate);
  }
}

/** Endings that give those who stayed no result. */
const NO_RESULT = ['vote', 'deserted', 'tooLong'];

/** Whether a seat's player had left a rated match by its end, without giving up the seat. */
function isAbandoned(table: Finished, { reason, atFault }: Outcome, seat: number): boolean {
  if (!table.rated || reason === 'resignation') return false;
  // Whoever voted to end it was there to vote, though a bot stood in for them.
  const voted = reason === 'vote' && atFault !== undefined;
  return !!atFault?.includes(seat) || (!voted && botsAt(table).some((bot) => bot.seat === seat));
}

/** `stayers` are the seats whose first player stayed to the end, in a rated match, and otherwise all of them. */
function verdictOf(outcome: Outcome, seat: number, left: boolean, stayers: readonly number[]): Verdict {
  const { reason, winners } = outcome;
  if (reason === 'aborted') return 'void';
  if (left) return 'left';
  if (NO_RESULT.includes(reason)) return 'void';
  if (winners.length === 0) return 'drawn';
  if (winners.includes(seat)) return 'won';
  if (winners.some((winner) => stayers.includes(winner)) || !stayers.includes(seat)) return 'lost';
  // Only leavers' seats won, and nobody loses to a leaver.
  return stayers.length === 1 ? 'won' : 'drawn';
}

async function playersOf(db: Database, table: Finished, outcome: Outcome): Promise<Player[]> {
  const rows = await db
    .selectFrom('players')
    .innerJoin('users', 'users.id', 'players.user_id')
    .leftJoin('ratings', (join) =>
      join.onRef('ratings.user_id', '=', 'players.user_id').on('ratings.game', '=', table.game),
    )
    .select(['users.id', 'kind', 'seat', 'started', 'gave_up'])
    .select(['mu', 'sigma', 'best', 'matches', 'trend'])
    .where('table_id', '=', table.id)
    .execute();
  const hasLeft = (row: { seat: number; gave_up: Flag }): boolean =>
    row.gave_up === 1 || isAbandoned(table, outcome, row.seat);
  const stayers = table.rated
    ? rows.filter((row) => row.started === 1 && !hasLeft(row)).map(({ seat }) => seat)
    : [...Array(table.seats).keys()];
  return rows.map(({ id, seat, mu, sigma, best, matches, trend, ...row }) => ({
    id,
    seat,
    started: row.started === 1,
    deleted: row.kind === 'deleted',
    verdict: outcome.removed?.includes(id)
      ? 'void'
      : verdictOf(outcome, seat, hasLeft({ seat, gave_up: row.gave_up }), stayers),
    rating:
      mu === null || sigma === null || best === null || matches === null
        ? null
        : { mu, sigma, best, matches, trend: JSON.parse(trend ?? '[]') },
  }));
}

async function count(db: Database, table: Finished): Promise<void> {
  await db.updateTable('tables').set({ counted: 1 }).where('id', '=', table.id).execute();
  if (table.outcome === null) return;
  const outcome: Outcome = JSON.parse(table.outcome);
  const players = await playersOf(db, table, outcome);
  const starters = players.filter(({ started }) => started).sort((a, b) => a.seat - b.seat);
  const withBots = starters.length < table.seats;
  const skills =
    table.rated && !withBots
      ? await skillsAfter({
          ...outcome,
          players: starters.map(({ rating, verdict }) => ({ skill: rating ?? NEWCOMER, verdict })),
        })
      : [];

  for (const player of players) {
    if (player.deleted) continue;
    const skill = (player.started && skills[player.seat]) || null;
    await addResult(db, table, player, skill);
    if (skill) await moveRating(db, table, player, skill);
    if (!table.staged && player.verdict !== 'void') await addToTally(db, table, player, withBots);
  }
}

async function addResult(
  db: Database,
  table: Finished,
  { id, verdict, rating }: Player,
  skill: Skill | null,
): Promise<void> {
  await db
    .insertInto('results')
    .values({
      user_id: id,
      number: db
        .selectFrom('results')
        .select(sql<number>`coalesce(max(number), 0) + 1`.as('next'))
        .where('user_id', '=', id),
      table_id: table.id,
      verdict,
      rating_before: skill && ratingOf(rating ?? NEWCOMER),
      rating_after: skill && ratingOf(skill),
      provisional: flag(isProvisional((rating?.matches ?? 0) + 1)),
    })
    .execute();
}

async function moveRating(
  db: Database,
  { game }: Finished,
  { id, rating: before }: Player,
  skill: Skill,
): Promise<void> {
  const rating = ratingOf(skill);
  const trend = [...(before?.trend ?? [ratingOf(NEWCOMER)]), rating];
  const fields = {
    ...skill,
    rating,
    best: Math.max(rating, before?.best ?? rating),
    matches: (before?.matches ?? 0) + 1,
    trend: JSON.stringify(trend.slice(-TREND_LENGTH)),
  };
  await db
    .insertInto('ratings')
    .values({ user_id: id, game, ...fields })
    .onConflict((conflict) => conflict.columns(['user_id', 'game']).doUpdateSet(fields))
    .execute();
}

async function addToTally(db: Database, { game }: Finished, { id, verdict }: Player, withBots: boolean): Promise<void> {
  const won = flag(verdict === 'won');
  const drawn = flag(verdict === 'drawn');
  const left = flag(verdict === 'left');
  await db
    .insertInto('tallies')
    .values({ user_id: id, game, with_bots: flag(withBots), played: 1, won, drawn, gave_up: left })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'game', 'with_bots']).doUpdateSet((row) => ({
        played: row('tallies.played', '+', 1),
        won: row('tallies.won', '+', won),
        drawn: row('tallies.drawn', '+', drawn),
        gave_up: row('tallies.gave_up', '+', left),
      })),
    )
    .execute();
}
