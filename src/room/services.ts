// All that a room is handed by its host, so that the same code runs in Node and in a browser worker.
import type { Game, Seat } from '../engine/game.ts';
import type { Person, RoomPicture, Status } from '../protocol/scene.ts';
import type { ClockSetting } from '../protocol/settings.ts';
import type { BotRequest, Urgency } from './bot-request.ts';
import type { Commit } from './entries.ts';

export interface RoomSummary {
  owner: string;
  listed: boolean;
  table: string;
}

export interface TableSummary {
  room: string;
  game: string;
  status: Status;
  rated: boolean;
  staged: boolean;
  paused: boolean;
  seats: number;
  freeSeats: number;
  clock: ClockSetting['kind'];
  /** The bots that are playing, those that stand in for somebody included. */
  bots: { seat: Seat; name: string }[];
  /** Whoever holds a seat or began in one. `started` is false for a substitute, and whoever `left` has not `won`. */
  players: { person: string; seat: Seat; started: boolean; left: boolean; won: boolean }[];
  /** Once it is finished. If it ended outside its rules, the reason is the ending's kind. */
  outcome: {
    winners: Seat[];
    reason: string;
    sides: Seat[][];
    /** Set if it ended outside its rules: the seats that caused this, such as an aborted match's no-shows. */
    atFault?: Seat[];
    /** The people whom the owner removed from it. */
    removed?: string[];
  } | null;
}

/** One more position for one log, with what lists and pollers need to know of it. Unchanged parts are left out. */
export interface Append {
  /** A room's code or a table's id. */
  log: string;
  position: number;
  commit: Commit;
  room?: RoomSummary;
  /** The people whose names this adds to a room's log. */
  arrived?: string[];
  table?: TableSummary;
  /** When the table is next due, a bit for each seat that it waits for, and as JSON those seats' deadlines. */
  due?: { at: number | null; seats: number; deadlines: string };
  scored?: { game: string; withBots: boolean; points: { person: string; points: number }[] };
}

export interface Store {
  /** Whether others may append to the same logs, so that what is in memory may be behind. */
  readonly shared: boolean;
  read(log: string, from: number): Promise<Commit[]>;
  /** Stores all durably, or none: false means that a position was taken. If it throws, the outcome is unknown. */
  append(appends: Append[]): Promise<boolean>;
}

/** The host's time, in milliseconds. A server's stands still while it is down. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels the timer. */
  after(ms: number, call: () => void): () => void;
}

export interface Services {
  kind: RoomPicture['host'];
  store: Store;
  clock: Clock;
  /** Throws `Refused` for a game that the host does not have. */
  game(id: string): Promise<Game>;
  /** Runs `answerBotRequest` in a worker. It rejects if the bot throws or overruns, or is no longer wanted. */
  think(request: BotRequest, urgency?: Urgency): Promise<unknown>;
  /** Unguessable bytes, in hexadecimal. */
  entropy(bytes: number): string;
  report(error: unknown, where: { room?: string; table?: string }): void;
  /** Called after this host stored something for a room. */
  stored?(room: string, appends: readonly Append[]): void;
  /** Called when the people connected to a room through this host change. */
  presenceChanged?(room: string, people: readonly Person[]): void;
  /** A banned person's lines are hidden for as long as the ban lasts. */
  isBanned?(person: string): boolean;
  /** Who is connected to a room through other nodes. */
  peopleElsewhere?(room: string): readonly Person[];
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, call) {
    const timer = setTimeout(call, Math.min(Math.max(ms, 0), LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  },
};
