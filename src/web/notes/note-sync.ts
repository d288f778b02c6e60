// A note is written to this browser's storage at each key, and stays there until the server has it. The server takes
// a save only on top of the text that it was made from; otherwise the two are merged here and sent again.
import { Refused } from '../../engine/refused.ts';
import { Store } from '../../engine/store.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { call } from '../api/routes.ts';
import { storageIfAllowed } from '../lib/storage.ts';
import { draftKey } from './note-keys.ts';
import { mergeNotes } from './note-merge.ts';

const SAVE_AFTER_MS = 700;
const RETRY_MS = 5_000;

export interface Draft {
  text: string;
  /** The server's text, as last fetched. */
  base: string;
  /** A save that got no answer, and so may have been stored. */
  sent?: string;
}

export const isSaved = ({ text, base, sent }: Draft): boolean => text === base && sent === undefined;

function parseDraft(json: string | null | undefined): Draft | null {
  try {
    const draft = JSON.parse(json ?? '');
    return typeof draft.text === 'string' && typeof draft.base === 'string' ? draft : null;
  } catch {
    return null;
  }
}

class SyncedNote {
  readonly draft: Store<Draft>;
  /** How the last exchange with the server went. */
  readonly link = new Store<'loading' | 'live' | 'failed'>('loading');
  private timer: ReturnType<typeof setTimeout> | undefined;
  private syncing = false;

  constructor(
    private readonly key: string,
    private readonly table: string,
  ) {
    this.draft = new Store(parseDraft(storageIfAllowed()?.getItem(key)) ?? { text: '', base: '' });
    // The tabs of one browser share one draft.
    window.addEventListener('storage', (event) => {
      const draft = event.key === key && parseDraft(event.newValue);
      if (!draft) return;
      this.draft.set(draft);
      if (!isSaved(draft)) this.syncIn(RETRY_MS);
    });
    addEventListener('online', () => this.saveNow());
    addEventListener('pagehide', () => this.saveOnLeaving());
    document.addEventListener('visibilitychange', () => this.saveNow());
  }

  type(text: string): void {
    this.change({ text });
    this.syncIn(SAVE_AFTER_MS);
  }

  saveNow(): void {
    if (!isSaved(this.draft.get())) void this.sync();
  }

  /** Sends what is unsaved, or else fetches what another device wrote. */
  async sync(): Promise<void> {
    if (this.syncing) return;
    this.syncing = true;
    clearTimeout(this.timer);
    try {
      if (!(await this.save())) await this.fetch();
      this.link.set('live');
      if (this.canSave()) this.syncIn(SAVE_AFTER_MS);
    } catch {
      this.link.set('failed');
      if (!isSaved(this.draft.get())) this.syncIn(RETRY_MS);
    } finally {
      this.syncing = false;
    }
  }

  private syncIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.saveNow(), ms);
  }

  private canSave(): boolean {
    const { text, base } = this.draft.get();
    return text !== base && text.length <= LIMITS.noteLength;
  }

  /** False if the server's text must be read first. */
  private async save(): Promise<boolean> {
    const { text, base, sent } = this.draft.get();
    if (!this.canSave() || sent !== undefined) return false;
    this.change({ sent: text });
    try {
      await call('PUT /api/tables/:id/note', { params: { id: this.table }, body: { text, base } });
    } catch (error) {
      if (error instanceof Refused && error.code === 'noteChanged') return false;
      throw error;
    }
    if (this.draft.get().sent === text) this.change({ base: text, sent: undefined });
    return true;
  }

  private async fetch(): Promise<void> {
    const asked = this.draft.get();
    const { text: theirs } = await call('GET /api/tables/:id/note', { params: { id: this.table } });
    const { text, base, sent } = this.draft.get();
    // Another tab has heard from the server meanwhile.
    if (base !== asked.base) return;
    this.change({ text: theirs === sent ? text : mergeNotes(base, text, theirs), base: theirs, sent: undefined });
  }

  /** Only a `keepalive` request outlives its page. If it fails, the next page finds the draft. */
  private saveOnLeaving(): void {
    const { text, base, sent } = this.draft.get();
    if (!this.canSave()) return;
    if (sent === undefined) this.change({ sent: text });
    // An unanswered save may or may not have arrived, and the server takes whichever of these fits.
    for (const from of sent === undefined ? [base] : [base, sent]) {
      const body = JSON.stringify({ text, base: from });
      const headers = { 'content-type': 'application/json' };
      fetch(`/api/tables/${this.table}/note`, { method: 'PUT', headers, body, keepalive: true }).catch(() => undefined);
    }
  }

  private change(fields: Partial<Draft>): void {
    const before = JSON.stringify(this.draft.get());
    const draft = { ...this.draft.get(), ...fields };
    if (JSON.stringify(draft) === before) return;
    this.draft.set(draft);
    try {
      // A saved note is written too, for the other tabs to hear, but is not left on a computer that may be shared.
      localStorage.setItem(this.key, JSON.stringify(draft));
      if (isSaved(draft)) localStorage.removeItem(this.key);
    } catch {
      // With storage full or forbidden, the draft lasts as long as the page.
    }
  }
}

const notes = new Map<string, SyncedNote>();

/** It outlives the menu that shows it, and goes on trying to save. */
export function noteOf(person: string, table: string): SyncedNote {
  const key = draftKey(person, table);
  const note = notes.get(key) ?? new SyncedNote(key, table);
  notes.set(key, note);
  return note;
}
