import { expect, test } from 'vitest';
import { nim } from '../engine/nim.fixture.ts';
import { phrase, who } from '../i18n/phrase.ts';
import { memoryHost, person } from './memory-host.fixture.ts';

const textsOf = (page) => page.state.chat.map(({ text }) => text);
const storedLines = async (store, code) =>
  (await store.read(code, 0)).flatMap(({ entries }) => entries.filter(({ type }) => type === 'said'));

test('a notice is stored with ids and sent with names, and outlasts the deletion of a user', async () => {
  const { started, watch, store } = memoryHost(nim);
  const { code, room, run } = await started({ seats: 2 });
  const page = await watch(code, person(0));
  await run(0, { type: 'pause', paused: true });
  await run(1, { type: 'pause', paused: false });
  expect(page.state.chat[0]).toMatchObject({
    text: 'Player 0 paused the game.',
    phrase: { id: 'notice.paused', params: { player: { name: 'Player 0' } } },
  });
  expect(JSON.stringify(await storedLines(store, code))).not.toContain('Player');

  await room.removeDeletedUser(person(1).id);
  expect(textsOf(page)).toEqual(['Player 0 paused the game.', 'Deleted player resumed the game.']);
});

test('a notice that was stored as English shows until a user is deleted, since it may name them', async () => {
  const { started, watch, store } = memoryHost(nim);
  const { code, room } = await started({ seats: 2 });
  const line = { id: 'old', kind: 'notice', person: null, name: '', text: 'Player 1 is back.' };
  await store.append([{ ...room.nextPositions()[0], commit: { at: 0, entries: [{ type: 'said', line }] } }]);
  await room.refresh();
  const page = await watch(code, person(0));
  expect(page.state.chat).toEqual([line]);
  await room.removeDeletedUser(person(1).id);
  expect(page.state.chat).toEqual([]);
});

test('a notice names somebody who had only watched', async () => {
  const { started, watch } = memoryHost(nim);
  const { code, run } = await started({ seats: 2 });
  const page = await watch(code, person(0));
  await watch(code, person(2));
  await run(0, { type: 'remove', person: person(2).id });
  expect(textsOf(page)).toEqual(['Player 2 was removed from the room.']);
});

test('a bot’s remark is stored with ids for people, and names for bots', async () => {
  const { started, watch, store } = memoryHost({ ...nim, remarks: { after: () => phrase`${who([0, 1])} play.` } });
  const { code, room, act } = await started({ seats: 2, bots: ['random'] });
  const page = await watch(code, person(0));
  await act(0, { take: 1 });
  await room.refresh();
  expect(textsOf(page)).toEqual(['Player 0 and Heron play.']);
  expect(JSON.stringify(await storedLines(store, code))).not.toContain('Player');
});
