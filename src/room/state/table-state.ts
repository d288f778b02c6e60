import { type Ending, resultOfEnding } from '../../engine/ending.ts';
import type { Game, Result, Seat } from '../../engine/game.ts';
import { type AddedValue, hashOf, PROOF_VERSION, seedFrom } from '../../engine/proof.ts';
import type { Status } from '../../protocol/scene.ts';
import type { Settings } from '../../protocol/settings.ts';
import { NO_TIMING, postpone, retime, stepOf, type Timing } from '../clocks/deadlines.ts';
import type { Acted, LeavingReason, Occupant, Staging, TableEntry, TableOpened } from '../entries.ts';
import { beginPlay, type Play, playMove, undoMove } from './play.ts';

/** How long pages get to pledge, or to reveal, their random values. */
const PLEDGE_MS = 1_500;
/** How long bots play on alone after somebody last looked. */
export const WATCH_MS = 60_000;

/** The parts of a table's state that an ordinary move does not change. */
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
  /** When the next step towards the start is taken automatically. */
  startsAt: number | null;
  seats: readonly Occupant[];
  /** The seats as they were at the start. */
  starters: readonly Occupant[];
  pledges: Readonly<Record<string, { hash: string; value?: string }>>;
  /** Whoever gave up a seat. They know its secrets, so they may not take another. */
  gone: readonly { person: string; seat: Seat; reason?: LeavingReason }[];
  seatRequests: readonly { person: string; seat: Seat; agreed: readonly string[] }[];
  /** Who has agreed to a rated match on the present terms. */
  consents: readonly string[];
  /** In a rated match, the seats that have made a move of their own. */
  moved: readonly Seat[];
  /** For each seat, the steps in which its time has run out since it last acted. */
  lapses: Readonly<Record<Seat, readonly string[]>>;
  pausedAt: number | null;
  pauseEndsAt: number | null;
  /** A seat for each pause, and for each gift of time. */
  pausedBy: readonly Seat[];
  timeGivenBy: readonly Seat[];
  /** After this, a table where only bots play is suspended. */
  watchedUntil: number;
  asleep: boolean;
  votesToEnd: readonly Seat[];
  ending: Ending | null;
}

/** A table after some position of its log. It never changes, so a failed append leaves nothing to take back. */
export interface TableState {
  header: Header;
  play: Play | null;
  timing: Timing;
  /** How many actions each seat has played here, those taken back included. */
  actions: readonly number[];
  /** How many actions in a row were bots' moves or windows that passed. */
  unattended: number;
  /** How often each seat's clock has run out. Hidden decisions count, so only that seat may be told. */
  timeOuts: Readonly<Record<Seat, { total: number; sinceMove: number }>>;
}

export const STARTED: TableEntry = { type: 'started', proofVersion: PROOF_VERSION };

const UNPAUSED = { pausedAt: null, pauseEndsAt: null };

export const EMPTY_SEAT: Occupant = { person: null, bot: null };

export function openedTable(entry: TableOpened, at: number): TableState {
  const { room, game, rulesVersion, settings, secret, seats } = entry;
  const header: Header = {
    room,
    game,
    rulesVersion,
    settings,
    secret,
    seats,
    commitment: hashOf(secret),
    proofVersion: PROOF_VERSION,
    staging: entry.staging ?? null,
    stage: 'open',
    startsAt: entry.startsItself ? at + PLEDGE_MS : null,
    starters: [],
    pledges: {},
    gone: [],
    seatRequests: [],
    consents: entry.consents ?? [],
    moved: [],
    lapses: {},
    pausedAt: null,
    pauseEndsAt: null,
    pausedBy: [],
    timeGivenBy: [],
    watchedUntil: 0,
    asleep: false,
    votesToEnd: [],
    ending: null,
  };
  return { header, play: null, timing: NO_TIMING, actions: [], unattended: 0, timeOuts: {} };
}

