import { expect, onTestFinished, test } from 'vitest';
import { EventCache, EventSender } from './bot-events.ts';
import { type BotMessage, BotQueue, botListener } from './bot-queue.ts';

const eventsOf = (length: number, type = 'a') => Array.from({ length }, (_, index) => ({ type, index }));
const echo = { bots: { echo: { decide: ({ events, view }) => ({ events, view }) } } };

/** A queue with one worker, which copies its messages as a thread would. */
function queueWithWorker() {
  const [sent, deaths]: [BotMessage[], ((error: Error) => void)[]] = [[], []];
  const queue = new BotQueue({
    maxWorkers: 1,
    start({ answered, died }) {
      const listener = botListener(
        async () => echo,
        (answer) => answered(structuredClone(answer)),
      );
      deaths.push(died);
      return { postMessage: (message) => sent.push(message) && listener(structuredClone(message)), terminate() {} };
    },
  });
  onTestFinished(() => queue.close());
  const think = (events, view = '', urgency?) =>
    queue.think({ game: 'echo', level: 'echo', decision: { seat: 0 }, view, events }, urgency);
  const eventsSent = () => sent.splice(0).flatMap(({ update }) => update.added).length;
  return { think, sent, eventsSent, kill: () => deaths.at(-1)(new Error('Gone.')) };
}

test('a worker is sent only the new events, and all of them after an undo or its death', async () => {
  const { think, eventsSent, kill } = queueWithWorker();
  const [events, others] = [eventsOf(1_700), eventsOf(5, 'b')];
  const check = async (list, sent: number) => {
    expect((await think(list)).events).toEqual(list);
    expect(eventsSent()).toBe(sent);
  };
  await check(events, 1_700);
  await check(others, 5);
  events.push(...eventsOf(2, 'c'));
  await check(events, 2);
  await check([...events.slice(0, 10), ...eventsOf(1, 'd')], 11);
  kill();
  await check(events, 1_702);
});

test('a request that waits is answered from the events of its own moment', async () => {
  const { think } = queueWithWorker();
  const events = eventsOf(3);
  const first = think([]);
  const early = think(events, '', { priority: 'hint', isWanted: () => true });
  events.push(...eventsOf(2, 'b'));
  const answers = await Promise.all([first, early, think(events)]);
  expect(answers.map((answer) => answer.events.length)).toEqual([0, 3, 5]);
});

test("a person's table goes first, then hints, then bots alone, and an unwanted request is never sent", async () => {
  const { think, sent } = queueWithWorker();
  const ask = (priority, wanted = true) => think([], priority, { priority, isWanted: () => wanted });
  const asked = [ask('botsAlone'), ask('botsAlone'), ask('hint'), ask('person', false), ask('person')];
  expect((await Promise.allSettled(asked))[3]).toMatchObject({ reason: { code: 'nothingDue' } });
  expect(sent.map(({ request }) => request.view)).toEqual(['botsAlone', 'person', 'hint', 'botsAlone']);
});

test('a worker keeps no more than its limit, and a seat that was dropped is sent again whole', () => {
  const [sender, cache] = [new EventSender({ events: 100, unusedMs: 60_000 }), new EventCache()];
  const seats = ['a', 'b', 'c'].map((type) => eventsOf(40, type));
  for (const seat of [0, 1, 2, 0, 2, 1]) {
    const events = seats[seat];
    expect(
      sender
        .updates(events, events.length)
        .map((update) => cache.apply(update))
        .at(-1),
    ).toEqual(events);
    expect([...cache.lists.values()].flat().length).toBeLessThanOrEqual(100);
  }
});
