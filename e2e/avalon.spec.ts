import type { Page } from '@playwright/test';
import { Client } from '../src/client/index.ts';
import type { Choices, View } from '../src/games/avalon/rules/types.ts';
import { makeMove, seatAt, wake } from './players/avalon.ts';
import { pressByKeyboard, tabTo } from './players/keyboard.ts';
import {
  button,
  expect,
  expectAccessible,
  isMyTurn,
  joinByLink,
  openTable,
  playToEnd,
  promptOf,
  resultOf,
  setUpTable,
  stageTable,
  startGame,
  test,
} from './support/index.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dmitri', 'Esme'];

/** Holds the role card down, reads it, and sees it vanish on release. */
async function peek(page: Page): Promise<{ role: string; text: string }> {
  const card = page.locator('.av-my-role');
  await button(page, 'Hold to see your role').hover();
  await expect(card).toHaveCount(0);
  await page.mouse.down();
  const role = await card.locator('.av-role-card').innerText();
  const text = (await card.textContent()) ?? '';
  await page.mouse.up();
  await expect(card).toHaveCount(0);
  return { role, text };
}

/** Has the pages move in turn until a move brings these words onto the mover's board. */
async function playUntil(pages: Page[], words: string): Promise<void> {
  for (let turn = 0; ; turn++) {
    const page = pages[turn % pages.length];
    if ((await makeMove(page)) && (await page.getByText(words).isVisible())) return;
  }
}

test('five friends go from the invite link to the assassination', async ({ visitor }) => {
  const pages: Page[] = [];
  for (const name of NAMES) pages.push(await visitor({ phone: name === 'Bram' }));
  const [owner, phone] = pages;
  const link = await openTable(owner, 'Avalon', NAMES[0]);
  expect(link).toMatch(/^http:\/\/(?!localhost|127\.)/);
  for (let guest = 1; guest < pages.length; guest++) await joinByLink(pages[guest], link, NAMES[guest]);
  await startGame(...pages);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);

  const cards: { role: string; text: string }[] = [];
  for (const page of pages) {
    // Night comes first, and offers nothing until the role has been seen.
    await expect(page.locator('.av-seat')).toHaveCount(0);
    await expect(button(page, 'Open your eyes')).toBeDisabled();
    cards.push(await peek(page));
    await button(page, 'Open your eyes').click();
  }
  const holder = (role: string): number => cards.findIndex((card) => card.role === role);
  expect(cards.map(({ role }) => role).sort()).toEqual([
    'Assassin',
    'Loyal Servant',
    'Loyal Servant',
    'Merlin',
    'Minion',
  ]);
  const namedTo = (role: string): string[] => NAMES.filter((name) => cards[holder(role)].text.includes(name));
  expect(namedTo('Merlin')).toEqual(NAMES.filter((_, index) => /Assassin|Minion/.test(cards[index].role)));
  expect(namedTo('Loyal Servant')).toEqual([]);

  // The first team is voted down, and everyone sees who has voted but not how.
  await playUntil(pages, 'The table votes');
  await button(owner, 'Approve').click();
  await expect(phone.getByRole('button', { name: /^Ada,.*has voted/ })).toBeVisible();
  for (const page of pages.slice(1)) await button(page, 'Reject').click();
  await expect(phone.getByRole('button', { name: /^Ada,.*approved/ })).toBeVisible();
  await expect(phone.getByRole('img', { name: '1 in a row' })).toBeVisible();

  const assassin = pages[holder('Assassin')];
  await playUntil(pages, 'Who is Merlin?');

  await phone.getByRole('button', { name: /^Quest 1\. Succeeded/ }).click();
  const details = phone.getByRole('dialog', { name: 'Quest 1' });
  await expect(details).toContainText('Succeeded, with no fails.');
  await expect(details.locator('tbody tr')).toHaveCount(2);
  await expect(details.getByRole('cell', { name: 'rejected' })).toHaveCount(4);
  await expectAccessible(phone);
  await button(details, 'Close').click();

  await assassin.getByRole('button', { name: new RegExp(`^${NAMES[holder('Merlin')]}\\b`) }).click();
  await assassin.getByRole('button', { name: /as Merlin$/ }).click();
  for (const page of pages) {
    await expect(resultOf(page)).toBeVisible();
    await expect(promptOf(page)).toContainText('Evil wins: the assassin found Merlin.');
    await expect(page.locator('.av-role-plate')).toHaveCount(5);
    await expect(page.locator('.av-story')).toContainText(`Named ${NAMES[holder('Merlin')]} as Merlin, and was right.`);
  }
});

test('one person plays with bots, by keyboard alone', async ({ visitor }) => {
  const page = await visitor();
  await openTable(page, 'Avalon', 'Ada');
  await setUpTable(page, { quick: true });
  await pressByKeyboard(button(page, 'Fill with bots'));
  await expect(button(page, 'Start game')).toBeEnabled();
  await pressByKeyboard(button(page, 'Start game'));

  await tabTo(button(page, 'Hold to see your role'));
  await page.keyboard.down('Space');
  await expect(page.locator('.av-my-role')).toContainText(/You are (good|evil)/);
  await page.keyboard.up('Space');
  await expect(page.locator('.av-my-role')).toHaveCount(0);

  await expect.poll(() => isMyTurn(page)).toBe(true);
  await expectAccessible(page);
  await playToEnd([page], () => makeMove(page, pressByKeyboard));
  await expect(promptOf(page)).toContainText(/(Good|Evil) wins/);
  await expectAccessible(page);
});

