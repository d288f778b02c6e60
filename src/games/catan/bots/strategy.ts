import { advancedFeaturesOf } from './evaluation/advanced-features.ts';
import { Evaluator } from './evaluation/evaluator.ts';
import { featuresOf } from './evaluation/features.ts';
import { Network } from './evaluation/network.ts';
import hardWeights from './evaluation/weights/hard.json' with { type: 'json' };
import normalWeights from './evaluation/weights/normal.json' with { type: 'json' };

/** The evaluator and search limits of one level of bot. */
export interface Strategy {
  evaluator: Evaluator;
  /** How many moves of its turn it looks ahead. A purchase and the bank trades that pay for it are one move. */
  depth: number;
  /** No move is followed up once this many positions have been scored. */
  budget: number;
  /** The most positions that it visits in looking for a sure win. With 0 it does not look. */
  winBudget: number;
  /** The set-up placements that it plays out. With 1 it takes the one that scores best, without playing on. */
  placements: number;
  /** The states that it imagines when hidden cards matter. */
  worlds: number;
  /** The most offers that it makes in a turn. */
  offers: number;
  /** Whether it guesses at opponents' unplayed cards, and asks as much in a trade as they would agree to. */
  modelsOpponents: boolean;
}

// What a position is worth depends on how well it will be played, so each search has its own weights.
export const NORMAL: Strategy = {
  evaluator: new Evaluator(new Network(normalWeights), featuresOf),
  depth: 1,
  budget: 0,
  winBudget: 0,
  placements: 1,
  worlds: 1,
  offers: 2,
  modelsOpponents: false,
};

export const HARD: Strategy = {
  evaluator: new Evaluator(new Network(hardWeights), advancedFeaturesOf),
  depth: 6,
  budget: 500,
  winBudget: 20_000,
  placements: 10,
  worlds: 4,
  offers: 4,
  modelsOpponents: true,
};
