import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { QuickRandom } from '../../src/engine/random.ts';
import { foldersIn, Library } from '../../src/server/games/library.ts';
import { connect } from '../../src/server/storage/open.ts';
import { auditTable } from './audit.fixture.ts';
import { startBalancer } from './cluster.fixture.ts';
import { type PlayedTable, playTable, TABLES } from './players.fixture.ts';
import { clusterSite, singleSite } from './sites.fixture.ts';

const FINISH_MS = 150_000;
const FAULT_CHANCE = 0.08;
/** The site's time may run ahead of a stopwatch by this much, which is far less than any move of a system clock. */
const CLOCK_SLACK_MS = 60_000;

/** Plays all five games on one site of the built server, through kills, cut connections and the site's own faults. */
async function runSite(startSite: typeof clusterSite, seed: string, kills: number, progress: (text: string) => void) {
  const [fate, play, wires] = ['faults', 'play', 'wires'].map((use) => new QuickRandom(`${use} ${seed}`));
  const library = await Library.read(await foldersIn('dist/games'));
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-chaos-'));
  const site = await startSite(folder, fate);
  const { nodes } = site;
  const balancer = await startBalancer(nodes, wires);
  const tally: Record<string, number> = { kills: 0 };
  const played: { game: string; table: PlayedTable }[] = [];
  const began = Date.now();
  let storming = true;
  let over = false;

  async function keepPlaying(table) {
    const pace = () => (over ? new Promise<void>(() => {}) : sleep(storming ? 40 + play.int(80) : 10));
    for (let match = 0; storming; match++) {
      const game = await library.game(table.game);
      played.push({ game: table.game, table: await playTable(balancer.url, game, table, match % 3 === 2, play, pace) });
    }
  }

  try {
    await Promise.all(nodes.map((node) => node.start()));
    const playing = Promise.all(TABLES.map(keepPlaying));
    let restarting = Promise.resolve();
    while (tally.kills < kills) {
      // A lone node must be up for some play to happen.
      if (nodes.length === 1) await restarting.then(() => sleep(2_000));
      await Promise.race([sleep(200 + fate.int(600)), playing]);
      for (const [index, [name, fault]] of Object.entries(site.faults).entries()) {
        // The first rounds have each kind of fault, so that a short run has them all.
        if (tally.kills !== index && fate.float() >= (nodes.length === 1 ? 3 : 1) * FAULT_CHANCE) continue;
        await fault();
        tally[name] = (tally[name] ?? 0) + 1;
      }
      balancer.cutSome();
      balancer.delaySome();
      await restarting;
      // A node that is killed at once would never have to recover by itself.
      if (nodes.length === 1) await sleep(1_000);
      const victim = fate.pick(nodes);
      await victim.kill();
      restarting = victim.start();
      if (++tally.kills % 10 === 0) progress(`${tally.kills} kills, ${played.length} matches finished`);
    }
    await restarting;
    storming = false;
    const finished = await Promise.race([playing.then(() => true), sleep(FINISH_MS, false, { ref: false })]);

    const faults = [...(finished ? [] : ['A match got stuck.']), ...nodes.flatMap(({ complaints }) => complaints)];
    const db = await connect(site.place, { alone: false });
    for (const { game, table } of played) faults.push(...(await auditTable(db, await library.game(game), table)));
    const { beat_at, downtime } = await db.selectFrom('heartbeat').selectAll().executeTakeFirstOrThrow();
    if (beat_at - downtime < began || beat_at - downtime > Date.now() + CLOCK_SLACK_MS)
      faults.push("The site's time followed a system clock.");
    await db.destroy();
    const matches = Object.fromEntries(
      TABLES.map(({ game }) => [game, played.filter((match) => match.game === game).length]),
    );
    return { tally, matches, confirmedActions: played.flatMap(({ table }) => table.confirmed).length, faults };
  } finally {
    over = true;
    for (const { connection } of played.flatMap(({ table }) => table.seats)) connection.close();
    balancer.close();
    await Promise.all(nodes.map((node) => node.kill()));
    await site.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Runs three nodes on PostgreSQL and Redis, which get the `kills`, beside one on SQLite, which gets a quarter as many
 * more, and at least three. The seed fixes the order of the faults; their timing against play is the machine's.
 */
export async function runChaos({ seed, kills, progress = (_text: string) => {} }) {
  const runs = [
    runSite(clusterSite, seed, kills, (text) => progress(`PostgreSQL: ${text}`)),
    runSite(singleSite, `${seed} alone`, Math.max(3, Math.ceil(kills / 4)), (text) => progress(`SQLite: ${text}`)),
  ];
  // Both must have stopped their processes before an error is passed on.
  await Promise.allSettled(runs);
  const [postgres, sqlite] = await Promise.all(runs);
  return { postgres, sqlite, faults: [...postgres.faults, ...sqlite.faults] };
}
