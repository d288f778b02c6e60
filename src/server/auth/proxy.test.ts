// A site with no flag set, behind a proxy on its own machine.
import { expect, test } from 'vitest';
import { startSite } from '../site.fixture.ts';
import { PASSWORD, register } from './accounts.fixture.ts';

const ADA = { name: 'Ada', password: PASSWORD };
const from = (address: string, protocol = 'https') => ({ 'x-forwarded-for': address, 'x-forwarded-proto': protocol });

test("a stranger's wrong passwords hold up nobody else", async () => {
  const site = await startSite();
  await register(site, 'Ada');
  const signIn = async (password: string, address: string) =>
    (await site.call('POST', '/api/sessions', null, { name: 'Ada', password }, from(address))).status;
  const guesses = await Promise.all(Array.from({ length: 6 }, () => signIn('a guess', '192.0.2.1')));
  expect(guesses).toContain(429);
  expect(await signIn(PASSWORD, '192.0.2.2')).toBe(200);
});

test('the cookie of an https page is Secure, and stays so when it is renewed', async () => {
  const site = await startSite();
  for (const headers of [from('192.0.2.1'), { origin: site.url.replace('http', 'https') }]) {
    const [given] = (await site.call('POST', '/api/guests', null, { name: 'Ada' }, headers)).headers.getSetCookie();
    expect(given).toContain('Secure');
    const renewal = await site.call('GET', '/api/account', null, undefined, { cookie: given.split(';')[0] });
    expect(renewal.headers.getSetCookie()).toEqual([given]);
  }
});

test("a proxy's Basic authentication neither breaks a call nor skips the check of its origin", async () => {
  const site = await startSite();
  const headers = { cookie: `turnhall=${(await site.guest('Ada')).token}`, authorization: 'Basic Y2x1YjpzZWNyZXQ=' };
  const open = (origin: string) => site.call('POST', '/api/tables', null, { game: 'mastr' }, { ...headers, origin });
  expect((await open(site.url)).status).toBe(200);
  expect((await open('https://other.example')).body.code).toBe('foreignOrigin');
});

test('a password over plain HTTP is refused from the internet, and taken at home', async () => {
  const site = await startSite();
  const ada = await register(site, 'Ada');
  for (const [method, path, body] of [
    ['POST', '/api/sessions', ADA],
    ['POST', '/api/account', { ...ADA, name: 'Ben' }],
    ['PUT', '/api/account/password', { current: PASSWORD, password: PASSWORD }],
    ['POST', '/api/account/deletion', { password: PASSWORD }],
  ] as const) {
    for (const address of ['192.0.2.1', '2001:db8::1']) {
      const answer = await site.call(method, path, ada, body, from(address, 'http'));
      expect(answer).toMatchObject({ status: 403, body: { message: expect.stringContaining('https://') } });
    }
  }
  for (const address of ['192.168.1.5', '::ffff:10.0.0.2', '10.0.0.2:5000', 'fd00::5'])
    expect((await site.call('POST', '/api/sessions', null, ADA, from(address, 'http'))).status).toBe(200);
  expect((await site.call('POST', '/api/guests', null, { name: 'Cleo' }, from('192.0.2.1', 'http'))).status).toBe(200);
});
