import { randomUUID } from 'node:crypto';
import type { CommandInput } from '../../protocol/commands.ts';
import { commandSchema } from '../../protocol/commands.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import type { Person } from '../../protocol/scene.ts';
import { makeBot } from '../auth/accounts.fixture.ts';
import { issueToken } from '../auth/identity.ts';
import { hashPassword } from '../auth/passwords.ts';
import { createAccount, setAdmin, setBan } from '../auth/users.ts';
import { exportData } from '../privacy/personal-data.ts';
import { saidIn } from '../privacy/room-logs.ts';
import { claim } from '../relay/claims.ts';
import { type EventForHost, guestsTopic, hostTopic } from '../relay/events.ts';
import type { TestSite } from '../site.fixture.ts';

const passwordHash = await hashPassword('nobody knows this');

export type Stage = Awaited<ReturnType<typeof setStage>>;

/** An owner with much to lose: an open table, a running Avalon table where they lead as Merlin, a bot, a mute, a report and a place in a queue. */
export async function setStage(site: TestSite) {
  const { db, host } = site.server.context;
  const unique = (word: string) => `${word} ${randomUUID().slice(0, 8)}`;
  const account = async (word: string) => {
    const person = await createAccount(db, { name: unique(word), passwordHash });
    return Object.assign(site.client(await issueToken(db, person)), person);
  };
  const [owner, player, removed, banned, muted, onlooker] = await Promise.all(
    ['Owner', 'Player', 'Removed', 'Banned', 'Muted', 'Onlooker'].map(account),
  );
  const personOf = ({ id, name }: Person) => ({ id, name });
  const run = async (who: Person, code: string, command: CommandInput) =>
    (await host.room(code)).run(personOf(who), { command: commandSchema.parse(command) });

  const seed = unique('seed');
  const open = await host.open(personOf(owner), { game: 'avalon', seats: 6 });
  const running = await host.open(personOf(owner), {
    game: 'avalon',
    seats: 5,
    seed,
    preset: { roles: ['merlin', 'servant', 'assassin', 'servant', 'minion'], leader: 0 },
  });
  for (const { room } of [open, running]) {
    for (const who of [player, removed, banned, muted]) await run(who, room, { type: 'sit' });
    if (room === running.room) await run(owner, room, { type: 'start' });
    await run(owner, room, { type: 'remove', person: removed.id });
  }
  await setAdmin(db, banned.id, true);
  await setBan(db, banned.id, 'A test');

  await run(owner, running.room, { type: 'say', text: 'Welcome' });
  await run(muted, running.room, { type: 'say', text: 'Boo' });
  const [line, reported] = (await saidIn(db, running.room)).slice(-2).map((said) => said.line.id);
  const note = unique('note');
  await owner.request('POST', '/api/reports', { room: running.room, line: reported, note });
  await owner.request('PUT', `/api/account/mutes/${muted.id}`);
  const { id: report } = await db.selectFrom('reports').select('id').where('note', '=', note).executeTakeFirstOrThrow();
  await owner.request('PUT', '/api/me/ticket', { game: 'mastr' });
  const bot = await makeBot(site, owner, unique('Bot'));
  const relay = relayCodeOf(running.room);
  await claim(site.server.context, relay, owner.id);
  // Time stands still, so a guest would never be told that the host is away.
  site.server.context.bus.subscribe<EventForHost>(hostTopic(relay), (post) => {
    if (post.type === 'call')
      site.server.context.bus.publish(guestsTopic(relay), { type: 'answered', line: post.line, term: 'a' });
  });

  const ownersSight = async () => (await host.room(running.room)).report(personOf(owner), running.id);
  const { view, decisions } = await ownersSight();
  return {
    owner,
    player,
    removed,
    banned,
    muted,
    onlooker,
    bot,
    open,
    running,
    line,
    report,
    relay,
    ownersMove: { decision: decisions[0].id, action: { type: 'propose', team: [0, 1] } },
    /** No answer to anybody else may hold one of these. */
    secrets: [
      owner.token,
      bot.token,
      bot.name,
      passwordHash,
      seed,
      note,
      JSON.stringify((view as { me: unknown }).me),
    ] as string[],
    /** Nobody else may change this. */
    async belongings() {
      const { seat, view, decisions, table } = await ownersSight();
      const rooms = await db
        .selectFrom('rooms')
        .select(['code', 'listed'])
        .where('owner', '=', owner.id)
        .orderBy('code')
        .execute();
      const data = [await exportData(db, owner.id), await exportData(db, bot.id)];
      return {
        ticket: await owner.request('GET', '/api/me/ticket'),
        seat,
        view,
        decisions,
        holder: table.seats[0].person,
        rooms,
        data,
      };
    },
  };
}
