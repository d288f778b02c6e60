// What the logs hold. These shapes are stored, so they may gain fields and kinds but never change meaning.

import type { Ending } from '../engine/ending.ts';
import type { Seat } from '../engine/game.ts';
import type { MatchFile } from '../engine/match-file.ts';
import type { AvatarId } from '../protocol/avatars.ts';
import type { Reply } from '../protocol/commands.ts';
import type { ChatLine, Person, RoomPicture } from '../protocol/scene.ts';
import type { Pace, Settings } from '../protocol/settings.ts';

export interface SeatedBot {
  level: string;
  name: string;
}

/** Who has a seat. With both, the bot stands in for the person. */
export interface Occupant {
  person: string | null;
  bot: SeatedBot | null;
}

/** What was fixed in advance. It is as secret as the state. */
export interface Staging {
  seed?: string;
  preset?: unknown;
  dice?: number[];
  /** An earlier match, cut off where play goes on from it. */
  origin?: MatchFile;
}

export interface TableOpened {
  type: 'opened';
  room: string;
  game: string;
  rulesVersion: number;
  settings: Settings;
  secret: string;
  seats: Occupant[];
  staging?: Staging;
  /** It starts by itself, once the pages have had a moment to pledge. */
  startsItself?: boolean;
  /** Who has agreed to a rated match on these terms. */
  consents?: string[];
}

export interface Acted {
  type: 'acted';
  seat: Seat;
  action: unknown;
  /** Set if the table played it: for a bot, a clock that ran out, or a window that passed. */
  auto?: 'bot' | 'timeout' | 'window';
}

export type LeavingReason = 'left' | 'removed' | 'deleted';

export type TableEntry =
  | TableOpened
  | {
      type: 'configured';
      game: string;
      rulesVersion: number;
      settings: Settings;
      seats: Occupant[];
      consents?: string[];
    }
  | { type: 'consented'; person: string }
  | { type: 'seated'; seat: Seat; occupant: Occupant }
  | { type: 'pledged'; person: string; hash: string }
  | { type: 'frozen'; seats: Occupant[] }
  | { type: 'revealed'; person: string; value: string }
  /** Without a version of the proof of chance, it is 1. */
  | { type: 'started'; proofVersion?: number }
  | Acted
  | { type: 'undone' }
  | { type: 'paused'; paused: boolean; by?: Seat; ms?: number }
  | { type: 'paceChanged'; pace: Pace }
  | { type: 'timeGiven'; seat: Seat; ms: number; by?: Seat }
  | { type: 'seatGivenUp'; seat: Seat; bot: SeatedBot; reason?: LeavingReason }
  | { type: 'askedForSeat'; person: string; seat: Seat }
  | { type: 'answeredRequest'; person: string; by: string; agree: boolean }
  /** Somebody looked at a table where only bots play, or nobody has for a while. */
  | { type: 'watched' }
  | { type: 'slept' }
  | { type: 'votedToEnd'; seat: Seat; agree: boolean }
  | { type: 'ended'; ending: Ending };

export interface Said {
  type: 'said';
  /** A `phrase` names people by id, and leaves `text` empty. Older notices and remarks have English `text` alone. */
  line: ChatLine;
  onlyFor?: string[];
  notFor?: string[];
}

export interface RoomOpened {
  type: 'opened';
  owner: string;
  listed: boolean;
  host: RoomPicture['host'];
  table: string;
}

export interface RoomPerson extends Person {
  avatar?: AvatarId;
}

/** Names are stored only in the room's log, never in a table's. */
export type RoomEntry =
  | RoomOpened
  /** Also stored when somebody has a new name or avatar. */
  | { type: 'arrived'; person: RoomPerson }
  | Said
  | { type: 'movedOn'; table: string; winners: string[] }
  | { type: 'optionsKept'; game: string; options: Settings['options'] }
  | { type: 'askedForRematch'; person: string }
  | { type: 'listed'; listed: boolean }
  | { type: 'removed'; person: string }
  /** The person's data was deleted. */
  | { type: 'forgotten'; person: string }
  | { type: 'passedOn'; owner: string };

/** One position of a log: all that one command, or one automatic step, added. */
export interface Commit<Entry = unknown> {
  /** In the host's time. */
  at: number;
  /** The sender and their own id for the command, by which a resend is known. */
  request?: [person: string, id: string];
  entries: Entry[];
}

/** What a command would append. Commands only plan: they change nothing, and refuse by throwing. */
export interface CommandPlan {
  room?: RoomEntry[];
  table?: TableEntry[];
  nextTable?: { id: string; opened: TableOpened };
  reply?: Reply;
}
