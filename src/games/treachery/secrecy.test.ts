// A second opinion on who may know what, written apart from `view` and from the rules that tell the events.
import { QuickRandom, type Random } from 'turnhall/sdk';
import { type StagedMatch, stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import { BG, type Faction } from './data/index.ts';
import treachery from './index.ts';
import { advance } from './rules/flow.ts';
import { knownCards, spiceByLog } from './rules/helpers.ts';
import { without } from './rules/lists.ts';
import { current } from './rules/steps.ts';
import { CROWDED, freshGame, randomMove } from './soak.fixture.ts';
import type { Event, State, Treachery, View } from './types.ts';

type Match = StagedMatch<Treachery>;

/** Whether one viewer is among some factions, is shown a secret by an ally, or has a deal to see a card early. */
function rightsOf(state: State, me: Faction | null) {
  const isMe = (...factions: (Faction | null | undefined)[]): boolean => me !== null && factions.includes(me);
  const shows = (owner: Faction, what: string): boolean =>
    isMe(owner) || (isMe(state.players[owner].ally) && state.players[owner].aid.show.some((shown) => shown === what));
  const foresees = (owner: Faction, kind: string): boolean =>
    shows(owner, 'foresight') ||
    state.deals.some(
      (deal) => deal.accepted && isMe(deal.from, deal.to) && deal.terms.some((term) => term.kind === kind),
    );
  return { isMe, shows, foresees };
}

/** What a view shows that its viewer may not know. */
function leaksInView(state: State, view: View): string[] {
  const { me } = view;
  const { battle, auction } = state;
  const { isMe, shows, foresees } = rightsOf(state, me);
  const top = state.steps[state.steps.length - 1].step;
  const rows: [string, unknown, boolean][] = [
    ['prediction', view.prediction, shows(BG, 'prediction')],
    ['card on auction', view.auctionCard, auction?.seen === true && foresees('atreides', 'showAuction')],
    ['spice card', view.nextSpiceCard, state.spiceCardSeen && foresees('atreides', 'showSpiceCard')],
    ['storm card', view.nextStormCard, state.stormCardSeen && foresees('fremen', 'showStormCard')],
    ['Prescience', view.foreseen, isMe('atreides', battle?.aggressor, battle?.defender)],
    ['Karama behind a bid', view.backing?.karama ?? null, isMe(auction?.bid?.faction)],
    ['swap', view.taken, top.kind === 'giveBack' && isMe('harkonnen', top.target)],
    ...view.captives.map(({ leader, owner, shown }): [string, unknown, boolean] => [
      'captive',
      leader,
      shown || isMe('harkonnen', owner),
    ]),
    ...view.players.flatMap((player): [string, unknown, boolean][] => [
      ['spice', player.spice, shows(player.faction, 'spice')],
      ['hand', player.hand, shows(player.faction, 'hand')],
      ['traitors', player.traitors, shows(player.faction, 'traitors')],
      [
        'private choices',
        player.traitorsDealt ?? player.stormDial ?? player.callsTraitor ?? player.orders,
        isMe(player.faction),
      ],
      ['allowance', player.aid, isMe(player.faction, player.ally)],
      [
        'plan',
        player.plan,
        isMe(player.faction) ||
          battle?.stage === 'revealed' ||
          (battle?.exposed === player.faction && isMe('atreides')),
      ],
    ]),
  ];
  return rows.filter(([, seen, allowed]) => seen !== null && !allowed).map(([name]) => `${name} to ${me}`);
}

/** Whether a viewer may be told an event in this form, given the state in which it happened. */
function mayHear(state: State, me: Faction | null, event: Event): boolean {
  const { isMe, foresees } = rightsOf(state, me);
  switch (event.type) {
    case 'predicted':
      return event.prediction === null || isMe(BG);
    case 'traitorsDealt':
      return isMe(event.faction);
    case 'traitorPicked':
      return event.leader === null || isMe(event.faction);
    case 'cardDrawn':
      return event.card === null || isMe(event.faction);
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

/** Plays a fresh game and the crowded ones at random, and gathers what `inspect` finds after each action. */
function faultsInPlay(name: string, inspect: (match: Match, before: State, random: Random) => string[]): string[] {
  const found = new Set<string>();
  const fresh = { seats: 6, options: { advanced: true, turns: 2 } };
  for (const [index, table] of [fresh, ...CROWDED, ...CROWDED].entries()) {
    const match = stage(treachery, { ...table, seed: `${name}-${index}` });
    const random = new QuickRandom(`${name}-${index}`);
    for (;;) {
      const before = treachery.clone(match.state);
      const { seat, action } = randomMove(match, random);
      if (match.play(seat, action).result) break;
      for (const fault of inspect(match, before, random)) found.add(fault);
    }
  }
  return [...found];
}

const VIEWERS = [null, 0, 1, 2, 3, 4, 5];

test('at no point does any viewer see or hear more than the rules allow', () => {
  const heard = new Map<Match, number[]>();
  const faults = faultsInPlay('leaks', (match, before) => {
    const counts = heard.get(match) ?? [];
    heard.set(match, counts);
    return VIEWERS.flatMap((viewer, index) => {
      const view = match.view(viewer);
      const fresh = match.events(viewer).slice(counts[index]);
      counts[index] = (counts[index] ?? 0) + fresh.length;
      const overheard = fresh.filter((event) => !mayHear(before, view.me, event));
      return [...leaksInView(match.state, view), ...overheard.map(({ type }) => `${type} to ${view.me}`)];
    });
  });
  expect(faults).toEqual([]);
});

test('a step that opens asks the same players, whatever secrets they hold', () => {
  const faults = faultsInPlay('waits', (match, before, random) => {
    if (match.state.stepsOpened === before.stepsOpened) return [];
    const imagined = treachery.imagine(match.view(), match.events(), null, random);
    // A standing order is the player's own choice not to be asked.
    for (const faction of imagined.factions) imagined.players[faction].orders = match.state.players[faction].orders;
    Object.assign(current(imagined), { number: 0, waiting: [] });
    imagined.traitorDeck = imagined.factions.flatMap((faction) => imagined.players[faction].traitorsDealt);
    advance(imagined, { chance: random, log: null });
    const [real, other] = [match.state, imagined].map(
      (state) => `${current(state).step.kind}: ${current(state).waiting}`,
    );
    return real === other ? [] : [`${real} / ${other}`];
  });
  expect(faults).toEqual([]);
});

test('the card tracker is never wrong', () => {
  const faults = faultsInPlay('tracker', (match, _before, random) => {
    const known = knownCards(match.events(random.int(6)));
    return match.state.factions.flatMap((faction) =>
      without(known[faction], match.state.players[faction].hand).map((card) => `${faction} does not hold ${card}`),
    );
  });
  expect(faults).toEqual([]);
});

test('an onlooker’s log accounts for all spice, and a fresh shuffle changes nothing that anybody has seen', () => {
  const match = stage(treachery, freshGame(true, 2));
  const random = new QuickRandom('ledger');
  const pictures = (): unknown[] => match.state.factions.map((_, seat) => match.picture(seat));
  for (let index = 0; !match.result; index++) {
    if (index % 25 === 0) {
      const before = JSON.stringify(pictures());
      treachery.reshuffle?.(match.state, random);
      expect(JSON.stringify(pictures())).toBe(before);
      expect(treachery.estimate?.(match.state, random).every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    }
    const { seat, action } = randomMove(match, random);
    match.play(seat, action);
  }
  const counted = spiceByLog(match.events());
  expect(match.state.factions.map((faction) => counted[faction])).toEqual(
    match.view().players.map(({ spice }) => spice),
  );
});
