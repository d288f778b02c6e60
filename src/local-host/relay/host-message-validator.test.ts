import { beforeEach, expect, test } from 'vitest';
import type { HostMessage } from '../../protocol/messages.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import { until } from '../../server/site.fixture.ts';
import { connectOver, GAMES, named, openTab } from '../device.fixture.ts';
import { LARGEST_NUMBER } from './clamp-numbers.ts';
import { HostMessageValidator } from './host-message-validator.ts';
import { viewSchemaOf } from './hosted.fixture.ts';

const [HOST, ME] = [named('Ada'), named('Bram')];
const CODE = 'YBCDFGH';

function newValidator() {
  const validator = new HostMessageValidator(CODE, viewSchemaOf);
  validator.begin({ host: HOST, you: ME });
  return Object.assign(validator, {
    read: (message) => validator.take({ text: JSON.stringify(message), more: false }),
  });
}

/** All that an honest host sends to a guest whose seat a bot then plays, until `enough`. */
async function honestMessages(game: string, seats: number, enough: (state) => unknown) {
  const tab = openTab();
  const company = Array(seats - 1).fill('random');
  const { room } = await tab.ask('open', 'browser', ME, { game, seats, company, waits: true });
  const messages = [];
  const connection = await connectOver((listener) =>
    tab.transport(
      room,
      ME,
    )({ ...listener, received: (message) => messages.push(message) && listener.received(message) }),
  );
  await connection.send({ type: 'start' });
  await connection.send({ type: 'standIn', seat: 0 });
  const state = await until(connection, enough);
  connection.close();
  return { messages, state };
}

test.each(GAMES.map(({ info }) => info))('an honest game of $name passes unchanged', async ({ id, seats }) => {
  const { messages, state } = await honestMessages(
    id,
    seats.min,
    ({ events, scene }) => events.length > 60 || scene.play.result,
  );
  const validator = newValidator();
  let [scene, events] = [null, []];
  for (const message of messages) {
    const passed = await validator.read(message);
    scene = passed.scene ?? (passed.patch ? applyPatch(scene, passed.patch) : scene);
    events = events.slice(0, passed.eventsFrom).concat(passed.events ?? []);
    if (events.length === state.events.length && JSON.stringify(scene.play) === JSON.stringify(state.scene.play)) break;
  }
  expect([scene.play, events]).toEqual([state.scene.play, state.events]);
});

let honest: Extract<HostMessage, { type: 'scene' }>;
beforeEach(async () => {
  honest ??= await honestMessages('mastr', 2, () => true).then(({ messages, state: { scene } }) => ({
    ...messages[0],
    scene,
  }));
});

const update = (fields: object) => ({ type: 'update', n: 1, ...fields });
const nested = (depth: number) => (depth === 0 ? 1 : [nested(depth - 1)]);
const line = { id: 'a', kind: 'room', person: null, name: 'Ada', text: 'Hello' };

const notice = (phrase) => ({ ...line, kind: 'notice', person: null, phrase });

