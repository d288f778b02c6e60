// Refuses a preset that no game could reach or hold.

import { listOf, type Phrase, QuickRandom, type Setup } from 'turnhall/sdk';
import { BG, CIRCLES, FACTION_IDS, type Faction, LEADERS, LEADERS_OF } from '../data/index.ts';
import { msg } from '../text.ts';
import type { Position, Treachery, Verdict } from '../types/index.ts';
import { invariants } from './invariants.ts';
import { without } from './lists.ts';
import { layOut } from './start.ts';

function factionsNamed(position: Position): Faction[] {
  const leaders = [...position.captives, ...Object.values(position.players).flatMap(({ traitors }) => traitors ?? [])];
  return [
    ...FACTION_IDS.filter((faction) => position.players[faction]),
    ...position.alliances.flat(),
    ...(position.wheelHolders ?? []),
    ...(position.prediction ? ([position.prediction.faction, BG] as const) : []),
    ...(position.captives.length > 0 ? (['harkonnen'] as const) : []),
    ...leaders.map((leader) => LEADERS[leader].faction),
  ];
}

function presetFault(given: Setup<Treachery>): Phrase | undefined {
  const { seats, options, preset } = given;
  const { factions, circles, traitorDeck, position } = preset;
  if (!factions && (circles || traitorDeck || position)) return msg('preset.circlesTraitorDeck');
  if (factions && (factions.length !== seats || new Set(factions).size !== seats))
    return msg('preset.factions', { seats });
  if (
    circles &&
    (circles.length !== seats || new Set(circles).size !== seats || without(circles, CIRCLES[6]).length > 0)
  ) {
    return msg('preset.circles', { seats, sectors: listOf(CIRCLES[6].map(String), 'unit') });
  }
  if (
    without(
      traitorDeck ?? [],
      (factions ?? []).flatMap((faction) => LEADERS_OF[faction]),
    ).length > 0
  ) {
    return msg('preset.traitorDeckHolds');
  }
  if (position) {
    if (factionsNamed(position).some((faction) => !factions?.includes(faction)))
      return msg('preset.positionNamesFaction');
    if (position.turn > options.turns) return msg('preset.turnIsPast', { turn: position.turn, turns: options.turns });
    if (position.wheelHolders && position.wheelHolders[0] === position.wheelHolders[1])
      return msg('preset.wheelHoldersMust');
    if (position.alliances.length > 0 && seats === 2) return msg('preset.thereAreNo');
  }
  return invariants(layOut(given, { chance: new QuickRandom('trial'), log: null }))[0];
}

export function checkSetup(given: Setup<Treachery>): Verdict {
  const fault = Object.keys(given.preset).length > 0 ? presetFault(given) : undefined;
  return fault ? { code: 'badPreset', fault } : undefined;
}
