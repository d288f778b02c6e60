import { expect, test } from 'vitest';
import { randomAction } from '../../engine/bot.ts';
import { QuickRandom } from '../../engine/random.ts';
import avalon from '../../games/avalon/index.ts';
import catan from '../../games/catan/index.ts';
import treachery from '../../games/treachery/index.ts';
import { follow, startSite } from '../site.fixture.ts';

const random = new QuickRandom('shared');

/** Every connection, built up from shared and packed updates, against a report that is made for its caller alone. */
async function expectOwnPictures(id, viewers) {
  for (const { client, connection } of viewers) {
    const { view, choices, decisions, waiting, events } = await client.table(id);
    await expect.poll(() => connection.state.events, { interval: 2, timeout: 60_000 }).toEqual(events);
    await expect
      .poll(() => connection.state.scene.play, { interval: 2, timeout: 60_000 })
      .toMatchObject({ decisions, waiting });
    await expect
      .poll(() => [connection.state.scene.play.view, connection.state.scene.play.choices], {
        interval: 2,
        timeout: 60_000,
      })
      .toEqual([view, choices]);
  }
}

test.each([
  ['avalon', avalon, 5],
  ['catan', catan, 3],
  ['treachery', treachery, 4],
])(
  'in %s a shared view or patch reaches only its own viewers, also after a seat changes hands',
  async (name, game, seats) => {
    const site = await startSite({ games: [game] });
    const { id, room, players } = await site.startedTable({
      game: name,
      seats,
      seed: name,
      clock: { kind: 'days', days: 1 },
    });
    const onlookers = [site.client(), site.client(), await site.guest('Onlooker')];
    const viewers = [];
    for (const client of [...players, players[0], ...onlookers])
      viewers.push({ client, connection: await follow(client, room) });

    for (let move = 0; move < 24; move++) {
      if (move === 12) {
        await players[1].command(id, { type: 'pause', paused: true });
        await players[1].command(id, { type: 'giveUpSeat' });
        await onlookers[2].command(id, { type: 'sit' });
      }
      await expectOwnPictures(id, viewers);
      const due = viewers.find(({ connection }) => connection.state.scene.play.decisions.length > 0)?.connection;
      await due?.act(randomAction(game, due.state.scene.play.choices, random));
    }
    expect(viewers.map(({ connection }) => connection.state.scene.seat).slice(-3)).toEqual([null, null, 1]);
    expect(viewers[1].connection.state.scene.seat).toBeNull();
  },
);
