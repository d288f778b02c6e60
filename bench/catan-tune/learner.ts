import type { Network } from '../../src/games/catan/bots/evaluation/network.ts';
import { total } from '../../src/games/catan/rules/components/cards.ts';
import type { GameRecord } from './self-play.ts';

const LAMBDA = 0.7;
const DECAY = 0.01;
const MOST_SEATS = 4;

/** Moves a network's weights by TD(λ) and Adam. */
export class Learner {
  /** A running mean of the weights is steadier than the latest, so it is what gets saved. */
  readonly settled: Float64Array;
  private readonly gradient: Float64Array;
  private readonly momentum: Float64Array;
  private readonly variance: Float64Array;
  private readonly features: Float64Array[];
  private readonly activations: Float64Array[];
  private steps = 0;

  constructor(private readonly network: Network) {
    const { weights, inputs, activations } = network;
    this.settled = Float64Array.from(weights);
    this.gradient = new Float64Array(weights.length);
    this.momentum = new Float64Array(weights.length);
    this.variance = new Float64Array(weights.length);
    this.features = Array.from({ length: MOST_SEATS }, () => new Float64Array(inputs));
    this.activations = Array.from({ length: MOST_SEATS }, () => new Float64Array(activations.length));
  }

  /** Walks a game from its end, pulling each position's chances towards those that followed, less the luck between. Returns the mean squared error. */
  study({ seats, positions, winner }: GameRecord): number {
    let later = Array.from({ length: seats }, (_, seat) => Number(seat === winner));
    const errors = later.map(() => 0);
    let squares = 0;
    for (const { features, luck, upset } of positions.toReversed()) {
      const chances = this.chances(features, seats);
      for (let seat = 0; seat < seats; seat++) {
        if (upset) continue;
        errors[seat] = LAMBDA * errors[seat] + chances[seat] - (later[seat] - luck[seat]);
        this.backPropagate(seat, errors[seat]);
        squares += errors[seat] ** 2;
      }
      later = chances;
    }
    return squares / positions.length;
  }

  /** One step down the gradient of the games studied since the last. */
  descend(rate: number): void {
    const { gradient, momentum, variance, settled } = this;
    const { weights } = this.network;
    this.steps++;
    for (let index = 0; index < weights.length; index++) {
      momentum[index] += 0.1 * (gradient[index] - momentum[index]);
      variance[index] += Math.max(0.002, 1 / this.steps) * (gradient[index] ** 2 - variance[index]);
      weights[index] -= rate * (momentum[index] / (Math.sqrt(variance[index]) + 1e-6) + DECAY * weights[index]);
      settled[index] += 0.001 * (weights[index] - settled[index]);
    }
    gradient.fill(0);
  }

  private chances(position: Float32Array, seats: number): number[] {
    const { network } = this;
    const strengths: number[] = [];
    for (let seat = 0; seat < seats; seat++) {
      const features = this.features[seat];
      for (let input = 0; input < features.length; input++) features[input] = position[seat * features.length + input];
      strengths.push(Math.exp(network.score(features)));
      this.activations[seat].set(network.activations);
    }
    const sum = total(strengths);
    return strengths.map((strength) => strength / sum);
  }

  private backPropagate(seat: number, error: number): void {
    const { weights, inputs, rowSize, directAt } = this.network;
    const activations = this.activations[seat];
    this.addScaled(directAt, this.features[seat], error);
    for (let unit = 0; unit < activations.length; unit++) {
      if (activations[unit] === 0) continue;
      const bias = unit * rowSize + inputs;
      this.addScaled(unit * rowSize, this.features[seat], error * weights[bias + 1]);
      this.gradient[bias] += error * weights[bias + 1];
      this.gradient[bias + 1] += error * activations[unit];
    }
  }

  private addScaled(at: number, features: Float64Array, scale: number): void {
    const { gradient } = this;
    for (let input = 0; input < features.length; input++) gradient[at + input] += scale * features[input];
  }
}
