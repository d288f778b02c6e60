import { expect, test } from 'vitest';
import * as z from 'zod';
import type { Game } from '../../engine/game.ts';
import { QuickRandom } from '../../engine/random.ts';
import { ROUTES } from '../../protocol/routes/index.ts';
import { startSite } from '../site.fixture.ts';

const GAMES = Object.values(import.meta.glob<Game>('../../games/*/index.ts', { eager: true, import: 'default' }));

test('the OpenAPI document gives bodies, answers and errors from the schemas', async () => {
  const site = await startSite();
  const { body } = await site.call('GET', '/api/openapi.json');
  const { requestBody, responses, parameters } = body.paths['/api/tables/{id}/actions'].post;
  const json = 'application/json';
  expect(body.openapi).toBe('3.1.0');
  expect(parameters).toMatchObject([{ name: 'id', in: 'path' }]);
  expect(requestBody.content[json].schema.properties.id.maxLength).toBe(128);
  expect(responses.default.content[json].schema.required).toEqual(['code', 'message']);
  expect(body.paths['/api/guests'].post.responses[200].content[json].schema.required).toContain('token');
  expect(body.paths['/api/tables/{id}/match'].get.responses[200].content[json].schema.required).toContain('actions');
  for (const [, path] of JSON.stringify(body).matchAll(/"\$ref":"#\/(.*?)"/g))
    expect(body).toHaveProperty(path.split('/'));
});

test('every declared route is served, with a typed answer or as a WebSocket', async () => {
  const { body } = await (await startSite()).call('GET', '/api/openapi.json');
  for (const [key, route] of Object.entries(ROUTES)) {
    const [method, path] = key.replace(/:(\w+)/g, '{$1}').split(' ');
    const { responses } = body.paths[path][method.toLowerCase()];
    if ('socket' in route) expect(responses[101].description, key).toContain(route.socket);
    else expect(responses[200].content['application/json'].schema.type, key).toMatch(/^(object|array)$/);
  }
});

test.each(GAMES.map((game) => [game.info.id, game] as const))(
  'the JSON Schemas of %s accept a real view and action, and refuse nonsense',
  async (id, game) => {
    const site = await startSite({ games: [game] });
    const served = async (part: string) =>
      z.fromJSONSchema((await site.call('GET', `/api/games/${id}/schemas/${part}`)).body);
    const [view, action] = [await served('view'), await served('action')];
    const table = await site.startedTable({ game: id, seats: game.info.seats.usual, seed: 'schemas' });
    const reports = await Promise.all(table.players.map((player) => player.table(table.id)));
    const due = reports.find(({ decisions }) => decisions.length > 0);
    expect(view.safeParse(due?.view).error).toBeUndefined();
    const [first] = game.listActions(due?.choices, new QuickRandom('schemas'));
    expect(action.safeParse(first).error).toBeUndefined();
    expect(view.safeParse({}).success).toBe(false);
    expect(action.safeParse({ type: 'nonsense' }).success).toBe(false);
  },
);
