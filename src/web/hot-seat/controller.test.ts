import { expect, onTestFinished, test } from 'vitest';
import { GAMES, named, openTab } from '../../local-host/device.fixture.ts';
import { commit } from '../../local-host/relay/hosted.fixture.ts';
import { eventually } from '../../server/site.fixture.ts';
import { HotSeatController } from './controller.ts';

async function gather(table: object, ...others: string[]) {
  const tab = openTab();
  const owner = named('Ada');
  const { room } = await tab.ask('open', 'device', owner, table);
  const hasSecrets = (id) => GAMES.some(({ info }) => info.id === id && info.secrets);
  const controller = new HotSeatController(tab, { code: room, owner, hasSecrets });
  onTestFinished(() => controller.close());
  for (const name of others) await controller.add(name);
  const shows = (expected: object) => eventually(() => expect(controller.screen.get()).toMatchObject(expected));
  const scene = () => controller.screen.get().connection.state.scene;
  await shows({ viewer: '' });
  await controller.screen.get().connection.send({ type: 'start' });
  return { controller, shows, scene };
}

const covered = (next: string) => ({ passing: { holder: null, next: { name: next } } });

test('the screen is covered from the start, and again whenever somebody else is due', async () => {
  const { controller, shows, scene } = await gather({ game: 'mastr' }, 'Bram');
  expect(controller.screen.get()?.connection.state.scene.seat ?? null).toBeNull();
  await shows(covered('Ada'));
  controller.hand(controller.screen.get().passing.next);
  expect(scene().seat).toBe(0);
  await commit(controller.screen.get().connection);
  await shows(covered('Bram'));
  expect(scene().play.view).toMatchObject({ hands: [null, null], committed: [false, false] });
  controller.catchUp();
  expect(scene().play.view.committed).toEqual([true, false]);

  // Ada has nothing to decide, and may look all the same.
  controller.hand(controller.screen.get().passing.players[0]);
  await shows({ passing: { holder: { name: 'Ada' }, next: { name: 'Bram' } } });
});

test('whoever gives up a seat is not left looking at the last hand', async () => {
  const { controller, shows } = await gather({ game: 'mastr' }, 'Bram');
  await shows(covered('Ada'));
  controller.hand(controller.screen.get().passing.next);
  await controller.screen.get().connection.send({ type: 'giveUpSeat' });
  await shows(covered('Bram'));
});

test('without secrets the screen follows the turn, with no cover', async () => {
  const { controller, shows, scene } = await gather({ game: 'chance-quest', seats: 2 }, 'Bram');
  await shows({ passing: null, connection: { state: { scene: { seat: 0, table: { status: 'playing' } } } } });
  await controller.screen.get().connection.act({ type: 'endTurn' });
  await eventually(() => expect(scene().seat).toBe(1));
  expect(controller.screen.get()).toMatchObject({ viewer: '', passing: null });
});

test('a window stays open until the players wave it on', async () => {
  const players = { atreides: { hand: ['shield'] }, harkonnen: { hand: ['kulon'] } };
  const preset = {
    factions: ['atreides', 'harkonnen'],
    position: { wheelHolders: ['atreides', 'harkonnen'], players },
  };
  const { controller, shows, scene } = await gather({ game: 'treachery', seats: 2, preset }, 'Hal');
  await eventually(() => expect(controller.screen.get().passing).toBeTruthy());
  while (!controller.screen.get().passing.paused) {
    controller.hand(controller.screen.get().passing.next);
    await controller.screen.get().connection.act({ type: 'dialStorm', dial: 1 });
  }
  await shows({ passing: { holder: null, next: null, paused: true } });
  controller.hand(controller.screen.get().passing.players[0]);
  const [window] = scene().play.decisions;
  // Twice as long as a window lasts at this pace.
  await new Promise((resolve) => setTimeout(resolve, 800));
  expect(scene().play.decisions).toEqual([{ ...window, window: true }]);
  const { connection } = controller.screen.get();
  controller.playOn();
  await eventually(() => expect(connection.state.scene.play.decisions[0]?.id).not.toBe(window.id));
});
