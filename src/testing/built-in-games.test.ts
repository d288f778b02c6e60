import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import template from '../../template/simultaneous/index.ts';
import type { Game, GameTypes, Seat } from '../engine/game.ts';
import { QuickRandom } from '../engine/random.ts';
import avalon from '../games/avalon/index.ts';
import catan from '../games/catan/index.ts';
import { position } from '../games/catan/table.fixture.ts';
import chanceQuest from '../games/chance-quest/index.ts';
import mastr from '../games/mastr/index.ts';
import treachery from '../games/treachery/index.ts';
import { ADVANCED, at, carthag, fight, Table } from '../games/treachery/table.fixture.ts';
import { stage } from './stage.ts';

const DRAWS = 400;

/** How often each action is played for a seat that runs out of time, as shares from the least. */
function sharesOf<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  seat: Seat,
  part = (action: T['action']): unknown => action,
): number[] {
  const random = new QuickRandom('late');
  const counts = new Map<string, number>();
  for (let draw = 0; draw < DRAWS; draw++) {
    const action = game.fallback(state, seat, random);
    expect(game.check(state, seat, action)).toBeUndefined();
    const key = JSON.stringify(part(action));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()].map((count) => count / DRAWS).sort((a, b) => a - b);
}

describe('a time-out proves no secret', () => {
  test('in Avalon each allowed quest card keeps at least one chance in four', () => {
    const roles = ['servant', 'minion', 'merlin', 'servant', 'assassin'];
    const match = stage(avalon, { preset: { roles, leader: 0 } }).play(0, { type: 'propose', team: [0, 1] });
    for (const { seat } of match.decisions) match.timeOut(seat);
    expect(sharesOf(avalon, match.state, 0)).toEqual([1]);
    const evil = sharesOf(avalon, match.state, 1);
    expect(evil).toHaveLength(2);
    expect(evil[0]).toBeGreaterThan(0.25);
  });

  test('in Catan any cards may be discarded', () => {
    const { state } = position([{ hand: { wood: 6, iron: 2 } }, {}], { seats: 2 });
    Object.assign(state, { phase: 'discard' });
    state.players[0].owes = 4;
    const ironLost = sharesOf(catan, state, 0, (action) => JSON.stringify(action).split('iron').length);
    expect(ironLost).toHaveLength(3);
  });

  test('in the template any card may be bid', () => {
    expect(sharesOf(template, stage(template).state, 0)).toHaveLength(5);
  });

  test('in Treachery any traitor may be kept, any dial foretold, and any card given back', () => {
    const count = (table: Table): number => sharesOf(treachery, table.state, table.match.decisions[0].seat).length;
    expect(count(new Table(null).until('pickTraitor'))).toBe(4);
    const asked = carthag()
      .until('prescience')
      .play('atreides', { type: 'prescience', element: 'dial' })
      .until('foretell');
    expect(count(asked)).toBe(asked.ask('harkonnen', 'foretell').values.length);
    const swap = at(
      { phase: 'bidding', players: { harkonnen: { hand: ['karama', 'kulon'] }, guild: { hand: ['lasgun'] } } },
      ADVANCED,
    );
    expect(count(swap.play('harkonnen', { type: 'swapCards', target: 'guild', count: 1 }))).toBe(2);
  });

  test('in Treachery a plan may have any leader, dial and weapon', () => {
    const table = carthag({ hand: ['stunner'] }).until('plan');
    const { leaders, strengths } = table.ask('atreides', 'plan');
    const counts = (['leader', 'dial', 'weapon'] as const).map(
      (part) => sharesOf(treachery, table.state, 0, (action) => action.type === 'plan' && action[part]).length,
    );
    expect(counts).toEqual([leaders.length, strengths.length, 2]);
  });

  test('in Treachery a traitor call and a claim to charity are hidden, so their time-outs are not announced', () => {
    const calling = fight(carthag(), {}).until('callTraitor');
    const asking = at({ phase: 'storm' }).play('guild', { type: 'orders', claimCharity: false }).until('charity');
    for (const { match } of [calling, asking]) expect(match.picture().waiting).toEqual([]);
  });
});

/** The paths of the lists, texts and records in a JSON Schema that state no greatest length. */
function unbounded(schema: unknown, path: string): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const node: Record<string, unknown> = { ...schema };
  const open =
    (node.type === 'array' && !('maxItems' in node) && (!('prefixItems' in node) || !!node.items)) ||
    (node.type === 'string' && !('maxLength' in node || 'enum' in node || 'const' in node));
  return [...(open ? [path] : []), ...Object.entries(node).flatMap(([key, part]) => unbounded(part, `${path}.${key}`))];
}

test.each([avalon, catan, chanceQuest, mastr, treachery, template])(
  'every list and text that $info.name takes has a greatest length',
  ({ schemas }) => {
    const paths = (['options', 'preset', 'action'] as const).flatMap((name) =>
      unbounded(z.toJSONSchema(schemas[name], { io: 'input', unrepresentable: 'any' }), name),
    );
    expect(paths).toEqual([]);
  },
);

test('a Truthtrance question cannot nest without end', () => {
  const accepts = (depth: number): boolean => {
    let question: unknown = { ask: 'spiceAtLeast', amount: 1 };
    for (let level = 0; level < depth; level++) question = { ask: 'not', of: question };
    return treachery.schemas.action.safeParse({ type: 'truthtrance', target: 'guild', question }).success;
  };
  expect([63, 64, 100_000].map(accepts)).toEqual([true, false, false]);
});
