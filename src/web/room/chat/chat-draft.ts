// What is being typed in a room, and for whom. Talk among allies turns public only when its writer says so.
import { type Stored, stored, useStored } from '../../../kit/theme/stored.ts';
import type { ChatLine } from '../../../protocol/scene.ts';
import { Store } from '../../lib/store.ts';

const DRAFTS_KEPT = 20;

export interface Draft {
  text: string;
  alliesOnly: boolean;
  /** The writer's latest line when this was last changed. */
  after?: string;
}

const EMPTY: Draft = { text: '', alliesOnly: false };

/** Read afresh each time, so that one tab does not undo what another has saved. */
const saved = (): Stored<[string, Draft][]> => stored('chat-drafts', (found) => (Array.isArray(found) ? found : []));

/** Outlasts a reload, and the field itself: a drawer closes, and a match starts in mid-sentence. */
const drafts = new Map<string, Stored<Draft>>();

function draftStore(key: string): Stored<Draft> {
  const known = drafts.get(key);
  if (known) return known;
  const draft = new Store(new Map(saved().get()).get(key) ?? EMPTY);
  draft.subscribe(() => {
    const all = saved();
    const others = all.get().filter(([other]) => other !== key);
    all.set([...others.slice(1 - DRAFTS_KEPT), [key, draft.get()]]);
  });
  drafts.set(key, draft);
  return draft;
}

/**
 * Whether the next line is for allies alone. A line to allies from another device carries over to this one, and a
 * public line does not. Words begun for allies stay theirs even when `mayWhisper` ends, as it does with the match.
 */
export function isForAllies(draft: Draft, lastSaid: ChatLine | undefined, mayWhisper: boolean): boolean {
  if (!mayWhisper) return draft.alliesOnly && draft.text !== '';
  return draft.alliesOnly || (lastSaid?.kind === 'allies' && lastSaid.id !== draft.after);
}

export function useDraft(room: string, person: string): [draft: Draft, store: Stored<Draft>] {
  const store = draftStore(`${room} ${person}`);
  return [useStored(store), store];
}
