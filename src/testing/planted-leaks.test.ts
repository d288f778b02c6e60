import { describe, expect, test } from 'vitest';
import template from '../../template/simultaneous/index.ts';
import { knowledge as templateKnowledge } from '../../template/simultaneous/knowledge.ts';
import { randomAction } from '../engine/bot.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import type { MatchSetup } from '../engine/match.ts';
import { QuickRandom } from '../engine/random.ts';
import avalon from '../games/avalon/index.ts';
import { knowledge as avalonKnowledge } from '../games/avalon/knowledge.fixture.ts';
import catan from '../games/catan/index.ts';
import { knowledge as catanKnowledge } from '../games/catan/knowledge.fixture.ts';
import chanceQuest from '../games/chance-quest/index.ts';
import mastr from '../games/mastr/index.ts';
import { knowledge as mastrKnowledge } from '../games/mastr/knowledge.fixture.ts';
import treachery from '../games/treachery/index.ts';
import { knowledge as treacheryKnowledge } from '../games/treachery/knowledge.fixture.ts';
import { CROWDED, freshGame } from '../games/treachery/soak.fixture.ts';
import { checkConformance } from './conformance.ts';
import type { ConformancePlan } from './plan.ts';
import { stage } from './stage.ts';

const SHOWN = /is shown what they may not know/;
const TOLD = /is told what they may not know/;
const SAMPLES = 4;

/** Only the statement of what may be known is left to catch a leak: no twins, and no imagined states. */
function checking<T extends GameTypes>(game: Game<T>, plan: Omit<ConformancePlan<T>, 'secrets'>): () => void {
  return () =>
    checkConformance({ ...game, info: { ...game.info, secrets: false } }, { ...plan, secrets: {}, scrutiny: 0 });
}

test('Catan fails if it shows every hand during `discard`', () => {
  const view: typeof catan.view = (state, viewer) => {
    const [seen, all] = [catan.view(state, viewer), catan.view(state, 'all')];
    if (state.phase !== 'discard') return seen;
    return { ...seen, players: seen.players.map((player, seat) => ({ ...player, hand: all.players[seat].hand })) };
  };
  expect(checking({ ...catan, view }, { ...catanKnowledge, tables: [{ seats: 4 }] })).toThrow(
    'is shown what they may not know: "other hands"',
  );
});

test('Catan fails if it tells everybody which card was stolen', () => {
  const apply: typeof catan.apply = (state, seat, action, { chance, log }) =>
    catan.apply(state, seat, action, {
      chance,
      log: log && { announce: (event) => log.announce(event), confide: (_seats, event) => log.announce(event) },
    });
  expect(checking({ ...catan, apply }, { ...catanKnowledge, tables: [{ seats: 4 }] })).toThrow('may not hear');
});

test('a game that names nothing unknown fails if it hides something', () => {
  const view: typeof chanceQuest.view = (state, viewer) => ({ ...state, round: viewer === 1 ? 0 : state.round });
  expect(checking({ ...chanceQuest, view }, { unknown: {}, tables: [{ seats: 2 }] })).toThrow('is kept from viewer 1');
});

interface Subject<T extends GameTypes> {
  knowledge: Partial<ConformancePlan<T>>;
  tables: Omit<MatchSetup, 'seed'>[];
  kinds: string[];
  /** What the planted leaks give away. */
  secret(state: T['state']): unknown;
}

/** A few states for each kind of decision, from random play that lasts until all kinds have come up. */
function positionsOf<T extends GameTypes>(game: Game<T>, { tables, kinds }: Subject<T>) {
  const found = new Map<string, { seats: number; state: T['state'] }[]>();
  const random = new QuickRandom('positions');
  for (let index = 0; index < 400 && (index < tables.length || kinds.some((kind) => !found.has(kind))); index++) {
    const table = tables[index % tables.length];
    const match = stage(game, { ...table, seed: `positions-${index}` });
    for (let step = 0; step < 1500 && !match.result; step++) {
      const { seat, kind } = random.pick(match.decisions);
      const states = found.get(kind) ?? [];
      if (states.length < SAMPLES) found.set(kind, [...states, { seats: table.seats, state: game.clone(match.state) }]);
      const choices = game.choices(match.state, seat);
      const optional = random.float() < 0.2 ? (game.optionalActions?.(choices, random) ?? []) : [];
      match.play(seat, optional.length > 0 ? random.pick(optional) : randomAction(game, choices, random));
    }
  }
  return found;
}

