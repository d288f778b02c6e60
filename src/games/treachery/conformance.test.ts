import type { Move, Random } from 'turnhall/sdk';
import { type ConformancePlan, checkConformance, type Twins } from 'turnhall/testing';
import { test } from 'vitest';
import { BG, CIRCLES, FACTION_IDS, type Faction } from './data/index.ts';
import treachery from './index.ts';
import { knowledge } from './knowledge.fixture.ts';
import { CROWDED } from './soak.fixture.ts';
import { type Act, ADVANCED, at, carthag, type Extras, fight, PASS, type Staging, Table } from './table.fixture.ts';
import type { Player, State, Treachery } from './types/index.ts';

type Secret = (state: State, viewer: number | null) => unknown;

function ofOthers(read: (player: Player) => unknown): Secret {
  return (state, viewer) =>
    state.factions.filter((_, seat) => seat !== viewer).map((faction) => read(state.players[faction]));
}

/** Reads a secret only for viewers outside these factions. */
function keptFrom(knowers: Faction[], read: (state: State) => unknown): Secret {
  return (state, viewer) => (viewer !== null && knowers.includes(state.factions[viewer]) ? null : read(state));
}

const SECRETS: Record<string, Secret> = {
  spice: ofOthers(({ spice }) => spice),
  hands: ofOthers(({ hand }) => hand.toSorted()),
  traitorsDealt: ofOthers(({ traitorsDealt }) => traitorsDealt.toSorted()),
  traitorsKept: ofOthers(({ traitors }) => traitors.toSorted()),
  prediction: keptFrom([BG], ({ prediction }) => prediction),
  treacheryDeck: ({ deck }) => deck,
  spiceDeck: ({ spiceDeck }) => spiceDeck.slice(1),
  auctionRow: ({ row }) => row.slice(1),
  cardOnAuction: keptFrom(['atreides'], ({ auction, row }) => auction?.seen && row[0]),
  topSpiceCard: keptFrom(['atreides'], ({ spiceCardSeen, spiceDeck }) => spiceCardSeen && spiceDeck[0]),
  stormCard: keptFrom(['fremen'], ({ stormCard }) => stormCard),
  stormDials: ofOthers(({ stormDial }) => stormDial),
  plans: ofOthers(({ plan }) => plan),
  prescienceAnswer: keptFrom(['atreides'], ({ foreseen }) => foreseen),
  karamaBehindBid: ({ backing }) => backing?.karama,
  allowances: ofOthers(({ aid }) => aid.allowance),
  captives: keptFrom(['harkonnen'], ({ captives }) => captives.map(({ leader }) => leader)),
  standingOrders: ofOthers(({ orders }) => orders),
  whoIsUndecided: ({ steps }) => steps.map(({ waiting }) => waiting.toSorted()),
};

/**
 * One advanced turn with every kind of secret in it. The Guild and an onlooker must not be able to tell its two
 * versions apart, though hands, traitors, spice, decks, bids, answers and the order of passes all differ.
 */
