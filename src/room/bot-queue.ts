// The way of a bot's request to a worker and back, for threads in Node and workers in a browser.
import type { Game } from '../engine/game.ts';
import { refusal } from '../engine/refused.ts';
import { nextTurn } from '../engine/steps.ts';
import { EventCache, EventSender, type EventUpdate } from './bot-events.ts';
import { answerBotRequest, type BotRequest, OVERRUN_MS, type Urgency } from './bot-request.ts';

/** A worker's first answer for a game also waits for the game to be fetched and compiled. */
const LOADING_MS = 12_000;
const PRIORITIES: Urgency['priority'][] = ['person', 'hint', 'botsAlone'];
const ALWAYS: Urgency = { priority: 'person', isWanted: () => true };

/** Only a message with a request is answered. */
export type BotMessage = { update: EventUpdate; request?: Omit<BotRequest, 'events'> };
export type BotAnswer = { action: unknown } | { fault: string; stack?: string };

export interface BotWorker {
  postMessage(message: BotMessage): void;
  terminate(): unknown;
}

export interface BotQueueOptions {
  start(listener: { answered(answer: BotAnswer): void; died(error: unknown): void }): BotWorker;
  maxWorkers: number;
  /** Told of a worker that died with no request in hand. */
  report?(error: unknown): void;
  overrunMs?: number;
  /** Without it, an idle worker stays. */
  idleMs?: number;
}

interface Job {
  request: BotRequest;
  eventCount: number;
  urgency: Urgency;
  resolve(action: unknown): void;
  reject(error: unknown): void;
}

interface Slot {
  worker: BotWorker;
  sender: EventSender;
  games: Set<string>;
  job: Job | null;
  /** Ends the worker, when it overruns or has long been idle. */
  timer?: ReturnType<typeof setTimeout>;
}

/** Workers start on demand. Requests wait here, so that a bot's time does not run while others think. */
export class BotQueue {
  private readonly waiting: Record<Urgency['priority'], Job[]> = { person: [], hint: [], botsAlone: [] };
  private readonly slots = new Set<Slot>();
  private closed = false;

  constructor(private readonly options: BotQueueOptions) {}

  think(request: BotRequest, urgency = ALWAYS): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting[urgency.priority].push({ request, eventCount: request.events.length, urgency, resolve, reject });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.slots].map((slot) => this.end(slot, refusal(503, 'shuttingDown.server'))));
  }

  private dispatch(): void {
    while (!this.closed) {
      const idle = [...this.slots].filter(({ job }) => !job);
      if (idle.length === 0 && this.slots.size >= this.options.maxWorkers) return;
      const job = PRIORITIES.map((priority) => this.waiting[priority])
        .find(({ length }) => length > 0)
        ?.shift();
      if (!job) return;
      if (job.urgency.isWanted()) this.assign(job, idle).catch(job.reject);
      else job.reject(refusal(422, 'nothingDue'));
    }
  }

  private async assign(job: Job, idle: Slot[]): Promise<void> {
    const { events, ...request } = job.request;
    const slot = idle.find(({ sender }) => sender.has(events)) ?? idle[0] ?? this.start();
    slot.job = job;
    clearTimeout(slot.timer);
    const updates = slot.sender.updates(events, job.eventCount);
    try {
      for (const update of updates.slice(0, -1)) {
        slot.worker.postMessage({ update });
        await nextTurn();
        if (slot.job !== job) return;
      }
      slot.worker.postMessage({ update: updates[updates.length - 1], request });
    } catch (error) {
      // What the worker keeps is no longer known.
      return void this.end(slot, error);
    }
    this.endAfter(slot, (this.options.overrunMs ?? OVERRUN_MS) + (slot.games.has(request.game) ? 0 : LOADING_MS));
    slot.games.add(request.game);
  }

  private start(): Slot {
    const worker = this.options.start({
      answered: (answer) => this.finish(slot, answer),
      died: (error) => {
        if (this.slots.has(slot) && !slot.job) this.options.report?.(error);
        this.end(slot, error);
      },
    });
    const slot: Slot = { worker, sender: new EventSender(), games: new Set(), job: null };
    this.slots.add(slot);
    return slot;
  }

  private finish(slot: Slot, answer: BotAnswer): void {
    const { job } = slot;
    if (!job) return;
    slot.job = null;
    this.endAfter(slot, this.options.idleMs);
    if ('fault' in answer) job.reject(Object.assign(new Error(answer.fault), { stack: answer.stack }));
    else job.resolve(answer.action);
    this.dispatch();
  }

  private endAfter(slot: Slot, ms: number | undefined): void {
    clearTimeout(slot.timer);
    if (ms !== undefined) slot.timer = setTimeout(() => this.end(slot, new Error('The bot did not answer.')), ms);
  }

  private end(slot: Slot, error: unknown): unknown {
    if (!this.slots.delete(slot)) return;
    clearTimeout(slot.timer);
    slot.job?.reject(error);
    slot.job = null;
    const ending = slot.worker.terminate();
    this.dispatch();
    return ending;
  }
}

/** The worker's side: gives the listener for its messages. */
export function botListener(
  load: (game: string) => Promise<Game>,
  answer: (answer: BotAnswer) => void,
): (message: BotMessage) => Promise<void> {
  const cache = new EventCache();
  return async ({ update, request }) => {
    const events = cache.apply(update);
    if (!request) return;
    try {
      answer({ action: answerBotRequest(await load(request.game), { ...request, events }) });
    } catch (error) {
      answer(error instanceof Error ? { fault: error.message, stack: error.stack } : { fault: String(error) });
    }
  };
}
