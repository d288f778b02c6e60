// Makes the README's picture: `npm run screenshots`. Bots play a match part of the way, and a browser takes a seat in it.
import { WebSocket } from 'ws';
import { Client } from '../../src/client/index.ts';
import { button, settled, test } from '../support/index.ts';
import { simulated } from '../support/matches.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dev', 'Edda', 'Finn', 'Gus'];

/** Each is taken at the first action of type `before` after this share of the match. */
const SHOTS = [
  { game: 'catan', seats: 4, share: 0.75, before: 'build' },
  { game: 'avalon', seats: 7, share: 0.55, before: 'vote', phone: true },
  { game: 'mastr', seats: 2, share: 0.5, phone: true },
  { game: 'chance-quest', seats: 2, share: 0.55, before: 'move', phone: true },
  { game: 'treachery', seats: 6, share: 0.5, before: 'ship' },
];

test('the picture of the README', async ({ site, player, visitor }) => {
  const pictures: string[] = [];
  for (const { game, seats, share, before, phone } of SHOTS) {
    const { seed, actions } = simulated(game, Array(seats).fill('normal'));
    const at = actions.findIndex(
      ({ action }, index) => index >= actions.length * share && (!before || action.type === before),
    );
    const viewer = actions[at].seat;
    const { page, client } = await player(NAMES[viewer], { phone });
    const clients = NAMES.slice(0, seats).map(() => new Client({ url: site.localUrl, WebSocket }));
    for (const [seat, guest] of clients.entries()) {
      if (seat === viewer) guest.token = client.token;
      else await guest.enter(NAMES[seat]);
    }
    const [owner, ...others] = clients;
    const { id, room } = await owner.openTable({ game, seats, seed, pace: 'relaxed' });
    for (const guest of others) await guest.command(id, { type: 'sit' });
    await owner.command(id, { type: 'start' });
    for (const [index, { seat, action }] of actions.slice(0, at).entries()) {
      await clients[seat].act(id, `move-${index}`, action);
    }

    // A seat with no connection would be marked as away.
    const connections = clients.map((guest) => guest.connect(room));
    await page.goto(`/r/${room}`);
    await settled(page);
    const missed = button(page, 'Put this note away');
    if (await missed.isVisible()) await missed.click();
    await page.evaluate(() => document.fonts.ready);
    pictures.push((await page.screenshot()).toString('base64'));
    for (const connection of connections) connection.close();
    await page.close();
  }

  const sheet = await visitor();
  await sheet.setViewportSize({ width: 1880, height: 1368 });
  await sheet.setContent(`
    <style>
      body { margin: 0; padding: 24px; display: flex; flex-wrap: wrap; gap: 24px; justify-content: center; background: #1e2a26 }
      img { border-radius: 14px; box-shadow: 0 4px 18px #0009; height: 648px }
    </style>
    ${pictures.map((picture) => `<img src="data:image/png;base64,${picture}">`).join('')}`);
  await sheet.screenshot({ path: 'docs/screenshots.jpg', quality: 85, fullPage: true });
});
