import { readdirSync } from 'node:fs';
import * as z from 'zod';
import { botsOf, SeatKnowledge } from '../../src/engine/bot-levels.ts';
import { Journal } from '../../src/engine/events.ts';
import type { Game, Seat } from '../../src/engine/game.ts';
import { Match, type MatchSetup, type Picture, readSetup } from '../../src/engine/match.ts';
import { QuickRandom } from '../../src/engine/random.ts';
import type { GameEvent } from '../../src/protocol/scene.ts';

const GAMES_FOLDER = new URL('../../src/games/', import.meta.url);

/** For each set of options. Random play finds the rare decisions, and the game's own bot fills the board. */
const RANDOM_MATCHES = 12;
const RANDOM_ACTIONS = 12_000;
const MATCH_ACTIONS = 3_000;

export const GAME_IDS = readdirSync(GAMES_FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export async function loadGame(id: string): Promise<Game> {
  return (await import(new URL(`${id}/index.ts`, GAMES_FOLDER).href)).default;
}

export interface Sight {
  play: Picture;
  events: readonly GameEvent[];
}

export interface Position {
  /** A kind of decision, or `opening` or `ending`. */
  kind: string;
  seats: number;
  options: Record<string, unknown>;
  player: Sight;
  onlooker: Sight;
}

type Setup = MatchSetup & Pick<Position, 'options'>;

function accepts(game: Game, seats: number, options: unknown): boolean {
  try {
    readSetup(game, { seats, options });
    return true;
  } catch {
    return false;
  }
}

/** The defaults, each bundle, and as many switches on as go together, each at the most seats that it allows. */
function tablesOf(game: Game): Omit<Setup, 'seed'>[] {
  const { min, max } = game.info.seats;
  const fields = z.toJSONSchema(game.schemas.options, { io: 'input', unrepresentable: 'any' }).properties ?? {};
  const allOn: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(fields)) {
    const isSwitch = typeof field === 'object' && field.type === 'boolean';
    if (isSwitch && accepts(game, max, { ...allOn, [name]: true })) allOn[name] = true;
  }
  const counts = Array.from({ length: max - min + 1 }, (_, fewer) => max - fewer);
  return [{}, ...(game.info.bundles ?? []).map(({ options }) => options), allOn].flatMap((options) => {
    const seats = counts.find((count) => accepts(game, count, options));
    return seats ? [{ seats, options }] : [];
  });
}

/** Plays seeded matches, and keeps the most crowded position of each kind: the one with most to show and to choose. */
export function crowdedPositions(game: Game): Position[] {
  const best = new Map<string, { crowd: number; position: Position }>();
  const bots = botsOf(game);

  const play = (setup: Setup, level: string): number => {
    const journal = new Journal<GameEvent>();
    const match = Match.start(game, setup, journal);
    const random = new QuickRandom(setup.seed);
    const sight = (seat: Seat | null): Sight => ({
      play: structuredClone(match.picture(seat)),
      events: [...journal.seenBy(seat)],
    });
    const consider = (kind: string, seat: Seat, bonus = 0): void => {
      const crowd = bonus + JSON.stringify([game.view(match.state, seat), match.picture(seat).choices]).length;
      if (crowd <= (best.get(kind)?.crowd ?? 0)) return;
      best.set(kind, { crowd, position: { ...setup, kind, player: sight(seat), onlooker: sight(null) } });
    };

    consider('opening', match.decisions[0].seat);
    let actions = 0;
    for (; actions < MATCH_ACTIONS && !match.result; actions++) {
      const { decisions } = match;
      const decision = random.pick(decisions);
      const { kind, seat } = decision;
      // Measuring costs more than playing, so a kind that has been seen is only sampled.
      if (!best.has(kind) || random.float() < 0.2) consider(kind, seat);
      const action = bots.get(level)?.decide(new SeatKnowledge(game, match.state, journal, decision, random));
      match.apply(seat, action, journal);
    }
    // An ending that was played for has the story that people will see.
    if (match.result) consider('ending', match.result.winners[0] ?? 0, level === 'random' ? 0 : 1e6);
    return actions;
  };

  for (const [index, table] of tablesOf(game).entries()) {
    if (game.bots?.easy) play({ ...table, seed: `sizes ${index}` }, 'easy');
    for (let count = 0, actions = 0; count < RANDOM_MATCHES && actions < RANDOM_ACTIONS; count++) {
      actions += play({ ...table, seed: `sizes ${index} ${count}` }, 'random');
    }
  }
  return [...best.values()].map(({ position }) => position);
}
