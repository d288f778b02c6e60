import type { Random } from 'turnhall/sdk';
import { QUESTS_TO_WIN, scoreOf, teamSize } from '../rules/quests.ts';
import type { Me, View } from '../rules/types.ts';
import { asServant, type Belief, beliefFrom } from './belief.ts';
import { type Group, groupsOf, has } from './groups.ts';

/** What sets the levels apart. */
export interface Skill {
  /** How much proposals and votes count as evidence, from 0 to 1. */
  reading: number;
  /** The share of proposals and votes that are made without thinking. */
  lapses: number;
  /** How often Merlin acts on what he knows while the game is not at stake. */
  candour: number;
  /** Whether evil keeps its cover: it passes a small first quest, and avoids showing two fails. */
  cunning: boolean;
  assassin: 'guess' | 'tally' | 'model';
}

/** What one bot knows during one decision, with its beliefs cached. */
export class BotContext {
  #belief?: Belief;
  #cover?: Belief;

  constructor(
    readonly view: View,
    readonly me: Me,
    readonly skill: Skill,
    readonly random: Random,
  ) {}

  /** From all that this seat knows. */
  get belief(): Belief {
    this.#belief ??= beliefFrom(this.view, this.skill.reading);
    return this.#belief;
  }

  /** What a servant would believe in this seat. */
  get cover(): Belief {
    this.#cover ??= beliefFrom(asServant(this.view, this.me.seat), this.skill.reading);
    return this.#cover;
  }

  /** The teams for the present quest that have this seat on them. */
  get ownTeams(): Group[] {
    const { seats, quest } = this.view;
    return groupsOf(seats, teamSize(seats, quest)).filter((team) => has(team, this.me.seat));
  }

  needsOneMore(side: 'good' | 'evil'): boolean {
    return scoreOf(this.view.quests)[side] === QUESTS_TO_WIN - 1;
  }

  sometimes(chance: number): boolean {
    return this.random.float() < chance;
  }

  /** The item with the highest score. Ties are drawn, so that seat order gives nothing away. */
  best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
    const scores = items.map(score);
    const top = Math.max(...scores);
    return this.random.pick(items.filter((_, index) => scores[index] >= top - Math.abs(top) * 1e-9));
  }
}
