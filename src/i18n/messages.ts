// Ties calls to a catalogue's generated types, so that a missing message or a wrong parameter does not compile.
import type { Messages } from './generated/messages.ts';
import type { Message, Phrase } from './phrase.ts';

/** What each kind of placeholder takes. A number needs `{n, number}` or a plural, so that `Intl` formats it. */
export interface ParamTypes {
  text: Phrase;
  number: number;
  select: string | boolean;
  tag: never;
}

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The arguments after an id. An id that may be one of several needs the parameters of them all. */
export type ParamsOf<Kinds, Types = ParamTypes> = [keyof AllOf<Kinds>] extends [never]
  ? []
  : [params: { [Key in keyof AllOf<Kinds>]: Types[AllOf<Kinds>[Key] & keyof Types] }];

export type MessageMaker<Catalogue> = <Id extends keyof Catalogue & string>(
  id: Id,
  ...params: ParamsOf<Catalogue[Id]>
) => Message;

/** Gives a game its `msg`. Its ids get the game's id in front, so that they never meet another catalogue's. */
export function messagesOf<Catalogue>(game?: string): MessageMaker<Catalogue> {
  return (key: string, params?: unknown): Message => {
    const id = game ? `${game}:${key}` : key;
    return params ? { id, params: params as Message['params'] } : { id };
  };
}

/** A message of the site's own catalogue. */
export const msg = /* @__PURE__ */ messagesOf<Messages>();
