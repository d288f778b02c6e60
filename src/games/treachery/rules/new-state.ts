import { DISC_IDS, FACTION_IDS, FACTIONS, type Faction, FORCES_EACH, tableOf } from '../data/index.ts';
import type { Aid, LeaderState, Options, Orders, Player, Rulings, State, Troops } from '../types/index.ts';

export const DEFAULT_ORDERS: Orders = {
  claimCharity: true,
  askRevival: 'ifMore',
  passAuction: 'no',
  passPauses: false,
};
export const DEFAULT_AID: Aid = { allowance: 0, power: true, extraRevivals: 0, show: [] };
const ALIVE: LeaderState = { dead: false, deaths: 0, tiedTo: null };
const ALL_ALIVE = tableOf(DISC_IDS, () => ALIVE);

export function allForces(faction: Faction, options: Options): Troops {
  const elite = options.advanced ? (FACTIONS[faction].elite?.count ?? 0) : 0;
  return { ordinary: FORCES_EACH - elite, elite };
}

/** The player of a faction that is not in the game. */
function absentPlayer(faction: Faction): Player {
  return {
    faction,
    circle: 0,
    ally: null,
    reserves: { ordinary: 0, elite: 0 },
    tanks: { ordinary: 0, elite: 0 },
    bribes: 0,
    traitorsShown: [],
    eliteRevived: false,
    specialKaramaUsed: false,
    spice: 0,
    hand: [],
    traitors: [],
    traitorsDealt: [],
    stormDial: null,
    plan: null,
    callsTraitor: false,
    aid: DEFAULT_AID,
    orders: DEFAULT_ORDERS,
    optionalTaken: 0,
  };
}

export function newPlayer(faction: Faction, options: Options): Player {
  const player = absentPlayer(faction);
  player.reserves = allForces(faction, options);
  player.spice = FACTIONS[faction].spice;
  return player;
}

export function rulingsOf(rulesVersion: number): Rulings {
  const asPrinted = rulesVersion >= 2;
  return {
    extraRevivalsFirst: asPrinted,
    fremenShipAnywhere: asPrinted,
    advisorsWalk: asPrinted,
    exactOrders: rulesVersion >= 2,
  };
}

/** An empty table, with no decks and nobody seated. */
export function newState(options: Options, rulings: Rulings, factions: Faction[]): State {
  return {
    options,
    rulings,
    seats: factions.length,
    turn: 0,
    phase: 'setup',
    storm: null,
    stormDistance: null,
    stormOrder: [],
    wheelHolders: [],
    shieldWall: true,
    stacks: [],
    spice: {},
    spiceDiscards: options.advanced ? [[], []] : [[]],
    lastBlows: options.advanced ? [null, null] : [null],
    wormsSetAside: 0,
    worms: [],
    spiceCardSeen: false,
    stormCardSeen: false,
    discards: [],
    leaders: { ...ALL_ALIVE },
    atreidesLosses: 0,
    allianceOffers: [],
    blocks: [],
    deals: [],
    dealsOffered: 0,
    auction: null,
    shipping: null,
    battle: null,
    lastBattle: null,
    stepsOpened: 0,
    victory: null,
    factions,
    seated: 0,
    players: tableOf(FACTION_IDS, absentPlayer),
    steps: [],
    captives: [],
    deck: [],
    row: [],
    spiceDeck: [],
    traitorDeck: [],
    stormCard: null,
    prediction: null,
    backing: null,
    foreseen: null,
    taken: null,
  };
}
