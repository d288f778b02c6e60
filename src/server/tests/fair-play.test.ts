// Random people send random commands to real rooms, whose results are counted in a real database. What may happen is
// worked out here from the commands that were accepted and from what an onlooker sees, not by the rules' own module.
import { expect, test } from 'vitest';
import { parseMatchFile, replayMatch, verifiedResult } from '../../engine/match-file.ts';
import { QuickRandom } from '../../engine/random.ts';
import { Refused } from '../../engine/refused.ts';
import { roundNim } from '../../room/fair-play.fixture.ts';
import { memoryHost } from '../../room/memory-host.fixture.ts';
import { countResults } from '../ratings/counting.ts';
import { eventually, startSite } from '../site.fixture.ts';
import { wakeDesertedTables } from '../storage/migrations/009-wake-deserted-tables.ts';
import { projectionsOf } from '../storage/projections.ts';

const ROOMS = 120;
const STEPS = 90;
const PEOPLE = 5;
const CLOCKS = [{ kind: 'none' }, { kind: 'live', scale: 1 }, { kind: 'days', days: 1 }];

function randomCommand(random, { seats, status, seatRequests }, people) {
  const [seat, person] = [random.int(seats.length), random.pick(people).id];
  const often = () => random.int(4) > 0;
  const anyTime = [{ type: 'sit' }, { type: 'passRoom', person }, ...(often() ? [] : [{ type: 'remove', person }])];
  if (status === 'finished') return random.pick([{ type: 'nextTable' }, { type: 'nextTable' }, ...anyTime]);
  if (status === 'open') {
    const settings = random.pick([{ rated: often() }, { clock: random.pick(CLOCKS) }]);
    const usual = ['sit', 'start', 'consent'].map((type) => ({ type }));
    const rare = [
      { type: 'clearSeat', seat },
      { type: 'seatBot', bot: 'random' },
      { type: 'swapSeats', seats: [0, seat] },
    ];
    return random.pick(often() ? [...usual, ...usual, { type: 'configure', settings }] : [...rare, ...anyTime]);
  }
  return random.pick([
    ...anyTime,
    ...['undo', 'reclaimSeat', random.pick(['giveUpSeat', 'resign', 'wait', 'forget']), 'wait'].map((type) => ({
      type,
    })),
    ...['standIn', 'giveTime', 'askForSeat', 'askForSeat'].map((type) => ({ type, seat })),
    ...seatRequests.flatMap(({ person }) => Array(6).fill({ type: 'admit', person, agree: true })),
    { type: 'admit', person, agree: often() },
    { type: 'remove', person },
    { type: 'pause', paused: !often() },
    ...Array(2).fill({ type: 'voteToEnd', agree: often() }),
  ]);
}

const holders = ({ seats }) => seats.flatMap(({ person }) => person ?? []);

/** What the people at one table have asked for and done. */
function newRecord(agreed) {
  const sets = Object.fromEntries(['moved', 'votes', 'forced', 'removed', 'admitted'].map((key) => [key, new Set()]));
  return { ...sets, agreed: new Set(agreed), held: new Map(), starters: [], favours: [] };
}

/** Checks one step, from `before` to `after`, and notes what it did. */
function checkStep(record, { type, ...command }, by, before, after, seen) {
  const seat = before.seats.findIndex(({ person }) => person === by);
  const changed = JSON.stringify(before.settings) !== JSON.stringify(after.settings);
  if (changed) record.agreed = new Set([by]);
  if (after.rated && (type === 'consent' || type === 'start' || (type === 'sit' && seat < 0))) record.agreed.add(by);
  if (type === 'act') record.moved.add(seat);
  if (type === 'voteToEnd') record.votes[command.agree ? 'add' : 'delete'](by);
  if (type === 'admit' && command.agree) record.admitted.add(`${by} ${command.person}`);

  if (before.status === 'open' && after.status !== 'open') {
    record.starters = after.seats.map(({ person }) => person);
    for (const [index, person] of record.starters.entries()) record.held.set(person, index);
    if (after.rated) expect(after.settings.clock.kind).not.toBe('none');
    if (after.rated) expect(holders(after).filter((person) => !record.agreed.has(person))).toEqual([]);
  }
  if (before.status !== 'playing') return;

  if (after.rated && (type === 'giveTime' || (after.pausedAt !== null && before.pausedAt === null))) {
    record.favours.push(`${type} ${by}`);
    expect(record.favours.filter((favour) => favour === `${type} ${by}`).length).toBeLessThanOrEqual(3);
  }
  for (const [index, now] of after.seats.entries()) {
    const was = before.seats[index];
    const lost = was.person !== null && now.person !== was.person;
    if (lost && (type === 'remove' || type === 'forget')) record.forced.add(index);
    if (lost && type === 'remove') record.removed.add(was.person);
    if (lost) expect(type === 'remove' && !before.rated ? command.person : by).toBe(was.person);
    if (now.person !== null && now.person !== was.person) {
      expect(record.held.has(now.person), 'nobody learns the secrets of two seats').toBe(false);
      record.held.set(now.person, index);
      if (record.forced.delete(index)) {
        expect(holders(before).length).toBeGreaterThan(1);
        for (const player of holders(before)) expect(record.admitted).toContain(`${player} ${now.person}`);
        seen.add('admitted');
      }
    }
    if (now.bot && !was.bot && !lost && index !== seat && type !== 'wait') {
      expect([type, before.rated]).toEqual(['standIn', false]);
      expect(record.timePassed, 'a seat is overdue only after a wait').toBe(true);
    }
  }
  record.timePassed ||= type === 'wait';
  if (after.ending) checkEnding(record, type, seat, before, after);
  if (after.status === 'finished') seen.add(after.ending?.kind ?? 'played out');
}

