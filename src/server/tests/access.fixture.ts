// What every route and command answers to people who are not a room's owner. access.test.ts fails for one that is not here.
import type { Command, CommandInput } from '../../protocol/commands.ts';
import type { Stage } from './access-stage.fixture.ts';

/** In the order in which they call. `removed` and `banned` both held a seat, and `banned` was an admin. */
export const CALLERS = ['banned', 'removed', 'onlooker', 'player'] as const;

/** For each caller, `ok` or the code of the refusal. */
export type Answers = Record<(typeof CALLERS)[number], string>;

const answers = (onlooker: string, player = onlooker, removed = onlooker): Answers => ({
  banned: 'banned',
  removed,
  onlooker,
  player,
});

/** Public facts, or a way out that even the banned keep. */
const EVEN_BANNED = { ...answers('ok'), banned: 'ok' };
const ANYBODY = answers('ok');
const NOT_YET = { ...answers('matchRunning'), banned: 'matchRunning' };
const NO_COPY_COOKIE = { ...answers('noCopyCookie'), banned: 'noCopyCookie' };
const ADMINS = answers('notAdmin');
const IN_ROOM = answers('ok', 'ok', 'removed');
const OWNER = answers('notOwner', 'notOwner', 'removed');
/** A player gets as far as their own seat's affairs allow. */
const seated = (player = 'ok') => answers('notSeated', player, 'removed');

export interface RouteAccess {
  answers: Answers;
  /** Values for the path's parameters and query. A table's `id` and a room's `code` are those of the running table. */
  params?(stage: Stage): Record<string, string>;
  body?(stage: Stage): unknown;
  /** It is a WebSocket, whose first message is judged. */
  socket?: true;
}

const atOpenTable = ({ open }: Stage) => ({ id: open.id });
const ownersBot = ({ bot }: Stage) => ({ bot: bot.id });
const theOwner = ({ owner }: Stage) => ({ person: owner.id });
const ownersRelay = ({ relay }: Stage) => ({ code: relay });
const guess = 'not the password';
let names = 0;
const freshName = () => ({ name: `Name ${names++}` });