function plantLeaks<T extends GameTypes>(game: Game<T>, subject: Subject<T>): void {
  describe(`a leak planted in ${game.info.name}`, () => {
    const positions = positionsOf(game, subject);
    test('is tried in every kind of decision', () => {
      expect([...positions.keys()].sort()).toEqual(subject.kinds.toSorted());
    });

    test.each(subject.kinds)('is caught during `%s`', (kind) => {
      const leak = (state: T['state']): string =>
        game.decisions(state).some((open) => open.kind === kind) ? JSON.stringify(subject.secret(state)) : '';
      const playing = (flaw: Partial<Game<T>>) => (): void => {
        for (const { seats, state } of positions.get(kind) ?? []) {
          const resumed = { ...game, ...flaw, setup: () => game.clone(state) };
          checking(resumed, { ...subject.knowledge, tables: [{ seats }], matches: 2, maxActions: 1 })();
        }
      };
      const leaking = <Value>(value: Value, state: T['state']): Value => value && { ...value, leak: leak(state) };

      expect(playing({})).not.toThrow();
      expect(playing({ view: (state, viewer) => leaking(game.view(state, viewer), state) })).toThrow(SHOWN);
      expect(playing({ choices: (state, seat) => leaking(game.choices(state, seat), state) })).toThrow(SHOWN);
      expect(
        playing({
          decisions: (state) => game.decisions(state).map((open) => ({ ...open, id: open.id + leak(state) })),
        }),
      ).toThrow(SHOWN);
      // Naming Merlin ends the match, and then nothing is secret.
      if (kind === 'assassinate') return;
      const blurting: Partial<Game<T>> = {
        words: { ...game.words, event: () => null },
        apply(state, seat, action, effects) {
          effects.log?.announce({ type: `blurted ${leak(state)}` });
          game.apply(state, seat, action, effects);
        },
      };
      expect(playing(blurting)).toThrow(TOLD);
    });
  });
}

plantLeaks(catan, {
  knowledge: catanKnowledge,
  tables: [{ seats: 5, options: { offerLimit: 1 } }],
  kinds: 'discard setupSettlement setupRoad preRoll main moveRobber rob freeRoads answer trade specialBuild'.split(' '),
  // Nobody holds a card when the first settlement is placed.
  secret: ({ turn, deck, players }) => (turn === 0 ? deck : players.map(({ hand }) => hand)),
});

plantLeaks(avalon, {
  knowledge: avalonKnowledge,
  tables: [{ seats: 7, options: { ladyOfTheLake: true, excalibur: true } }],
  kinds: ['propose', 'giveExcalibur', 'vote', 'quest', 'useExcalibur', 'lady', 'assassinate'],
  secret: ({ roles }) => roles.indexOf('merlin'),
});

plantLeaks(mastr, {
  knowledge: mastrKnowledge,
  tables: [{ seats: 2 }],
  kinds: ['commit'],
  secret: ({ hands }) => hands,
});

plantLeaks(template, {
  knowledge: templateKnowledge,
  tables: [{ seats: 3 }],
  kinds: ['bid'],
  secret: ({ hands }) => hands,
});

plantLeaks(treachery, {
  knowledge: treacheryKnowledge,
  tables: [freshGame(true, 0), ...CROWDED],
  kinds: `pause pickFaction predict pickTraitor placeForces placeAdvisor dialStorm weatherControl familyAtomics
    stormLosses placeWorm spareAlly nexus ride charity bid revive declare guildTurn ship intrusion accompany move
    chooseBattle voice prescience foretell plan callTraitor settle capture captive answer cancelKarama giveBack`.split(
    /\s+/,
  ),
  secret: ({ deck, factions, players }) => [deck[0], factions.map((faction) => players[faction].hand)],
});
