import type { Game, Result, Seat } from '../../engine/game.ts';
import { type Ending, resultOfEnding } from '../../engine/match-file.ts';
import { type AddedValue, hashOf, PROOF_VERSION, seedFrom } from '../../engine/proof.ts';
import type { Status } from '../../protocol/scene.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { Acted, Occupant, Staging, TableEntry, TableOpened } from '../log/entries.ts';
import { beginPlay, type Play, playMove, undoMove } from './play.ts';
import { NO_TIMING, postpone, retime, stepOf, type Timing } from './turns.ts';

/** How long pages get to pledge, or to reveal, their random values. */
const PLEDGE_MS = 1_500;

/** What an ordinary move leaves as it is. */
export interface Header {
  room: string;
  game: string;
  rulesVersion: number;
  settings: Settings;
  secret: string;
  commitment: string;
  proofVersion: number;
  staging: Staging | null;
  stage: Status | 'starting';
  /** When the next step towards the start is taken unasked. */
  startsAt: number | null;
  seats: readonly Occupant[];
  /** The seats as they were at the start. */
  starters: readonly Occupant[];
  pledges: Readonly<Record<string, { hash: string; value?: string }>>;
  /** Whoever gave up a seat. They know its secrets, so they may not take another. */
  gone: readonly { person: string; seat: Seat }[];
  /** For each seat, the steps in which its time has run out since it last acted. */
  lapses: Readonly<Record<Seat, readonly string[]>>;
  pausedAt: number | null;
  votesToEnd: readonly Seat[];
  ending: Ending | null;
}

/** A table after some position of its log. It never changes, so a failed append leaves nothing to take back. */
export interface TableState {
  header: Header;
  play: Play | null;
  timing: Timing;
}

export const STARTED: TableEntry = { type: 'started', proofVersion: PROOF_VERSION };

export const EMPTY_SEAT: Occupant = { person: null, bot: null };

export function openedTable(entry: TableOpened, at: number): TableState {
  const { room, game, rulesVersion, settings, secret, seats } = entry;
  const header: Header = {
    ...{ room, game, rulesVersion, settings, secret, seats },
    commitment: hashOf(secret),
    proofVersion: PROOF_VERSION,
    staging: entry.staging ?? null,
    stage: 'open',
    startsAt: entry.startsItself ? at + PLEDGE_MS : null,
    starters: [],
    pledges: {},
    gone: [],
    lapses: {},
    pausedAt: null,
    votesToEnd: [],
    ending: null,
  };
  return { header, play: null, timing: NO_TIMING };
}

export function advanceTable(state: TableState, entry: TableEntry, at: number, game: Game): TableState {
  const { header, timing } = state;
  const change = (fields: Partial<Header>): TableState => ({ ...state, header: { ...header, ...fields } });
  switch (entry.type) {
    case 'opened':
      throw new Error('The log opens its table twice.');
    case 'configured': {
      const { type: _, ...fields } = entry;
      return change({ ...fields, startsAt: null });
    }
    case 'seated':
      return change({
        seats: header.seats.with(entry.seat, entry.occupant),
        lapses: { ...header.lapses, [entry.seat]: [] },
        startsAt: null,
      });
    case 'pledged':
      return change({ pledges: { ...header.pledges, [entry.person]: { hash: entry.hash } } });
    case 'frozen':
      return change({ stage: 'starting', seats: entry.seats, starters: entry.seats, startsAt: at + PLEDGE_MS });
    case 'revealed':
      return change({
        pledges: { ...header.pledges, [entry.person]: { hash: hashOf(entry.value), value: entry.value } },
      });
    case 'started': {
      const started = change({ stage: 'playing', startsAt: null, proofVersion: entry.proofVersion ?? 1 });
      return withPlay(started, firstPlay(started.header, game), at, null);
    }
    case 'acted':
      return withPlay(withLapses(state, entry), playMove(playOf(state), entry), at, entry.seat);
    case 'undone':
      return withPlay(state, undoMove(playOf(state)), at, null);
    case 'paused':
      if (entry.paused) return change({ pausedAt: at });
      return { ...change({ pausedAt: null }), timing: postpone(timing, at - (header.pausedAt ?? at), null) };
    case 'timeGiven':
      return { ...state, timing: postpone(timing, entry.ms, entry.seat) };
    case 'seatGivenUp': {
      const { seat, bot } = entry;
      const { person } = header.seats[seat];
      return change({
        seats: header.seats.with(seat, { person: null, bot }),
        gone: person === null ? header.gone : [...header.gone, { person, seat }],
        votesToEnd: header.votesToEnd.filter((voter) => voter !== seat),
      });
    }
    case 'votedToEnd': {
      const others = header.votesToEnd.filter((voter) => voter !== entry.seat);
      return change({ votesToEnd: entry.agree ? [...others, entry.seat] : others });
    }
    case 'ended':
      return { ...change({ stage: 'finished', ending: entry.ending, pausedAt: null }), timing: NO_TIMING };
    default:
      throw new Error(
        `The log holds an entry that this release does not know: ${(entry satisfies never as { type: string }).type}`,
      );
  }
}

