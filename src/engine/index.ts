// The public face of the engine: `turnhall/sdk`.
export { type Bot, type BotInput, type Remarks, randomAction } from './bot.ts';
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
export {
  counted,
  type LogLine,
  listOf,
  type Phrase,
  phrase,
  plainText,
  type Words,
  who,
} from './words.ts';
