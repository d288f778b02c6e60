import {
  BG,
  CIRCLES,
  FACTION_IDS,
  FACTIONS,
  type Faction,
  FREMEN_HOMES,
  LEADERS_OF,
  LOCATION_IDS,
  type Location,
  POLAR_SINK,
  TERRITORIES,
} from '../../data/index.ts';
import type { Group, Preset, State, Troops } from '../../types/index.ts';
import { checkRange } from '../../types/refusals.ts';
import { groupOf, sizeOf, totalOf } from '../board.ts';
import { placeFromReserves } from '../forces.ts';
import { dealCard } from '../hands.ts';
import { without } from '../lists.ts';
import { newPlayer } from '../new-state.ts';
import { checkOther, ifPlaying, othersOf, seatsOf, stormOrderOf } from '../players.ts';
import { type Fx, next, type StepRules } from '../steps.ts';

export const TRAITORS_DEALT = 4;
const FREMEN_PLACED = 10;
const HOME_LOCATIONS = FREMEN_HOMES.flatMap((territory) => TERRITORIES[territory].locations);

/** A shuffled deck with some of its cards fixed on top. */
export function stacked<Card>(deck: readonly Card[], top: readonly Card[], fx: Fx): Card[] {
  return [...top, ...fx.chance.shuffle(without(deck, top))];
}

/** Once the factions are known, gives each its circle and its supply. */
export function seatPlayers(game: State, preset: Preset, fx: Fx): void {
  const circles = preset.circles ?? fx.chance.shuffle([...CIRCLES[game.seats]]);
  game.seated = game.seats;
  game.factions.forEach((faction, seat) => {
    game.players[faction] = newPlayer(faction, game.options);
    game.players[faction].circle = circles[seat];
  });
  const byCircle = game.factions.toSorted((a, b) => game.players[a].circle - game.players[b].circle);
  game.wheelHolders = [byCircle[0], byCircle[byCircle.length - 1]];
  game.stormOrder = stormOrderOf(game);
}

export function beginSetup(game: State, preset: Preset, fx: Fx): void {
  seatPlayers(game, preset, fx);
  game.traitorDeck = stacked(
    game.factions.flatMap((faction) => LEADERS_OF[faction]),
    preset.traitorDeck ?? [],
    fx,
  );
  for (const faction of game.factions) {
    const { start } = FACTIONS[faction];
    if (start && !(faction === BG && game.options.advanced))
      placeAtStart(game, faction, [{ at: start.at, ordinary: start.forces, elite: 0 }], fx);
  }
  next(
    game,
    { kind: 'predict' },
    { kind: 'pickTraitor' },
    { kind: 'placeForces' },
    { kind: 'placeAdvisor' },
    { kind: 'dealCards' },
  );
}

function placeAtStart(game: State, faction: Faction, groups: readonly Group[], fx: Fx, advisors = false): void {
  for (const group of groups) placeFromReserves(game, faction, group.at, group, advisors);
  fx.log?.announce({ type: 'placed', faction, groups: groups.filter((group) => sizeOf(group) > 0).map(groupOf) });
}

/** The factions by seat, with stand-ins for the seats that have not picked yet. */
export function withStandIns(picked: readonly Faction[], seats: number): Faction[] {
  return [...picked, ...without(FACTION_IDS, picked)].slice(0, seats);
}

function unpicked(game: State): Faction[] {
  return without(FACTION_IDS, game.factions.slice(0, game.seated));
}

function dealTraitors(game: State, fx: Fx): Faction[] {
  for (const faction of game.factions) {
    const player = game.players[faction];
    player.traitorsDealt = game.traitorDeck.splice(0, TRAITORS_DEALT);
    if (faction === 'harkonnen') player.traitors = [...player.traitorsDealt];
    fx.log?.confide(seatsOf(game, [faction]), { type: 'traitorsDealt', faction, leaders: [...player.traitorsDealt] });
  }
  game.traitorDeck = [];
  return othersOf(game, 'harkonnen');
}

function allIn(at: Location, reserves: Troops): Group {
  return { at, ordinary: FREMEN_PLACED - reserves.elite, elite: reserves.elite };
}

export const setupSteps: StepRules<
  'pickFaction' | 'predict' | 'pickTraitor' | 'placeForces' | 'placeAdvisor' | 'dealCards'
