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

/** Parses input, or refuses it with the first fault and its place. `what` names the input: "The action". */
export function parseOrRefuse<Value>(
  schema: ZodType<Value>,
  input: unknown,
  code: string,
  what: string,
): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const place = path.length > 0 ? ` at "${path.join('.')}"` : '';
  const fault = `${what} cannot be used${place}: ${message}`.slice(
    0,
    MESSAGE_LIMIT,
  );
  throw new Refused(code, fault.endsWith('.') ? fault : `${fault}.`);
}
