/** A row of numbers that is filled from the left, and used again for the next position. */
export class Sheet {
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

  /** Whatever is put next overwrites the answer. */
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
