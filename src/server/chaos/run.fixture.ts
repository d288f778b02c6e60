import { setTimeout as sleep } from 'node:timers/promises';
import { QuickRandom } from '../../engine/random.ts';
import { foldersIn, Library } from '../games/library.ts';
import { freePort, startPostgres, startRedis } from '../services.fixture.ts';
import { connect } from '../storage/open.ts';
import { auditTable } from './audit.fixture.ts';
import { Node, startBalancer } from './cluster.fixture.ts';
import { type PlayedTable, playTable, TABLES } from './players.fixture.ts';

const NODES = 3;
const FINISH_MS = 150_000;

/**
 * Plays all five games on the built server while nodes are killed, PostgreSQL and Redis crash, and connections
 * are cut and delayed. The seed fixes the order of the faults; their timing against play is the machine's.
 */
export async function runChaos({ seed, kills, progress = (_text: string) => {} }) {
  const [fate, play, wires] = ['faults', 'play', 'wires'].map((use) => new QuickRandom(`${use} ${seed}`));
  const library = await Library.read(await foldersIn('dist/games'));
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const databaseUrl = await postgres.createDatabase();
  const nodes: Node[] = [];
  while (nodes.length < NODES)
    nodes.push(new Node(await freePort(), ['--database', databaseUrl, '--redis', redis.url]));
  const balancer = await startBalancer(nodes, wires);
  const tally = { kills: 0, postgresCrashes: 0, redisCrashes: 0 };
  const played: { game: string; table: PlayedTable }[] = [];
  let storming = true;
  let over = false;

  async function keepPlaying(table) {
    const pace = () => (over ? new Promise<void>(() => {}) : sleep(storming ? 40 + play.int(80) : 10));
    for (let match = 0; storming; match++) {
      const game = await library.game(table.game);
      played.push({ game: table.game, table: await playTable(balancer.url, game, table, match % 3 === 2, play, pace) });
    }
  }

  async function crash(service, count: 'postgresCrashes' | 'redisCrashes') {
    await service.crash();
    tally[count]++;
    await sleep(200 + fate.int(800));
    await service.start();
  }

  try {
    await Promise.all(nodes.map((node) => node.start()));
    const playing = Promise.all(TABLES.map(keepPlaying));
    let restarting = Promise.resolve();
    while (tally.kills < kills) {
      await Promise.race([sleep(200 + fate.int(600)), playing]);
      // The first rounds have each kind of fault, so that a short run has them all.
      if (tally.kills === 1 || fate.float() < 0.08) await crash(postgres, 'postgresCrashes');
      if (tally.kills === 2 || fate.float() < 0.08) await crash(redis, 'redisCrashes');
      balancer.cutSome();
      balancer.delaySome();
      await restarting;
      const victim = fate.pick(nodes);
      await victim.kill();
      restarting = victim.start();
      if (++tally.kills % 10 === 0) progress(`${tally.kills} kills, ${played.length} matches finished`);
    }
    await restarting;
    storming = false;
    const finished = await Promise.race([playing.then(() => true), sleep(FINISH_MS, false, { ref: false })]);

    const faults = [...(finished ? [] : ['A match got stuck.']), ...nodes.flatMap(({ complaints }) => complaints)];
    const db = await connect({ dataFolder: '', databaseUrl }, { alone: false });
    for (const { game, table } of played) faults.push(...(await auditTable(db, await library.game(game), table)));
    await db.destroy();
    const matches = Object.fromEntries(
      TABLES.map(({ game }) => [game, played.filter((match) => match.game === game).length]),
    );
    return { ...tally, matches, confirmedActions: played.flatMap(({ table }) => table.confirmed).length, faults };
  } finally {
    over = true;
    for (const { connection } of played.flatMap(({ table }) => table.seats)) connection.close();
    balancer.close();
    await Promise.all([...nodes.map((node) => node.kill()), redis.crash(), postgres.remove()]);
  }
}
