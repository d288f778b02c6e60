import { expect, test } from 'vitest';
import { startSite, type TestSite } from '../site.fixture.ts';

/** One jar for all ports, as a browser has. */
function browser(jar = new Map<string, string>()) {
  return async (site: TestSite, method: string, path: string, body?: object) => {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const answer = await site.call(method, path, null, body, { cookie });
    for (const line of answer.headers.getSetCookie()) {
      const [name, value] = line.split(/[=;]/);
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    return answer;
  };
}

test('two sites on one machine keep their own guests, after a restart too', async () => {
  const [one, other, call] = [await startSite(), await startSite(), browser()];
  await call(one, 'POST', '/api/guests', { name: 'Ada' });
  await call(other, 'POST', '/api/guests', { name: 'Ben' });
  await one.stop();
  await one.start();
  expect((await call(one, 'GET', '/api/me')).body.person?.name).toBe('Ada');
  await call(one, 'DELETE', '/api/sessions/current');
  expect((await call(other, 'GET', '/api/me')).body.person?.name).toBe('Ben');
});

test("the first release's cookie keeps its seat and is renewed, and other sites leave it alone", async () => {
  const [own, other] = [await startSite(), await startSite()];
  const ada = await own.guest('Ada');
  const call = browser(new Map([['turnhall', ada.token]]));
  await call(other, 'POST', '/api/guests', { name: 'Ben' });
  await call(other, 'DELETE', '/api/sessions/current');
  for (const path of ['/api/account', '/api/me']) {
    const { body, headers } = await call(own, 'GET', path);
    expect(body.person?.id).toBe(ada.id);
    expect(headers.getSetCookie()[0]).toContain(`=${ada.token}; Max-Age=${400 * 86_400}`);
  }
});
