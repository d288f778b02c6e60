// Refuses a preset that no game could reach or hold.
import { QuickRandom, type Setup } from 'turnhall/sdk';
import { BG, CIRCLES, FACTION_IDS, type Faction, LEADERS, LEADERS_OF } from '../data/index.ts';
import type { Position, Treachery, Verdict } from '../types.ts';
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

function presetFault(given: Setup<Treachery>): string | undefined {
  const { seats, options, preset } = given;
  const { factions, circles, traitorDeck, position } = preset;
  if (!factions && (circles || traitorDeck || position))
    return 'Circles, a traitor deck and a position all need the factions to be fixed.';
  if (factions && (factions.length !== seats || new Set(factions).size !== seats))
    return `It must name ${seats} different factions, one for each seat.`;
  if (
    circles &&
    (circles.length !== seats || new Set(circles).size !== seats || without(circles, CIRCLES[6]).length > 0)
  ) {
    return `It must name ${seats} different circles, among ${CIRCLES[6].join(', ')}.`;
  }
  if (
    without(
      traitorDeck ?? [],
      (factions ?? []).flatMap((faction) => LEADERS_OF[faction]),
    ).length > 0
  ) {
    return 'The traitor deck holds one card for each leader of the factions in play.';
  }
  if (position) {
    if (factionsNamed(position).some((faction) => !factions?.includes(faction)))
      return 'The position names a faction, or a leader of one, that is not in play.';
    if (position.turn > options.turns) return `Turn ${position.turn} is past the limit of ${options.turns}.`;
    if (position.wheelHolders && position.wheelHolders[0] === position.wheelHolders[1])
      return 'The wheel holders must be two factions.';
    if (position.alliances.length > 0 && seats === 2) return 'There are no alliances in a game of two.';
  }
  return invariants(layOut(given, { chance: new QuickRandom('trial'), log: null }))[0];
}

export function checkSetup(given: Setup<Treachery>): Verdict {
  const fault = Object.keys(given.preset).length > 0 ? presetFault(given) : undefined;
  return fault ? { code: 'badPreset', fault } : undefined;
}
