import { validate, type ZodType } from 'zod';
import { seatsAtFault } from '../../engine/ending.ts';
import { exceededLimit, isRecord, MAX_NESTING, nestsTooDeeply } from '../../engine/json.ts';
import { Refused, refusal } from '../../engine/refused.ts';
import type { Problem } from '../../protocol/commands.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { type ClientMessage, type HostMessage, hostMessageSchema } from '../../protocol/messages.ts';
import { applyPatch, diff } from '../../protocol/patch.ts';
import { RELAY_LIMITS } from '../../protocol/relay.ts';
import { type GameEvent, type Person, type Scene, sceneSchema } from '../../protocol/scene.ts';
import { storedIdSchema } from '../../protocol/text.ts';
import { isTableId } from '../../room/opening.ts';
import { clampNumbers } from './clamp-numbers.ts';
import { isSafePhrase } from './safe-phrase.ts';

/** Throws `Refused` for a game that the site does not have. */
export type ViewSchemaOf = (game: string) => Promise<ZodType>;

const SCENE_LENGTH = 256 * 1024;
const CHAT_LINE_LENGTH = 8 * 1024;
const EVENTS_IN_MESSAGE = 50_000;
/** Of a whole match. */
const EVENTS = { count: 1_000_000, length: 64 * 2 ** 20 };
/** A page keeps a little in its storage for each table. */
const TABLES = 200;
const PROBLEM_LENGTH = 300;

function assert(holds: unknown): asserts holds {
  if (!holds) throw new TypeError('The host broke the protocol.');
}

function parsed<Value>(schema: ZodType<Value>, data: unknown): Value {
  // Unlike `parse`, `validate` stops at the first fault of a long list.
  assert(validate(schema, data));
  return schema.parse(data);
}

/** The page puts ids into addresses, as when it mutes somebody, so none may spell a path. */
const isId = (id: string | null): boolean => id === null || storedIdSchema.safeParse(id).success;

/** Counts a message's lists before the schema looks at their items. */
function isBounded(data: unknown): boolean {
  if (!isRecord(data)) return false;
  const history = isRecord(data.reply) && isRecord(data.reply.history) ? data.reply.history : {};
  const fits = (list: unknown, limit: number): boolean => !Array.isArray(list) || list.length <= limit;
  return (
    fits(data.events, EVENTS_IN_MESSAGE) &&
    fits(data.chat, LIMITS.chatLinesKept) &&
    fits(history.moments, LIMITS.momentsInPage) &&
    exceededLimit(data.scene, SCENE_LENGTH / 2) !== 'values'
  );
}

/** A refusal whose id and parameters are unfit to draw is left with its `message`. */
function bounded({ code, message, id, params }: Problem): Problem {
  const plain = { code, message: message.slice(0, PROBLEM_LENGTH) };
  return isSafePhrase({ id, params }) ? { ...plain, id, params } : plain;
}

/** The page acts on some codes, and a player should not take a host's words for the site's. */
function quoted(problem: Problem): Problem {
  const { text } = Refused.from(bounded(problem));
  const quote = refusal(422, 'closedByHost', { text }).toProblem();
  return problem.code === 'removed' ? { ...quote, code: 'removed' } : quote;
}

/**
 * Checks what an untrusted host sends to a guest's page, and throws unless it fits the protocol, the game's schema and
 * the size limits. Identities are taken from the relay, not from the host.
 */
export class HostMessageValidator {
  private parties: { host: Person; you: Person | null } | null = null;
  private text = '';
  /** As the host has it, for its patches, and as the page has it. */
  private scenes: { sent: unknown; passed: Scene } | null = null;
  private events = { count: 0, length: 0 };
  private readonly tables = new Set<string>();

  constructor(
    private readonly code: string,
    private readonly viewSchemaOf: ViewSchemaOf,
  ) {}

  /** Called for each new connection to the host. */
  begin({ host, you }: { host: Person; you: Person | null }): void {
    this.parties = { host, you };
    this.text = '';
    this.scenes = null;
  }

