import type { Seat } from '../../engine/game.ts';
import { relayCodeOf } from '../../protocol/relay-code.ts';
import type { Person, RoomPicture, Scene, TablePicture } from '../../protocol/scene.ts';
import { summarise } from '../log/projections.ts';
import type { Table } from '../log/table.ts';
import {
  awaitsConsent,
  canBeRated,
  giftsLeft,
  isAbortable,
  ownerOf,
  pausesLeft,
  timeOutsLeft,
  timeOutsOf,
  vacancy,
} from '../state/fair-play.ts';
import { namesIn, seatNames } from '../state/names.ts';
import type { RoomState } from '../state/room-state.ts';
import { type Header, isRated, resultOf, statusOf, type TableState } from '../state/table-state.ts';

export function winnersOf(state: TableState): string[] {
  if (state.header.stage !== 'finished') return [];
  return summarise(state).players.flatMap(({ person, won }) => (won ? [person] : []));
}

export function roomPicture(
  code: string,
  room: RoomState,
  table: TableState,
  present: ReadonlyMap<string, Person>,
): RoomPicture {
  const winners = winnersOf(table);
  const names = namesIn(room, [...present.values()]);
  const people = [...new Map([...room.people, ...present]).values()]
    .filter(({ id }) => !room.removed.includes(id))
    .map((person) => ({
      ...person,
      name: names.get(person.id) ?? '',
      ...(room.people.get(person.id)?.avatar && { avatar: room.people.get(person.id)?.avatar }),
      present: present.has(person.id),
      wins: (room.wins[person.id] ?? 0) + (winners.includes(person.id) ? 1 : 0),
    }));
  const matchesPlayed = room.matchesPlayed + (table.header.stage === 'finished' ? 1 : 0);
  const picture = {
    code,
    owner: ownerOf({ room, header: table.header }),
    listed: room.listed,
    host: room.host,
    people,
    matchesPlayed,
    rematch: [...room.rematch],
  };
  // Whoever opened the room arrived first.
  const [opener] = room.people.values();
  return room.host === 'browser'
    ? { ...picture, code: relayCodeOf(code), hostedBy: { ...opener, name: names.get(opener.id) ?? '' } }
    : picture;
}

function pledgedHashes({ starters, pledges }: Header): (string | null)[] {
  return starters.map(({ person }) => (person === null ? null : (pledges[person]?.hash ?? null)));
}

export function tablePicture(
  { id, state: { header } }: Table,
  room: RoomState,
  present: ReadonlyMap<string, Person>,
): TablePicture {
  const names = seatNames(header, room);
  return {
    id,
    game: header.game,
    status: statusOf(header),
    starting: header.stage === 'starting',
    settings: header.settings,
    seats: header.seats.map(({ person, bot }, seat) => ({
      name: names[seat],
      person,
      bot: bot?.level ?? null,
      program: person !== null && !!room.people.get(person)?.program,
      away: person !== null && !present.has(person),
      free: vacancy(header, room, seat) === 'free',
      onRequest: vacancy(header, room, seat) === 'onRequest',
      timeOuts: timeOutsOf(header, seat),
      timeOutsLeft: timeOutsLeft(header, seat),
      pausesLeft: pausesLeft(header, seat),
      giftsLeft: giftsLeft(header, seat),
    })),
    staged: header.staging !== null,
    rated: isRated(header),
    canBeRated: canBeRated(header, room),
    awaitsConsent: awaitsConsent(header, ownerOf({ room, header })),
    abortable: isAbortable(header),
    gone: header.gone.map(({ person }) => person),
    seatRequests: header.seatRequests
      .filter(({ person, seat }) => !room.removed.includes(person) && vacancy(header, room, seat) === 'onRequest')
      .map(({ person, seat, agreed }) => ({
        person,
        name: namesIn(room).get(person) ?? '',
        seat,
        agreed: [...agreed],
      })),
    // Under version 1 of the proof, the commitment can be the seed itself.
    commitment: header.stage === 'playing' && header.proofVersion === 1 ? null : header.commitment,
    ...(header.stage === 'starting' && { pledges: pledgedHashes(header) }),
    pausedAt: header.pausedAt,
    pauseEndsAt: header.pauseEndsAt,
    votesToEnd: [...header.votesToEnd],
    ending: header.ending,
  };
}

/** The part of a scene that comes from the match, and so the only part that could hold a secret. */
export function playPicture(state: TableState, seat: Seat | null): Pick<Scene, 'play' | 'deadlines' | 'canUndo'> {
  const { header, play, timing } = state;
  if (!play) return { play: null, deadlines: [], canUndo: false };
  const own = seat !== null && state.timeOuts[seat] ? { timeOuts: state.timeOuts[seat] } : null;
  if (header.ending) {
    const { game } = play.match;
    const view = (game.viewAfterEnd ?? game.view)(play.match.state, seat);
    const ended = { seat, view, choices: null, decisions: [], waiting: [], result: resultOf(state), ...own };
    return { play: ended, deadlines: [], canUndo: false };
  }
  const deadlines: Scene['deadlines'] = [];
  for (const { decision, deadline } of timing.turns) {
    const known = !decision.hidden || decision.seat === seat;
    if (known && deadline !== null && !header.seats[decision.seat].bot)
      deadlines.push({ seat: decision.seat, at: deadline });
  }
  return { play: { ...play.match.picture(seat), ...own }, deadlines, canUndo: play.undo?.seat === seat };
}
