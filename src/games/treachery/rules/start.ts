// The first state: a fresh game, or the position that a preset stages.
import { QuickRandom, type Setup } from 'turnhall/sdk';
import {
  BG,
  CIRCLES,
  DISC_IDS,
  FACTION_IDS,
  type Faction,
  LEADERS,
  LEADERS_OF,
  LOCATION_IDS,
  SPICE_DECK,
  TREACHERY_DECK,
  territoryOf,
} from '../data/index.ts';
import type { Position, StagedPlayer, State, Treachery, Troops, Verdict } from '../types.ts';
import { advance } from './flow.ts';
import { add, placeFromReserves, subtract } from './forces.ts';
import { without } from './hands.ts';
import { invariants } from './invariants.ts';
import { newPlayer, newState } from './new-state.ts';
import { beginSetup, seatPlayers, stacked, withStandIns } from './phases/setup.ts';
import { STORM_CARDS, usesStormDeck } from './phases/storm.ts';
import { othersOf, plays } from './players.ts';
import { type Fx, next } from './steps.ts';

function asTroops(forces: number | Troops = 0): Troops {
  return typeof forces === 'number' ? { ordinary: forces, elite: 0 } : forces;
}

function stagePlayer(game: State, faction: Faction, staged: StagedPlayer): void {
  const player = game.players[faction];
  player.spice = staged.spice ?? player.spice;
  player.hand = [...(staged.hand ?? [])];
  player.traitors = [...(staged.traitors ?? [])];
  player.traitorsDealt = player.traitors;
  subtract(player.reserves, asTroops(staged.tanks));
  add(player.tanks, asTroops(staged.tanks));
  for (const at of LOCATION_IDS) {
    const advisors = faction === BG && game.options.advanced && staged.advisors?.includes(territoryOf(at));
    if (staged.forces?.[at]) placeFromReserves(game, faction, at, asTroops(staged.forces[at]), advisors);
  }
}

function stagePosition(game: State, position: Position, fx: Fx): void {
  for (const faction of game.factions) stagePlayer(game, faction, position.players[faction] ?? {});
  for (const [one, other] of position.alliances) {
    game.players[one].ally = other;
    game.players[other].ally = one;
  }
  for (const at of LOCATION_IDS) if (position.spice[at]) game.spice[at] = position.spice[at];
  for (const disc of DISC_IDS) {
    const staged = position.leaders[disc];
    if (staged)
      game.leaders[disc] = {
        dead: staged.dead,
        deaths: staged.deaths ?? Number(staged.dead),
        tiedTo: staged.tiedTo ?? null,
      };
  }
  game.captives = position.captives.map((leader) => ({
    owner: LEADERS[leader].faction,
    leader,
    killed: false,
    shown: false,
  }));
  game.lastBlows = game.lastBlows.map((_, pile) => position.lastBlows[pile] ?? null);
  game.wheelHolders = position.wheelHolders ?? game.wheelHolders;
  game.atreidesLosses = position.atreidesLosses;
  if (plays(game, BG))
    game.prediction = position.prediction ?? {
      faction: fx.chance.pick(othersOf(game, BG)),
      turn: 1 + fx.chance.int(game.options.turns),
    };
  if (usesStormDeck(game) && (position.turn > 1 || position.phase !== 'storm')) {
    game.stormCard = position.stormCard ?? 1 + fx.chance.int(STORM_CARDS);
    game.stormCardSeen = true;
  }
  next(game, { kind: 'phase', phase: position.phase });
}

function layOut({ seats, options, preset }: Setup<Treachery>, fx: Fx): State {
  const { position } = preset;
  const picking = options.factions === 'pick' && !preset.factions;
  const factions =
    preset.factions ?? (picking ? withStandIns([], seats) : fx.chance.shuffle([...FACTION_IDS]).slice(0, seats));
  const game = newState(options, [...factions]);
  const gone = factions.flatMap((faction) => position?.players[faction]?.hand ?? []);
  if (position && !position.shieldWall) gone.push('family-atomics');
  game.deck = stacked(without(TREACHERY_DECK, gone), preset.treacheryDeck ?? [], fx);
  game.spiceDeck = stacked(SPICE_DECK, preset.spiceDeck ?? [], fx);
  if (picking) {
    for (const faction of factions) game.players[faction] = newPlayer(faction, options);
    next(game, { kind: 'pickFaction' });
    return game;
  }
  for (const [seat, faction] of factions.entries()) fx.log?.announce({ type: 'seated', seat, faction });
  if (position) {
    Object.assign(game, { turn: position.turn, storm: position.storm, shieldWall: position.shieldWall });
    seatPlayers(game, preset, fx);
    stagePosition(game, position, fx);
  } else {
    beginSetup(game, preset, fx);
  }
  return game;
}

export function setup(given: Setup<Treachery>, fx: Fx): State {
  const game = layOut(given, fx);
  advance(game, fx);
  return game;
}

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
