// How well the analysis graph's chances are calibrated: npm run bench -- analysis [GAME] [MATCHES] [playouts]
// With `playouts` the game's own estimate is set aside, as if its author had written none.
import { analyse, chancesIn } from '../src/engine/analysis.ts';
import type { Game } from '../src/engine/game.ts';
import { simulatedFile } from '../src/engine/timeline.fixture.ts';
import { Timeline } from '../src/engine/timeline.ts';

/** The level that plays every seat, and how many matches: fewer where they cost more. */
const PLANS: Record<string, { level: string; matches: number }> = {
  avalon: { level: 'hard', matches: 400 },
  'chance-quest': { level: 'hard', matches: 300 },
  mastr: { level: 'hard', matches: 400 },
  catan: { level: 'normal', matches: 100 },
  treachery: { level: 'normal', matches: 100 },
};
const POSITIONS_IN_MATCH = 10;
const BANDS = 5;

const [only, count, method] = process.argv.slice(2);
if ((only && !PLANS[only]) || (count && !/^[1-9]\d*$/.test(count)) || (method && method !== 'playouts')) {
  console.error(`Usage: npm run bench -- analysis [${Object.keys(PLANS).join('|')}] [MATCHES] [playouts]`);
  process.exit(2);
}

interface Forecast {
  said: number;
  won: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Every seat's chance at evenly spaced positions. The last, where the result is known, is left out. */
function forecastsOf(timeline: Timeline): Forecast[] {
  return Array.from({ length: POSITIONS_IN_MATCH }, (_, step) =>
    chancesIn(timeline.matchAt(Math.floor((timeline.length * step) / POSITIONS_IN_MATCH)), timeline.length).map(
      (said, seat) => ({ said, won: Number(timeline.result?.winners.includes(seat) ?? false) }),
    ),
  ).flat();
}

function calibration(forecasts: Forecast[]): Record<string, string> {
  const row: Record<string, string> = {};
  let gap = 0;
  for (let band = 0; band < BANDS; band++) {
    const members = forecasts.filter(({ said }) => Math.min(BANDS - 1, Math.floor(said * BANDS)) === band);
    if (members.length === 0) continue;
    const [said, won] = [mean(members.map((one) => one.said)), mean(members.map((one) => one.won))];
    row[`${(100 * band) / BANDS}-${percent((band + 1) / BANDS)}`] =
      `${percent(said)} → ${percent(won)} (${members.length})`;
    gap += (Math.abs(said - won) * members.length) / forecasts.length;
  }
  const usual = mean(forecasts.map(({ won }) => won));
  const brier = mean(forecasts.map(({ said, won }) => (said - won) ** 2));
  return { ...row, gap: (100 * gap).toFixed(1), skill: percent(1 - brier / (usual * (1 - usual))) };
}

function cpuSeconds(work: () => void): string {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return `${((user + system) / 1e6).toFixed(1)} s`;
}

console.log('Each band: the mean estimate → how often that seat went on to win (forecasts).');
for (const id of only ? [only] : Object.keys(PLANS)) {
  const game: Game = (await import(`../src/games/${id}/index.ts`)).default;
  const judged = method ? { ...game, estimate: undefined } : game;
  const { level, matches: usual } = PLANS[id];
  const matches = Number(count ?? usual);
  const played = (index: number): Timeline =>
    new Timeline(judged, simulatedFile(game, { seed: `calibration ${index}`, level }));
  const forecasts = Array.from({ length: matches }, (_, index) => forecastsOf(played(index))).flat();
  const first = played(0);
  const analysis = `${cpuSeconds(() => analyse(first))} for ${first.length} actions`;
  console.table({ [id]: { matches: `${matches} ${level}`, ...calibration(forecasts), analysis } });
}
