import { type Refused, refusal } from '../../engine/refused.ts';
import type { Command } from '../../protocol/commands.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import { networkOf } from './client-address.ts';

export interface Rate {
  /** What is counted: a case of the message `refusal.tooFast.rate`. */
  unit: string;
  count: number;
  seconds: number;
}

/** The stated rates. Those for an address leave room for thirty people behind it. */
export const RATES = {
  requestsOfAddress: { unit: 'requests', count: 6_000, seconds: 60 },
  codeMissesOfAddress: { unit: 'wrongRoomCodes', count: 40, seconds: 600 },
  guestsOfAddress: { unit: 'newGuests', count: 120, seconds: 600 },
  accountsOfAddress: { unit: 'newAccounts', count: 60, seconds: 600 },
  passwordsOfAddress: { unit: 'passwords', count: 120, seconds: 600 },
  exportsOfPerson: { unit: 'exports', count: 5, seconds: 600 },
  reportsOfPerson: { unit: 'reports', count: 10, seconds: 600 },
  tablesOfPerson: { unit: 'newTables', count: 60, seconds: 600 },
  commandsOfPerson: { unit: 'commands', count: 300, seconds: 10 },
  chatOfPerson: { unit: 'chatMessages', count: 15, seconds: 10 },
  lobbyChatOfPerson: { unit: 'lobbyMessages', count: 10, seconds: 30 },
  ticketsOfPerson: { unit: 'queueRequests', count: 30, seconds: 60 },
  hintsOfPerson: { unit: 'hints', count: 10, seconds: 30 },
  pastOfPerson: { unit: 'historyRequests', count: 60, seconds: 60 },
  forksOfPerson: { unit: 'forks', count: 20, seconds: 600 },
  forksOfAddress: { unit: 'forks', count: 120, seconds: 600 },
  // A guest greets twice on arriving, and once whenever the host returns.
  greetingsOfAddress: { unit: 'greetings', count: 300, seconds: 60 },
  relayedOfHost: { unit: 'relayedKilobytes', count: RELAY_LIMITS.kilobytesASecond * 10, seconds: 10 },
  relayedToGuest: { unit: 'guestMessages', count: 2_000, seconds: 10 },
  messagesOfSocket: { unit: 'messages', count: 600, seconds: 10 },
} satisfies Record<string, Rate>;

export function tooFast({ unit, count, seconds }: Rate): Refused {
  return refusal(429, 'tooFast.rate', { unit, count, seconds });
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
