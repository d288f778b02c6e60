import type { Locator, Page } from '@playwright/test';
import { makeMove } from './players/mastr.ts';
import { button, expect, expectAccessible, playToEnd, resultOf, settled, stageTable, test } from './support/index.ts';

const GAME = 'M.A.S.T.R. Tactics';

const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const link = (page: Page | Locator, name: string): Locator => page.getByRole('link', { name, exact: true });
const rowOf = (page: Page, name: string): Locator => page.getByRole('row').filter({ hasText: name });
const rankOf = async (page: Page, name: string): Promise<number> =>
  Number(await rowOf(page, name).getByRole('cell').first().innerText());

async function findPlayers(page: Page, name: string): Promise<void> {
  await button(page.getByRole('article', { name: GAME }), 'Find players').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Continue').click();
}

test('two strangers meet by queue, play, and move on the leaderboard', async ({ visitor }) => {
  const [ines, joris] = [await visitor(), await visitor({ phone: true })];
  await ines.goto('/');
  await findPlayers(ines, 'Ines');
  await expect(region(ines, 'Your place in the queue')).toContainText('1 of 2 players');
  // Her place is kept while she reads another page.
  await link(ines, 'Leaders').click();
  await joris.goto('/lobby');
  await expect(joris.getByRole('article', { name: GAME })).toContainText(/Ines #\w{4}\s*1500/);
  await findPlayers(joris, 'Joris');
  await Promise.all([ines, joris].map(settled));
  expect(ines.url()).toBe(joris.url());

  // The cards are not staged, since that would be unrated, so a match may be drawn.
  const verdict = resultOf(ines).getByRole('heading');
  for (;;) {
    await playToEnd([ines, joris], makeMove);
    if ((await verdict.innerText()) !== 'Nobody wins') break;
    await button(ines, 'Rematch').click();
    await button(joris, 'Accept rematch').click();
    for (const page of [ines, joris]) await expect(resultOf(page)).toBeHidden();
  }
  const [winner, loser] = (await verdict.innerText()) === 'You win' ? ['Ines', 'Joris'] : ['Joris', 'Ines'];
  for (const page of [ines, joris]) {
    await expect(resultOf(page)).toContainText(new RegExp(`${winner} 15\\d\\d\\? provisional \\+\\d\\d`));
    await expect(resultOf(page)).toContainText(new RegExp(`${loser} 14\\d\\d\\? provisional −\\d\\d`));
  }

  await button(ines, 'Rematch').click();
  await expect(button(ines, 'Rematch offered')).toHaveAccessibleDescription(/Waiting for .?Joris/);
  await expect(button(joris, 'Accept rematch')).toBeVisible();

  await link(resultOf(joris), 'Leaderboard').click();
  await expect(rowOf(joris, winner)).toContainText(/15\d\d\?/);
  expect(await rankOf(joris, winner)).toBeLessThan(await rankOf(joris, loser));
  await link(joris, winner).click();
  await expect(region(joris, 'Statistics')).toContainText('1 won');
  await expect(region(joris, 'History')).toContainText(new RegExp(`with ${loser} #.*Won`));
  await expectAccessible(joris);
});

test('the lobby shows chat and public tables as they come, and a queue offers bots', async ({ player }) => {
  const [kai, lena] = [await player('Kai'), await player('Lena', { phone: true })];
  await lena.page.clock.install();
  for (const { page } of [kai, lena]) await page.goto('/lobby');
  const typed = `<b>Who's "in"?</b> שלום 🎲`;
  await kai.page.getByLabel('Message', { exact: true }).fill(typed);
  await kai.page.keyboard.press('Enter');
  await expect(lena.page.getByRole('log')).toContainText(typed);
  await expect(lena.page.getByRole('log')).toContainText(/Kai #\w{4}\s+</);
  await button(kai.page, 'Open a public table').click();
  await kai.page.getByRole('dialog').getByRole('button', { name: 'Avalon' }).click();
  await expect(link(lena.page, 'Join: Avalon with Kai')).toBeVisible();

  await button(lena.page.getByRole('article', { name: GAME }), 'Find players').click();
  await expect(button(lena.page, 'Stop waiting')).toBeVisible();
  await expectAccessible(lena.page);
  await lena.page.clock.fastForward(21_000);
  await button(lena.page, 'Start with bots').click();
  await settled(lena.page);
  await lena.page.goBack();
  await expect(region(lena.page, 'Your games')).toContainText('Heron (bot)');
  await link(lena.page, 'Join: Avalon with Kai').click();
  await expect(region(kai.page, 'Seats')).toContainText('Lena');
});

test('points reach the high-score board after each battle, outlast a crash, and those won with bots stay apart', async ({
  player,
  site,
}) => {
  const [mira, noor] = [await player('Mira'), await player('Noor')];
  const { page, client } = mira;
  /** Plays over HTTP until Mira has scored, and returns her score at the table. */
  const score = async (players: (typeof mira)[]): Promise<number> => {
    const { id } = await stageTable(players, { game: 'mastr' });
    for (let move = 0; ; move++) {
      const { view, result, decisions } = await client.table(id);
      const [points] = (view as { scores: number[] }).scores;
      if (points > 0) return points;
      if (result) return score(players);
      if (decisions.length === 0) continue;
      for (const one of players) {
        const { hand } = (await one.client.table(id)).choices as { hand: unknown[] };
        await one.client.act(id, `${move}`, { type: 'commit', party: hand.slice(0, 3) });
      }
    }
  };
  const withPeople = await score([mira, noor]);
  const withBots = await score([mira]);
  await site.kill();
  await site.start();

  await page.goto('/leaderboard/mastr');
  await link(page, 'High scores').click();
  await expect(rowOf(page, 'Mira').getByRole('cell').last()).toHaveText(`${withPeople}`);
  await link(page, 'With bots').click();
  await expect(link(page, 'With bots')).toHaveAttribute('aria-current', 'page');
  await expect(rowOf(page, 'Mira').getByRole('cell').last()).toHaveText(`${withBots}`);
  await expect(rowOf(page, 'Noor')).toHaveCount(0);
  await expectAccessible(page);
});