test('a quest is revealed before its result shows, and Excalibur and the Lady write on the role card', async ({
  player,
  site,
}) => {
  const { page, client } = await player('Ada', { motion: true });
  const { id, room } = await client.openTable({
    game: 'avalon',
    seats: 5,
    options: { excalibur: true, ladyOfTheLake: true },
    preset: { roles: ['servant', 'merlin', 'assassin', 'servant', 'minion'], leader: 1 },
  });
  const seats = [client];
  for (const name of NAMES.slice(1)) {
    const guest = new Client({ url: site.localUrl });
    await guest.enter(name);
    await guest.command(id, { type: 'sit' });
    seats.push(guest);
  }
  await client.command(id, { type: 'start' });
  const act = (seat: Client, action: unknown): Promise<unknown> => seat.act(id, crypto.randomUUID(), action);
  const quest = async (leader: number, team: number[], bearer: number): Promise<void> => {
    await act(seats[leader], { type: 'propose', team });
    await act(seats[leader], { type: 'giveExcalibur', target: bearer });
    for (const seat of seats) await act(seat, { type: 'vote', approve: true });
    for (const member of team) await act(seats[member], { type: 'quest', success: member !== 2 });
  };

  await quest(1, [0, 2], 0);
  await page.clock.install();
  await page.goto(`/r/${room}`);
  await seatAt(page, 2).click();
  // With the page's clock stopped, the reveal lasts for as long as the test looks at it.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await page.getByRole('button', { name: /^Turn the card of Cleo/ }).click();
  await expect(page.locator('.av-reveal .av-flip')).toHaveCount(2);
  await expect(page.locator('.av-seal')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Log', exact: true })).not.toContainText('Quest 1 succeeds');
  await page.clock.resume();
  await expect(page.getByRole('button', { name: /^Quest 1\. Succeeded/ })).toBeVisible();
  expect((await peek(page)).text).toContain('Excalibur showed that Cleo had played Fail');

  await quest(2, [1, 2, 3], 1);
  await act(seats[1], { type: 'useExcalibur', target: null });
  await expect(promptOf(page)).toContainText('You hold the Lady');
  await seatAt(page, 4).click();
  await page.getByRole('button', { name: /^Examine Esme/ }).click();
  await expect(page.getByRole('button', { name: /^Esme,.*holds the Lady/ })).toBeVisible();
  await expect(page.locator('body')).not.toContainText('was evil');
  expect((await peek(page)).text).toContain('the Lady showed that Esme was evil');
});

test('a bot’s remarks wait for the reveals that they are about', async ({ player }) => {
  const ada = await player('Ada', { motion: true });
  const { page, client } = ada;
  await page.clock.install();
  const { id } = await stageTable([ada], { game: 'avalon', seats: 7, bots: 'normal' });
  await wake(page);
  // With the page's clock stopped, its board stays at the first vote while the match goes on.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  for (;;) {
    const { view, choices } = (await client.table(id)) as { view: View; choices: Choices | null };
    if (view.ending || (choices && view.quests.length === 2)) break;
    if (choices?.type === 'propose')
      await client.act(id, crypto.randomUUID(), { type: 'propose', team: choices.targets.slice(0, choices.size) });
    else if (choices)
      await client.act(id, crypto.randomUUID(), {
        type: choices.type,
        ...(choices.type === 'vote' ? { approve: true } : { success: true }),
      });
  }
  await expect(page.locator('.av-seal')).toHaveCount(0);
  const remarks = page.getByRole('log', { name: 'Messages' }).locator('.th-mark');
  const early = await remarks.count();
  await page.clock.resume();
  await expect.poll(() => remarks.count()).toBeGreaterThan(early);
});

test('a good player who taps Fail plays Success, and a neighbour notices no refusal', async ({ player }) => {
  const players = await Promise.all(NAMES.map((name) => player(name, { phone: name === 'Ada' })));
  const [{ page, client }] = players;
  const preset = { roles: ['servant', 'merlin', 'assassin', 'servant', 'minion'], leader: 0 };
  const { id } = await stageTable(players, { game: 'avalon', seats: 5, preset });
  await client.act(id, crypto.randomUUID(), { type: 'propose', team: [0, 1] });
  for (const voter of players) await voter.client.act(id, crypto.randomUUID(), { type: 'vote', approve: true });
  await button(page, 'Fail').click();
  await expect(page.getByText('Your card is in, face down.')).toBeVisible();
  await expect(page.locator('.toast')).toHaveCount(0);
  expect(((await client.table(id)).view as View).sealed[0]).toBe(true);
});

test('marks are private and outlast a reload, and an end by vote shows the roles', async ({ player }) => {
  const players = [await player('Ada', { phone: true }), await player('Bram')];
  const [ada, bram] = players.map(({ page }) => page);
  const { id } = await stageTable(players, { game: 'avalon', seats: 10, preset: { leader: 1 } });
  for (const page of [ada, bram]) await wake(page);
  for (const seat of [3, 3, 4]) await seatAt(ada, seat).tap();
  await ada.reload();
  await expect(seatAt(ada, 3)).toHaveAccessibleName(/your mark: evil/);
  await expect(seatAt(ada, 4)).toHaveAccessibleName(/your mark: good/);
  await expect(seatAt(bram, 3)).not.toHaveAccessibleName(/your mark/);

  await ada.setViewportSize({ width: 740, height: 340 });
  await button(ada, 'Hold to see your role').hover();
  await ada.mouse.down();
  await expect(ada.locator('.av-my-role')).toBeInViewport({ ratio: 1 });
  await ada.mouse.up();

  for (const { client } of players) await client.command(id, { type: 'voteToEnd', agree: true });
  await expect(ada.locator('.av-role-plate')).toHaveCount(10);
});