export const ROUTES: Record<string, RouteAccess> = {
  'GET /healthz': { answers: EVEN_BANNED },
  'GET /games/index.json': { answers: EVEN_BANNED },
  'GET /api/site': { answers: EVEN_BANNED },
  'GET /api/openapi.json': { answers: EVEN_BANNED },
  'GET /api/games/{game}/schemas/{part}': { answers: EVEN_BANNED, params: () => ({ part: 'view' }) },

  'POST /api/guests': { answers: ANYBODY, body: freshName },
  'GET /api/me': { answers: ANYBODY },
  'GET /api/me/tables': { answers: ANYBODY },
  'GET /api/me/finished-tables': { answers: ANYBODY },
  'PUT /api/me/finished-tables/{id}': { answers: ANYBODY, body: () => ({ state: 'hidden' }) },
  'GET /api/me/push': { answers: ANYBODY },
  'PUT /api/me/push': {
    answers: answers('unknownPushService'),
    body: () => ({
      endpoint: 'https://push.test/',
      keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) },
      quiet: null,
    }),
  },
  'DELETE /api/me/push': { answers: ANYBODY },
  // Whoever once had a seat keeps their own note.
  'GET /api/tables/{id}/note': { answers: answers('notSeated', 'ok', 'ok') },
  'PUT /api/tables/{id}/note': { answers: answers('notSeated', 'ok', 'ok'), body: () => ({ text: 'Mine.' }) },
  'POST /api/sessions': {
    answers: { ...answers('wrongPassword'), banned: 'wrongPassword' },
    body: ({ owner }) => ({ name: owner.name, password: guess }),
  },
  'DELETE /api/sessions': { answers: EVEN_BANNED },
  'DELETE /api/sessions/current': { answers: EVEN_BANNED },
  'GET /api/account': { answers: EVEN_BANNED },
  'POST /api/account': { answers: answers('notGuest'), body: ({ owner }) => ({ name: owner.name, password: guess }) },
  'PUT /api/account/password': { answers: answers('wrongPassword'), body: () => ({ current: guess, password: guess }) },
  'GET /api/account/export': { answers: EVEN_BANNED },
  'POST /api/account/deletion': {
    answers: { ...answers('wrongPassword'), banned: 'wrongPassword' },
    body: () => ({ password: guess }),
  },
  'GET /api/account/bots': { answers: ANYBODY },
  'POST /api/account/bots': { answers: ANYBODY, body: freshName },
  'POST /api/account/bots/{bot}/token': { answers: answers('noSuchUser'), params: ownersBot },
  'DELETE /api/account/bots/{bot}': { answers: answers('noSuchUser'), params: ownersBot },
  'PUT /api/account/mutes/{person}': { answers: ANYBODY, params: theOwner },
  'DELETE /api/account/mutes/{person}': { answers: ANYBODY, params: ({ muted }) => ({ person: muted.id }) },
  'POST /api/reports': { answers: ANYBODY, body: ({ running, line }) => ({ room: running.room, line }) },

  'GET /api/admin/reports': { answers: ADMINS },
  'GET /api/admin/bans': { answers: ADMINS },
  'GET /api/admin/tables': { answers: ADMINS },
  'GET /api/admin/member': { answers: ADMINS, params: ({ owner }) => ({ name: owner.name }) },
  'DELETE /api/admin/reports/{report}': { answers: ADMINS, params: ({ report }) => ({ report }) },
  'PUT /api/admin/bans/{person}': { answers: ADMINS, params: theOwner, body: () => ({ reason: 'None' }) },
  'DELETE /api/admin/bans/{person}': { answers: ADMINS, params: ({ banned }) => ({ person: banned.id }) },

  'GET /api/bans': { answers: EVEN_BANNED },
  'GET /api/damaged-tables': { answers: ANYBODY },
  'POST /api/tables/{id}/close': { answers: answers('notSeated', 'notDamaged') },

  'GET /api/copies': { answers: ANYBODY },
  'POST /api/copies': { answers: EVEN_BANNED },
  'GET /api/copies/{code}': { answers: NO_COPY_COOKIE },
  'PUT /api/copies/{code}': { answers: NO_COPY_COOKIE, body: () => ({ part: 0, text: '', mark: '', finished: false }) },
  'DELETE /api/copies/{code}': { answers: NO_COPY_COOKIE },

  'GET /api/lobby': { answers: EVEN_BANNED },
  'GET /api/lobby/tables': { answers: EVEN_BANNED },
  'GET /api/lobby/socket': { answers: ANYBODY, socket: true },
  'POST /api/lobby/chat': { answers: ANYBODY, body: () => ({ text: 'Hello' }) },
  'GET /api/me/ticket': { answers: ANYBODY },
  'PUT /api/me/ticket': { answers: ANYBODY, body: () => ({ game: 'avalon' }) },
  'DELETE /api/me/ticket': { answers: ANYBODY },
  'GET /api/games/{game}/leaderboard': { answers: ANYBODY, params: () => ({ game: 'mastr' }) },
  'GET /api/games/{game}/scores': { answers: ANYBODY, params: () => ({ game: 'mastr' }) },
  'GET /api/players/{person}': { answers: ANYBODY, params: theOwner },
  'GET /api/players/{person}/matches': { answers: ANYBODY, params: theOwner },
  'GET /api/tables/{id}/ratings': { answers: NOT_YET },

  'POST /api/tables': { answers: ANYBODY, body: () => ({ game: 'mastr' }) },
  // A running table's id is no match file.
  'POST /api/forks': { answers: answers('badMatch'), body: ({ running }) => ({ match: running.id }) },
  'GET /api/rooms/{code}': { answers: EVEN_BANNED },
  'GET /api/rooms/{code}/socket': { answers: IN_ROOM, socket: true },
  'GET /api/tables/{id}': { answers: IN_ROOM },
  'POST /api/tables/{id}/join': { answers: IN_ROOM, params: atOpenTable },
  'POST /api/tables/{id}/bots': { answers: OWNER, params: atOpenTable, body: () => ({ bot: 'easy' }) },
  'POST /api/tables/{id}/start': { answers: OWNER, params: atOpenTable },
  'POST /api/tables/{id}/actions': {
    answers: seated('decisionClosed'),
    body: ({ ownersMove }) => ({ id: 'a', seat: 0, ...ownersMove }),
  },
  'POST /api/tables/{id}/commands': { answers: OWNER, body: () => ({ command: { type: 'list', listed: true } }) },
  'GET /api/tables/{id}/match': { answers: NOT_YET },

  'GET /api/relays/{code}/host': { answers: answers('notHost'), params: ownersRelay, socket: true },
  'GET /api/relays/{code}/socket': { answers: ANYBODY, params: ownersRelay, socket: true },
  'DELETE /api/relays/{code}': { answers: answers('notHost'), params: ownersRelay },
};

