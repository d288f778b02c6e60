import { randomAction } from '../engine/bot.ts';
import { Journal } from '../engine/events.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import { Match, type MatchSetup, type Move } from '../engine/match.ts';
import { QuickRandom, type Random } from '../engine/random.ts';
import { expectSame, expectThat, throughJson } from './expect.ts';
import { KnowledgeCheck } from './knowledge.ts';
import type { ConformancePlan } from './plan.ts';
import { checkOffers, checkPicture, checkProbes, checkReadable, checkSound } from './position-checks.ts';
import { probeActions, seatsOf } from './probes.ts';
import { checkTwins, SecrecyCheck } from './secrecy.ts';

const TWIN_PAIRS = 5;

/** Plays seeded random matches and throws, saying how to repeat it, at the first breach of the game contract. */
export function checkConformance<T extends GameTypes>(game: Game<T>, plan: ConformancePlan<T>): void {
  if (game.info.secrets) {
    expectThat(
      Object.keys(plan.secrets).length > 0 && !!plan.twins,
      'A game with secrets needs `secrets` and `twins`.',
    );
  }
  const secrecy = new SecrecyCheck(plan);
  const attempt = (seed: string, what: () => string, check: () => void): void => {
    if (plan.only !== undefined && plan.only !== seed) return;
    try {
      check();
    } catch (cause) {
      const fault = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`${fault}\nIn ${what()}. To repeat it, add only: '${seed}' to the plan.`, { cause });
    }
  };

  plan.tables.forEach((table, tableIndex) => {
    for (let index = 0; index < (plan.matches ?? 3); index++) {
      const setup = { ...table, seed: `table-${tableIndex}-match-${index}` };
      const moves: Move[] = [];
      const what = (): string =>
        `${JSON.stringify(table)} after ${moves.length} actions, the last ${JSON.stringify(moves.at(-1))}`;
      attempt(setup.seed, what, () => checkMatch(game, plan, setup, moves, secrecy));
    }
  });
  for (let index = 0; index < TWIN_PAIRS; index++) {
    const seed = `twins-${index}`;
    attempt(
      seed,
      () => 'a pair of matches',
      () => plan.twins && checkTwins(game, plan.twins(new QuickRandom(seed))),
    );
  }
  if (plan.only === undefined) secrecy.atEnd();
}

function checkMatch<T extends GameTypes>(
  game: Game<T>,
  plan: ConformancePlan<T>,
  setup: MatchSetup,
  moves: Move[],
  secrecy: SecrecyCheck<T>,
): void {
  const random = new QuickRandom(setup.seed);
  const journal = new Journal<T['event']>();
  const match = Match.start(game, setup, journal);
  const heard = throughJson([...journal.seenBy('all')]);
  const viewers = [null, ...seatsOf(match)];
  // The twin records no events and is saved and restored at each step; neither may make a difference.
  let twin = Match.start(game, setup);
  const knowledge = new KnowledgeCheck(plan, setup.seed);
  checkSound(match);
  knowledge.checkHeard(match, { match, journal });

  while (!match.result && moves.length < (plan.maxActions ?? 3000)) {
    const move = nextMove(match, random);
    knowledge.checkStep(match, move);
    if (random.float() < (plan.scrutiny ?? 1)) {
      const probes = probeActions(match, moves, random);
      const viewer = random.pick(viewers);
      checkOffers(match, random);
      checkProbes(match, probes, random);
      checkPicture(match, random.float() < 0.1 ? 'all' : viewer);
      secrecy.atPosition(match, viewer, journal.seenBy(viewer), probes, move, random);
    }
    moves.push(move);
    const action = match.check(move.seat, move.action);
    match.apply(move.seat, action, journal);
    heard.push(...throughJson(journal.seenBy('all').slice(heard.length)));
    twin = new Match(game, twin.seats, throughJson(twin.state), twin.chance.clone());
    twin.apply(move.seat, twin.check(move.seat, throughJson(action)));
    expectSame(match.state, twin.state, 'A twin, saved and restored at each step, disagrees.');
    checkSound(match);
  }

  expectSame(heard, journal.seenBy('all'), 'An event changed later: it shares data with the state.');
  for (const viewer of [...viewers, 'all' as const]) checkPicture(match, viewer);
  for (const event of [...journal.seenBy('all'), ...journal.seenBy(null)]) {
    const line = game.words.event(event);
    if (line) checkReadable(line.text);
  }
}

/** Mostly a random answer to an open decision; now and then the fallback, or an action out of turn. */
function nextMove<T extends GameTypes>(match: Match<T>, random: Random): Move {
  const { game, state } = match;
  if (game.optionalActions && random.float() < 0.03) {
    const seat = random.int(match.seats);
    const choices = game.choices(state, seat);
    const optional = choices === null ? [] : game.optionalActions(choices, random);
    if (optional.length > 0) return { seat, action: random.pick(optional) };
  }
  const { seat } = random.pick(match.decisions);
  if (random.float() < 0.05) return { seat, action: game.fallback(state, seat, random) };
  return { seat, action: randomAction(game, game.choices(state, seat), random) };
}
