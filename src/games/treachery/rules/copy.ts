// Copies for clones, views and imagined states. What the rules only ever replace is shared.
import { FACTION_IDS } from '../data/index.ts';
import type { Board, Frame, OpenPlayer, Player, State } from '../types/index.ts';

/** Names each public field, so that nothing else of a state can reach a view. All seats' views share these parts. */
export function boardOf(board: Board): Board {
  return {
    options: board.options,
    rulings: board.rulings,
    seats: board.seats,
    turn: board.turn,
    phase: board.phase,
    storm: board.storm,
    stormDistance: board.stormDistance,
    stormOrder: board.stormOrder,
    wheelHolders: board.wheelHolders,
    shieldWall: board.shieldWall,
    stacks: board.stacks,
    spice: board.spice,
    spiceDiscards: board.spiceDiscards,
    lastBlows: board.lastBlows,
    wormsSetAside: board.wormsSetAside,
    worms: board.worms,
    spiceCardSeen: board.spiceCardSeen,
    stormCardSeen: board.stormCardSeen,
    discards: board.discards,
    leaders: board.leaders,
    atreidesLosses: board.atreidesLosses,
    allianceOffers: board.allianceOffers,
    blocks: board.blocks,
    deals: board.deals,
    dealsOffered: board.dealsOffered,
    auction: board.auction,
    shipping: board.shipping,
    battle: board.battle,
    lastBattle: board.lastBattle,
    stepsOpened: board.stepsOpened,
    victory: board.victory,
  };
}

export function copyBoard(source: Board): Board {
  const board = boardOf(source);
  const { auction, shipping, battle } = board;
  board.stacks = board.stacks.map((stack) => ({ ...stack }));
  board.spice = { ...board.spice };
  board.spiceDiscards = board.spiceDiscards.map((pile) => [...pile]);
  board.lastBlows = [...board.lastBlows];
  board.worms = [...board.worms];
  board.discards = [...board.discards];
  board.leaders = { ...board.leaders };
  board.allianceOffers = [...board.allianceOffers];
  board.blocks = [...board.blocks];
  board.deals = [...board.deals];
  board.auction = auction && { ...auction, passed: [...auction.passed] };
  board.shipping = shipping && {
    ...shipping,
    shipped: [...shipping.shipped],
    done: [...shipping.done],
    karamaOffers: [...shipping.karamaOffers],
    accompanied: [...shipping.accompanied],
    promises: [...shipping.promises],
  };
  board.battle = battle && { ...battle, promises: [...battle.promises] };
  return board;
}

export function copyOpenPlayer(player: OpenPlayer): OpenPlayer {
  return {
    faction: player.faction,
    circle: player.circle,
    ally: player.ally,
    reserves: { ...player.reserves },
    tanks: { ...player.tanks },
    bribes: player.bribes,
    traitorsShown: [...player.traitorsShown],
    eliteRevived: player.eliteRevived,
    specialKaramaUsed: player.specialKaramaUsed,
  };
}

export function copyFrame({ step, number, waiting, held, askedAgain }: Frame): Frame {
  return { step, number, waiting: [...waiting], held: [...held], askedAgain: [...askedAgain] };
}

function copyPlayer(player: Player): Player {
  return {
    ...player,
    reserves: { ...player.reserves },
    tanks: { ...player.tanks },
    traitorsShown: [...player.traitorsShown],
    hand: [...player.hand],
  };
}

export function clone(game: State): State {
  const players = { ...game.players };
  for (const faction of FACTION_IDS) players[faction] = copyPlayer(players[faction]);
  return Object.assign({ ...game }, copyBoard(game), {
    players,
    steps: game.steps.map(copyFrame),
    captives: game.captives.map((captive) => ({ ...captive })),
    deck: [...game.deck],
    row: [...game.row],
    spiceDeck: [...game.spiceDeck],
    traitorDeck: [...game.traitorDeck],
  });
}