function twinTurn(other: boolean, seed: string): Twins['matches'][0] {
  const either = <Value>(one: Value, another: Value): Value => (other ? another : one);
  const forces = { 'carthag:10': 5 };
  const position: Staging = {
    phase: 'bidding',
    stormCard: either(2, 5),
    prediction: either({ faction: 'guild', turn: 3 }, { faction: 'emperor', turn: 9 }),
    alliances: [['emperor', 'fremen']],
    players: {
      atreides: { forces, hand: ['karama', either('shield', 'hajr')], traitors: [either('feyd-rautha', 'chani')] },
      harkonnen: { forces, spice: either(10, 20), hand: ['karama', either('lasgun', 'kulon')] },
      emperor: { hand: [either('weather-control', 'stunner'), 'snooper'] },
      [BG]: { hand: [either('baliset', 'chaumas')], spice: either(5, 9) },
    },
  };
  const decks: Extras = { treacheryDeck: [either('gom-jabbar', 'cheap-hero')], spiceDeck: [either('worm', 'old-gap')] };
  const table = new Table(position, { advanced: true, seed, ...decks });
  const actions: Move[] = [];
  const play = (faction: Faction, action: Act): void => {
    table.play(faction, action);
    actions.push({ seat: table.seat(faction), action });
  };
  const passUntil = (kind: string, faction: Faction): void => {
    while (table.step !== kind || !table.waiting.includes(faction))
      play(table.waiting.at(table.step === 'pause' && other ? -1 : 0) as Faction, PASS);
  };

  play('harkonnen', { type: 'swapCards', target: 'emperor', count: 1 });
  play('harkonnen', { type: 'giveBack', cards: [either('lasgun', 'kulon')] });
  play('emperor', { type: 'aid', allowance: either(0, 6) });
  play('fremen', { type: 'orders', passPauses: other });
  if (other) play('emperor', { type: 'hold' });
  passUntil('bid', BG);
  play(BG, { type: 'bid', amount: 2, ...either({ karama: 'baliset' }, {}) });
  play('atreides', { type: 'bid', amount: 3 });
  passUntil('prescience', 'atreides');
  play('atreides', { type: 'prescience', element: 'dial' });
  play('harkonnen', { type: 'foretell', value: 2 });
  play('atreides', { type: 'seePlan', target: 'harkonnen' });
  passUntil('plan', 'harkonnen');
  play('harkonnen', { type: 'plan', leader: 'feyd-rautha', dial: 2 });
  play('atreides', { type: 'plan', leader: 'duncan-idaho' });
  for (const faction of either<Faction[]>(['atreides', 'harkonnen'], ['harkonnen', 'atreides'])) play(faction, PASS);
  passUntil('capture', 'harkonnen');
  play('harkonnen', { type: 'capture' });
  const preset = { factions: FACTION_IDS, circles: CIRCLES[6], ...decks, position };
  return { seats: 6, seed, options: { advanced: true }, preset, actions };
}

function twins(random: Random): Twins {
  const seed = `twins-${random.int(1e6)}`;
  return {
    matches: [twinTurn(false, seed), twinTurn(true, `${seed}-other`)],
    viewers: [null, FACTION_IDS.indexOf('guild')],
  };
}

const PLAN: Omit<ConformancePlan<Treachery>, 'tables'> = {
  secrets: SECRETS,
  twins,
  ...knowledge,
};

test('the game conforms for 2 to 6 seats, basic and advanced', () => {
  const fresh = [2, 3, 4, 5, 6].flatMap((seats) =>
    [false, true].map((advanced) => ({
      seats,
      options: { advanced, turns: 4, factions: seats % 2 ? 'pick' : 'draw', freeQuestions: seats > 4 },
    })),
  );
  checkConformance(treachery, { ...PLAN, tables: [...fresh, ...CROWDED], matches: 1, scrutiny: 0.15 });
});

const BATTLE = { forces: { 'carthag:10': 5 }, hand: ['karama' as const] };

/** Secrets that last for a moment which random play seldom reaches, each with a way to that moment. */
const MOMENTS: Record<string, [Secret, () => Table]> = {
  'the undealt traitor cards': [({ traitorDeck }) => traitorDeck, () => new Table(null)],
  'a traitor call': [
    ofOthers(({ callsTraitor }) => callsTraitor),
    () =>
      fight(carthag({}, { traitors: ['duncan-idaho'] }), { atreides: { leader: 'duncan-idaho' } })
        .until('callTraitor')
        .play('harkonnen', { type: 'callTraitor' }),
  ],
  'a plan seen by Karama': [
    keptFrom(['atreides', 'harkonnen'], ({ players }) => players.harkonnen.plan),
    () =>
      fight(
        carthag(BATTLE, {}, {}, ADVANCED).until('plan').play('atreides', { type: 'seePlan', target: 'harkonnen' }),
        { harkonnen: { leader: 'feyd-rautha' } },
      ),
  ],
  'the cards of a swap': [
    keptFrom(['harkonnen', 'guild'], ({ taken }) => taken),
    () =>
      at({ phase: 'bidding', players: { harkonnen: BATTLE, guild: { hand: ['lasgun', 'hajr'] } } }, ADVANCED).play(
        'harkonnen',
        { type: 'swapCards', target: 'guild', count: 1 },
      ),
  ],
};

test.each(Object.entries(MOMENTS))('it conforms from the moment that hides %s', (name, [secret, reach]) => {
  // The twins have had their turn above, and start from a setup of their own.
  const resumed = { ...treachery, info: { ...treachery.info, secrets: false }, setup: (): State => reach().state };
  checkConformance(resumed, {
    ...PLAN,
    secrets: { [name]: secret },
    twins: undefined,
    tables: [{ seats: 6 }],
    matches: 8,
    maxActions: 4,
  });
});
