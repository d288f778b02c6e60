/** A buffer of features, filled in order and reused for the next position. */
export class FeatureBuffer {
  private readonly values: Float64Array;
  private filled = 0;

  constructor(size: number) {
    this.values = new Float64Array(size);
  }

  put(value: number): void {
    this.values[this.filled++] = value;
  }

  flag(holds: boolean): void {
    this.put(holds ? 1 : 0);
  }

  /** The next `put` overwrites the returned array. */
  take(): Float64Array {
    const { filled, values } = this;
    this.filled = 0;
    if (filled !== values.length) throw new Error(`There are ${filled} features, not ${values.length}.`);
    return values;
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
