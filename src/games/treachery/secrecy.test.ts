import { QuickRandom, type Random } from 'turnhall/sdk';
import { type StagedMatch, stage } from 'turnhall/testing';
import { expect, test } from 'vitest';
import treachery from './index.ts';
import { advance } from './rules/flow.ts';
import { knownCards, spiceByLog } from './rules/helpers.ts';
import { without } from './rules/lists.ts';
import { current } from './rules/steps.ts';
import { CROWDED, freshGame, randomMove } from './soak.fixture.ts';
import type { Event, State, Treachery } from './types/index.ts';

type Match = StagedMatch<Treachery>;

/** In a real game every payment is public. These stand for the ones that would have led to a staged position. */
function stagedSpice(match: Match): Event[] {
  const counted = spiceByLog(match.events());
  return match.state.factions.map((to) => {
    const amount = match.state.players[to].spice - counted[to];
    return { type: 'paid', from: 'bank', to, amount, reason: 'collection' };
  });
}

/** Plays a fresh game and the crowded ones at random, and gathers what `inspect` finds after each action. */
function faultsInPlay(
  name: string,
  inspect: (match: Match, before: State, random: Random, staged: Event[]) => string[],
): string[] {
  const found = new Set<string>();
  const fresh = { seats: 6, options: { advanced: true, turns: 2 } };
  for (const [index, table] of [fresh, ...CROWDED, ...CROWDED].entries()) {
    const match = stage(treachery, { ...table, seed: `${name}-${index}` });
    const random = new QuickRandom(`${name}-${index}`);
    const staged = stagedSpice(match);
    for (;;) {
      const before = treachery.clone(match.state);
      const { seat, action } = randomMove(match, random);
      if (match.play(seat, action).result) break;
      for (const fault of inspect(match, before, random, staged)) found.add(fault);
    }
  }
  return [...found];
}

test('a step that opens asks the same players, whatever secrets they hold', () => {
  const faults = faultsInPlay('waits', (match, before, random, staged) => {
    if (match.state.stepsOpened === before.stepsOpened) return [];
    const imagined = treachery.imagine(match.view(), [...staged, ...match.events()], null, random);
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
