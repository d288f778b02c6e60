import type { Random, Seat } from 'turnhall/sdk';
import { type Cards, COSTS, type Counts, holds, kindOf, noCards, toCounts, total } from '../components/cards.ts';
import type { CatanEvent } from '../state/events.ts';

/** One way in which the unseen thefts may have gone. */
interface World {
  hands: Counts[];
  odds: number;
}

const WORLD_LIMIT = 128;

/**
 * What the events reveal of the hands. Only a theft hides a card, so each one splits the possible
 * worlds, and each payment rules out those in which it could not have been made.
 */
export class CardCount {
  private static readonly kept = new WeakMap<readonly CatanEvent[], CardCount>();
  private worlds: World[];
  private read = 0;
  private last: CatanEvent | undefined;

  private constructor(seats: number) {
    this.worlds = [{ hands: Array.from({ length: seats }, noCards), odds: 1 }];
  }

  /** Given the same array again, it reads only what has been added. */
  static of(events: readonly CatanEvent[], seats: number): CardCount {
    let count = CardCount.kept.get(events);
    if (!count || count.last !== events[count.read - 1]) {
      count = new CardCount(seats);
      CardCount.kept.set(events, count);
    }
    for (; count.read < events.length; count.read++) count.record(events[count.read]);
    count.last = events.at(-1);
    return count;
  }

  /** The hands of one world, drawn by its odds. Cards dealt unseen by a preset are missing from them. */
  sample(random: Random): readonly Counts[] {
    let rest = random.float() * this.worlds.reduce((sum, { odds }) => sum + odds, 0);
    for (const world of this.worlds) {
      rest -= world.odds;
      if (rest < 0) return world.hands;
    }
    return this.worlds[0].hands;
  }

  private record(event: CatanEvent): void {
    switch (event.type) {
      case 'produced':
      case 'startingCards':
        for (const { seat, resource, count } of event.gains) this.gain(seat, kindOf(resource), count);
        return;
      case 'built':
        if (!event.free) this.pay(event.seat, COSTS[event.piece]);
        return;
      case 'boughtDevCard':
        this.pay(event.seat, COSTS.devCard);
        return;
      case 'discarded':
        this.pay(event.seat, toCounts(event.cards));
        return;
      case 'tookPlenty':
        this.receive(event.seat, event.cards);
        return;
      case 'offered':
      case 'accepted':
      case 'countered':
        this.show(event.seat, toCounts(event.give));
        return;
      case 'traded':
        this.swap(event.seat, event.give, event.take);
        this.swap(event.partner, event.take, event.give);
        return;
      case 'tradedWithBank':
        this.swap(event.seat, event.give, event.take);
        return;
      case 'monopolised':
        this.monopolise(event.seat, kindOf(event.resource), event.taken);
        return;
      case 'robbed':
        if (event.resource) this.stealSeen(event.seat, event.victim, kindOf(event.resource));
        else this.stealUnseen(event.seat, event.victim);
    }
  }

  private gain(seat: Seat, kind: number, count: number): void {
    for (const { hands } of this.worlds) hands[seat][kind] += count;
  }

  private receive(seat: Seat, cards: Cards): void {
    for (const [kind, count] of toCounts(cards).entries()) this.gain(seat, kind, count);
  }

  /** Says whether any world fits. None does if a preset dealt cards unseen, or the true one was dropped as unlikely. */
  private keep(fits: (hands: Counts[]) => boolean): boolean {
    const fitting = this.worlds.filter(({ hands }) => fits(hands));
    if (fitting.length > 0) this.worlds = fitting;
    return fitting.length > 0;
  }

  private show(seat: Seat, cards: readonly number[]): void {
    if (this.keep((hands) => holds(hands[seat], cards))) return;
    for (const { hands } of this.worlds) hands[seat] = hands[seat].map((count, kind) => Math.max(count, cards[kind]));
  }

  private pay(seat: Seat, cards: readonly number[]): void {
    this.show(seat, cards);
    for (const [kind, count] of cards.entries()) this.gain(seat, kind, -count);
  }

  private swap(seat: Seat, give: Cards, take: Cards): void {
    this.pay(seat, toCounts(give));
    this.receive(seat, take);
  }

  private monopolise(seat: Seat, kind: number, taken: readonly number[]): void {
    this.keep((hands) => hands.every((hand, other) => other === seat || hand[kind] === taken[other]));
    for (const { hands } of this.worlds) {
      for (const [other, hand] of hands.entries()) hand[kind] = other === seat ? hand[kind] + total(taken) : 0;
    }
  }

  private stealSeen(thief: Seat, victim: Seat, kind: number): void {
    for (const world of this.worlds) world.odds *= Math.max(1, world.hands[victim][kind]);
    this.pay(victim, noCards().with(kind, 1));
    this.gain(thief, kind, 1);
  }

  private stealUnseen(thief: Seat, victim: Seat): void {
    const outcomes = new Map<string, World>();
    for (const world of this.worlds) {
      world.hands[victim].forEach((count, kind, hand) => {
        if (count === 0) return;
        const hands = world.hands.map((other) => other.slice());
        hands[victim][kind]--;
        hands[thief][kind]++;
        const key = hands.join();
        const odds = (world.odds * count) / total(hand) + (outcomes.get(key)?.odds ?? 0);
        outcomes.set(key, { hands, odds });
      });
    }
    if (outcomes.size === 0) return;
    const likeliest = [...outcomes.values()].sort((a, b) => b.odds - a.odds).slice(0, WORLD_LIMIT);
    this.worlds = likeliest.map(({ hands, odds }) => ({ hands, odds: odds / likeliest[0].odds }));
  }
}
