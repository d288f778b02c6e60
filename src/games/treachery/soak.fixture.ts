// Plays many seeded games, and reports what went wrong and what was never played.
import { type MatchSetup, QuickRandom, type Random } from 'turnhall/sdk';
import { botsOf, type StagedMatch, simulateMatch, stage } from 'turnhall/testing';
import { ADVANTAGE_IDS, BG, CARD_IDS, FACTION_IDS, type Faction } from './data/index.ts';
import treachery from './index.ts';
import { cardsOf } from './rules/helpers.ts';
import { karamaUses } from './rules/random/free-actions.ts';
import { present } from './rules/steps.ts';
import { action as actionSchema } from './schemas/action.ts';
import type { Staging } from './table.fixture.ts';
import type { Action, Event, Treachery } from './types/index.ts';

const MOST_ACTIONS = 20_000;
const OUT_OF_TURN = 0.1;
const EAGERNESS = 0.25;

export interface Soak {
  games: number;
  actions: number;
  errors: string[];
  stalls: string[];
  endings: Record<string, number>;
  /** How often each action type, card and Karama block was played. */
  played: Map<string, number>;
}

export const EVERYTHING = [
  ...actionSchema.options.map((option) => `action ${option.shape.type.value}`),
  ...CARD_IDS.map((card) => `card ${card}`),
  ...ADVANTAGE_IDS.map((advantage) => `block ${advantage}`),
];

function crowded(advanced: boolean, phase: Staging['phase'], karamas: Faction[]): Omit<MatchSetup, 'seed'> {
  const elite = Number(advanced);
  const position: Staging = {
    phase,
    lastBlows: ['basin', 'red-chasm'],
    alliances: [
      ['atreides', 'guild'],
      ['emperor', BG],
      ['fremen', 'harkonnen'],
    ],
    atreidesLosses: 7,
    leaders: { jamis: { dead: true }, caid: { dead: true } },
    players: {
      atreides: {
        spice: 14,
        tanks: 4,
        hand: ['truthtrance', 'shield'],
        traitors: ['feyd-rautha'],
        forces: { 'carthag:10': 4, 'arrakeen:9': 4, 'shield-wall:8': 1 },
      },
      harkonnen: {
        tanks: 3,
        hand: ['cheap-hero', 'stunner', 'hajr'],
        traitors: ['thufir-hawat', 'lady-jessica', 'alia', 'staban-tuek'],
        forces: { 'carthag:10': 5, 'tueks-sietch:4': 4, 'basin:8': 2 },
      },
      emperor: {
        tanks: 5,
        hand: ['tleilaxu-ghola', 'lasgun'],
        traitors: ['stilgar'],
        forces: { 'arrakeen:9': { ordinary: 3, elite }, 'sietch-tabr:13': 3 },
      },
      guild: {
        spice: 12,
        hand: ['truthtrance'],
        traitors: ['beast-rabban'],
        forces: { 'tueks-sietch:4': 5, 'habbanya-sietch:16': 2 },
      },
      fremen: {
        hand: ['family-atomics'],
        traitors: ['burseg'],
        forces: { 'sietch-tabr:13': 4, 'basin:8': { ordinary: 3, elite }, 'shield-wall:8': 1 },
      },
      [BG]: {
        tanks: 5,
        hand: ['kulon', 'baliset', 'chaumas'],
        traitors: ['master-bewt'],
        forces: { 'habbanya-sietch:16': 3 },
      },
    },
  };
  for (const faction of karamas) position.players?.[faction]?.hand?.push('karama');
  return {
    seats: 6,
    options: { advanced, turns: 3 },
    preset: { factions: FACTION_IDS, spiceDeck: ['worm', 'worm'], position },
  };
}

/** Short games full of allies, battles and cards, which random play from the start seldom reaches. */
export const CROWDED = [
  crowded(false, 'blow', ['guild', 'emperor']),
  crowded(true, 'blow', ['fremen', 'guild']),
  crowded(true, 'revival', ['emperor', 'guild']),
  crowded(true, 'bidding', ['harkonnen', 'atreides']),
  crowded(true, 'battle', ['atreides', 'atreides']),
];

