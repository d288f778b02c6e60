import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { commandSchema } from '../../protocol/commands.ts';
import { ManualClock } from '../../room/manual-clock.fixture.ts';
import { dumpOf } from '../auth/accounts.fixture.ts';
import { type Guest, startSite, type TestSite } from '../site.fixture.ts';
import { type Answers, CALLERS, COMMANDS, ROUTES } from './access.fixture.ts';
import { type Stage, setStage } from './access-stage.fixture.ts';

/** `ok` or a refusal's code, and all that the caller was sent. */
interface Heard {
  answer: string;
  text: string;
}

/** A page's credentials, which reach further than a bearer token's. */
const cookieOf = ({ token }: Guest) => ({ cookie: `turnhall=${token}` });

async function overHttp(site: TestSite, caller: Guest, method: string, path: string, body?: unknown): Promise<Heard> {
  const heard = await site.call(method, path, null, body, cookieOf(caller));
  return { answer: heard.status < 300 ? 'ok' : heard.body.code, text: JSON.stringify(heard.body) };
}

/** Says hello to a room, and then sends the command if there is one. */
function overSocket(site: TestSite, caller: Guest, path: string, command?: object): Promise<Heard> {
  const socket = new WebSocket(site.url.replace('http', 'ws') + path, { headers: cookieOf(caller) });
  let text = '';
  socket.on('open', () => {
    if (/^\/api\/(rooms|relays)\//.test(path)) socket.send(JSON.stringify({ type: 'hello' }));
    if (command) socket.send(JSON.stringify({ type: 'command', id: 'a', command }));
  });
  return new Promise<Heard>((resolve, reject) => {
    socket.on('error', reject);
    socket.on('message', (bytes) => {
      text += bytes;
      const { type, problem } = JSON.parse(String(bytes));
      if (problem || type === 'done' || !command) resolve({ answer: problem?.code ?? 'ok', text });
    });
  }).finally(() => socket.terminate());
}

async function walk(expected: Answers, ask: (site: TestSite, stage: Stage, caller: Guest) => Promise<Heard>) {
  // Time stands still, so whatever changes was changed by a caller.
  const site = await startSite({ wallClock: new ManualClock() });
  const stage = await setStage(site);
  const belongings = await stage.belongings();
  const answers: Record<string, string> = {};
  for (const role of CALLERS) {
    const before = await dumpOf(site);
    const { answer, text } = await ask(site, stage, stage[role]);
    answers[role] = answer;
    for (const secret of stage.secrets) expect(text, `what ${role} is sent`).not.toContain(secret);
    expect(await stage.belongings(), `the owner's things after ${role}`).toEqual(belongings);
    if (answer !== 'ok') expect(await dumpOf(site), `the database after ${role}`).toBe(before);
  }
  expect(answers).toEqual(expected);
  expect(site.errors).toEqual([]);
}

test('every route and every command has an entry', async () => {
  const { body } = await (await startSite()).call('GET', '/api/openapi.json');
  const routes = Object.entries<object>(body.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(ROUTES).sort()).toEqual(routes.sort());
  const commands = commandSchema.options.map(({ shape }) => shape.type.value);
  expect(Object.keys(COMMANDS).sort()).toEqual(commands.sort());
});

test("the owner's own socket does carry a secret that the walk looks for", async () => {
  const site = await startSite();
  const { owner, running, secrets } = await setStage(site);
  const { text } = await overSocket(site, owner, `/api/rooms/${running.room}/socket`);
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([expect.stringContaining('merlin')]);
});

test.each(Object.entries(ROUTES))("%s reads and changes nothing of another's", (route, access) =>
  walk(access.answers, (site, stage, caller) => {
    const [method, pattern] = route.split(' ');
    const given = access.params?.(stage) ?? {};
    const params: Record<string, string> = { id: stage.running.id, code: stage.running.room, game: 'avalon', ...given };
    const path = `${pattern.replace(/\{(\w+)\}/g, (_, name) => params[name])}?${new URLSearchParams(given)}`;
    return access.socket ? overSocket(site, caller, path) : overHttp(site, caller, method, path, access.body?.(stage));
  }),
);

test.each(Object.entries(COMMANDS))("the command %s reads and changes nothing of another's", (type, access) =>
  walk(access.answers, (site, stage, caller) => {
    const { room } = access.open ? stage.open : stage.running;
    return overSocket(site, caller, `/api/rooms/${room}/socket`, { type, ...access.fields?.(stage) });
  }),
);