export interface CommandAccess {
  answers: Answers;
  /** It is sent to the open table, and not the running one. */
  open?: true;
  /** Wherever it can, it aims at the owner, who has seat 0. */
  fields?(stage: Stage): Partial<CommandInput>;
}

const ownersSeat = () => ({ seat: 0 });
const hex = '0'.repeat(64);

export const COMMANDS: Record<Command['type'], CommandAccess> = {
  sit: { answers: answers('seatTaken', 'seatTaken', 'removed'), open: true, fields: ownersSeat },
  seatBot: { answers: OWNER, open: true, fields: () => ({ bot: 'easy', seat: 0 }) },
  clearSeat: { answers: OWNER, open: true, fields: ownersSeat },
  swapSeats: { answers: OWNER, open: true, fields: () => ({ seats: [0, 1] }) },
  configure: { answers: OWNER, open: true, fields: () => ({ game: 'mastr' }) },
  start: { answers: OWNER, open: true },
  pledge: { answers: seated(), open: true, fields: () => ({ hash: hex }) },
  reveal: { answers: seated('notStarting'), open: true, fields: () => ({ value: hex }) },
  act: { answers: seated('decisionClosed'), fields: ({ ownersMove }) => ownersMove },
  undo: { answers: seated('cannotUndo') },
  hint: { answers: seated('noHints') },
  lookBack: { answers: IN_ROOM },
  matchFile: { answers: answers('matchRunning', 'matchRunning', 'removed') },
  pause: { answers: seated(), fields: () => ({ paused: true }) },
  setPace: { answers: OWNER, fields: () => ({ pace: 'relaxed' }) },
  setAvatar: {
    answers: answers('notYourAvatar', 'notYourAvatar', 'removed'),
    fields: () => ({ avatar: 'chef', seat: 0 }),
  },
  giveTime: { answers: seated('noClock'), fields: ownersSeat },
  consent: { answers: seated(), open: true },
  standIn: { answers: seated('notOverdue'), fields: ownersSeat },
  askForSeat: { answers: { ...IN_ROOM, onlooker: 'seatTaken', player: 'alreadySeated' }, fields: ownersSeat },
  admit: { answers: seated('noSuchRequest'), fields: ({ player }) => ({ person: player.id, agree: true }) },
  reclaimSeat: { answers: seated() },
  giveUpSeat: { answers: seated() },
  resign: { answers: seated() },
  voteToEnd: { answers: seated(), fields: () => ({ agree: true }) },
  say: { answers: IN_ROOM, fields: () => ({ text: 'Hello' }) },
  nextTable: { answers: seated('matchRunning') },
  list: { answers: OWNER, fields: () => ({ listed: true }) },
  remove: { answers: OWNER, fields: theOwner },
  passRoom: { answers: OWNER, fields: ({ player }) => ({ person: player.id }) },
};
