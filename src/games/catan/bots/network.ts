import { FEATURE_COUNT } from './features.ts';

export const HIDDEN_UNITS = 8;

/** Each unit has a weight for every feature, a bias and its weight in the score. The direct weights come last. */
export const UNIT_SIZE = FEATURE_COUNT + 2;
export const DIRECT_AT = HIDDEN_UNITS * UNIT_SIZE;
export const WEIGHT_COUNT = DIRECT_AT + FEATURE_COUNT;

/** Scores one seat's features: a weighted sum, and one layer of rectified units for what a sum cannot say. */
export class Network {
  /** What each unit gave for the last features scored, which tuning needs. */
  readonly activations = new Float64Array(HIDDEN_UNITS);
  readonly weights: Float64Array;

  constructor(weights: ArrayLike<number>) {
    this.weights = Float64Array.from(weights);
  }

  score(features: Float64Array): number {
    const { weights, activations } = this;
    let score = this.dot(DIRECT_AT, features);
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      const at = unit * UNIT_SIZE;
      activations[unit] = Math.max(0, this.dot(at, features) + weights[at + FEATURE_COUNT]);
      score += activations[unit] * weights[at + FEATURE_COUNT + 1];
    }
    return score;
  }

  /** Four terms at a time, which divides the number of features and is twice as quick. */
  private dot(at: number, features: Float64Array): number {
    const { weights } = this;
    let sum = 0;
    for (let index = 0; index < features.length; index += 4) {
      sum +=
        weights[at + index] * features[index] +
        weights[at + index + 1] * features[index + 1] +
        (weights[at + index + 2] * features[index + 2] + weights[at + index + 3] * features[index + 3]);
    }
    return sum;
  }
}
