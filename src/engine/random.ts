import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

const WORD_RANGE = 2 ** 32;

/** Draws built on a stream of 32-bit words. Stored matches depend on how each one uses that stream. */
export abstract class Random {
  protected abstract word(): number;

  /** A whole number from 0 to `bound - 1`, without bias. */
  int(bound: number): number {
    const word = this.word();
    // Division is quicker than `%` on numbers this large.
    const run = Math.floor(word / bound) * bound;
    // A word in the last, incomplete run of `bound` is drawn again.
    return run + bound > WORD_RANGE ? this.int(bound) : (word - run) >>> 0;
  }

  /** A number from 0 up to, but not including, 1. */
  float(): number {
    return this.word() / WORD_RANGE;
  }

  die(): number {
    return this.int(6) + 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.int(items.length)];
  }

  /** Shuffles in place, and returns the same array. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/** The bots' generator, sfc32: quick, and never seeded from a live match's seed. */
export class QuickRandom extends Random {
  private readonly words: Int32Array;

  /** Without a seed it starts from system randomness. */
  constructor(seed?: string) {
    super();
    const bytes = seed === undefined ? crypto.getRandomValues(new Uint8Array(16)) : sha256(utf8ToBytes(seed));
    this.words = new Int32Array(bytes.slice(0, 16).buffer);
  }

  protected word(): number {
    const words = this.words;
    const sum = (words[0] + words[1] + words[3]++) | 0;
    words[0] = words[1] ^ (words[1] >>> 9);
    words[1] = words[2] + (words[2] << 3);
    words[2] = ((words[2] << 21) | (words[2] >>> 11)) + sum;
    return sum >>> 0;
  }

  /** Scaling is quicker than division, and its bias of `bound` in 2³² is nothing to a bot. */
  override int(bound: number): number {
    return Math.floor(this.float() * bound);
  }
}
