import type { Viewer } from 'turnhall/sdk';
import { BG, type Faction, type SHOWABLE } from '../data/index.ts';
import type { Aid, Backing, Frame, PlayerView, State, View } from '../types/index.ts';
import { hearsPrescience } from './battle/planning.ts';
import { boardOf, copyFrame, copyOpenPlayer } from './copy.ts';
import { extraRevivalsOf } from './phases/revival.ts';
import { allyOf } from './players.ts';
import { mannerOf } from './rulebook.ts';
import { type FORESIGHT, isShown, seers } from './sight.ts';
import { allowanceOf } from './spice.ts';
import { current } from './steps.ts';

/** Who the view is for. `all` is a replay, or anybody once the game is over. */
interface Eyes {
  me: Faction | null;
  all: boolean;
}

function among({ me, all }: Eyes, factions: readonly Faction[]): boolean {
  return all || (me !== null && factions.includes(me));
}

function aidSeen(game: State, giver: Faction, eyes: Eyes): Aid | null {
  const { aid, ally } = game.players[giver];
  if (among(eyes, [giver])) return aid;
  return ally && ally === eyes.me
    ? { ...aid, allowance: allowanceOf(game, giver), extraRevivals: extraRevivalsOf(game, giver) }
    : null;
}

function playerView(game: State, faction: Faction, seat: number, eyes: Eyes): PlayerView {
  const player = game.players[faction];
  const own = among(eyes, [faction]);
  const shown = (secret: (typeof SHOWABLE)[number]): boolean => own || isShown(game, faction, eyes.me, secret);
  const planShown =
    own || game.battle?.stage === 'revealed' || (game.battle?.exposed === faction && eyes.me === 'atreides');
  return Object.assign(copyOpenPlayer(player), {
    seat,
    handSize: player.hand.length,
    planLocked: player.plan !== null,
    spice: shown('spice') ? player.spice : null,
    hand: shown('hand') ? player.hand.toSorted() : null,
    traitors: shown('traitors') ? player.traitors : null,
    traitorsDealt: own ? player.traitorsDealt : null,
    stormDial: own ? player.stormDial : null,
    plan: planShown ? player.plan : null,
    callsTraitor: own ? player.callsTraitor : null,
    aid: aidSeen(game, faction, eyes),
    orders: own ? player.orders : null,
    optionalTaken: own ? player.optionalTaken : null,
  });
}

function frameView(frame: Frame, eyes: Eyes): Frame {
  const seen = copyFrame(frame);
  if (mannerOf(frame.step)) {
    seen.waiting = seen.waiting.filter((faction) => among(eyes, [faction]));
    seen.held = seen.held.filter((faction) => among(eyes, [faction]));
  }
  return seen;
}

/** The bidder's ally knows its own share, but not of a Karama. */
function backingSeen(game: State, eyes: Eyes): Backing | null {
  const bidder = game.auction?.bid?.faction;
  if (!bidder || !game.backing) return null;
  if (among(eyes, [bidder])) return game.backing;
  return eyes.me && eyes.me === allyOf(game, bidder) ? { fromAlly: game.backing.fromAlly, karama: null } : null;
}

function seesSwap(game: State, eyes: Eyes): boolean {
  const { step } = current(game);
  return step.kind === 'giveBack' && among(eyes, ['harkonnen', step.target]);
}

export function view(game: State, viewer: Viewer): View {
  const me = typeof viewer === 'number' && viewer < game.seated ? game.factions[viewer] : null;
  const eyes = { me, all: viewer === 'all' || game.victory !== null };
  const foresees = (seen: boolean, kind: keyof typeof FORESIGHT): boolean =>
    eyes.all || (seen && among(eyes, seers(game, kind)));
  return Object.assign(boardOf(game), {
    me,
    players: game.factions.slice(0, game.seated).map((faction, seat) => playerView(game, faction, seat, eyes)),
    steps: game.steps.map((frame) => frameView(frame, eyes)),
    captives: game.captives.map(({ owner, leader, killed, shown }) => ({
      owner,
      leader: shown || among(eyes, ['harkonnen', owner]) ? leader : null,
      killed,
      shown,
    })),
    deckSize: game.deck.length,
    spiceDeckSize: game.spiceDeck.length,
    rowSize: game.row.length,
    prediction: eyes.all || isShown(game, BG, me, 'prediction') ? game.prediction : null,
    auctionCard: game.auction?.up && foresees(game.auction.seen, 'showAuction') ? game.row[0] : null,
    nextSpiceCard: foresees(game.spiceCardSeen, 'showSpiceCard') ? (game.spiceDeck[0] ?? null) : null,
    nextStormCard: foresees(game.stormCardSeen, 'showStormCard') ? game.stormCard : null,
    backing: backingSeen(game, eyes),
    foreseen: game.foreseen && among(eyes, hearsPrescience(game)) ? game.foreseen : null,
    taken: game.taken && seesSwap(game, eyes) ? game.taken : null,
  });
}
