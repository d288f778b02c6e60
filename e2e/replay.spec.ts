import { readFile, writeFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { Timeline } from '../src/engine/timeline.ts';
import { handOf, makeMove } from './players/mastr.ts';
import {
  button,
  expect,
  expectAccessible,
  isMyTurn,
  openTable,
  playToEnd,
  promptOf,
  resultOf,
  Site,
  settled,
  stageTable,
  startGame,
  test,
} from './support/index.ts';
import { dropFile, simulated, tableFrom } from './support/matches.ts';

const scrubber = (page: Page): Locator => page.getByRole('slider', { name: 'Position' });
const boardInWords = (page: Page): Locator => page.getByRole('region', { name: 'The board in words' }).locator('> p');
const bytesOf = (match: object): Buffer => Buffer.from(JSON.stringify(match));

/** Each ends on a move that draws no chance, so that a table that goes on from there ends alike. */
const MATCHES = {
  avalon: () => simulated('avalon', Array(5).fill('normal')),
  catan: () => simulated('catan', Array(3).fill('easy'), '--option', 'victoryPoints=5'),
  'chance-quest': () => simulated('chance-quest', ['random', 'random'], '--option', 'maxRounds=10'),
  mastr: () => simulated('mastr', ['normal', 'normal']),
  treachery: () => simulated('treachery', Array(6).fill('easy'), '--option', 'turns=3'),
};

for (const [id, play] of Object.entries(MATCHES)) {
  test(`a finished game of ${id} is checked, replayed, analysed and played on from the middle`, async ({ player }) => {
    const match = play();
    const last = match.actions.length - 1;
    const timeline = new Timeline((await import(`../dist/games/${id}/rules.js`)).default, match);
    const ada = await player('Ada');
    const { page, client } = ada;
    const table = await tableFrom(ada, match, last);
    await page.goto(`/r/${table.room}`);
    // A window passes by itself.
    if (!timeline.matchAt(last).decisions[0].window) await client.act(table.id, 'last', match.actions[last].action);

    await button(resultOf(page), 'Check the dice').click();
    await expect(page.getByRole('dialog')).toContainText('Every roll and card came out as this page showed it.');
    await page.keyboard.press('Escape');
    await button(resultOf(page), 'Replay').click();
    await expect(scrubber(page)).toHaveAttribute('aria-valuetext', `Move 0 of ${last + 1}`);
    const opening = await boardInWords(page).allTextContents();
    await page.keyboard.press('End');
    await expect(page.locator('.th-table')).toHaveAttribute('data-finished', 'true');
    expect(await boardInWords(page).allTextContents()).not.toEqual(opening);

    // Where one seat alone must decide, no bot can move before the new table is looked at.
    let at = Math.floor(last / 2);
    const alone = ([first, ...others]) => others.length === 0 && !first.window;
    while (!alone(timeline.matchAt(at).decisions)) at++;
    const { seat } = match.actions[at];
    await scrubber(page).fill(String(at));
    await page.getByLabel('Point of view').selectOption(String(seat));
    await expect(page).toHaveURL(`/replay/${table.id}?move=${at}&view=${seat}`);
    const middle = await boardInWords(page).allTextContents();
    await page.reload();
    await expect(boardInWords(page)).toHaveText(middle);

    await button(page, 'Analysis').click();
    await expect(page.getByRole('list', { name: 'Chances of winning' })).toContainText(/\d%/);
    await expect(page.getByRole('region', { name: 'The next move' })).toContainText(/Hard would|nothing to weigh/);

    await button(page, 'Play from here').click();
    await button(page, 'Play against bots').click();
    await expect(page.locator('.th-table')).toHaveAttribute('data-turn', 'mine');
    const [fork] = await client.myTables();
    const report = await client.table(fork.id);
    expect(report).toMatchObject({ seat, status: 'playing', table: { rated: false } });
    expect(report.view).toEqual(timeline.matchAt(at).picture(seat).view);
  });
}

test('a replay is stepped by keyboard, plays by itself, and shows a seat no more than it saw', async ({ visitor }) => {
  const page = await visitor({ motion: true });
  const match = { ...MATCHES.mastr(), names: ['Ada', '<b>Bram'] };
  await page.goto('/replay');
  await expectAccessible(page);
  await dropFile(page, 'duel.json', bytesOf(match));
  const bramsHand = page.getByRole('list', { name: '<b>Bram’s hand' });
  await expect(bramsHand).toBeVisible();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(scrubber(page)).toHaveValue('2');
  await page.keyboard.press('Home');
  await page.getByLabel('Point of view').selectOption('0');
  await expect(handOf(page)).toBeVisible();
  await expect(bramsHand).toHaveCount(0);

  await button(page, 'Play').click();
  // The first battle is told card by card, and play waits for it.
  await expect(page.locator('.mastr-mat.is-revealing')).toBeVisible();
  await expect(scrubber(page)).toHaveValue('2');
  await button(page, 'Speed: 1×').press('Enter');
  await button(page, 'Speed: 2×').press('Enter');
  await expect(scrubber(page)).toHaveValue(String(match.actions.length));
  await expect(button(page, 'Play')).toBeVisible();

  await button(page, 'Analysis').click();
  const turn = page.getByRole('button', { name: /^Move \d+/ }).first();
  await turn.click();
  await expect(scrubber(page)).toHaveValue((await turn.locator('b').first().innerText()).slice('Move '.length));
  await expect(page.getByRole('region', { name: 'Analysis' })).toContainText('These are estimates.');
  await expectAccessible(page);
});

test('a running match can be looked back on and hinted at, and gives away no secret', async ({ player }) => {
  const [ada, bram] = [await player('Ada', { phone: true }), await player('Bram')];
  const table = await stageTable([ada, bram], { game: 'mastr', seed: 'looking back', hints: true });
  const { page } = ada;
  const first = await boardInWords(page).allTextContents();
  for (const { page: mover } of [ada, bram]) await makeMove(mover);
  await expect.poll(() => isMyTurn(page)).toBe(true);
  await handOf(page).getByRole('button').first().click();

  await button(page, 'Log and chat').click();
  await button(page, 'Look back').click();
  await expect(page.getByRole('region', { name: 'Replay controls' })).toContainText('Looking back');
  await page.keyboard.press('Home');
  await expect(boardInWords(page)).toHaveText(first);
  await expect(page.getByRole('list', { name: /hand$/ })).toHaveAccessibleName('Your hand');
  await expectAccessible(page);
  await button(page, 'Back to the game').click();
  await expect(handOf(page).getByRole('button', { pressed: true }), 'the half-made choice').toHaveCount(1);

  await button(page, 'Hint').click();
  await expect(page.getByRole('complementary', { name: 'Hint' })).toContainText('Commit');
  await button(page, 'Play it').click();
  await expect(promptOf(page)).toContainText('Waiting for Bram');
  await expect(button(page, 'Hint')).toHaveCount(0);

  // Analysis, fork and download all begin at the replay.
  const answer = page.waitForResponse(`**/api/tables/${table.id}/match`);
  await page.goto(`/replay/${table.id}?move=1&view=all`);
  await expect(page.getByRole('heading', { name: 'This match is not over yet' })).toBeVisible();
  expect(await (await answer).json()).toEqual({
    code: 'matchRunning',
    id: 'refusal.matchRunning.file',
    message: expect.any(String),
  });
});

test('the commitment shown before the start is what one tap checks, and the file comes back from the disk', async ({
  player,
}, { outputDir }) => {
  const { page, client } = await player('Ada');
  await openTable(page, 'M.A.S.T.R. Tactics');
  await page.getByText('More', { exact: true }).click();
  const commitment = await page.getByRole('region', { name: 'Fair dice' }).locator('code').innerText();
  const [{ id }] = await client.myTables();
  await page.getByRole('checkbox', { name: 'Hints' }).check();
  await client.command(id, { type: 'seatBot', bot: 'easy' });
  await startGame(page);
  await expect(button(page, 'Hint')).toBeVisible();
  await makeMove(page);
  await settled(page);
  await client.command(id, { type: 'resign' });

  const check = page.getByRole('dialog', { name: 'Check the dice' });
  await button(page, 'Check the dice').click();
  await expect(check).toContainText('The dice were not steered');
  await expect(check).toContainText(commitment);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const download = page.waitForEvent('download');
  await button(page, 'Save match file').click();
  const path = `${outputDir}/${(await download).suggestedFilename()}`;
  await (await download).saveAs(path);
  const saved = JSON.parse(await readFile(path, 'utf8'));
  expect(saved).toEqual(await client.matchFile(id));

  await page.goto('/replay');
  await page.locator('input[type="file"]').setInputFiles(path);
  await button(page, 'Menu').click();
  await button(page, 'Check the dice').click();
  await expect(check, 'a file that this browser saved').toContainText('The dice were not steered');

  // As if the host had shown this page another commitment.
  await page.evaluate(
    (key) => localStorage.setItem(key, localStorage[key].replace(/"commitment":"\w{8}/, '"commitment":"')),
    `turnhall.pledge.${id}`,
  );
  await page.goto(`/players/${(await client.me()).person?.id}`);
  await page.getByRole('link', { name: 'Replay' }).click();
  await scrubber(page).press('End');
  await expect(promptOf(page)).toHaveText('Ada resigned.');
  await page.goto(`/replay/${id}?analysis`);
  await expect(page.getByRole('region', { name: 'Analysis' })).toContainText('Ada resigned.');
  await page.getByRole('region', { name: 'Players' }).getByText('Ada').click({ trial: true });
  await button(page, 'Menu').click();
  await button(page, 'Check the dice').click();
  await expect(check).toContainText('This match fails the check');
  await button(check, 'Close').click();

  await writeFile(path, `\uFEFF${JSON.stringify(saved, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open another').click();
  await (await chooser).setFiles(path);
  await expect(page).toHaveURL(/\/replay\/file\//);
  await page.reload();
  await expect(scrubber(page)).toHaveAttribute('max', String(saved.actions.length));

  const line = JSON.stringify(saved);
  const faults: [string, string][] = [
    ['', 'The file is empty.'],
    [line.slice(0, 60), 'cut off at line 1, column 61'],
    [line.replace('turnhall/1', 'turnhall/2'), 'Its "format" is turnhall/2'],
    [line.replace('"mastr"', '"chess"'), 'Its "game" is chess'],
    [line.replace(saved.proof.secret, 'other'), 'The secret does not fit the commitment.'],
    [`${line}\n{"format"\n`, 'Line 2 cannot be read'],
  ];
  for (const [text, message] of faults) {
    await dropFile(page, 'faulty.json', Buffer.from(text));
    await expect(page.getByRole('main')).toContainText(message);
  }
  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(scrubber(page)).toBeVisible();
  await writeFile(path, Buffer.alloc(21 * 2 ** 20));
  await page.goto('/replay');
  await page.locator('input[type="file"]').setInputFiles(path);
  await expect(page.getByRole('alert')).toHaveText('The file is 21 MB, and the limit is 20 MB.');
});

test('with the server away, a match is played on from a file, and that one is checked and replayed', async ({
  visitor,
}) => {
  const page = await visitor();
  await page.route('**/api/**', (route) => route.abort());
  const match = MATCHES.mastr();
  await page.goto('/replay');
  await expect(button(page, 'Open a match file')).toBeVisible();
  await dropFile(page, 'duel.json', bytesOf(match));
  await scrubber(page).fill('2');
  await button(page, 'Play from here').click();
  await page.getByRole('radio', { name: 'normal 2' }).check();
  await button(page, 'Play against bots').click();
  await expect(page).toHaveURL(/\/d\//);
  await button(page, 'Look back').click();
  await button(page, 'Back to the game').click();
  await playToEnd([page], makeMove);

  await button(page, 'Check the dice').click();
  await expect(page.getByRole('dialog')).toContainText('The seed holds a random value from this browser');
  await page.keyboard.press('Escape');
  await button(page, 'Replay').click();
  await scrubber(page).press('End');
  await expect(page.locator('.th-table')).toHaveAttribute('data-finished', 'true');
});

test('an added game with no estimate has a replay and an analysis', async ({ visitor }) => {
  const site = await Site.open(['--game', 'template/simultaneous']);
  try {
    const page = await visitor();
    await page.goto(`${site.url}/replay`);
    await expect(button(page, 'Open a match file')).toBeVisible();
    await dropFile(
      page,
      'added.json',
      bytesOf(simulated('my-game', ['random', 'easy'], '--game', 'template/simultaneous')),
    );
    await scrubber(page).press('End');
    await button(page, 'Analysis').click();
    const analysis = page.getByRole('region', { name: 'Analysis' });
    await expect(analysis.getByRole('list', { name: 'Chances of winning' })).toContainText('100%');
    await page.keyboard.press('Home');
    await expect(analysis.getByRole('region', { name: 'The next move' })).toContainText('Hard would');
    await expect(analysis).toContainText('from random play');
  } finally {
    await site.close();
  }
});