/** The match as it stood at the start. */
export function firstPlay(header: Header, game: Game): Play {
  const { settings, staging, rulesVersion } = header;
  const setup = { ...staging, rulesVersion, seats: settings.seats, options: settings.options, seed: seedOf(header) };
  return beginPlay(game, setup, staging?.origin);
}

function withPlay({ header, timing }: TableState, play: Play, at: number, actor: Seat | null): TableState {
  if (play.match.result) return { header: { ...header, stage: 'finished', pausedAt: null }, play, timing: NO_TIMING };
  const botsAlone = header.seats.every(({ bot }) => bot !== null);
  const moment = { at: header.pausedAt ?? at, settings: header.settings, actor, botsAlone };
  return { header, play, timing: retime(timing, play.match.decisions, moment) };
}

function withLapses(state: TableState, { seat, auto }: Acted): TableState {
  const before = state.header.lapses[seat] ?? [];
  const decision = state.timing.turns.find((turn) => turn.decision.seat === seat)?.decision;
  // A lapse in a hidden decision is not counted: a bot's arrival would show who had been undecided.
  const lapsed = auto === 'timeout' && decision && !decision.hidden && !before.includes(stepOf(decision));
  if (!lapsed && (auto || before.length === 0)) return state;
  const lapses = { ...state.header.lapses, [seat]: lapsed ? [...before, stepOf(decision)] : [] };
  return { ...state, header: { ...state.header, lapses } };
}

export function playOf({ play }: TableState): Play {
  if (!play) throw new Error('The table has not started.');
  return play;
}

export function addedValues({ starters, pledges }: Header): AddedValue[] {
  return starters.flatMap(({ person }, seat) => {
    const value = person === null ? undefined : pledges[person]?.value;
    return value === undefined ? [] : [{ seat, value }];
  });
}

export function seedOf(header: Header): string {
  return header.staging?.seed ?? seedFrom(header.secret, addedValues(header), header.proofVersion);
}

export function statusOf({ stage }: Header): Status {
  return stage === 'starting' ? 'open' : stage;
}

export function seatOf({ seats }: Header, person: string | undefined): Seat | null {
  const seat = seats.findIndex((occupant) => occupant.person === person);
  return seat < 0 ? null : seat;
}

/** Whether somebody without a seat may take this one. */
export function isFree({ stage, seats, gone }: Header, seat: Seat): boolean {
  if (seats[seat].person !== null) return false;
  return stage === 'open' ? seats[seat].bot === null : stage === 'playing' && gone.some((left) => left.seat === seat);
}

export function isRated({ settings, staging, stage, seats, starters }: Header): boolean {
  return settings.rated && !staging && (stage === 'open' ? seats : starters).every(({ bot }) => bot === null);
}

export function resultOf({ header, play }: TableState): Result | null {
  return header.ending ? resultOfEnding(header.ending, header.seats.length) : (play?.match.result ?? null);
}

/** When the table must next act unasked: for its start, a clock, a window or a bot. */
export function dueAt({ header, timing }: TableState): number | null {
  if (header.pausedAt !== null) return null;
  let due = header.startsAt;
  for (const turn of timing.turns) {
    const at = header.seats[turn.decision.seat].bot ? turn.botAt : turn.deadline;
    if (at !== null && (due === null || at < due)) due = at;
  }
  return due;
}