function checkEnding({ moved, votes, removed }, type, seat, before, after) {
  const { kind } = after.ending;
  const leaves = ['resign', 'giveUpSeat', 'forget'].includes(type);
  const early = before.rated && moved.size < before.seats.length;
  if (kind === 'vote') {
    expect(holders(after).filter((person) => !votes.has(person))).toEqual([]);
    expect(holders(after).length).toBeGreaterThan(removed.size);
    return;
  }
  expect(kind === 'aborted').toBe(early);
  if (kind === 'deserted') expect(holders(before)).toHaveLength(1);
  else if (type !== 'wait') expect([leaves, after.ending.seat ?? after.ending.seats[0]]).toEqual([true, seat]);
  if (kind === 'abandonment') expect([before.rated, before.seats.length]).toEqual([true, 2]);
}

async function checkRatings(db, report, { starters, moved }, seen) {
  const { table, result } = report;
  const rows = await db.selectFrom('results').selectAll().where('table_id', '=', table.id).execute();
  const moves = rows.filter((row) => row.rating_after !== null);
  if (!table.rated || moved.size < table.seats.length) expect(moves).toEqual([]);
  const stayed = (seat) =>
    table.seats[seat].person === starters[seat] && (!table.seats[seat].bot || result.reason === 'vote');
  for (const { user_id, rating_before, rating_after } of moves) {
    const seat = starters.indexOf(user_id);
    const beaten = !result.winners.includes(seat) && result.winners.some(stayed);
    const lostDuel = table.ending?.seat === seat;
    if (!stayed(seat) || lostDuel) expect(rating_after).toBeLessThanOrEqual(rating_before);
    else if (!beaten) expect(rating_after).toBeGreaterThanOrEqual(rating_before);
    seen.add(stayed(seat) ? 'rated stayer' : 'rated leaver');
  }
}

