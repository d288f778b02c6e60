// Turns a room's messages into bytes. Those who share a feed are sent the very same objects one after another, so
// remembering the last of each kind serialises it once. Nothing is reused unless it is the same object.
import type { HostMessage, Update } from '../../protocol/messages.ts';
import { packUpdate } from '../../protocol/packed-update.ts';

let lastUpdate: { update: Update; packed?: Buffer | null; fields?: string } | null = null;
let lastEvents: { events: unknown; json: Buffer } | null = null;

function isSame(a: Update, b: Update): boolean {
  return (
    a.patch === b.patch && a.events === b.events && a.chat === b.chat && a.rewind === b.rewind && a.done === b.done
  );
}

export function serialise(message: HostMessage, compact: boolean): { data: Buffer | string; binary: boolean } {
  if (message.type === 'update') {
    if (!lastUpdate || !isSame(lastUpdate.update, message)) lastUpdate = { update: message };
    if (compact && lastUpdate.packed === undefined) {
      const bytes = packUpdate(message);
      lastUpdate.packed = bytes && Buffer.from(bytes);
    }
    if (compact && lastUpdate.packed) return { data: lastUpdate.packed, binary: true };
    lastUpdate.fields ??= JSON.stringify({ ...message, n: undefined }).slice(1);
    return { data: `{"n":${message.n},${lastUpdate.fields}`, binary: false };
  }
  if (message.type !== 'scene') return { data: JSON.stringify(message), binary: false };
  const { events, ...rest } = message;
  if (lastEvents?.events !== events) lastEvents = { events, json: Buffer.from(`,"events":${JSON.stringify(events)}}`) };
  return { data: Buffer.concat([Buffer.from(JSON.stringify(rest).slice(0, -1)), lastEvents.json]), binary: false };
}
