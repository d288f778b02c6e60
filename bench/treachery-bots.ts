// npm run bench -- treachery-bots [--games 300] [--seed bench] [--kind basic|advanced] [LEVEL:OTHERS …]
// One bot against five of another level. It takes each faction in turn, and the circles are drawn by lot.
import { parseArgs } from 'node:util';
import { botNamed } from '../src/engine/bot-levels.ts';
import { simulateMatch } from '../src/engine/simulate.ts';
import { FACTION_IDS, type Faction } from '../src/games/treachery/data/index.ts';
import treachery from '../src/games/treachery/index.ts';
import type { State } from '../src/games/treachery/types/index.ts';

const MATCHUPS = ['normal:random', 'hard:normal', 'normal:normal'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '300' },
    seed: { type: 'string', default: 'bench' },
    kind: { type: 'string', multiple: true, default: ['basic', 'advanced'] },
  },
});

interface Played {
  /** The faction of the bot under test. */
  faction: Faction;
  winners: Faction[];
  ending: string;
  turn: number;
}

function play(kind: string, level: string, others: string, index: number): Played {
  const faction = FACTION_IDS[index % FACTION_IDS.length];
  const { victory, turn }: State = simulateMatch(
    treachery,
    {
      seats: FACTION_IDS.length,
      seed: `${values.seed}-${kind}-${index}`,
      options: { advanced: kind === 'advanced' },
      preset: { factions: FACTION_IDS },
    },
    FACTION_IDS.map((seated) => botNamed(treachery, seated === faction ? level : others)),
  ).match.state;
  if (!victory) throw new Error(`Game ${index} of ${level} against ${others} did not end.`);
  return { faction, winners: victory.winners, ending: victory.by, turn };
}

function mean(games: Played[], measure: (game: Played) => number): number {
  return games.reduce((sum, game) => sum + measure(game), 0) / games.length;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function strength(games: Played[]): string {
  const won = mean(games, ({ faction, winners }) => Number(winners.includes(faction)));
  const others = (mean(games, ({ winners }) => winners.length) - won) / (FACTION_IDS.length - 1);
  const margin = 1.96 * Math.sqrt((won * (1 - won)) / games.length);
  return `wins ${percent(won)} ± ${percent(margin)}, each of the others ${percent(others)}: ${(won / others).toFixed(2)} times as often`;
}

function balance(games: Played[]): string {
  const shares = <Key extends string>(keys: readonly Key[], has: (game: Played, key: Key) => boolean): string =>
    keys.map((key) => `${key} ${percent(mean(games, (game) => Number(has(game, key))))}`).join(', ');
  const endings = [...new Set(games.map(({ ending }) => ending))].sort();
  return [
    `${mean(games, ({ turn }) => turn).toFixed(1)} turns a game`,
    `  winners: ${shares(FACTION_IDS, ({ winners }, faction) => winners.includes(faction))}`,
    `  endings: ${shares(endings, ({ ending }, named) => ending === named)}`,
  ].join('\n');
}

for (const matchup of positionals.length > 0 ? positionals : MATCHUPS) {
  const [level, others] = matchup.split(':');
  for (const kind of values.kind) {
    const start = process.cpuUsage();
    const games = Array.from({ length: Number(values.games) }, (_, index) => play(kind, level, others, index));
    const { user, system } = process.cpuUsage(start);
    const cost = `${games.length} games of ${((user + system) / 1000 / games.length).toFixed(0)} ms of CPU`;
    console.log(`${level} against ${others}, ${kind}, ${cost}: ${level === others ? balance(games) : strength(games)}`);
  }
}
