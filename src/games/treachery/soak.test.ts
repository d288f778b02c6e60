import { QuickRandom } from 'turnhall/sdk';
import { stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import { BG, type Faction } from './data/index.ts';
import treachery from './index.ts';
import { without } from './rules/hands.ts';
import { knownCards, spiceByLog } from './rules/helpers.ts';
import { CROWDED, freshGame, neverPlayed, newSoak, randomMove, soakGame } from './soak.fixture.ts';
import type { State, View } from './types.ts';

test('random games finish with no error and no stall, and between them play every action type and card', () => {
  const soak = newSoak();
  for (let index = 0; index < 30; index++) {
    for (const advanced of [false, true]) soakGame(soak, freshGame(advanced, index));
    for (const table of CROWDED) soakGame(soak, { ...table, seed: `crowded-${index}` });
  }
  expect([...soak.errors, ...soak.stalls]).toEqual([]);
  expect(neverPlayed([soak]).filter((thing) => !thing.startsWith('block'))).toEqual([]);
});

/** What a view shows that the rules do not let its viewer know. It is written apart from `view`, as a second opinion. */
function leaks(state: State, view: View): string[] {
  const { me } = view;
  const { battle, auction } = state;
  const isMe = (...factions: (Faction | null | undefined)[]): boolean => me !== null && factions.includes(me);
  const shows = (owner: Faction, what: string): boolean =>
    isMe(owner) || (isMe(state.players[owner].ally) && state.players[owner].aid.show.some((shown) => shown === what));
  const bought = (kind: string): boolean =>
    state.deals.some(
      (deal) => deal.accepted && isMe(deal.from, deal.to) && deal.terms.some((term) => term.kind === kind),
    );
  const top = state.steps[state.steps.length - 1].step;
  const rows: [string, unknown, boolean][] = [
    ['prediction', view.prediction, shows(BG, 'prediction')],
    [
      'card on auction',
      view.auctionCard,
      auction?.seen === true && (shows('atreides', 'foresight') || bought('showAuction')),
    ],
    [
      'spice card',
      view.nextSpiceCard,
      state.spiceCardSeen && (shows('atreides', 'foresight') || bought('showSpiceCard')),
    ],
    [
      'storm card',
      view.nextStormCard,
      state.stormCardSeen && (shows('fremen', 'foresight') || bought('showStormCard')),
    ],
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

test('at no point does any viewer see more than the rules allow, and the card tracker is never wrong', () => {
  for (const [index, table] of [...CROWDED, ...CROWDED].entries()) {
    const match = stage(treachery, { ...table, seed: `leaks-${index}` });
    const random = new QuickRandom(`leaks-${index}`);
    const found = new Set<string>();
    while (!match.result) {
      for (const viewer of [null, 0, 1, 2, 3, 4, 5])
        for (const leak of leaks(match.state, match.view(viewer))) found.add(leak);
      const known = knownCards(match.events(random.int(6)));
      for (const faction of match.state.factions) {
        for (const card of without(known[faction], match.state.players[faction].hand))
          found.add(`${faction} does not hold ${card}`);
      }
      const { seat, action } = randomMove(match, random);
      match.play(seat, action);
    }
    expect([...found]).toEqual([]);
  }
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
