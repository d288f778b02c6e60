import { createContext, createElement, Fragment, isValidElement, type ReactElement, type ReactNode, use } from 'react';
import type { Messages } from '../../i18n/generated/messages.ts';
import { messagesOf, type ParamsOf, type ParamTypes } from '../../i18n/messages.ts';
import { type Label, type Message, type Phrase, TAGS } from '../../i18n/phrase.ts';
import { type Part, partsOf, plainText } from '../../i18n/translate.ts';

/** How the table around a phrase draws its players and icons. */
export const PhraseContext = createContext<{
  Player?(props: { seat: number }): ReactNode;
  icons?: Record<string, ReactNode>;
}>({});

function LabelText({ label, icon, tag }: Label): ReactNode {
  const { icons = {} } = use(PhraseContext);
  const words = <PhraseText text={label} />;
  // A phrase may come from another player's browser, so only the known tags become elements.
  if (tag && TAGS.includes(tag)) return createElement(tag, null, words);
  if (icon === undefined || !Object.hasOwn(icons, icon)) return words;
  return (
    <span className="th-log-word">
      {icons[icon]}
      {words}
    </span>
  );
}

/** A phrase in the reader's language. At a table, each mentioned seat is that player's emblem and name. */
export function PhraseText({ text }: { text: Phrase }): ReactNode {
  const { Player } = use(PhraseContext);
  const draw = (part: Part): ReactNode => {
    if (typeof part === 'string' || isValidElement(part)) return part;
    if ('label' in part) return <LabelText label={part.label} icon={part.icon} tag={part.tag} />;
    if ('name' in part) return <bdi>{String(part.name)}</bdi>;
    return Player ? <Player seat={part.seat} /> : plainText(part);
  };
  return createElement(Fragment, null, ...partsOf(text).map(draw));
}

interface RichParamTypes extends Omit<ParamTypes, 'text' | 'tag'> {
  text: Phrase | ReactElement;
  tag: (children: ReactNode) => ReactElement;
}

type RichTranslator<Ids> = <Id extends keyof Ids & string>(
  id: Id,
  ...params: ParamsOf<Ids[Id], RichParamTypes>
) => ReactElement;

/** Gives a game's screen its `rich`: as `t`, for a message with players, icons, tags or elements in it. */
export function richTranslatorOf<Ids>(game?: string): RichTranslator<Ids> {
  const make = messagesOf<Ids>(game) as (id: string, params: object) => Message;
  return (id, ...[params]) => {
    const entries = Object.entries<unknown>(params ?? {}).map(([name, value]) => [
      name,
      typeof value === 'function' ? (chunks: Phrase) => value(<PhraseText text={chunks} />) : value,
    ]);
    return <PhraseText text={make(id, Object.fromEntries(entries))} />;
  };
}

export const rich = richTranslatorOf<Messages>();
