import { hashOf, PROOF_VERSION, randomHex } from '../engine/proof.ts';
import type { CommandInput } from '../protocol/commands.ts';
import type { Scene } from '../protocol/scene.ts';

/** Where a page keeps its part of the proof of chance. `localStorage` is one. */
export interface PledgeStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

interface Terms {
  proofVersion: number;
  game: string;
  seats: number;
  options: unknown;
  seat: number | null;
}

/** The commitment that this page saw before the start, and the value that it offered to the seed. */
export interface KeptPledge {
  commitment: string;
  value: string;
  /** Every seat's pledge, as it stood when this page gave its value away. */
  pledges?: (string | null)[];
  /** What else was fixed by then. A host that could change it later could choose among several deals. */
  terms?: Terms;
  /** The host had already been given a value for the room's last table, and this page never saw that one start. */
  afterFalseStart?: boolean;
}

const keyOf = (table: string): string => `turnhall.pledge.${table}`;

export function keptPledge(storage: PledgeStorage, table: string): KeptPledge | null {
  try {
    return JSON.parse(storage.getItem(keyOf(table)) ?? 'null');
  } catch {
    return null;
  }
}

/** A seated page's part in the seed: the hash of a value on sitting down, and the value once seats are frozen. */
export class Pledges {
  private readonly pledges = new Map<string, KeptPledge>();
  private lastStep = '';
  /** The table that has this page's value, and has not been seen to start. */
  private starting: string | null = null;

  constructor(private readonly storage?: PledgeStorage) {}

  /** What this scene calls for, once. */
  answer({ table, seat }: Scene): CommandInput | null {
    const step = table.status === 'open' && seat !== null ? `${table.id} ${table.starting}` : '';
    const isNew = step !== '' && step !== this.lastStep;
    this.lastStep = step;
    if (table.status !== 'open') this.starting = null;
    if (!isNew || table.commitment === null) return null;

    const kept = this.pledges.get(table.id) ?? (this.storage ? keptPledge(this.storage, table.id) : null);
    if (table.starting) {
      if (!kept) return null;
      const { seats, options } = table.settings;
      const terms = { proofVersion: PROOF_VERSION, game: table.game, seats, options, seat };
      // Even an absent list is kept, or the host could supply one after it had seen the value.
      if (!kept.pledges) this.keep(table.id, { ...kept, pledges: table.pledges ?? [], terms });
      this.starting = table.id;
      return { type: 'reveal', value: kept.value };
    }
    return { type: 'pledge', hash: hashOf((kept ?? this.draw(table.id, table.commitment)).value) };
  }

  private draw(table: string, commitment: string): KeptPledge {
    return this.keep(table, { commitment, value: randomHex(), afterFalseStart: this.starting !== null });
  }

  private keep(table: string, pledge: KeptPledge): KeptPledge {
    this.pledges.set(table, pledge);
    try {
      this.storage?.setItem(keyOf(table), JSON.stringify(pledge));
    } catch {
      // With storage full the value still goes into the seed; only checking it after a reload is lost.
    }
    return pledge;
  }
}