async function playRoom(db, number, seen) {
  const random = new QuickRandom(`room ${number}`);
  const people = Array.from({ length: PEOPLE + 1 }, (_, at) => ({ id: `p${number}-${at}`, name: `Player ${at}` }));
  await db
    .insertInto('users')
    .values(people.map((person) => ({ ...person, created_at: 0 })))
    .execute();
  const latecomer = people.pop();
  const appends = [];
  const entropy = (bytes) => Array.from({ length: bytes * 2 }, () => random.int(16).toString(16)).join('');
  const stored = (_code, more) => appends.push(...more);
  const { host, clock, errors, watch } = memoryHost(roundNim, { entropy, stored, think: async () => ({ take: 1 }) });
  const opening = { game: 'nim', seats: 2 + random.int(3), rated: number % 2 === 0, clock: random.pick(CLOCKS) };
  const { room: code } = await host.open(people[0], opening);
  const room = await host.room(code);
  const screen = await watch(code, null);
  const scene = () => structuredClone(screen.state.scene);
  for (const person of people.filter(() => random.int(2)))
    room.subscribers.admit({ person, send: () => undefined, dismiss: () => undefined }, undefined);

  let record = newRecord(opening.rated ? [people[0].id] : []);
  const records = new Map([[scene().table.id, record]]);
  const asked = new Set();
  async function step(person, command) {
    const before = scene();
    try {
      if (command.type === 'wait') await clock.advance(command.ms, command.ms);
      else if (command.type === 'forget') await room.removeDeletedUser(person.id);
      else await room.run(person, { command });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      expect(scene()).toEqual(before);
      return;
    }
    const { table } = scene();
    if (command.type === 'nextTable') asked.add(`${before.table.id} ${person.id}`);
    if (table.id === before.table.id) return checkStep(record, command, person.id, before.table, table, seen);
    record = newRecord(before.table.rated ? holders(table).filter((id) => asked.has(`${before.table.id} ${id}`)) : []);
    records.set(table.id, record);
  }

  for (let count = 0; count < STEPS; count++) {
    const { table, play, room: picture } = scene();
    const withId = (id) => people.find((person) => person.id === id) ?? random.pick(people);
    const due = table.seats[play?.waiting[0]?.seat]?.person;
    if (due && random.int(3) === 0) await step(withId(due), { type: 'act', action: { take: 3 } });
    else {
      const command = randomCommand(random, table, people);
      if (command.type === 'wait') command.ms = random.pick([2_000, 61_000, 301_000, 86_400_001]);
      const ofOwner = ['start', 'configure', 'remove'].includes(command.type) && random.int(2);
      await step(ofOwner ? withId(picture.owner) : random.pick(people), command);
    }
  }

  // Whatever happened, those who are left can bring the table to its end, with a newcomer's help at most.
  people.push(latecomer);
  const send = (id, type, fields = {}) =>
    step(
      people.find((person) => person.id === id),
      { type, ...fields },
    );
  if (scene().table.status === 'open') {
    await send(latecomer.id, 'passRoom', { person: latecomer.id });
    const { owner } = scene().room;
    await send(owner, 'configure', { settings: { rated: false } });
    for (const _ of scene().table.seats) await send(owner, 'seatBot', { bot: 'random' });
    await send(owner, 'start');
  }
  for (const id of holders(scene().table)) await send(id, 'giveUpSeat');
  for (let move = 0; move < 60 && scene().table.status === 'playing'; move++)
    await send(latecomer.id, 'wait', { ms: 2_000 });
  expect(scene().table.status).toBe('finished');
  expect(errors).toEqual([]);

  const summaries = new Map(appends.flatMap(({ log, table }) => (table ? [[log, table]] : [])));
  for (const append of [
    { log: code, room: appends[0].room },
    ...[...summaries].map(([log, table]) => ({ log, table })),
  ])
    for (const query of projectionsOf(db, append)) await db.executeQuery(query.compile());
  await countResults(db);
  for (const [id, kept] of records) {
    const report = await room.report(null, id);
    const file = parseMatchFile(JSON.parse(JSON.stringify(await room.matchFile(id))));
    expect(verifiedResult(file, replayMatch(roundNim, file))).toEqual(report.result);
    await checkRatings(db, report, kept, seen);
  }
}

test('no match ends, no rating moves and no secret changes hands but by the rules, and every table can end', async () => {
  const { db } = (await startSite()).server.context;
  const seen = new Set();
  for (let number = 0; number < ROOMS; number++) {
    await playRoom(db, number, seen).catch((error) => {
      throw Object.assign(error, { message: `Room ${number}: ${error.message}` });
    });
  }
  const endings = ['aborted', 'abandonment', 'deserted', 'resignation', 'vote', 'played out'];
  expect([...seen].sort()).toEqual([...endings, 'admitted', 'rated leaver', 'rated stayer'].sort());
}, 60_000);

test('after an upgrade, a paused table that everybody gave up ends though nobody opens it', async () => {
  const site = await startSite();
  const { id, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  await players[0].command(id, { type: 'pause', paused: true });
  const { db } = site.server.context;
  const entries = [0, 1].map((seat) => ({ type: 'seatGivenUp', seat, bot: { level: 'normal', name: 'Heron' } }));
  const position = (await db.selectFrom('log').select('position').where('log', '=', id).execute()).length;
  await db
    .insertInto('log')
    .values({ log: id, position, body: JSON.stringify({ at: 0, entries }) })
    .execute();
  await db.updateTable('players').set({ gave_up: 1 }).execute();
  await wakeDesertedTables(db);
  await site.stop();
  await site.start();
  const stored = site.server.context.db.selectFrom('tables').select('status');
  await eventually(async () => expect(await stored.execute()).toEqual([{ status: 'finished' }]));
});
