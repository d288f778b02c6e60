import type { Seat } from 'turnhall/sdk';
import { type Faction, SECTORS } from '../data/index.ts';
import type { State, Verdict } from '../types/index.ts';

export function plays(game: State, faction: Faction): boolean {
  return game.factions.includes(faction);
}

export function ifPlaying(game: State, faction: Faction): Faction | null {
  return plays(game, faction) ? faction : null;
}

export function othersOf(game: State, me: Faction): Faction[] {
  const others: Faction[] = [];
  for (const faction of game.factions) if (faction !== me) others.push(faction);
  return others;
}

export function allyOf(game: State, faction: Faction): Faction | null {
  return game.players[faction].ally;
}

/** A faction and its ally, if it has one. */
export function sideOf(game: State, faction: Faction): Faction[] {
  const ally = allyOf(game, faction);
  return ally ? [faction, ally] : [faction];
}

export function seatsOf(game: State, factions: readonly Faction[]): Seat[] {
  return factions.map((faction) => game.factions.indexOf(faction));
}

export function checkOther(game: State, me: Faction, faction: Faction): Verdict {
  return faction === me || !plays(game, faction) ? { code: 'notAnotherPlayer', faction } : undefined;
}

/** The first player is the one whose circle the storm reaches next. A circle in its own sector is already passed. */
export function stormOrderOf(game: State): Faction[] {
  const ahead = (faction: Faction): number =>
    (game.players[faction].circle - (game.storm ?? 0) - 1 + SECTORS) % SECTORS;
  return game.factions.toSorted((a, b) => ahead(a) - ahead(b));
}

/** The first faction after this one in storm order that fits, going once round. From null, the first of all. */
export function nextAfter(game: State, last: Faction | null, fits: (faction: Faction) => boolean): Faction | null {
  const order = game.stormOrder;
  const start = last ? order.indexOf(last) + 1 : 0;
  for (let offset = 0; offset < order.length; offset++) {
    const faction = order[(start + offset) % order.length];
    if (fits(faction)) return faction;
  }
  return null;
}