export function newSoak(): Soak {
  return { games: 0, actions: 0, errors: [], stalls: [], endings: {}, played: new Map() };
}

/** Game `index` of a kind. Half have six seats and the rest two to five; some pick factions or allow free questions. */
export function freshGame(advanced: boolean, index: number): MatchSetup {
  return {
    seed: `soak-${advanced ? 'advanced' : 'basic'}-${index}`,
    seats: index % 2 === 0 ? 6 : 2 + ((index >> 1) % 4),
    options: { advanced, factions: index % 5 === 0 ? 'pick' : 'draw', freeQuestions: index % 3 === 0 },
  };
}

/** Unlike the `random` bot, this answers decisions in any order, and lets any seat act out of turn. */
export function randomMove(
  { state, decisions }: StagedMatch<Treachery>,
  random: Random,
): { seat: number; action: Action } {
  const intruder = random.int(state.seats);
  // A Karama is played eagerly at the moments that offer something rare.
  const karama =
    state.players[state.factions[intruder]].hand.includes('karama') && treachery.choices(state, intruder)?.free.karama;
  const eager = karama && (karama.special || state.battle || state.phase === 'revival') && random.float() < EAGERNESS;
  if (eager) return { seat: intruder, action: random.pick(karamaUses(karama, random)) };
  const free = random.float() < OUT_OF_TURN && treachery.choices(state, intruder);
  const optional = free ? (treachery.optionalActions?.(free, random) ?? []) : [];
  if (optional.length > 0) return { seat: intruder, action: random.pick(optional) };
  const { seat } = random.pick(decisions);
  const choices = treachery.choices(state, seat);
  return { seat, action: random.pick(choices ? treachery.listActions(choices, random) : []) };
}

function thingsIn(event: Event): string[] {
  if (event.type === 'blocked') return [`block ${event.advantage}`];
  if (event.type === 'cardPlayed') return [`card ${event.card}`];
  return event.type === 'planRevealed' ? cardsOf(event.plan).map((card) => `card ${card}`) : [];
}

function botMoves(setup: MatchSetup, levels: readonly string[]): { seat: number; action: Action }[] {
  const bots = Array.from({ length: setup.seats }, (_, seat) =>
    present(botsOf(treachery).get(levels[seat % levels.length])),
  );
  return simulateMatch(treachery, setup, bots, MOST_ACTIONS).moves;
}

/** Plays one game, by bots of these levels in turn round the table or else at random, and adds it to the report. */
export function soakGame(soak: Soak, setup: MatchSetup, levels?: readonly string[]): void {
  const count = (thing: string): unknown => soak.played.set(thing, (soak.played.get(thing) ?? 0) + 1);
  soak.games++;
  try {
    const script = levels && botMoves(setup, levels);
    const match = stage(treachery, setup);
    const random = new QuickRandom(setup.seed);
    for (let index = 0; !match.result && index < MOST_ACTIONS; index++) {
      const { seat, action } = script ? script[index] : randomMove(match, random);
      match.play(seat, action);
      count(`action ${action.type}`);
      soak.actions++;
    }
    for (const thing of match.events().flatMap(thingsIn)) count(thing);
    soak.errors.push(...treachery.invariants(match.state).map((fault) => `${setup.seed}: ${fault}`));
    if (match.result) soak.endings[match.result.reason] = (soak.endings[match.result.reason] ?? 0) + 1;
    else soak.stalls.push(setup.seed);
  } catch (error) {
    soak.errors.push(`${setup.seed}: ${error instanceof Error ? error.stack : error}`);
  }
}

export function neverPlayed(soaks: readonly Soak[]): string[] {
  return EVERYTHING.filter((thing) => !soaks.some(({ played }) => played.has(thing)));
}
