import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../client/api.ts';
import type { SignedIn } from '../protocol/http.ts';
import { follow, temporaryFolder, until } from '../server/site.fixture.ts';
import { serving, turnhall } from './command.fixture.ts';

test('an operator runs a closed site from the command line, beside the server', async () => {
  const data = temporaryFolder();
  const { url } = await serving(['--port', '0', '--data', data, '--guests', 'closed'], {
    TURNHALL_REGISTRATION: 'closed',
  });
  const admin = async (...args: string[]) =>
    (await turnhall('admin', ...args, '--data', data, '--json')).items()[0] as { password: string };
  const visitor = new Client({ url });
  const signIn = async (password: string) => {
    const { token } = await visitor.request<SignedIn>('POST', '/api/sessions', { name: 'Ada', password });
    return new Client({ url, token, WebSocket });
  };
  expect(await visitor.request('GET', '/api/account')).toMatchObject({ doors: { registration: false, guests: false } });

  const { password } = await admin('create', 'Ada');
  const ada = await signIn(password);
  await expect(ada.request('GET', '/api/admin/bans')).rejects.toMatchObject({ code: 'notAdmin' });
  await admin('grant', 'ada');
  expect(await ada.request('GET', '/api/admin/bans')).toMatchObject({ items: [] });

  const { room } = await ada.openTable({ game: 'mastr' });
  const socket = await follow(ada, room);
  const reset = await admin('reset-password', 'Ada');
  expect((await until(socket, ({ link }) => link === 'closed')).problem?.code).toBe('signedOut');
  await expect(signIn(password)).rejects.toMatchObject({ code: 'wrongPassword' });

  const again = await signIn(reset.password);
  await admin('ban', 'Ada', '--reason', 'A test');
  await expect(again.me()).rejects.toThrow('A test');
});

test('an unknown name is wrong usage, and says what to do', async () => {
  const { status, stderr } = await turnhall('admin', 'grant', 'Nobody', '--data', temporaryFolder());
  expect(status).toBe(2);
  expect(stderr).toContain('turnhall admin create');
});
