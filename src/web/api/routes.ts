import { queryOptions } from '@tanstack/react-query';
import type { AnswerOf, RouteKey } from '../../protocol/routes/index.ts';
import { callWith, type InputArgument } from './call-with.ts';
import { client } from './client.ts';

/** Calls a route of the page's own server. */
export const call = <Key extends RouteKey>(route: Key, ...input: InputArgument<Key>): Promise<AnswerOf<Key>> =>
  callWith(client, route, ...input);

/** The options of `useQuery` for a route. */
export const routeQuery = <Key extends RouteKey & `GET ${string}`>(route: Key, ...input: InputArgument<Key>) =>
  queryOptions({ queryKey: [route, ...input], queryFn: () => call(route, ...input) });
