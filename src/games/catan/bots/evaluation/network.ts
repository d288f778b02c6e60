/** A network as its file holds it. */
export interface Weights {
  inputs: number;
  /** A row for each unit: its weight for every input, its bias, and its weight in the score. Then the direct weights. */
  weights: number[];
}

/** Scores one seat's features: a weighted sum, and one layer of rectified units for non-linear effects. */
export class Network {
  readonly inputs: number;
  readonly rowSize: number;
  readonly directAt: number;
  readonly weights: Float64Array;
  /** What each unit gave for the last features scored, which tuning needs. */
  readonly activations: Float64Array;

  constructor({ inputs, weights }: Weights) {
    this.inputs = inputs;
    this.rowSize = inputs + 2;
    this.directAt = weights.length - inputs;
    this.weights = Float64Array.from(weights);
    const units = this.directAt / this.rowSize;
    if (units % 4 !== 0) throw new RangeError(`A network has its units in fours, not ${units}.`);
    this.activations = new Float64Array(units);
  }

  score(features: Float64Array): number {
    const { weights, activations, inputs, rowSize, directAt } = this;
    let score = 0;
    for (let input = 0; input < inputs; input++) score += weights[directAt + input] * features[input];
    for (let unit = 0; unit < activations.length; unit += 4) this.sumFour(unit, features);
    for (let unit = 0; unit < activations.length; unit++) {
      const bias = unit * rowSize + inputs;
      activations[unit] = Math.max(0, activations[unit] + weights[bias]);
      score += activations[unit] * weights[bias + 1];
    }
    return score;
  }

  /** Four units share each read of a feature, and their sums do not wait for one another. */
  private sumFour(first: number, features: Float64Array): void {
    const { weights, activations, inputs, rowSize } = this;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let input = 0, at = first * rowSize; input < inputs; input++, at++) {
      const feature = features[input];
      if (feature === 0) continue;
      a += weights[at] * feature;
      b += weights[at + rowSize] * feature;
      c += weights[at + 2 * rowSize] * feature;
      d += weights[at + 3 * rowSize] * feature;
    }
    activations[first] = a;
    activations[first + 1] = b;
    activations[first + 2] = c;
    activations[first + 3] = d;
  }
}