export function advanceTable(state: TableState, entry: TableEntry, at: number, game: Game): TableState {
  const { header, timing } = state;
  const change = (fields: Partial<Header>): TableState => ({ ...state, header: { ...header, ...fields } });
  const awake = { watchedUntil: at + WATCH_MS, asleep: false };
  switch (entry.type) {
    case 'opened':
      throw new Error('The log opens its table twice.');
    case 'configured': {
      const { type: _, ...fields } = entry;
      return change({ ...fields, consents: entry.consents ?? [], startsAt: null });
    }
    case 'consented':
      return change({ consents: [...header.consents, entry.person] });
    case 'seated': {
      const { seat, occupant } = entry;
      return change({
        ...awake,
        seats: header.seats.with(seat, occupant),
        lapses: { ...header.lapses, [seat]: [] },
        seatRequests: header.seatRequests.filter((asked) => asked.seat !== seat && asked.person !== occupant.person),
        startsAt: null,
      });
    }
    case 'pledged':
      return change({ pledges: { ...header.pledges, [entry.person]: { hash: entry.hash } } });
    case 'frozen':
      return change({ stage: 'starting', seats: entry.seats, starters: entry.seats, startsAt: at + PLEDGE_MS });
    case 'revealed':
      return change({
        pledges: { ...header.pledges, [entry.person]: { hash: hashOf(entry.value), value: entry.value } },
      });
    case 'started': {
      const started = change({ ...awake, stage: 'playing', startsAt: null, proofVersion: entry.proofVersion ?? 1 });
      started.actions = header.seats.map(() => 0);
      return withPlay(started, firstPlay(started.header, game), at, null);
    }
    case 'acted':
      return withPlay(
        withAction(withLapses(state, entry), entry, game),
        playMove(playOf(state), entry),
        at,
        entry.seat,
      );
    case 'undone':
      return withPlay(state, undoMove(playOf(state)), at, null);
    case 'paused':
      if (entry.paused) {
        const pauseEndsAt = entry.ms === undefined ? null : at + entry.ms;
        return change({ pausedAt: at, pauseEndsAt, pausedBy: header.pausedBy.concat(entry.by ?? []) });
      }
      return { ...change({ ...awake, ...UNPAUSED }), timing: postpone(timing, at - (header.pausedAt ?? at), null) };
    // Windows that are open keep the time that they were given.
    case 'paceChanged':
      return change({ settings: { ...header.settings, pace: entry.pace } });
    case 'timeGiven': {
      const given = entry.by === undefined ? state : change({ timeGivenBy: [...header.timeGivenBy, entry.by] });
      return { ...given, timing: postpone(timing, entry.ms, entry.seat) };
    }
    case 'askedForSeat': {
      const others = header.seatRequests.filter(({ person }) => person !== entry.person);
      return change({ seatRequests: [...others, { person: entry.person, seat: entry.seat, agreed: [] }] });
    }
    case 'answeredRequest':
      return change({
        seatRequests: header.seatRequests.flatMap((asked) => {
          if (asked.person !== entry.person) return [asked];
          return entry.agree ? [{ ...asked, agreed: [...asked.agreed, entry.by] }] : [];
        }),
      });
    case 'watched':
      return change(awake);
    case 'slept':
      return change({ asleep: true });
    case 'seatGivenUp': {
      const { seat, bot, reason } = entry;
      const { person } = header.seats[seat];
      return change({
        seats: header.seats.with(seat, { person: null, bot }),
        gone: person === null ? header.gone : [...header.gone, { person, seat, reason }],
        votesToEnd: header.votesToEnd.filter((voter) => voter !== seat),
      });
    }
    case 'votedToEnd': {
      const others = header.votesToEnd.filter((voter) => voter !== entry.seat);
      return change({ votesToEnd: entry.agree ? [...others, entry.seat] : others });
    }
    case 'ended':
      return { ...change({ stage: 'finished', ending: entry.ending, ...UNPAUSED }), timing: NO_TIMING };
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

export const botsPlayAlone = ({ seats }: Header): boolean => seats.every(({ bot }) => bot !== null);

function withPlay(state: TableState, play: Play, at: number, actor: Seat | null): TableState {
  const { header, timing, actions, unattended, timeOuts } = state;
  if (play.match.result)
    return { ...state, header: { ...header, stage: 'finished', ...UNPAUSED }, play, timing: NO_TIMING };
  const context = { at: header.pausedAt ?? at, settings: header.settings, actor, botsAlone: botsPlayAlone(header) };
  return { header, play, timing: retime(timing, play.match.decisions, context), actions, unattended, timeOuts };
}

function withAction(
  { header, play, timing, actions, unattended, timeOuts }: TableState,
  { seat, action, auto }: Acted,
  game: Game,
): TableState {
  // An optional action is no move: it may be secret, and a page may send it unasked.
  const isFirstMove = !auto && header.settings.rated && !header.moved.includes(seat) && !game.isOptional?.(action);
  const { total, sinceMove } = timeOuts[seat] ?? { total: 0, sinceMove: 0 };
  if (auto === 'timeout') timeOuts = { ...timeOuts, [seat]: { total: total + 1, sinceMove: sinceMove + 1 } };
  else if (sinceMove > 0 && !auto && !game.isOptional?.(action))
    timeOuts = { ...timeOuts, [seat]: { total, sinceMove: 0 } };
  return {
    header: isFirstMove ? { ...header, moved: [...header.moved, seat] } : header,
    play,
    timing,
    actions: actions.with(seat, actions[seat] + 1),
    unattended: auto === 'bot' || auto === 'window' ? unattended + 1 : 0,
    timeOuts,
  };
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
  if (stage !== 'playing') return stage === 'open' && seats[seat].bot === null;
  const leaver = gone.findLast((left) => left.seat === seat);
  return leaver !== undefined && (leaver.reason ?? 'left') === 'left';
}

export function isRated({ settings, staging, stage, seats, starters }: Header): boolean {
  return settings.rated && !staging && (stage === 'open' ? seats : starters).every(({ bot }) => bot === null);
}

export function resultOf({ header, play }: TableState): Result | null {
  return header.ending ? resultOfEnding(header.ending, header.seats.length) : (play?.match.result ?? null);
}
