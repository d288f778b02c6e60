import { Refused } from '../../engine/refused.ts';
import type { Command } from '../../protocol/commands.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import { networkOf } from './caller.ts';

export interface Rate {
  /** What is counted, in the plural. */
  what: string;
  count: number;
  seconds: number;
}

/** The stated rates. Those for an address leave room for thirty people behind it. */
export const RATES = {
  requestsOfAddress: { what: 'requests', count: 6_000, seconds: 60 },
  codeMissesOfAddress: { what: 'wrong room codes', count: 40, seconds: 600 },
  guestsOfAddress: { what: 'new guests', count: 120, seconds: 600 },
  accountsOfAddress: { what: 'new accounts', count: 60, seconds: 600 },
  passwordsOfAddress: { what: 'passwords', count: 120, seconds: 600 },
  exportsOfPerson: { what: 'exports', count: 5, seconds: 600 },
  reportsOfPerson: { what: 'reports', count: 10, seconds: 600 },
  tablesOfPerson: { what: 'new tables', count: 60, seconds: 600 },
  commandsOfPerson: { what: 'commands', count: 300, seconds: 10 },
  chatOfPerson: { what: 'chat messages', count: 15, seconds: 10 },
  lobbyChatOfPerson: { what: 'lobby messages', count: 10, seconds: 30 },
  ticketsOfPerson: { what: 'requests to queue', count: 30, seconds: 60 },
  hintsOfPerson: { what: 'hints', count: 10, seconds: 30 },
  pastOfPerson: { what: 'requests for earlier moves', count: 60, seconds: 60 },
  forksOfPerson: { what: 'forks', count: 20, seconds: 600 },
  forksOfAddress: { what: 'forks', count: 120, seconds: 600 },
  // A guest greets twice on arriving, and once whenever the host returns.
  greetingsOfAddress: { what: 'greetings to one hosted room', count: 300, seconds: 60 },
  relayedOfHost: { what: 'relayed kilobytes', count: RELAY_LIMITS.kilobytesASecond * 10, seconds: 10 },
  relayedToGuest: { what: 'messages to one guest', count: 2_000, seconds: 10 },
  messagesOfSocket: { what: 'messages', count: 600, seconds: 10 },
} satisfies Record<string, Rate>;

function tooFast({ what, count, seconds }: Rate): Refused {
  return new Refused('tooFast', `Slow down: the limit is ${count} ${what} in ${seconds} seconds.`);
}

/** Counts what each person, address or socket does, in fixed windows of time. */
export class RateLimits {
  private readonly windows = new Map<Rate, { endsAt: number; counts: Map<string, number> }>();

  constructor(readonly enforced: boolean) {}

  /** Throws `Refused` past the limit. */
  spend(rate: Rate, key: string, amount = 1): void {
    if (this.enforced && this.count(rate, key, amount) > rate.count) throw tooFast(rate);
  }

  /** Whether one more would pass the limit. */
  isSpent(rate: Rate, key: string): boolean {
    return this.enforced && (this.countsOf(rate).get(networkOf(key)) ?? 0) >= rate.count;
  }

  /** Adds to a count without judging it, and returns the sum. */
  count(rate: Rate, key: string, amount = 1): number {
    const counts = this.countsOf(rate);
    const counted = networkOf(key);
    const count = (counts.get(counted) ?? 0) + amount;
    counts.set(counted, count);
    return count;
  }

  private countsOf(rate: Rate): Map<string, number> {
    // Unlike the date, this clock is never set back.
    const now = performance.now();
    let window = this.windows.get(rate);
    if (!window || now >= window.endsAt) {
      window = { endsAt: now + rate.seconds * 1000, counts: new Map() };
      this.windows.set(rate, window);
    }
    return window.counts;
  }

  spendOn(command: Command, person: string): void {
    this.spend(RATES.commandsOfPerson, person);
    if (command.type === 'say') this.spend(RATES.chatOfPerson, person);
    if (command.type === 'hint') this.spend(RATES.hintsOfPerson, person);
    if (command.type === 'lookBack' || command.type === 'matchFile') this.spend(RATES.pastOfPerson, person);
  }
}
