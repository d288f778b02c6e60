// What a browser does to a page unasked: translating it, composing text in it, and following what is dropped on it.
import type { Page } from '@playwright/test';
import { makeMove as avalon } from './players/avalon.ts';
import { makeMove as catan } from './players/catan.ts';
import { makeMove as chanceQuest } from './players/chance-quest.ts';
import { makeMove as mastr } from './players/mastr.ts';
import { makeMove as treachery } from './players/treachery.ts';
import { button, expect, openTable, settled, setUpTable, stageTable, startGame, test } from './support/index.ts';
import { dropFile } from './support/matches.ts';

/** As Chrome does, it merges neighbouring texts and swaps each for a `<font>`. Or it wraps the very node in one. */
function translate(way: 'swap' | 'wrap'): void {
  new MutationObserver(() => {
    const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent || !text.data.trim() || parent.closest('font, head, noscript, textarea')) continue;
      while (way === 'swap' && text.nextSibling instanceof Text) {
        text.data += text.nextSibling.data;
        text.nextSibling.remove();
      }
      const font = parent.insertBefore(document.createElement('font'), text);
      parent.removeChild(text);
      font.append(way === 'swap' ? text.data : text);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

const GAMES = [
  { game: 'avalon', seats: 5, moves: 4, makeMove: avalon, way: 'swap' },
  { game: 'chance-quest', seats: 2, moves: 3, makeMove: chanceQuest, way: 'wrap' },
  { game: 'mastr', seats: 2, moves: 2, makeMove: mastr, way: 'swap' },
  { game: 'catan', seats: 2, moves: 8, makeMove: catan, way: 'swap' },
  { game: 'treachery', seats: 2, moves: 6, makeMove: treachery, way: 'wrap' },
] as const;

const wordsOn = (page: Page): Promise<string[]> =>
  page.locator('.th-prompt, .th-players, .th-mine, .th-actions').allTextContents();

for (const { game, seats, moves, makeMove, way } of GAMES) {
  test(`${game} plays on in a translated page, and shows no stale words`, async ({ player }) => {
    const ada = await player('Ada');
    const { page } = ada;
    await page.addInitScript(translate, way);
    const { room } = await stageTable([ada], { game, seats, seed: 'translated' });
    const plain = await page.context().newPage();
    await plain.goto(`/r/${room}`);
    for (let made = 0; made < moves; ) {
      await page.locator('.th-table[data-turn="mine"][data-pending="false"]').waitFor();
      if (await makeMove(page)) made++;
      await settled(page);
      await expect(page.getByText('could not be')).toHaveCount(0);
    }
    await expect(page.locator('.th-prompt font').first()).toBeAttached();
    await expect(async () => expect(await wordsOn(page)).toEqual(await wordsOn(plain))).toPass({ timeout: 30_000 });
  });
}

test('a table is set up and started in a translated page', async ({ visitor }) => {
  const page = await visitor();
  await page.addInitScript(translate, 'swap' as const);
  await openTable(page, 'Catan', 'Ada');
  await setUpTable(page, { seats: 3 });
  await expect(page.locator('.start-bar p')).toHaveText('Needs 2 more players or bots');
  await button(page, 'Fill with bots').click();
  await expect(page.locator('.start-bar p')).toHaveText('Everybody is seated');
  await startGame(page);
});

test('the site’s other pages work translated', async ({ player }) => {
  const { page } = await player('Ada');
  await page.addInitScript(translate, 'swap' as const);
  await page.goto('/account');
  for (const name of ['Lobby', 'Leaders', 'Profile', 'Games']) {
    const link = page.getByRole('navigation', { name: 'Hall' }).getByRole('link', { name });
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await expect(page.getByRole('heading', { level: 1 })).not.toContainText('could not be');
  }
});

test('Escape and Enter belong to the input method while it composes', async ({ player }) => {
  const ada = await player('Ada', { phone: true });
  const { page } = ada;
  await stageTable([ada], { game: 'chance-quest', seats: 2, seed: 'composing' });
  await button(page, 'Log and chat').click();
  const field = page.getByLabel('Message', { exact: true });
  await field.focus();
  const heard = await page.evaluateHandle(() => {
    const keys: string[] = [];
    addEventListener('keydown', ({ key }) => keys.push(key));
    return keys;
  });
  const devtools = await page.context().newCDPSession(page);
  for (const key of ['Escape', 'Enter']) {
    await devtools.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
    await page.keyboard.press(key);
    await expect(field).toHaveValue('にほん');
  }
  await devtools.send('Input.insertText', { text: '日本' });
  // Safari's order: the composition has ended when its last key arrives.
  await field.dispatchEvent('keydown', { key: 'Escape', keyCode: 229 });
  expect(await heard.jsonValue()).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log', { name: 'Messages' }).getByText('Ada 日本')).toBeVisible();
});

test('nothing that is dropped takes a player off the table', async ({ player }) => {
  const ada = await player('Ada');
  const { page } = ada;
  const { room } = await stageTable([ada], { game: 'mastr', seats: 2 });
  for (const name of ['cat.png', 'match.json']) {
    await dropFile(page, name, Buffer.from('{}'));
    await expect(page.getByRole('alert')).toContainText('Files cannot be shared at a table');
  }
  const leftToBrowser = (selector: string): Promise<boolean> =>
    page.locator(selector).evaluate((target) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData('text/uri-list', location.origin);
      return target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    });
  expect(await leftToBrowser('.chat-lines')).toBe(false);
  expect(await leftToBrowser('.chat-form input')).toBe(true);
  await expect(page).toHaveURL(`/r/${room}`);
});