  /** Gives a message once its last piece has come. */
  async take(piece: { text: string; more: boolean }): Promise<HostMessage | null> {
    const text = this.text + piece.text;
    this.text = '';
    assert(text.length <= RELAY_LIMITS.messageLength);
    if (piece.more) {
      this.text = text;
      return null;
    }
    const data: unknown = JSON.parse(text);
    assert(!nestsTooDeeply(data, 2 * MAX_NESTING));
    assert(isBounded(data));
    return this.check(parsed(hostMessageSchema, data));
  }

  /** Gives a table back the id that its host knows. */
  forHost(message: ClientMessage): ClientMessage {
    return message.type === 'command' ? { ...message, table: message.table?.replace(`${this.code}-`, '') } : message;
  }

  private async check(message: HostMessage): Promise<HostMessage> {
    if (message.type === 'closed') return { ...message, problem: quoted(message.problem) };
    if (message.type === 'refused') return { ...message, problem: bounded(message.problem) };
    if (message.type === 'done') {
      // Whoever reads a match file checks it, as one from anywhere.
      for (const moment of message.reply?.history?.moments ?? []) moment.patch = clampNumbers(moment.patch);
      return message;
    }
    if (message.type === 'pong') return message;

    const chat = message.chat ?? [];
    assert(
      chat.length <= LIMITS.chatLinesKept && chat.every((line) => JSON.stringify(line).length <= CHAT_LINE_LENGTH),
    );
    assert(
      chat.every(
        ({ person, phrase }) => isId(person) && (phrase === undefined || (person === null && isSafePhrase(phrase))),
      ),
    );
    if (message.type === 'scene') {
      assert(message.account.length <= LIMITS.idLength);
      if (message.eventsFrom === 0) this.events = { count: 0, length: 0 };
      return { ...message, scene: await this.pass(message.scene), events: this.passEvents(message.events) };
    }
    const { scenes } = this;
    assert(scenes);
    const scene = message.patch === undefined ? scenes.passed : await this.pass(applyPatch(scenes.sent, message.patch));
    return { ...message, patch: diff(scenes.passed, scene), events: message.events && this.passEvents(message.events) };
  }

  private passEvents(events: GameEvent[]): GameEvent[] {
    this.events.count += events.length;
    this.events.length += JSON.stringify(events).length;
    assert(this.events.count <= EVENTS.count && this.events.length <= EVENTS.length);
    return clampNumbers(events);
  }

  private async pass(sent: unknown): Promise<Scene> {
    const { code, parties } = this;
    assert(parties && !nestsTooDeeply(sent) && JSON.stringify(sent).length <= SCENE_LENGTH);
    const { room, table, play, ...rest } = parsed(sceneSchema, sent);
    assert(isTableId(table.id) && this.tables.add(table.id).size <= TABLES);
    assert(room.people.length <= LIMITS.peopleInRoom + LIMITS.connectionsToRoom);
    assert([table.game, ...room.people.map(({ id }) => id), ...table.seats.map(({ person }) => person)].every(isId));
    assert(table.seats.length === table.settings.seats && (table.status !== 'open' || play === null));
    assert([...table.gone, ...table.seatRequests.flatMap(({ person, agreed }) => [person, ...agreed])].every(isId));
    const awaited = play ? [...play.decisions, ...play.waiting] : [];
    const seats = [rest.seat, play?.seat, ...table.votesToEnd, ...awaited.map(({ seat }) => seat)];
    seats.push(...table.seatRequests.map(({ seat }) => seat), ...(table.ending ? seatsAtFault(table.ending) : []));
    assert(seats.every((seat) => (seat ?? 0) < table.seats.length));

    const viewSchema = this.viewSchemaOf(table.game);
    // Before the start it is only fetched, to be at hand later.
    if (play) assert(validate(await viewSchema, play.view));
    else viewSchema.catch(() => undefined);

    const passed: Scene = {
      ...rest,
      you: parties.you,
      room: { ...room, code, host: 'browser', hostedBy: parties.host, listed: false },
      // Under another table's id, a host could have the page reveal the value that it has pledged there.
      table: {
        ...table,
        id: `${code}-${table.id}`,
        rated: false,
        canBeRated: false,
        abortable: false,
        awaitsConsent: [],
      },
      play: clampNumbers(play),
    };
    this.scenes = { sent, passed };
    return passed;
  }
}
