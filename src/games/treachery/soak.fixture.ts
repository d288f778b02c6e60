// Plays many seeded games and reports what went wrong and what was never played.
import type { Bot } from 'turnhall/sdk';
import { simulateMatch } from 'turnhall/testing';
import { ADVANTAGE_IDS, CARD_IDS, type Card } from './data/index.ts';
import treachery from './index.ts';
import { cardsOf } from './rules/helpers.ts';
import { action as actionSchema } from './schemas/action.ts';
import type { Action, Treachery } from './types.ts';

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

export function newSoak(): Soak {
  return {
    games: 0,
    actions: 0,
    errors: [],
    stalls: [],
    endings: {},
    played: new Map(),
  };
}

const CARD_OF: Partial<Record<Action['type'], Card>> = {
  weatherControl: 'weather-control',
  familyAtomics: 'family-atomics',
  ghola: 'tleilaxu-ghola',
  truthtrance: 'truthtrance',
};

/** `afterHajrOffer` says that the same seat's last move kept its turn open. */
function thingsPlayed(action: Action, afterHajrOffer: boolean): string[] {
  const cards =
    action.type === 'plan' ? cardsOf(action) : [CARD_OF[action.type]];
  if ('card' in action) cards.push(action.card);
  if (action.type === 'move' && afterHajrOffer) cards.push('hajr');
  return [
    `action ${action.type}`,
    ...cards.flatMap((card) => (card ? [`card ${card}`] : [])),
    ...(action.type === 'block' ? [`block ${action.advantage}`] : []),
  ];
}

/** Game `index` of a kind. Half have six seats and the rest two to five; some pick factions or allow free questions. */
export function soakGame(
  soak: Soak,
  bot: Bot<Treachery>,
  advanced: boolean,
  index: number,
): void {
  const seed = `soak-${advanced ? 'advanced' : 'basic'}-${index}`;
  const seats = index % 2 === 0 ? 6 : 2 + ((index >> 1) % 4);
  const options = {
    advanced,
    factions: index % 5 === 0 ? 'pick' : 'draw',
    freeQuestions: index % 3 === 0,
  };
  soak.games++;
  try {
    const { match, moves } = simulateMatch(
      treachery,
      { seats, seed, options },
      Array(seats).fill(bot),
    );
    soak.actions += moves.length;
    soak.errors.push(
      ...treachery.invariants(match.state).map((fault) => `${seed}: ${fault}`),
    );
    if (match.result)
      soak.endings[match.result.reason] =
        (soak.endings[match.result.reason] ?? 0) + 1;
    else soak.stalls.push(seed);
    let keptOpen: number | null = null;
    for (const { seat, action } of moves) {
      for (const thing of thingsPlayed(action, keptOpen === seat))
        soak.played.set(thing, (soak.played.get(thing) ?? 0) + 1);
      if (action.type === 'move') keptOpen = action.thenHajr ? seat : null;
      else if (action.type === 'pass' && keptOpen === seat) keptOpen = null;
    }
  } catch (error) {
    soak.errors.push(
      `${seed}: ${error instanceof Error ? error.stack : error}`,
    );
  }
}

export function neverPlayed(soaks: readonly Soak[]): string[] {
  return EVERYTHING.filter(
    (thing) => !soaks.some(({ played }) => played.has(thing)),
  );
}
