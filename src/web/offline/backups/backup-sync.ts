import { type IDBPDatabase, openDB } from 'idb';
import type { Client } from '../../../client/api.ts';
import { Refused } from '../../../engine/refused.ts';
import {
  type IndexedDbStore,
  type LogRecord,
  logsOf,
  type StoredRoom,
} from '../../../local-host/store/indexed-db-store.ts';
import { tableOf } from '../../../local-host/store/summary.ts';
import type { BackupList, BackupPart } from '../../../protocol/device-backups.ts';
import { callWith } from '../../api/call-with.ts';

/** The characters of commits in one upload. A longer commit goes alone. */
const PART_LENGTH = 256 * 1024;

/** The text of one upload. A large change takes several, and only the last has an `end` and moves the copy's mark. */
interface Part {
  end?: { room: StoredRoom; lengths: number[] };
  records: LogRecord[];
}

/** Keeps the server's copies of this browser's games up to date, and restores the games from them. */
export class BackupSync {
  /** What the server has, as far as this tab knows. */
  private list: BackupList | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  /** The codes of deleted games, apart from the store so that its version stays as it is. */
  private readonly deleted: Promise<IDBPDatabase>;

  constructor(
    private readonly store: IndexedDbStore,
    private readonly server: Pick<Client, 'request'>,
    private readonly isPersistent: () => Promise<boolean>,
  ) {
    this.deleted = openDB(`${store.name}-deleted`, 1, { upgrade: (fresh) => void fresh.createObjectStore('codes') });
  }

  /** Comes before a game's deletion from the store, so that it stays deleted even if the server cannot be told now. */
  async markDeleted(code: string): Promise<void> {
    await (await this.deleted).put('codes', true, code);
  }

  /** Brings back the games that only the server has, and tells it of deletions. */
  restore(): Promise<void> {
    return this.enqueue(async () => {
      this.list = null;
      const { known, copies } = await this.listed();
      const deleted = await this.deleted;
      const faults: unknown[] = [];
      for (const { code, state } of copies) {
        if (state !== 'kept' || (await this.store.room(code))) continue;
        if (!(await deleted.get('codes', code))) await this.download(code).catch((error) => faults.push(error));
      }
      for (const code of (await deleted.getAllKeys('codes')) as string[]) {
        // A deletion that stopped halfway is finished.
        await this.store.delete(code);
        if (known) await callWith(this.server, 'DELETE /api/copies/:code', { params: { code } });
        await deleted.delete('codes', code);
      }
      if (faults.length > 0) throw faults[0];
    });
  }

  /** Sends what the server lacks of one game, or of all. Where storage is persistent, no new copy is begun. */
  upload(code?: string): Promise<void> {
    return this.enqueue(async () => {
      const rooms = code === undefined ? await this.store.rooms() : [await this.store.room(code)];
      const faults: unknown[] = [];
      for (const room of rooms) {
        if (!room) continue;
        await this.send(room)
          .catch((error: unknown) => {
            this.list = null;
            // Another tab may have sent the same part, or the answer to the last one was lost.
            if (error instanceof Refused && error.code === 'copyChanged') return this.send(room);
            throw error;
          })
          .catch((error: unknown) => faults.push(error));
      }
      if (faults.length > 0) throw faults[0];
    });
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async listed(): Promise<BackupList> {
    this.list ??= await callWith(this.server, 'GET /api/copies');
    return this.list;
  }

  private async download(code: string): Promise<void> {
    const { parts } = await callWith(this.server, 'GET /api/copies/:code', { params: { code } });
    const read = parts.map((text): Part => JSON.parse(text));
    const end = read.findLast(({ end }) => end)?.end;
    if (!end || (await (await this.deleted).get('codes', code))) return;
    const logs = logsOf(end.room);
    // An upload that broke off has left commits beyond the end, or ones that a later part replaces.
    const records = read.flatMap((part) => part.records).filter(([log, at]) => at < end.lengths[logs.indexOf(log)]);
    await this.store.restore(end.room, records);
  }

  private async send({ code }: StoredRoom): Promise<void> {
    const list = await this.listed();
    let copy = list.copies.find((one) => one.code === code);
    if (copy?.state === 'deleted' || (copy?.state !== 'kept' && (await this.isPersistent()))) return;
    const lengths: number[] = copy?.mark ? JSON.parse(copy.mark) : [];
    let changes = await this.store.readFrom(code, lengths);
    if (changes && changes.records.length > 0 && copy?.state === 'dropped') {
      lengths.length = 0;
      changes = await this.store.readFrom(code, lengths);
    }
    if (!changes || changes.records.length === 0) return;
    if (!list.known) await callWith(this.server, 'POST /api/copies');
    list.known = true;

    const { room, records } = changes;
    const logs = logsOf(room);
    const markBefore = JSON.stringify(lengths);
    while (records.length > 0) {
      let length = 0;
      const end = records.findIndex(([, , body], place) => {
        length += body.length;
        return place > 0 && length > PART_LENGTH;
      });
      const taken = records.splice(0, end === -1 ? records.length : end);
      for (const [log, position] of taken) lengths[logs.indexOf(log)] = position + 1;
      const isLast = records.length === 0;
      const part: BackupPart = {
        part: copy?.parts ?? 0,
        text: JSON.stringify({ end: isLast ? { room, lengths } : undefined, records: taken } satisfies Part),
        mark: isLast ? JSON.stringify(lengths) : markBefore,
        finished: tableOf(room).status === 'finished',
      };
      copy = await callWith(this.server, 'PUT /api/copies/:code', { params: { code }, body: part });
      list.copies = [...list.copies.filter((other) => other.code !== code), copy];
    }
  }
}
