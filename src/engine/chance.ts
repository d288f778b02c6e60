import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Random } from './random.ts';

const WORDS_PER_BLOCK = 16;
const BLOCKS_PER_PAGE = 16;
const WORDS_PER_PAGE = WORDS_PER_BLOCK * BLOCKS_PER_PAGE;
const NONCE = new Uint8Array(12);
const ZEROS = new Uint8Array(WORDS_PER_PAGE * 4);

/** A match's chance: the ChaCha20 keystream under the SHA-256 of its seed, read as little-endian words. */
export class Chance extends Random {
  private wordsDrawn = 0;
  private diceUsed = 0;
  private page: DataView | null = null;

  private constructor(
    private readonly key: Uint8Array,
    private readonly dice: readonly number[],
  ) {
    super();
  }

  /** `dice` are faces used up, in order, before the generator rolls any. */
  static fromSeed(seed: string, dice: readonly number[] = []): Chance {
    return new Chance(sha256(utf8ToBytes(seed)), dice);
  }

  /** Grows with every draw, so it tells whether an action drew chance. */
  get draws(): number {
    return this.wordsDrawn + this.diceUsed;
  }

  override die(): number {
    return this.diceUsed < this.dice.length ? this.dice[this.diceUsed++] : super.die();
  }

  clone(): Chance {
    const copy = new Chance(this.key, this.dice);
    copy.wordsDrawn = this.wordsDrawn;
    copy.diceUsed = this.diceUsed;
    copy.page = this.page;
    return copy;
  }

  protected word(): number {
    const offset = this.wordsDrawn % WORDS_PER_PAGE;
    if (offset === 0 || this.page === null) {
      const firstBlock = (this.wordsDrawn - offset) / WORDS_PER_BLOCK;
      this.page = new DataView(chacha20(this.key, NONCE, ZEROS, undefined, firstBlock).buffer);
    }
    this.wordsDrawn++;
    return this.page.getUint32(offset * 4, true);
  }
}
