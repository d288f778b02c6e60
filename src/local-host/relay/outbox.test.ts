import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fromHostSchema, kilobytesOf, RELAY_LIMITS } from '../../protocol/relay.ts';
import { RATES } from '../../server/http/rates.ts';
import { Outbox } from './outbox.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function newOutbox() {
  const frames = [];
  return { frames, outbox: new Outbox((pieces) => frames.push(pieces)) };
}

test('a long message arrives whole, in frames that the relay takes, and a short one overtakes it', async () => {
  const { frames, outbox } = newOutbox();
  const long = '界🎲"'.repeat(300_000);
  outbox.add('greedy', long);
  outbox.add('modest', 'hello');
  await vi.runAllTimersAsync();
  const sent = frames.map((pieces) => JSON.stringify({ type: 'deliver', pieces }));
  for (const text of sent) expect(Buffer.byteLength(text)).toBeLessThan(RELAY_LIMITS.frameBytes);
  const pieces = sent.flatMap((text) => fromHostSchema.parse(JSON.parse(text)).pieces);
  expect(pieces[1]).toEqual({ line: 'modest', text: 'hello', next: 'nothing' });
  expect(pieces.flatMap(({ line, text }) => (line === 'greedy' ? text : [])).join('') === long).toBe(true);
});

test.each([1, 60_000])("messages of %i characters without pause stay within the relay's rates", async (length) => {
  const { frames, outbox } = newOutbox();
  for (let ms = 0; ms < 10_000; ms += 5) {
    outbox.add(`line ${ms % 50}`, 'x'.repeat(length));
    await vi.advanceTimersByTimeAsync(5);
  }
  expect(frames.length).toBeLessThan(RATES.messagesOfSocket.count);
  const kilobytes = frames.flat().reduce((sum, piece) => sum + kilobytesOf(piece), 0);
  expect(kilobytes).toBeGreaterThan(1_000);
  expect(kilobytes).toBeLessThan(RATES.relayedOfHost.count);
});

test('a line that falls too far behind is given up', () => {
  const { outbox } = newOutbox();
  const text = 'x'.repeat(RELAY_LIMITS.messageLength / 2);
  expect([outbox.add('a', text), outbox.add('a', text), outbox.add('a', text), outbox.add('b', text)]).toEqual([
    true,
    true,
    false,
    true,
  ]);
});
