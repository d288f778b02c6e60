// Only the types of the routes are imported, so no schema reaches the page.
import type { Client } from '../../client/api.ts';
import type { AnswerOf, BodyOf, ParamsOf, QueryOf, RouteKey } from '../../protocol/routes/index.ts';

type Part<Name extends string, Value> = [Value] extends [undefined] ? unknown : Record<Name, Value>;
type Input<Key extends RouteKey> = Part<'params', ParamsOf<Key>> &
  Part<'query', QueryOf<Key>> &
  Part<'body', BodyOf<Key>>;
export type InputArgument<Key extends RouteKey> = unknown extends Input<Key> ? [] : [input: Input<Key>];

/** Calls a route, with the input and the answer that its schemas declare. */
export function callWith<Key extends RouteKey>(
  client: Pick<Client, 'request'>,
  route: Key,
  ...[input]: InputArgument<Key>
): Promise<AnswerOf<Key>> {
  const {
    params = {},
    query = {},
    body,
  }: { params?: Record<string, string>; query?: object; body?: unknown } = Object(input);
  const [method, pattern] = route.split(' ') as [Parameters<Client['request']>[0], string];
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name]));
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined)));
  return client.request(method, search ? `${path}?${search}` : path, body);
}
