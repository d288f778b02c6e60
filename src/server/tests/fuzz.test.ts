import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botNamed } from '../../engine/bot-levels.ts';
import { Match } from '../../engine/match.ts';
import { parseMatchFile, replayMatch, verifiedResult } from '../../engine/match-file.ts';
import { readMatchTexts } from '../../engine/match-text.ts';
import { Refused } from '../../engine/refused.ts';
import { simulateMatch } from '../../engine/simulate.ts';
import { commandSchema } from '../../protocol/commands.ts';
import { follow, startSite } from '../site.fixture.ts';
import { fuzzSchema } from './fuzz.fixture.ts';

const games = await Promise.all(
  readdirSync('src/games').map(async (id) => [id, (await import(`../../games/${id}/index.ts`)).default]),
);

function onlyRefuses(read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
}

test.each(games)('any options and preset of %s are refused, or give a match that can be played', (_id, game) => {
  const seats = fc.integer({ min: game.info.seats.min, max: game.info.seats.max });
  const setups = fc.record(
    { seats, options: fuzzSchema(game.schemas.options), preset: fuzzSchema(game.schemas.preset) },
    { requiredKeys: ['seats'] },
  );
  let played = 0;
  for (const setup of fc.sample(setups, { seed: 1, numRuns: 600 })) {
    onlyRefuses(() => {
      const bots = Array(setup.seats).fill(botNamed(game, 'random'));
      const { match } = simulateMatch(game, { ...setup, seed: 'fuzz' }, bots, 40);
      expect(game.invariants(match.state), JSON.stringify(setup)).toEqual([]);
      played++;
    });
  }
  expect(played).toBeGreaterThan(50);
});

test.each(games)('a match file of %s with bytes changed or cut off is refused, or replays', (id, game) => {
  const setup = { seats: game.info.seats.usual, seed: 'fuzz' };
  const { moves } = simulateMatch(game, setup, Array(setup.seats).fill(botNamed(game, 'random')), 30);
  const sound = Buffer.from(JSON.stringify({ format: 'turnhall/1', game: id, ...setup, actions: moves }));
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0123456789-"{}[],:\n')));
  const damage = fc.tuple(
    fc.array(fc.tuple(fc.nat(sound.length - 1), byte), { maxLength: 3 }),
    fc.option(fc.nat(sound.length), { freq: 2 }),
  );
  let replayed = 0;
  for (const [changes, length] of fc.sample(damage, { seed: 1, numRuns: 400 })) {
    const bytes = Buffer.from(sound.subarray(0, length ?? sound.length));
    for (const [at, value] of changes) bytes[at] = value;
    onlyRefuses(() => {
      for (const text of readMatchTexts(bytes)) {
        if ('refusal' in text) throw text.refusal;
        const file = parseMatchFile(text.data);
        verifiedResult(file, replayMatch(game, file));
        replayed++;
      }
    });
  }
  expect(replayed).toBeGreaterThan(0);
});

test.each(games)('any action of %s is refused, or can be applied', (_id, game) => {
  const match = Match.start(game, { seats: game.info.seats.usual, seed: 'fuzz' });
  for (const action of fc.sample(fuzzSchema(game.schemas.action), { seed: 1, numRuns: 1_000 })) {
    const seat = match.decisions[0]?.seat ?? 0;
    onlyRefuses(() => match.apply(seat, match.check(seat, action)));
  }
  expect(game.invariants(match.state)).toEqual([]);
});

test('no command, over the socket or HTTP, gets a server error or goes unanswered', async () => {
  const site = await startSite();
  const commands = fc.sample(fuzzSchema(commandSchema), { seed: 1, numRuns: 600 });
  for (let from = 0; from < commands.length; from += 60) {
    const owner = await site.guest('Ada');
    const {
      id,
      room,
      players = [owner],
    } = from % 120 ? await site.startedTable({ game: 'avalon', seats: 5 }) : await owner.openTable({ game: 'mastr' });
    const connection = await follow(players[0], room);
    for (const [index, command] of commands.slice(from, from + 60).entries()) {
      if (index % 3) await connection.send(command).catch(({ code }) => expect(code).not.toBe('internal'));
      else
        expect(
          (await site.call('POST', `/api/tables/${id}/commands`, players.at(-1), { command })).status,
        ).toBeLessThan(500);
    }
  }
  expect(site.errors).toEqual([]);
});
