import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refused, refusal } from '../../engine/refused.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { StorageFailed } from '../../room/log/guarded-store.ts';
import { isStorageFault } from '../storage/faults.ts';
import { languageOf } from './language.ts';

function refusalOf(error: FastifyError | Refused, request: FastifyRequest): Refused {
  if (error instanceof Refused) return error;
  const status = error.statusCode ?? 500;
  const kilobytes = (request.routeOptions.bodyLimit ?? LIMITS.messageBytes) / 1024;
  if (status === 413) return refusal(status, 'tooLarge.request', { kilobytes });
  if (status === 415) return refusal(status, 'notJson.request');
  // Fastify's own words for malformed HTTP, which only programs send.
  if (status < 500) return new Refused('badRequest', error.message.slice(0, 300), { status });
  request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
  return isStorageFault(error) ? new StorageFailed() : refusal(500, 'internal.request');
}

/** Every error leaves as a `Problem` in the caller's language. A game's refusals name no status. */
export function sendProblem(error: FastifyError | Refused, request: FastifyRequest, reply: FastifyReply): void {
  const refused = refusalOf(error, request);
  void reply.status(refused.status ?? 422).send(refused.toProblem(languageOf(request)));
}
