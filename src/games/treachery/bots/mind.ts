import type { BotInput, Random } from 'turnhall/sdk';
import { TREACHERY_DECK } from '../data/index.ts';
import { without } from '../rules/lists.ts';
import { present } from '../rules/steps.ts';
import type { Card, Event, Faction, PlayerView, Treachery, View } from '../types/index.ts';
import { type Memory, memoryOf } from './memory.ts';
import type { Style } from './style.ts';

type Knowledge = Pick<BotInput<Treachery>, 'seat' | 'view' | 'events' | 'random'>;

/** One seat's knowledge for the length of one decision. Each part is worked out when it is first needed. */
export class Mind {
  readonly random: Random;
  readonly #input: Knowledge;
  #memory: Memory | undefined;
  #unseen: Card[] | undefined;

  constructor(
    input: Knowledge,
    readonly style: Style,
  ) {
    this.#input = input;
    this.random = input.random;
  }

  get view(): View {
    return this.#input.view;
  }

  get events(): readonly Event[] {
    return this.#input.events;
  }

  get memory(): Memory {
    this.#memory ??= memoryOf(this.events);
    return this.#memory;
  }

  /** The cards that it cannot place. */
  get unseen(): Card[] {
    const { players, discards } = this.view;
    this.#unseen ??= without(TREACHERY_DECK, discards.concat(...players.map(({ faction }) => this.cardsOf(faction))));
    return this.#unseen;
  }

  get me(): Faction {
    return present(this.view.me);
  }

  get self(): PlayerView {
    return this.view.players[this.#input.seat];
  }

  get hand(): Card[] {
    return present(this.self.hand);
  }

  get spice(): number {
    return present(this.self.spice);
  }

  get rivals(): PlayerView[] {
    return this.view.players.filter(({ faction }) => !this.isFriend(faction));
  }

  /** Whether anything but victory still matters. */
  get isLastTurn(): boolean {
    return this.view.turn >= this.view.options.turns;
  }

  /** How much spice, forces and cards still count. They are worth nothing once the game is over. */
  get future(): number {
    const { turn, options } = this.view;
    return Math.min(1, 0.05 + (options.turns - turn) / 5);
  }

  player(faction: Faction): PlayerView {
    return present(this.view.players.find((seen) => seen.faction === faction));
  }

  isFriend(faction: Faction): boolean {
    const { self } = this;
    return faction === self.faction || faction === self.ally;
  }

  /** The cards that a faction is sure to hold. */
  cardsOf(faction: Faction): Card[] {
    const { hand, handSize } = this.player(faction);
    if (hand) return hand;
    if (!this.style.remembers || handSize === 0) return [];
    return this.memory.cards[faction].slice(0, handSize);
  }

  spiceOf(faction: Faction): number {
    const { spice } = this.player(faction);
    if (spice !== null) return spice;
    return Math.max(0, this.memory.spice[faction]);
  }

  /** An error of judgement, for the levels that make them. */
  slip(): number {
    const { noise } = this.style;
    return noise && noise * (this.random.float() - 0.5);
  }
}
