// Copies for clones, views and imagined states. What the rules only ever replace is shared.
import { FACTION_IDS } from '../data/index.ts';
import type { Board, Frame, OpenPlayer, Player, State } from '../types/index.ts';

/** Names each public field, so that nothing else of a state can reach a view. */
export function copyBoard(board: Board): Board {
  const { auction, shipping, battle } = board;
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
    stacks: board.stacks.map((stack) => ({ ...stack })),
    spice: { ...board.spice },
    spiceDiscards: board.spiceDiscards.map((pile) => [...pile]),
    lastBlows: [...board.lastBlows],
    wormsSetAside: board.wormsSetAside,
    worms: [...board.worms],
    spiceCardSeen: board.spiceCardSeen,
    stormCardSeen: board.stormCardSeen,
    discards: [...board.discards],
    leaders: { ...board.leaders },
    atreidesLosses: board.atreidesLosses,
    allianceOffers: [...board.allianceOffers],
    blocks: [...board.blocks],
    deals: [...board.deals],
    dealsOffered: board.dealsOffered,
    auction: auction && { ...auction, passed: [...auction.passed] },
    shipping: shipping && {
      ...shipping,
      shipped: [...shipping.shipped],
      done: [...shipping.done],
      karamaOffers: [...shipping.karamaOffers],
      accompanied: [...shipping.accompanied],
      promises: [...shipping.promises],
    },
    battle: battle && { ...battle, promises: [...battle.promises] },
    lastBattle: board.lastBattle,
    stepsOpened: board.stepsOpened,
    victory: board.victory,
  };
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
