import { type DestinationStream, type Logger, pino } from 'pino';

/** An error's other fields are left out: a database's may quote a whole row, with a match's secrets in it. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, code: (error as NodeJS.ErrnoException).code, message: error.message, stack: error.stack };
}

/** JSON lines that hold no token, no request body and no part of a match. */
export function createLogger(level: string, destination: DestinationStream): Logger {
  return pino({ level, serializers: { err: describeError } }, destination);
}
