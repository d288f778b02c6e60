// Every HTTP route. The server checks input and writes its OpenAPI document from these, and the page takes their types.
import type * as z from 'zod';
import { ACCOUNT_ROUTES } from './accounts.ts';
import { HOSTED_ROUTES } from './hosted.ts';
import { LOBBY_ROUTES } from './lobby.ts';
import { MODERATION_ROUTES } from './moderation.ts';
import { RATING_ROUTES } from './ratings.ts';
import { SITE_ROUTES } from './site.ts';
import { TABLE_ROUTES } from './tables.ts';

export interface Route {
  summary: string;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body of a 200 answer. A socket has none. */
  answer?: z.ZodType;
  /** For a WebSocket: the messages that pass over it. */
  socket?: string;
}

export const ROUTES = {
  ...SITE_ROUTES,
  ...ACCOUNT_ROUTES,
  ...MODERATION_ROUTES,
  ...TABLE_ROUTES,
  ...LOBBY_ROUTES,
  ...RATING_ROUTES,
  ...HOSTED_ROUTES,
} satisfies Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Route>;

export type Routes = typeof ROUTES;
export type SocketKey = { [Key in keyof Routes]: Routes[Key] extends { socket: string } ? Key : never }[keyof Routes];
export type RouteKey = Exclude<keyof Routes, SocketKey>;

/** A part of a request as its handler gets it, or `undefined` if the route has no such part. */
export type Parsed<Key extends keyof Routes, Part extends keyof Route> =
  Routes[Key] extends Record<Part, infer Schema> ? z.output<Schema> : undefined;
type Sent<Key extends keyof Routes, Part extends keyof Route> =
  Routes[Key] extends Record<Part, infer Schema> ? z.input<Schema> : undefined;
type Overlay<Keys, Values> = { [Name in keyof Keys]: Values[Name & keyof Values] };

export type ParamsOf<Key extends RouteKey> = Parsed<Key, 'params'>;
/** With flags as booleans, which the caller turns into text. */
export type QueryOf<Key extends RouteKey> = Overlay<Sent<Key, 'query'>, Parsed<Key, 'query'>>;
export type BodyOf<Key extends RouteKey> = Sent<Key, 'body'>;
export type AnswerOf<Key extends RouteKey> = Parsed<Key, 'answer'>;
