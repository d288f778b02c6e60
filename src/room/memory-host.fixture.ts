import { onTestFinished } from 'vitest';
import { RoomConnection } from '../client/room-connection.ts';
import type { Game } from '../engine/game.ts';
import { hashOf } from '../engine/proof.ts';
import { answerBotRequest } from './bot-request.ts';
import { Host } from './host.ts';
import { ManualClock } from './manual-clock.fixture.ts';
import type { Services, Store } from './services.ts';
import { Session } from './session.ts';

/** A store that can be told to fail before, or after, it has written. */
class MemoryStore implements Store {
  shared = false;
  failure: 'beforeWriting' | 'afterWriting' | null = null;
  /** While set, appends wait for it. */
  gate: Promise<void> | null = null;
  readonly logs = new Map<string, string[]>();

  async read(log, from) {
    return (this.logs.get(log) ?? []).slice(from).map((body) => JSON.parse(body));
  }

  async append(appends) {
    await this.gate;
    if (this.failure === 'beforeWriting') throw new Error('The disk is full.');
    if (appends.some(({ log, position }) => (this.logs.get(log)?.length ?? 0) !== position)) return false;
    for (const { log, commit } of appends) this.logs.set(log, [...(this.logs.get(log) ?? []), JSON.stringify(commit)]);
    if (this.failure === 'afterWriting') throw new Error('The connection was lost.');
    return true;
  }
}

export const person = (index: number) => ({ id: `person-${index}`, name: `Player ${index}` });

/** A host whose time and entropy are the same in every run. */
export function memoryHost(game: Game, overrides: Partial<Services> = {}) {
  let draws = 0;
  const errors: unknown[] = [];
  const services = {
    kind: 'server' as const,
    store: new MemoryStore(),
    clock: new ManualClock(),
    game: async () => game,
    think: async (request) => answerBotRequest(game, request),
    entropy: (bytes) => hashOf(String(draws++)).slice(0, bytes * 2),
    report: (error) => errors.push(error),
    ...overrides,
  };
  const host = new Host(services);
  onTestFinished(() => host.close());

  /** Connects a viewer, and keeps every message that they are sent. */
  async function watch(code: string, who: ReturnType<typeof person> | null) {
    const heard = [];
    const connection = new RoomConnection((listener) => {
      const session = new Session(host, code, {
        identify: async () => who,
        close: () => listener.lost(),
        send(message) {
          heard.push(JSON.parse(JSON.stringify(message)));
          listener.received(heard.at(-1));
        },
      });
      queueMicrotask(() => listener.opened());
      return { send: (message) => session.receive(message), close: () => session.close() };
    });
    await new Promise(setImmediate);
    return Object.assign(connection, { heard });
  }

  /** A started table, with people in the first seats and the given bots after them. */
  async function started({ bots = [], ...table }) {
    const { id, room: code } = await host.open(person(0), { game: game.info.id, ...table });
    const room = await host.room(code);
    const run = (index: number, command, requestId?: string) => room.run(person(index), { id: requestId, command });
    for (let seat = 1; seat < table.seats - bots.length; seat++) await run(seat, { type: 'sit' });
    for (const bot of bots) await run(0, { type: 'seatBot', bot });
    await run(0, { type: 'start' });
    const act = (index: number, action, requestId?: string) => run(index, { type: 'act', action }, requestId);
    const report = (index: number | null) => room.report(index === null ? null : person(index), id);
    return { id, code, room, run, act, report };
  }

  return { ...services, host, errors, watch, started };
}
