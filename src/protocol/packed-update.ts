// The binary form of an update that follows a move, for a socket whose hello says `compact`. It is MessagePack, with
// the parts that every move changes in fixed places. A socket loses nothing, so the reader counts `n` itself.
import { Decoder, Encoder } from '@msgpack/msgpack';
import type { Update } from './messages.ts';
import type { Patch } from './patch.ts';

type Parts = Record<string, Patch | undefined>;

const encoder = /* @__PURE__ */ new Encoder({ ignoreUndefined: true });
const decoder = /* @__PURE__ */ new Decoder();

const isParts = (patch: Patch | undefined): patch is Record<string, Patch> =>
  typeof patch === 'object' && !Array.isArray(patch);

function hasOnly(parts: Parts, keys: readonly string[]): boolean {
  for (const key in parts) if (!keys.includes(key)) return false;
  return true;
}

const OF_SCENE = ['play', 'deadlines', 'canUndo'];
const OF_PLAY = ['view', 'choices', 'decisions', 'waiting'];

/** Null for an update that tells of more than a move, which goes as JSON. The bytes last until the next call. */
export function packUpdate({ patch, events, chat, rewind, done }: Update): Uint8Array | null {
  if (chat || rewind || !isParts(patch) || !hasOnly(patch, OF_SCENE)) return null;
  const { play, deadlines, canUndo } = patch;
  if (!isParts(play) || !hasOnly(play, OF_PLAY)) return null;
  return encoder.encodeSharedRef([
    play.view,
    play.choices,
    play.decisions,
    play.waiting,
    deadlines,
    canUndo,
    events,
    done,
  ]);
}

/** MessagePack writes an absent part as null, which no patch is. */
function partsOf(keys: readonly string[], patches: readonly unknown[]): Record<string, Patch> {
  const parts: Record<string, Patch> = {};
  for (const [index, key] of keys.entries()) if (patches[index] !== null) parts[key] = patches[index] as Patch;
  return parts;
}

export function unpackUpdate(bytes: ArrayBuffer, n: number): Update {
  const fields = decoder.decode(bytes) as unknown[];
  const [deadlines, canUndo, events, done] = fields.slice(OF_PLAY.length);
  const patch = partsOf(OF_SCENE, [partsOf(OF_PLAY, fields), deadlines, canUndo]);
  return { type: 'update', n, patch, events: events ?? undefined, done: done ?? undefined } as Update;
}
