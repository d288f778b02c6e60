import type { core, ZodObject, ZodType } from 'zod';
import type { Messages } from '../i18n/generated/messages.ts';
import { msg, type ParamsOf } from '../i18n/messages.ts';
import type { Message, Phrase } from '../i18n/phrase.ts';
import { hasMessage, plainText } from '../i18n/translate.ts';
import { exceededLimit, INPUT_LIMITS, isRecord } from './json.ts';

/** A refusal on the wire. A page words `id` and `params` in its own language, and a program shows `message`. */
export interface Problem extends Partial<Message> {
  code: string;
  message: string;
}

/** Input was turned down and nothing changed. The message is a sentence for whoever sent it. */
export class Refused extends Error {
  override readonly name = 'Refused';
  /** The HTTP status. A refusal that only the command line makes has none. */
  readonly status?: number;

  constructor(
    readonly code: string,
    readonly text: Phrase,
    options?: { cause?: unknown; status?: number },
  ) {
    super(plainText(text), options);
    this.status = options?.status;
  }

  static from({ code, message, id, params }: Problem, status?: number): Refused {
    return new Refused(code, id !== undefined && hasMessage(id) ? { id, params } : message, { status });
  }

  toProblem(language?: string): Problem {
    const { code, text } = this;
    return { code, message: plainText(text, [], language), ...(typeof text === 'object' && 'id' in text && text) };
  }
}

type RefusalKey = { [Id in keyof Messages]: Id extends `refusal.${infer Key}` ? Key : never }[keyof Messages];

/** Refuses with the message `refusal.KEY`. The code is the key up to its dot, so that one code can have several. */
export function refusal<Key extends RefusalKey>(
  status: number,
  key: Key,
  ...[params]: ParamsOf<Messages[`refusal.${Key}`]>
): Refused {
  const text = { id: `refusal.${key}`, ...(params && { params }) } as Message;
  return new Refused(key.split('.')[0], text, { status });
}

/** How much of zod's own words a refusal quotes, since they may repeat the input. */
const QUOTE_LIMITS = { place: 100, total: 260 };

/** For a check of what a person typed: its fault is a whole sentence, and needs no place named. */
export function sentence(text: Phrase): { error(): string; params: { sentence: Phrase } } {
  return { error: () => plainText(text), params: { sentence: text } };
}

// Not `instanceof`, which would bring all of zod into the home page.
const isObjectSchema = (schema: ZodType): schema is ZodObject => schema.def.type === 'object';

/** Many languages write an absent field as `null`, so an object's optional fields are read that way. */
export function nullsLeftOut(schema: ZodType, input: unknown): unknown {
  if (!isRecord(input) || !Object.values(input).includes(null) || !isObjectSchema(schema)) return input;
  const meansAbsent = (key: string): boolean => {
    const field: ZodType | undefined = Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
    return field?.safeParse(undefined).success === true && !field.safeParse(null).success;
  };
  return Object.fromEntries(Object.entries(input).filter(([key, value]) => value !== null || !meansAbsent(key)));
}

const badInput = (code: string, text: Phrase): Refused => new Refused(code, text, { status: 400 });

const largeInputSchemas = new WeakSet<ZodType>();

/** Lets a schema take more than `INPUT_LIMITS`. Each of its lists and texts then needs a limit of its own. */
export function withOwnLimits<Schema extends ZodType>(schema: Schema): Schema {
  largeInputSchemas.add(schema);
  return schema;
}

/** Bounds the lists and texts of input whose schema may state no limits. `what` names the input. */
export function refuseIfTooLarge(input: unknown, code: string, what: Phrase): void {
  const limit = exceededLimit(input);
  if (limit) throw badInput(code, msg(`input.limit.${limit}`, { what, max: INPUT_LIMITS[limit] }));
}

/** Parses input from outside, or refuses it with the first fault and its place. Its size is checked first. */
export function parseOrRefuse<Value>(schema: ZodType<Value>, input: unknown, code: string, what: Phrase): Value {
  if (!largeInputSchemas.has(schema)) refuseIfTooLarge(input, code, what);
  return parseBounded(schema, input, code, what);
}

/** Otherwise zod describes every bad item of a list. Only its `validate` sets this itself, and that names no fault. */
const STOP_AT_FIRST_FAULT: core.ParseContextInternal<core.$ZodIssue> = { abortEarly: true };

/** `parseOrRefuse` for data that was bounded when it arrived. A stored match must load whatever the limits are now. */
export function parseBounded<Value>(schema: ZodType<Value>, input: unknown, code: string, what: Phrase): Value {
  const parsed = schema.safeParse(input, STOP_AT_FIRST_FAULT);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue.code === 'custom' && issue.params?.sentence) throw badInput(code, issue.params.sentence);
  const place = issue.path.join('.').slice(0, QUOTE_LIMITS.place);
  const fault = issue.message.slice(0, QUOTE_LIMITS.total - place.length).replace(/\.$/, '');
  throw badInput(
    code,
    place ? msg('input.unusableAt', { what, place, fault }) : msg('input.unusable', { what, fault }),
  );
}
