import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { follow, startSite, type TestSite, until } from '../site.fixture.ts';
import { dumpOf, PASSWORD, register, signIn } from './accounts.fixture.ts';
import { nameKey } from './users.ts';

const closing = async (connection: Parameters<typeof until>[0]) =>
  (await until(connection, ({ link }) => link === 'closed')).problem?.code;

describe('names', () => {
  test.each([
    ['Ada Byron', 'ADA  byron'],
    ['Ada Byron', 'AdaByron'],
    ['Ada Byron', 'Ada\u00a0By\u200bron'],
    ['Zo\u00eb', 'ZOE\u0308'],
    ['Ada', 'Ａｄａ'],
    ['Straße', 'STRASSE'],
    ['Straße', 'STRAẞE'],
    ['Οδυσσευς', 'ΟΔΥΣΣΕΥΣ'],
  ])('%s and %s are the same name', (one, other) => {
    expect(nameKey(one)).toBe(nameKey(other));
  });

  test('an accent or another emoji makes another name', () => {
    const names = ['Zoe', 'Zoë', '🎲', '🃏'];
    expect(new Set(names.map(nameKey)).size).toBe(4);
  });

  test('of two who register one name at once, one gets it, and no guest can have it after', async () => {
    const site = await startSite();
    const answers = await Promise.all(
      ['Ada', ' ADA'].map((name) => site.call('POST', '/api/account', null, { name, password: PASSWORD })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    await expect(site.guest('a d a')).rejects.toMatchObject({ code: 'nameTaken' });
  });

  test.each([
    [{ name: ' ', password: PASSWORD }, '1 to 32 characters'],
    [{ name: 'x'.repeat(33), password: PASSWORD }, '1 to 32 characters'],
    [{ name: 'Ada', password: 'short' }, '8 to 200 characters'],
    [{ name: 'Ada', password: 'x'.repeat(201) }, '8 to 200 characters'],
  ])('an empty or overlong field is refused with its limit', async (body, limit) => {
    const site = await startSite();
    const answer = await site.call('POST', '/api/account', null, body);
    expect(answer.status).toBe(400);
    expect(answer.body.message).toContain(limit);
  });
});

test('a guest who registers keeps their seat, and finds it on a second device', async () => {
  const site = await startSite();
  const { id, players } = await site.startedTable({ game: 'mastr', seats: 2 });
  const before = await players[1].table(id);
  await register(site, 'Grace', players[1]);
  const laptop = await signIn(site, 'grace');
  expect(await laptop.table(id)).toMatchObject({ seat: 1, view: before.view });
  expect(await players[1].myTables()).toEqual(await laptop.myTables());
  await expect(register(site, 'Again', laptop)).rejects.toThrow('already');
});

test('the database holds an Argon2id hash, and neither password nor token', async () => {
  const site = await startSite();
  const ada = await register(site, 'Ada');
  const dump = await dumpOf(site);
  expect(dump).toContain('$argon2id$');
  expect(dump).not.toContain(PASSWORD);
  expect(dump).not.toContain(ada.token);
});

test('the first to register is no admin', async () => {
  const site = await startSite();
  const ada = await register(site, 'Ada');
  expect((await site.call('GET', '/api/admin/bans', ada)).status).toBe(403);
});

describe('signing out', () => {
  async function twoDevices() {
    const site = await startSite();
    const phone = await register(site, 'Ada');
    const laptop = await signIn(site, 'Ada');
    const { room } = await phone.openTable({ game: 'mastr' });
    const [onPhone, onLaptop] = [await follow(phone, room), await follow(laptop, room)];
    return { site, phone, laptop, onPhone, onLaptop };
  }

  test('ends this device and its sockets, and leaves the others', async () => {
    const { phone, onPhone, onLaptop } = await twoDevices();
    await phone.request('DELETE', '/api/sessions/current');
    expect(await closing(onPhone)).toBe('signedOut');
    await expect(phone.me()).rejects.toMatchObject({ code: 'unknownCaller' });
    await onLaptop.send({ type: 'say', text: 'Still here' });
  });

  test('everywhere ends them all', async () => {
    const { phone, laptop, onPhone, onLaptop } = await twoDevices();
    await phone.request('DELETE', '/api/sessions');
    expect(await closing(onPhone)).toBe('signedOut');
    expect(await closing(onLaptop)).toBe('signedOut');
    await expect(laptop.me()).rejects.toMatchObject({ code: 'unknownCaller' });
  });

  test('follows for the other devices from a new password, which needs the old one', async () => {
    const { site, phone, onPhone, onLaptop } = await twoDevices();
    const change = (current: string) =>
      phone.request('PUT', '/api/account/password', { current, password: 'caf\u00e9 staple' });
    await expect(change('guess')).rejects.toMatchObject({ code: 'wrongPassword' });
    await change(PASSWORD);
    expect(await closing(onLaptop)).toBe('signedOut');
    await onPhone.send({ type: 'say', text: 'Still here' });
    await expect(signIn(site, 'Ada')).rejects.toThrow('wrong');
    await signIn(site, 'Ada', 'cafe\u0301 staple');
  });
});

describe('wrong passwords', () => {
  const attempt = (site: TestSite, password: string, headers = {}) =>
    site.call('POST', '/api/sessions', null, { name: 'Ada', password }, headers);

  async function guessedAt() {
    const wallClock = new ManualClock();
    const site = await startSite({ wallClock, trustProxy: true });
    await register(site, 'Ada');
    const { headers } = await attempt(site, PASSWORD);
    const mark = headers.getSetCookie().find((cookie) => cookie.startsWith('turnhall-device'));
    const guesses = await Promise.all(Array.from({ length: 9 }, (_, n) => attempt(site, `guess ${n}`)));
    return { site, wallClock, guesses, cookie: mark?.split(';')[0] };
  }

  test('get five tries even when sent at once, and then ever longer waits', async () => {
    const { site, wallClock, guesses } = await guessedAt();
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(5);
    expect((await attempt(site, PASSWORD)).body.message).toContain('in 2 seconds');
    await wallClock.advance(2_000);
    expect((await attempt(site, 'guess')).status).toBe(401);
    expect((await attempt(site, 'guess')).body.message).toContain('in 4 seconds');
    await wallClock.advance(4_000);
    expect((await attempt(site, PASSWORD)).status).toBe(200);
  });

  test('do not hold up the owner elsewhere, nor on their own device at the same address', async () => {
    const { site, cookie } = await guessedAt();
    const statusWith = async (headers: object) => (await attempt(site, PASSWORD, headers)).status;
    expect(await statusWith({ 'x-forwarded-for': '192.0.2.7', 'x-forwarded-proto': 'https' })).toBe(200);
    expect(await statusWith({ cookie })).toBe(200);
    expect(await statusWith({ cookie: 'turnhall-device=made.up' })).toBe(429);
  });
});

describe('closed doors', () => {
  test('without registration, guests play and nobody registers', async () => {
    const site = await startSite({ doors: { registration: false } });
    const guest = await site.guest('Ada');
    await expect(register(site, 'Ada', guest)).rejects.toThrow('closed');
    await expect(register(site, 'Grace')).rejects.toThrow('closed');
  });

  test('without guest play, an earlier guest plays on only after registering', async () => {
    const doors = { guests: true };
    const site = await startSite({ doors });
    const guest = await site.guest('Ada');
    const { room } = await guest.openTable({ game: 'mastr' });
    await site.stop();
    doors.guests = false;
    await site.start();
    const refusal = { code: 'guestsClosed' };
    await expect(site.guest('Grace')).rejects.toMatchObject(refusal);
    await expect(guest.openTable({ game: 'mastr' })).rejects.toMatchObject(refusal);
    expect(await closing(await follow(guest, room))).toBe('guestsClosed');
    await register(site, 'Ada', guest);
    expect((await follow(guest, room)).state.scene?.seat).toBe(0);
  });
});
