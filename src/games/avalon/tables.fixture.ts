import type { Seat } from 'turnhall/sdk';
import { StagedMatch } from 'turnhall/testing';
import avalon from './index.ts';
import { teamSize } from './rules/quests.ts';
import { allSeats, type Role } from './rules/roles.ts';
import type { Avalon, Options, Preset } from './rules/types.ts';

/** A staged match with a method for each of the game's actions. */
export class Table extends StagedMatch<Avalon> {
  constructor(roles: Role[], options: Partial<Options> = {}, preset: Preset = {}) {
    super(avalon, { seats: roles.length, seed: 'staged', options, preset: { roles, leader: 0, ...preset } });
  }

  get awaited(): Seat[] {
    return this.decisions.map(({ seat }) => seat);
  }

  propose(team: Seat[]): this {
    return this.play(this.state.leader, { type: 'propose', team });
  }

  vote(seats: Seat[], approve: boolean): this {
    for (const seat of seats) this.play(seat, { type: 'vote', approve });
    return this;
  }

  approve(): this {
    return this.vote(this.awaited, true);
  }

  rejectTeams(count: number): this {
    for (let left = count; left > 0; left--) {
      this.propose(allSeats(teamSize(this.state.seats, this.state.quest))).vote(this.awaited, false);
    }
    return this;
  }

  playCards(failing: Seat[] = []): this {
    for (const seat of this.awaited) this.play(seat, { type: 'quest', success: !failing.includes(seat) });
    return this;
  }

  quest(team: Seat[], failing: Seat[] = []): this {
    return this.propose(team).approve().playCards(failing);
  }
}

export const tableA = (options?: Partial<Options>): Table =>
  new Table(['merlin', 'servant', 'assassin', 'servant', 'minion'], options);

export const tableB = (options?: Partial<Options>): Table =>
  new Table(['merlin', 'percival', 'servant', 'servant', 'assassin', 'morgana', 'oberon'], options);

export const tableC = (): Table =>
  new Table(['merlin', 'servant', 'servant', 'percival', 'mordred', 'morgana'], {}, { leader: 5 });

export const tableL = (lancelots: Options['lancelots'], loyalty?: boolean[]): Table =>
  new Table(
    ['merlin', 'goodLancelot', 'servant', 'servant', 'assassin', 'evilLancelot', 'minion'],
    { lancelots },
    { loyalty },
  );

/** Table A after three successes. */
export const tableA3 = (): Table => tableA().quest([0, 1]).quest([0, 1, 3]).quest([1, 3]);

/** Table B before its two-fail quest, with good leading two to one. */
export const tableB3 = (): Table => tableB().quest([0, 1]).quest([0, 1, 4], [4]).quest([0, 1, 2]);
