// Who may know what, written apart from `view` and from the rules that tell the events.
import type { Random, Seat } from 'turnhall/sdk';
import type { ConformancePlan } from 'turnhall/testing';
import { BG, type Faction, LEADER_IDS, LEADERS_OF } from './data/index.ts';
import { cardsOf } from './rules/battle/sides.ts';
import { without } from './rules/lists.ts';
import { current } from './rules/steps.ts';
import type { Event, State, Treachery } from './types/index.ts';

/** Steps in which nobody may know who else is still undecided. */
const UNSEEN_WAITS = ['pause', 'weatherControl', 'familyAtomics', 'cancelKarama', 'charity', 'callTraitor'];

/** Whether one viewer is among some factions, is shown a secret by an ally, or has a deal to see a card early. */
function rightsOf(state: State, viewer: Seat | null) {
  const me = viewer === null || viewer >= state.seated ? null : state.factions[viewer];
  const isMe = (...factions: (Faction | null | undefined)[]): boolean => me !== null && factions.includes(me);
  const shows = (owner: Faction, what: string): boolean =>
    isMe(owner) || (isMe(state.players[owner].ally) && state.players[owner].aid.show.some((shown) => shown === what));
  const foresees = (owner: Faction, kind: string): boolean =>
    shows(owner, 'foresight') ||
    state.deals.some(
      (deal) => deal.accepted && isMe(deal.from, deal.to) && deal.terms.some((term) => term.kind === kind),
    );
  const others = state.factions.filter((faction) => !isMe(faction)).map((faction) => state.players[faction]);
  const seesPlan = (owner: Faction): boolean =>
    isMe(owner) || state.battle?.stage === 'revealed' || (state.battle?.exposed === owner && isMe('atreides'));
  return { isMe, shows, foresees, others, seesPlan };
}

/** Whether a viewer may be told an event in this form, given the state in which it happened. */
function mayHear(event: Event, viewer: Seat | null, before: State, after: State): boolean {
  // Whoever picks a faction hears its secrets at once.
  const state = before.seated < after.seated ? after : before;
  const { isMe, foresees } = rightsOf(state, viewer);
  switch (event.type) {
    case 'predicted':
      return event.prediction === null || isMe(BG);
    case 'traitorsDealt':
      return isMe(event.faction);
    case 'traitorPicked':
      return event.leader === null || isMe(event.faction);
    case 'cardDrawn':
      return event.card === null || isMe(event.faction);
    case 'bid':
      // The amount is public, and what backs it is not.
      return Object.keys(event).every((key) => ['type', 'faction', 'amount'].includes(key));
    case 'cardUp':
      return event.card === null || foresees('atreides', 'showAuction');
    case 'cardSold':
      return event.card === null || isMe(event.faction) || foresees('atreides', 'showAuction');
    case 'spiceCardSeen':
      return foresees('atreides', 'showSpiceCard');
    case 'stormCardSeen':
      return foresees('fremen', 'showStormCard');
    case 'foretold':
      return event.answer === null || isMe('atreides', state.battle?.aggressor, state.battle?.defender);
    case 'planSeen':
      return isMe('atreides', event.faction);
    case 'captured':
    case 'captiveKilled':
      return event.leader === null || isMe('harkonnen', event.owner);
    case 'cardsTaken':
    case 'cardsGivenBack':
      return event.cards === null || isMe('harkonnen', event.target);
    default:
      return true;
  }
}

/** Deals piles again at their sizes, each but for its first `kept` items. */
function redeal<Item>(piles: [pile: Item[], kept: number][], random: Random): void {
  const loose = random.shuffle(piles.flatMap(([pile, kept]) => pile.slice(kept)));
  for (const [pile, kept] of piles) pile.splice(kept, pile.length, ...loose.splice(0, Math.max(0, pile.length - kept)));
}

function seesSwap(state: State, viewer: Seat | null): boolean {
  const { step } = current(state);
  return step.kind === 'giveBack' && rightsOf(state, viewer).isMe('harkonnen', step.target);
}

