import type { ZodType } from 'zod';

/** Input was turned down and nothing changed. The message is a sentence for whoever sent it. */
export class Refused extends Error {
  override readonly name = 'Refused';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const MESSAGE_LIMIT = 300;

/** For a check of what a person typed: its fault is a whole sentence, and needs no place named. */
export function sentence(error: string): { error: string; params: { sentence: true } } {
  return { error, params: { sentence: true } };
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
