// The first state: a fresh game, or the position that a preset stages.
import type { Setup } from 'turnhall/sdk';
import {
  BG,
  DISC_IDS,
  FACTION_IDS,
  type Faction,
  LEADERS,
  LOCATION_IDS,
  SPICE_DECK,
  TREACHERY_DECK,
  territoryOf,
} from '../data/index.ts';
import type { Position, StagedPlayer, State, Treachery, Troops } from '../types/index.ts';
import { advance } from './flow.ts';
import { add, placeFromReserves, subtract } from './forces.ts';
import { without } from './lists.ts';
import { newPlayer, newState, rulingsOf } from './new-state.ts';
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

export function layOut({ seats, options, preset, rulesVersion }: Setup<Treachery>, fx: Fx): State {
  const { position } = preset;
  const picking = options.factions === 'pick' && !preset.factions;
  const factions =
    preset.factions ?? (picking ? withStandIns([], seats) : fx.chance.shuffle([...FACTION_IDS]).slice(0, seats));
  const game = newState(options, rulingsOf(rulesVersion), [...factions]);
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
