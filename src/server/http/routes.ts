// Registers handlers for the routes that protocol/routes declares, typed by their schemas.
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions, RouteShorthandOptions } from 'fastify';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import { problemSchema } from '../../protocol/commands.ts';
import type { AnswerOf, Parsed, Route, RouteKey, Routes, SocketKey } from '../../protocol/routes/index.ts';
import { ROUTES } from '../../protocol/routes/index.ts';
import { largeJson } from './large-json.ts';

export type App = FastifyInstance;

type RequestOf<Key extends keyof Routes> = FastifyRequest<{
  Params: Parsed<Key, 'params'>;
  Querystring: Parsed<Key, 'query'>;
  Body: Parsed<Key, 'body'>;
}>;

/** A handler whose answer is `{}` returns nothing. */
type Returned<Answer> = Answer extends Record<string, never> ? Promise<void> : Answer | Promise<Answer>;
type Handler<Key extends RouteKey> = (request: RequestOf<Key>, reply: FastifyReply) => Returned<AnswerOf<Key>>;
type Options = Pick<RouteShorthandOptions, 'onRequest' | 'preValidation' | 'bodyLimit'> & {
  /** The answer has lists of any length. */
  large?: boolean;
};

function declarationOf(key: keyof Routes): Pick<RouteOptions, 'method' | 'url' | 'schema'> {
  const [method, url] = key.split(' ');
  const { query, answer, socket, ...parts }: Route = ROUTES[key];
  const success = answer ? { 200: answer } : { 101: z.undefined().describe(`A WebSocket of JSON messages. ${socket}`) };
  const response = { ...success, default: problemSchema };
  return { method, url, schema: { ...parts, ...(query && { querystring: query }), response } };
}

export function route<Key extends RouteKey>(
  app: App,
  key: Key,
  ...rest: [handler: NoInfer<Handler<Key>>] | [options: Options, handler: NoInfer<Handler<Key>>]
): void {
  const [{ large, ...options }, handler] = rest.length === 1 ? [{} as Options, rest[0]] : rest;
  app.route({
    ...declarationOf(key),
    ...options,
    async handler(request, reply) {
      const answer = (await handler(request as RequestOf<Key>, reply)) ?? {};
      return large ? reply.type('application/json; charset=utf-8').send(await largeJson(answer)) : answer;
    },
  });
}

export function socketRoute<Key extends SocketKey>(
  app: App,
  key: Key,
  accept: (socket: WebSocket, request: RequestOf<Key>) => void | Promise<void>,
): void {
  app.route({
    ...declarationOf(key),
    config: { isSocket: true },
    handler: (request, reply) => app.upgrade(reply, (socket) => accept(socket, request as RequestOf<Key>)),
  });
}
