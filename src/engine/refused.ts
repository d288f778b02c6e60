import { ZodObject, type ZodType } from 'zod';
import { isRecord } from './json.ts';

/** Input was turned down and nothing changed. The message is a sentence for whoever sent it. */
export class Refused extends Error {
  override readonly name = 'Refused';
  /** The HTTP status, where the usual one for its code would be wrong. */
  readonly status?: number;

  constructor(
    readonly code: string,
    message: string,
    options?: { cause?: unknown; status?: number },
  ) {
    super(message, options);
    this.status = options?.status;
  }
}

const MESSAGE_LIMIT = 300;

/** For a check of what a person typed: its fault is a whole sentence, and needs no place named. */
export function sentence(error: string): { error: string; params: { sentence: true } } {
  return { error, params: { sentence: true } };
}

/** Many languages write an absent field as `null`, so an object's optional fields are read that way. */
export function nullsLeftOut(schema: ZodType, input: unknown): unknown {
  if (!isRecord(input) || !Object.values(input).includes(null) || !(schema instanceof ZodObject)) return input;
  const meansAbsent = (key: string): boolean => {
    const field: ZodType | undefined = Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
    return field?.safeParse(undefined).success === true && !field.safeParse(null).success;
  };
  return Object.fromEntries(Object.entries(input).filter(([key, value]) => value !== null || !meansAbsent(key)));
}

/** Parses input, or refuses it with the first fault and its place. `what` names the input: "The action". */
export function parseOrRefuse<Value>(schema: ZodType<Value>, input: unknown, code: string, what: string): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const { path, message } = issue;
  if (issue.code === 'custom' && issue.params?.sentence) throw new Refused(code, message);
  const place = path.length > 0 ? ` at "${path.join('.')}"` : '';
  const fault = `${what} cannot be used${place}: ${message}`.slice(0, MESSAGE_LIMIT);
  throw new Refused(code, fault.endsWith('.') ? fault : `${fault}.`);
}
