import {
  DISC_IDS,
  FACTIONS,
  type Faction,
  LEADERS,
  SPICE_DECK,
  type SpiceCard,
  TREACHERY_DECK,
  territoryOf,
} from '../data/index.ts';
import type { State } from '../types/index.ts';
import { inCompany } from './advisors.ts';
import { sizeOf, totalOf } from './board.ts';
import { without } from './lists.ts';
import { allForces } from './new-state.ts';
import { freeSpice } from './spice.ts';

function sameCards<Card>(found: readonly Card[], deck: readonly Card[]): boolean {
  return found.length === deck.length && without(deck, found).length === 0;
}

function playerFaults(game: State, faction: Faction): [boolean, string][] {
  const { reserves, tanks, hand, ally, bribes } = game.players[faction];
  const { handLimit } = FACTIONS[faction];
  const groups = [reserves, tanks, ...game.stacks.filter((stack) => stack.faction === faction)];
  const [found, all] = [totalOf(groups), allForces(faction, game.options)];
  return [
    [
      found.ordinary !== all.ordinary || found.elite !== all.elite,
      `${faction}: the forces do not add up to ${all.ordinary} ordinary and ${all.elite} elite.`,
    ],
    [
      groups.some(({ ordinary, elite }) => ordinary < 0 || elite < 0),
      `${faction}: more forces are placed than the faction has.`,
    ],
    [freeSpice(game, faction) < 0 || bribes < 0, `${faction}: spice is owed.`],
    [hand.length > handLimit && !game.taken, `${faction}: the hand is over its limit of ${handLimit}.`],
    [
      ally !== null && (ally === faction || game.players[ally].ally !== faction),
      `${faction}: an alliance must join two players, each to the other.`,
    ],
  ];
}

export function invariants(game: State): string[] {
  const players = game.factions.map((faction) => game.players[faction]);
  const cards = [
    ...game.deck,
    ...game.row,
    ...game.discards,
    ...players.flatMap(({ hand }) => hand),
    ...(game.shieldWall ? [] : ['family-atomics']),
  ];
  const worms: SpiceCard[] = Array(game.wormsSetAside).fill('worm');
  const traitors = players.flatMap((player) => player.traitors);
  const captives = game.captives.map(({ leader }) => leader);
  const faults: [boolean, string][] = [
    ...game.factions.slice(0, game.seated).flatMap((faction) => playerFaults(game, faction)),
    [!sameCards(cards, TREACHERY_DECK), 'The treachery cards are not those of the deck.'],
    [
      !sameCards([...game.spiceDeck, ...game.spiceDiscards.flat(), ...worms], SPICE_DECK),
      'The spice cards are not those of the deck.',
    ],
    [new Set(traitors).size < traitors.length, 'Two players hold one traitor.'],
    [
      game.stacks.some((stack) => sizeOf(stack) === 0 || stack.territory !== territoryOf(stack.at)),
      'A stack is empty or misplaced.',
    ],
    [
      new Set(game.stacks.map(({ faction, at }) => `${faction} ${at}`)).size < game.stacks.length,
      'A faction has two stacks in one location.',
    ],
    [game.stacks.some(({ advisors, territory }) => advisors && !inCompany(game, territory)), 'Advisors are alone.'],
    [Object.values(game.spice).some((amount) => amount <= 0), 'An empty heap of spice lies on the board.'],
    [
      DISC_IDS.some(
        (disc) => game.leaders[disc].dead && (game.leaders[disc].deaths < 1 || game.leaders[disc].tiedTo !== null),
      ),
      'A dead leader has never died, or is in a territory.',
    ],
    [
      new Set(captives).size < captives.length ||
        captives.some((leader) => game.leaders[leader].dead || LEADERS[leader].faction === 'harkonnen'),
      'A leader is in two places, or captive of its own faction.',
    ],
  ];
  return faults.filter(([broken]) => broken).map(([, fault]) => fault);
}
