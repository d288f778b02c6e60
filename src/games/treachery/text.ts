import { type Message, messagesOf } from 'turnhall/sdk';
import { BG, FACTION_IDS } from './data/index.ts';
import type { Messages } from './generated/messages.ts';

/** The catalogue as code calls it: a faction's id, given as `ally`, also fills `{allyName}`. */
export type GameMessages = {
  [Id in keyof Messages]: {
    [Key in keyof Messages[Id] as Key extends `${infer Role}Name` ? Role : Key]: Key extends `${string}Name`
      ? 'select'
      : Messages[Id][Key];
  };
};

const make = messagesOf<GameMessages>('treachery');
const isFaction = (value: unknown): value is (typeof FACTION_IDS)[number] => FACTION_IDS.some((id) => id === value);

/** Gives each faction twice: by name, and as a key on which a message selects its article, case and verb. */
export function withFactionNames<Maker>(maker: Maker): Maker {
  const expand = ([role, value]: [string, unknown]): [string, unknown][] => {
    if (!isFaction(value)) return [[role, value]];
    // An ICU key cannot have a hyphen.
    const key = value === BG ? 'beneGesserit' : value;
    return Object.entries({ [role]: key, [`${role}Name`]: make(`faction.${value}`) });
  };
  const call = maker as (id: string, params?: object) => Message;
  return ((id: string, params?: object) =>
    call(id, params && Object.fromEntries(Object.entries(params).flatMap(expand)))) as Maker;
}

export const msg = withFactionNames(make);
