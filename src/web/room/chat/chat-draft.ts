// Unsent chat text and its audience. A draft for allies becomes public only when its writer changes that.

import { Store } from '../../../engine/store.ts';
import { stored } from '../../../kit/theme/stored.ts';
import type { ChatLine } from '../../../protocol/scene.ts';
import { useStore } from '../../lib/store.ts';

const DRAFTS_KEPT = 20;

export interface Draft {
  text: string;
  alliesOnly: boolean;
  /** The writer's latest line when this was last changed. */
  after?: string;
}

const EMPTY: Draft = { text: '', alliesOnly: false };

/** Read afresh each time, so that one tab does not undo what another has saved. */
const saved = (): ReturnType<typeof stored<[string, Draft][]>> =>
  stored('chat-drafts', (found) => (Array.isArray(found) ? found : []));

/** Kept outside the field, which unmounts when a drawer closes or a match starts. */
const drafts = new Map<string, Store<Draft>>();

function draftStore(key: string): Store<Draft> {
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

export function useDraft(room: string, person: string): [draft: Draft, store: Store<Draft>] {
  const store = draftStore(`${room} ${person}`);
  return [useStore(store), store];
}
