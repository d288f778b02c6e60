import { type StagedMatch, stage } from 'turnhall/testing';
import type * as z from 'zod';
import { CIRCLES, FACTION_IDS, type Faction, type Location, type Phase } from './data/index.ts';
import treachery from './index.ts';
import { defaultPlanOf } from './rules/battle/sides.ts';
import { sizeOf, stackAt } from './rules/board.ts';
import type { action } from './schemas/action.ts';
import type { options, preset } from './schemas/setup.ts';
import type { Ask, AskOf, Card, Event, EventOf, FreeChoices, State, Treachery, View } from './types/index.ts';

export type Act = z.input<typeof action>;
type PresetInput = z.input<typeof preset>;
export type Staging = NonNullable<PresetInput['position']>;
export type Extras = Omit<PresetInput, 'position'> & z.input<Omit<typeof options, 'factions'>> & { seed?: string };
export type Seated = NonNullable<NonNullable<Staging['players']>['atreides']>;

export const ADVANCED = { advanced: true };
export const PASS: Act = { type: 'pass' };

/** A match played by faction. Unless the test says otherwise, all six play, and sit in storm order from sector 0. */
export class Table {
  readonly match: StagedMatch<Treachery>;

  constructor(position: Staging | null, { advanced, turns, freeQuestions, seed = 'staged', ...fixed }: Extras = {}) {
    const factions = fixed.factions ?? [...FACTION_IDS];
    this.match = stage(treachery, {
      seats: factions.length,
      seed,
      options: { advanced, turns, freeQuestions },
      preset: {
        factions,
        circles: CIRCLES[factions.length],
        ...fixed,
        ...(position && { position: { stormCard: 1, ...position } }),
      },
    });
  }

  get state(): State {
    return this.match.state;
  }

  get step(): string | undefined {
    return this.match.decisions[0]?.kind;
  }

  get waiting(): Faction[] {
    return this.match.decisions.map(({ seat }) => this.state.factions[seat]);
  }

  get winners(): Faction[] | undefined {
    return this.match.result?.winners.map((seat) => this.state.factions[seat]);
  }

  seat(faction: Faction): number {
    return this.state.factions.indexOf(faction);
  }

  play(faction: Faction, act: Act): this {
    this.match.play(this.seat(faction), act);
    const [fault] = treachery.invariants(this.state);
    if (fault) throw new Error(fault);
    return this;
  }

  pass(...factions: Faction[]): this {
    for (const faction of factions) this.play(faction, PASS);
    return this;
  }

  /** The code of the refusal, or undefined if the action is legal. */
  refusal(faction: Faction, act: Act): string | undefined {
    return this.match.refusal(this.seat(faction), act)?.code;
  }

  reason(faction: Faction, act: Act): string | undefined {
    return this.match.refusal(this.seat(faction), act)?.message;
  }

  /** Lets every clock run out until the condition holds, but fights with the cheapest plans, so that cases can count on them. */
  skipUntil(done: () => boolean): this {
    while (!done()) {
      if (this.match.result) throw new Error('The game ended first.');
      const [{ seat, kind }] = this.match.decisions;
      if (kind === 'plan' || kind === 'foretell') {
        const plan = defaultPlanOf(this.state, this.state.factions[seat]);
        const element = this.state.battle?.prescience?.element ?? 'dial';
        this.match.play(seat, kind === 'plan' ? { type: kind, ...plan } : { type: kind, value: plan[element] });
      } else this.match.timeOut(seat);
    }
    return this;
  }

  /** Plays defaults until a decision of this kind is open, and is this faction's if one is named. */
  until(kind: Ask['kind'], faction?: Faction): this {
    const { turn } = this.state;
    return this.skipUntil(() => {
      if (this.state.turn > turn + 1) throw new Error(`There was no decision "${kind}".`);
      return this.step === kind && (!faction || this.waiting.includes(faction));
    });
  }

  /** Plays defaults until this phase is over. */
  finish(phase: Phase): this {
    const { turn } = this.state;
    return this.skipUntil(() => this.state.phase !== phase || this.state.turn !== turn || this.match.result !== null);
  }

  ask<Kind extends Ask['kind']>(faction: Faction, kind: Kind): AskOf<Kind> {
    const ask = this.match.picture(this.seat(faction)).choices?.ask;
    if (ask?.kind !== kind) throw new Error(`${faction} is asked "${ask?.kind}", not "${kind}".`);
    return ask as AskOf<Kind>;
  }

  free(faction: Faction): FreeChoices | undefined {
    return this.match.picture(this.seat(faction)).choices?.free;
  }

  view(faction: Faction | null = null): View {
    return this.match.view(faction && this.seat(faction));
  }

  events<Type extends Event['type']>(type: Type, faction: Faction | null = null): EventOf<Type>[] {
    return this.match
      .events(faction && this.seat(faction))
      .filter((event): event is EventOf<Type> => event.type === type);
  }

  forces(faction: Faction, at: Location): number {
    return sizeOf(stackAt(this.state, faction, at) ?? { ordinary: 0, elite: 0 });
  }

  tanks(faction: Faction): number {
    return sizeOf(this.state.players[faction].tanks);
  }

  spice(faction: Faction): number {
    return this.state.players[faction].spice;
  }

  hand(faction: Faction): Card[] {
    return this.state.players[faction].hand.toSorted();
  }

  /** The spice that a faction has been paid for one reason. */
  received(faction: Faction | 'bank', reason: EventOf<'paid'>['reason']): number {
    return this.events('paid')
      .filter((paid) => paid.to === faction && paid.reason === reason)
      .reduce((sum, { amount }) => sum + amount, 0);
  }
}

export function at(position: Staging, extras?: Extras): Table {
  return new Table(position, extras);
}

export function group(
  location: Location,
  ordinary: number,
  elite = 0,
): { at: Location; ordinary: number; elite: number }[] {
  return [{ at: location, ordinary, elite }];
}

export type PlanParts = Omit<Extract<Act, { type: 'plan' }>, 'type'>;

/** Locks both plans, each at its first chance. */
export function fight(table: Table, plans: Partial<Record<Faction, PlanParts>>): Table {
  for (const [faction, plan] of Object.entries(plans) as [Faction, PlanParts][])
    table.until('plan', faction).play(faction, { type: 'plan', ...plan });
  return table;
}

/** The Atreides, with 6 forces, attack 5 Harkonnen in Carthag. */
export function carthag(atreides: Seated = {}, harkonnen: Seated = {}, more: Staging = {}, extras?: Extras): Table {
  const players = {
    atreides: { forces: { 'carthag:10': 6 }, ...atreides },
    harkonnen: { forces: { 'carthag:10': 5 }, ...harkonnen },
    ...more.players,
  };
  return at({ phase: 'battle', ...more, players }, extras);
}

/** Two factions meet in Habbanya Sietch, with 5 forces each unless the test says otherwise. */
export function duel(players: Partial<Record<Faction, Seated>>, more: Staging = {}, extras?: Extras): Table {
  const armed = Object.entries(players).map(([faction, staged]) => [
    faction,
    { forces: { 'habbanya-sietch:16': 5 }, ...staged },
  ]);
  return at({ phase: 'battle', ...more, players: { ...Object.fromEntries(armed), ...more.players } }, extras);
}
