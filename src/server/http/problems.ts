import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../../engine/refused.ts';
import type { Problem } from '../../protocol/commands.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { StorageFailed } from '../../room/log/guarded-store.ts';
import { isStorageFault } from '../storage/faults.ts';
import { languageOf } from './language.ts';

const CODES_BY_STATUS: Record<number, string[]> = {
  400: [
    'badRequest',
    'badAction',
    'badOptions',
    'badPreset',
    'badSeats',
    'badMatch',
    'tooDeep',
    'noSuchGame',
    'noSuchBot',
  ],
  401: ['unknownCaller', 'wrongPassword'],
  403: [
    'banned',
    'noAccount',
    'notAdmin',
    'guestsClosed',
    'registrationClosed',
    'notOwner',
    'notHost',
    'notSeated',
    'removed',
    'gaveUpSeat',
    'matchRunning',
    'foreignOrigin',
    'noHints',
    'rated',
  ],
  404: ['noSuchRoute', 'noSuchRoom', 'noSuchTable', 'noSuchBoard', 'noSuchUser', 'noSuchLine'],
  409: [
    'idUsed',
    'nameTaken',
    'notGuest',
    'seatsEmpty',
    'seatTaken',
    'alreadyStarted',
    'notStarted',
    'matchOver',
    'decisionClosed',
  ],
  429: ['tooFast'],
  503: ['storageFailed', 'setAside', 'tableBusy', 'shuttingDown'],
};

/** For every other refusal, such as a game's own. */
const REFUSED = 422;

const STATUS_BY_CODE = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)] as const)),
);

function problemOf(error: FastifyError | Refused, request: FastifyRequest): [number, Problem] {
  const { code, message } = error;
  if (error instanceof Refused)
    return [error.status ?? STATUS_BY_CODE.get(code) ?? REFUSED, error.toProblem(languageOf(request))];
  const status = error.statusCode ?? 500;
  if (status === 413) {
    const limit = request.routeOptions.bodyLimit ?? LIMITS.messageBytes;
    return [status, { code: 'tooLarge', message: `The request is too large: the limit is ${limit / 1024} KB.` }];
  }
  if (status === 415)
    return [status, { code: 'notJson', message: 'Send JSON, with "Content-Type: application/json".' }];
  if (status < 500) return [status, { code: 'badRequest', message: message.slice(0, 300) }];
  request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
  if (isStorageFault(error)) return problemOf(new StorageFailed(), request);
  return [500, { code: 'internal', message: 'Something went wrong at the server. Nothing was changed.' }];
}

/** Every error leaves as `{code, message}`. */
export function sendProblem(error: FastifyError | Refused, request: FastifyRequest, reply: FastifyReply): void {
  const [status, problem] = problemOf(error, request);
  void reply.status(status).send(problem);
}