> = {
  pickFaction: {
    who: (game) => game.factions[game.seated],
    choices: (game) => ({ kind: 'pickFaction', mayPass: false, factions: unpicked(game) }),
    fallback: (game, _me, _step, random) => ({ type: 'pickFaction', faction: random.pick(unpicked(game)) }),
    answers: {
      pickFaction: {
        check: (game, _me, { faction }) =>
          unpicked(game).includes(faction) ? undefined : { code: 'factionTaken', faction },
        apply(game, _me, { faction }, fx) {
          game.factions = withStandIns([...game.factions.slice(0, game.seated), faction], game.seats);
          game.players[faction] = newPlayer(faction, game.options);
          fx.log?.announce({ type: 'seated', seat: game.seated, faction });
          if (++game.seated < game.seats) next(game, { kind: 'pickFaction' });
          else beginSetup(game, {}, fx);
        },
      },
    },
  },

  predict: {
    who: (game) => ifPlaying(game, BG),
    choices: (game) => ({
      kind: 'predict',
      mayPass: false,
      factions: othersOf(game, BG),
      lastTurn: game.options.turns,
    }),
    fallback: (game, _me, _step, random) => ({
      type: 'predict',
      faction: random.pick(othersOf(game, BG)),
      turn: 1 + random.int(game.options.turns),
    }),
    answers: {
      predict: {
        check: (game, me, { faction, turn }) =>
          checkOther(game, me, faction) ?? checkRange('turn', turn, 1, game.options.turns),
        apply(game, me, { faction, turn }, fx) {
          game.prediction = { faction, turn };
          fx.log?.confide(
            seatsOf(game, [me]),
            { type: 'predicted', prediction: { faction, turn } },
            { type: 'predicted', prediction: null },
          );
        },
      },
    },
  },

  pickTraitor: {
    open: (game, _step, fx) => dealTraitors(game, fx),
    choices: (game, me) => ({ kind: 'pickTraitor', mayPass: false, leaders: [...game.players[me].traitorsDealt] }),
    randomFallback: true,
    answers: {
      pickTraitor: {
        check: (game, me, { leader }) =>
          game.players[me].traitorsDealt.includes(leader) ? undefined : { code: 'notDealt', leader },
        apply(game, faction, { leader }, fx) {
          game.players[faction].traitors = [leader];
          fx.log?.confide(
            seatsOf(game, [faction]),
            { type: 'traitorPicked', faction, leader },
            { type: 'traitorPicked', faction, leader: null },
          );
        },
      },
    },
  },

  placeForces: {
    who: (game) => ifPlaying(game, 'fremen'),
    choices: (game, me) => ({
      kind: 'placeForces',
      mayPass: false,
      locations: HOME_LOCATIONS,
      count: FREMEN_PLACED,
      maxElite: game.players[me].reserves.elite,
    }),
    fallback: (game, me) => ({ type: 'placeForces', groups: [allIn('sietch-tabr:13', game.players[me].reserves)] }),
    answers: {
      placeForces: {
        check(game, me, { groups }) {
          const stray = groups.find(({ at }) => !HOME_LOCATIONS.includes(at));
          if (stray) return { code: 'notAHome', at: stray.at };
          const total = totalOf(groups);
          const maxElite = game.players[me].reserves.elite;
          return sizeOf(total) === FREMEN_PLACED && total.elite <= maxElite
            ? undefined
            : { code: 'badPlacement', count: FREMEN_PLACED, maxElite };
        },
        apply: (game, me, { groups }, fx) => placeAtStart(game, me, groups, fx),
      },
    },
  },

  placeAdvisor: {
    who: (game) => (game.options.advanced ? ifPlaying(game, BG) : null),
    choices: () => ({ kind: 'placeAdvisor', mayPass: false, locations: LOCATION_IDS }),
    fallback: () => ({ type: 'placeAdvisor', at: POLAR_SINK }),
    answers: {
      placeAdvisor: {
        apply(game, me, { at }, fx) {
          const inCompany = game.stacks.some((stack) => TERRITORIES[stack.territory].locations.includes(at));
          placeAtStart(game, me, [{ at, ordinary: 1, elite: 0 }], fx, inCompany);
        },
      },
    },
  },

  dealCards: {
    run(game, _step, fx) {
      for (const faction of game.factions) {
        dealCard(game, faction, fx);
        if (faction === 'harkonnen') dealCard(game, faction, fx);
      }
      game.turn = 1;
      next(game, { kind: 'phase', phase: 'storm' });
    },
  },
};