test.each([
  ['no message at all', null],
  ['an unknown kind', { type: 'eval', code: '1' }],
  ['a patch that does not fit', update({ patch: { seat: { a: [1] } } })],
  ['a patch that removes the scene', update({ patch: 0 })],
  ['a patch to the prototype', update({ patch: JSON.parse('{"__proto__":{"admin":[true]}}') })],
  ['a patch that leaves a hole in a list', update({ patch: { table: { seats: { 4000000000: [{}] } } } })],
  ['a name that is not text', update({ patch: { table: { seats: { 0: { name: [{ type: 'script' }] } } } } })],
  ['a seat that is not at the table', update({ patch: { seat: [7] } })],
  ['a table id that spells a path', update({ patch: { table: { id: ['../../web/account'] } } })],
  ['a view that is not the game’s', update({ patch: { play: { view: { scores: ['many'] } } } })],
  ['a game that the site does not have', update({ patch: { table: { game: ['evil'] } } })],
  ['a scene that has swollen', update({ patch: { table: { commitment: ['x'.repeat(300_000)] } } })],
  ['a speaker whose id spells a path', update({ chat: [{ ...line, person: '../../admin/bans/ada' }] })],
  ['deep nesting', update({ events: [{ type: 'a', deep: nested(100) }] })],
  ['events without end', update({ events: Array(50_001).fill({ type: 'a' }) })],
  ['a chat line without end', update({ chat: [{ ...line, text: 'x'.repeat(10_000) }] })],
  ['a phrase that is an element', update({ chat: [notice({ type: 'script', props: {} })] })],
  ['a phrase with an unknown tag', update({ chat: [notice({ label: 'a', tag: 'script' })] })],
  [
    'a phrase with a list that is none',
    update({ chat: [notice({ id: 'notice.back', params: { player: { list: 1 } } })] }),
  ],
  ['a phrase that mentions a seat', update({ chat: [notice({ seat: 99 })] })],
  ['a phrase that nests deeply', update({ chat: [notice(JSON.parse(`${'['.repeat(20)}${']'.repeat(20)}`))] })],
  ['a phrase in a player’s mouth', update({ chat: [{ ...notice('Hello'), person: 'ada' }] })],
])('%s is not let through', async (_what, message) => {
  const validator = newValidator();
  await validator.read(honest);
  await validator.read(update({ chat: [line, notice({ id: 'notice.back', params: { player: { name: 'Ada' } } })] }));
  await expect(validator.read(message)).rejects.toThrow();
});

test('pieces that never end, and tables without end, are cut off', async () => {
  const validator = newValidator();
  const pieces = async () => {
    for (let piece = 0; piece < 100; piece++)
      await validator.take({ text: ' '.repeat(RELAY_LIMITS.pieceLength), more: true });
  };
  await expect(pieces()).rejects.toThrow();
  await validator.read(honest);
  const tables = async () => {
    for (let n = 0; n < 300; n++)
      await validator.read(update({ patch: { table: { id: [String(n).padStart(16, '0')] } } }));
  };
  await expect(tables()).rejects.toThrow();
});

test("a host cannot pass for the server, for somebody else, or for another room's table", async () => {
  const validator = newValidator();
  const { room, table } = honest.scene;
  const claims = {
    you: named('Admin'),
    room: { ...room, host: 'server', code: 'BBBBBB', hostedBy: undefined, listed: true },
    table: { ...table, rated: true },
  };
  const { scene } = await validator.read({ ...honest, scene: { ...honest.scene, ...claims } });
  expect(scene).toMatchObject({
    you: ME,
    room: { host: 'browser', code: CODE, hostedBy: HOST, listed: false },
    table: { rated: false, id: `${CODE}-${table.id}` },
  });
  expect(validator.forHost({ type: 'command', id: 'a', table: scene.table.id, command: { type: 'sit' } }).table).toBe(
    table.id,
  );

  const banned = { type: 'closed', retry: false, problem: { code: 'banned', message: 'Sign in elsewhere.' } };
  expect((await validator.read(banned)).problem).toEqual({
    code: 'closedByHost',
    message: 'The host’s device says: “Sign in elsewhere.”',
    id: 'refusal.closedByHost',
    params: { text: 'Sign in elsewhere.' },
  });
});

test('a count that would hang a board is cut down, as a number or as text', async () => {
  const validator = newValidator();
  await validator.read(honest);
  const { events } = await validator.read(update({ events: [{ type: 'quest', size: 1e9, cards: ['1e9', '12'] }] }));
  expect([events[0].size, ...events[0].cards.map(Number)]).toEqual([LARGEST_NUMBER, Number.NaN, 12]);
});

test('a refusal keeps its id and parameters only if they are fit to draw', async () => {
  const problem = { code: 'seatsEmpty', message: 'Too few.', id: 'refusal.seatsEmpty', params: { empty: 2 } };
  const pass = async (sent) => (await newValidator().read({ type: 'refused', problem: sent })).problem;
  expect(await pass(problem)).toEqual(problem);
  expect(await pass({ ...problem, params: { empty: { list: 1 } } })).toEqual({
    code: 'seatsEmpty',
    message: 'Too few.',
  });
});