const unknown: ConformancePlan<Treachery>['unknown'] = {
  cards(state, viewer, random) {
    const { shows, foresees, others } = rightsOf(state, viewer);
    const hands = others
      .filter(({ faction }) => !shows(faction, 'hand'))
      .map((player): [State['deck'], number] => {
        // A card that the rules are about to take from a hand has to stay there.
        const promised = [
          ...(player.plan ? cardsOf(player.plan) : []),
          ...(state.shipping?.karamaOffers ?? []).filter(({ from }) => from === player.faction).map(({ card }) => card),
          ...(state.auction?.bid?.faction === player.faction && state.backing?.karama ? [state.backing.karama] : []),
        ];
        const loose = without(player.hand, promised);
        const kept = without(player.hand, loose);
        player.hand = [...kept, ...loose];
        return [player.hand, kept.length];
      });
    const upSeen = state.auction?.up && state.auction.seen && foresees('atreides', 'showAuction');
    redeal([...hands, [state.deck, 0], [state.row, upSeen ? 1 : 0]], random);
  },
  'the cards of a swap'(state, viewer, random) {
    if (state.taken && !seesSwap(state, viewer))
      state.taken = random.shuffle([...state.players.harkonnen.hand]).slice(0, state.taken.length);
  },
  spice(state, viewer, random) {
    const { isMe, shows, others } = rightsOf(state, viewer);
    for (const player of others) {
      // An ally learns how much of a grant the giver can pay for.
      const grants = isMe(player.ally) && player.aid.allowance + player.aid.extraRevivals > 0;
      // A claim to charity shows what a poor player holds.
      if (!grants && player.spice >= 2 && !shows(player.faction, 'spice')) player.spice += random.int(8);
    }
  },
  traitors(state, viewer, random) {
    const { shows, others } = rightsOf(state, viewer);
    const pool = random.shuffle([...LEADER_IDS]);
    for (const player of others) {
      player.traitorsDealt = pool.splice(0, player.traitorsDealt.length);
      if (!shows(player.faction, 'traitors')) player.traitors = player.traitorsDealt.slice(0, player.traitors.length);
    }
    random.shuffle(state.traitorDeck);
  },
  'the prediction'(state, viewer, random) {
    if (!state.prediction || rightsOf(state, viewer).shows(BG, 'prediction')) return;
    state.prediction = {
      faction: random.pick(without(state.factions, [BG])),
      turn: 1 + random.int(state.options.turns),
    };
  },
  'the spice deck'(state, viewer, random) {
    const topSeen = state.spiceCardSeen && rightsOf(state, viewer).foresees('atreides', 'showSpiceCard');
    redeal([[state.spiceDeck, topSeen ? 1 : 0]], random);
  },
  'the storm card'(state, viewer, random) {
    const seen = state.stormCardSeen && rightsOf(state, viewer).foresees('fremen', 'showStormCard');
    if (state.stormCard !== null && !seen) state.stormCard = 1 + random.int(6);
  },
  'plans, dials and calls'(state, viewer, random) {
    const { others, seesPlan } = rightsOf(state, viewer);
    for (const player of others) {
      if (player.stormDial !== null) player.stormDial = 1 + random.int(3);
      if (player.plan && !seesPlan(player.faction))
        player.plan = { ...player.plan, leader: random.pick(LEADERS_OF[player.faction]), weapon: null, dial: 0 };
      player.callsTraitor = false;
    }
  },
  'the answer to Prescience'(state, viewer) {
    const { battle, foreseen } = state;
    if (foreseen && !rightsOf(state, viewer).isMe('atreides', battle?.aggressor, battle?.defender))
      state.foreseen = { value: foreseen.value === null ? 0 : null };
  },
  'what backs a bid'(state, viewer) {
    const { isMe } = rightsOf(state, viewer);
    const bidder = state.auction?.bid?.faction;
    if (!bidder || !state.backing || isMe(bidder)) return;
    // The ally knows its own share.
    state.backing = { fromAlly: isMe(state.players[bidder].ally) ? state.backing.fromAlly : 0, karama: null };
  },
  captives(state, viewer, random) {
    for (const captive of state.captives) {
      if (!captive.shown && !rightsOf(state, viewer).isMe('harkonnen', captive.owner))
        captive.leader = random.pick(LEADERS_OF[captive.owner]);
    }
  },
  'orders and grants'(state, viewer, random) {
    const { isMe, others } = rightsOf(state, viewer);
    for (const player of others) {
      player.orders = { ...player.orders, passPauses: !player.orders.passPauses };
      player.optionalTaken = random.int(2);
      if (!isMe(player.ally)) player.aid = { ...player.aid, allowance: player.aid.allowance + random.int(4) };
    }
  },
  'who is undecided'(state, viewer) {
    const frame = current(state);
    if (!UNSEEN_WAITS.includes(frame.step.kind)) return;
    const { isMe } = rightsOf(state, viewer);
    const undecided = frame.waiting.filter((faction) => !isMe(faction));
    if (undecided.length > 1) frame.waiting = without(frame.waiting, undecided.slice(-1));
    frame.held = frame.held.filter((faction) => isMe(faction));
  },
};

export const knowledge: Pick<ConformancePlan<Treachery>, 'unknown' | 'mayHear' | 'sealed' | 'reveals'> = {
  unknown,
  mayHear,
  sealed: ['dialStorm', 'plan', 'callTraitor', 'predict', 'pickTraitor', 'foretell', 'giveBack'],
  // Each of these tells of something that the view does not keep. A card can come up and be passed within one
  // action, and `mayHear` holds who is shown it.
  reveals: ['answered', 'worm', 'cardUp', 'cardSold', 'cardDrawn', 'stormDialled', 'cardsGivenBack', 'captiveReturned'],
};
