import { featuresOf } from './evaluation/features.ts';
import { foresightOf } from './evaluation/foresight.ts';
import { Judge } from './evaluation/judge.ts';
import { Network } from './evaluation/network.ts';
import hardWeights from './evaluation/weights/hard.json' with { type: 'json' };
import normalWeights from './evaluation/weights/normal.json' with { type: 'json' };

/** How hard a bot thinks. */
export interface Mind {
  judge: Judge;
  /** How many moves of its turn it looks ahead. A purchase and the bank trades that pay for it are one move. */
  depth: number;
  /** No move is followed up once this many positions have been scored. */
  budget: number;
  /** The most positions that it visits in looking for a sure win. With 0 it does not look. */
  winBudget: number;
  /** The set-up placements that it plays out. With 1 it takes the best at first sight. */
  placements: number;
  /** The states that it imagines when hidden cards matter. */
  worlds: number;
  /** The most offers that it makes in a turn. */
  offers: number;
  /** Whether it reads the others: it suspects their unplayed cards, and asks as much as they would agree to. */
  shrewd: boolean;
}

// What a position is worth depends on how well it will be played, so each search has its own weights.
export const NORMAL: Mind = {
  judge: new Judge(new Network(normalWeights), featuresOf),
  depth: 1,
  budget: 0,
  winBudget: 0,
  placements: 1,
  worlds: 1,
  offers: 2,
  shrewd: false,
};

export const HARD: Mind = {
  judge: new Judge(new Network(hardWeights), foresightOf),
  depth: 6,
  budget: 500,
  winBudget: 20_000,
  placements: 10,
  worlds: 4,
  offers: 4,
  shrewd: true,
};
