// The exports of `turnhall/sdk`.

export { messagesOf } from '../i18n/messages.ts';
export type { Message } from '../i18n/phrase.ts';
export { counted, listOf, type Phrase, phrase, who } from '../i18n/phrase.ts';
export { plainText } from '../i18n/translate.ts';
export { type Bot, type BotInput, type Remarks, randomAction } from './bot.ts';
export { cloneState } from './defaults.ts';
export type {
  Decision,
  Effects,
  Game,
  GameTypes,
  Result,
  Seat,
  Setup,
  Viewer,
} from './game.ts';
export type { MatchSetup, Move, Picture } from './match.ts';
export { QuickRandom, type Random } from './random.ts';
export { playOut, searchBot } from './search.ts';
export { hideDice, imagineDice } from './turns/hidden-dice.ts';
export { eliminate, lastInPlay, passTurn, seatsInPlay, type TurnOrder, turnOrder } from './turns/order.ts';
export { type LogLine, optionWords, type Words } from './words.ts';
