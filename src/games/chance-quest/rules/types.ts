import type * as z from 'zod';
import type { actionSchema, optionsSchema, presetSchema, viewSchema } from './schemas.ts';

/** Blue is seat 0 and Red is seat 1. */
export type Side = 0 | 1;
export type Owner = Side | 'neutral';

export type Options = z.infer<typeof optionsSchema>;
export type Action = z.infer<typeof actionSchema>;
export type View = z.infer<typeof viewSchema>;
/** Nothing is hidden, so a view is a whole state. */
export type State = View;
export type Board = Pick<State, 'owners' | 'units'>;

export interface Step {
  from: number;
  to: number;
}

/** The turn may always be ended as well. */
export interface Choices {
  moves: Step[];
}

export interface Losses {
  attackerLoses: number;
  defenderLoses: number;
}

/** Each side's dice run from high to low. At a fortified base the defender's last die is the dropped one. */
export interface Roll extends Losses {
  attack: number[];
  defence: number[];
}

export interface Battle {
  fortified: boolean;
  rolls: Roll[];
  attackersLeft: number;
  defendersLeft: number;
}

export interface Moved extends Step {
  type: 'moved';
  seat: Side;
  units: number;
  /** What stood on `to` before. */
  found: { owner: Owner | null; units: number };
  battle: Battle | null;
}

export interface Recruits {
  territories: number;
  /** Each of these gains one unit. */
  forts: number[];
  atBase: number;
}

export interface Recruited extends Recruits {
  type: 'recruited';
  seat: Side;
}

export type QuestEvent = { type: 'turnBegan'; seat: Side; round: number } | Moved | Recruited;

export type Refusal =
  | { code: 'notYourTurn'; toMove: Side }
  | { code: 'noMovesLeft' }
  | { code: 'unknownTerritory' | 'notYours' | 'loneUnit'; territory: number }
  | { code: 'notNeighbours'; from: number; to: number }
  | { code: 'wrongUnits'; from: number; movers: number }
  | { code: 'pastLastRound'; round: number; maxRounds: number };

export interface Quest {
  state: State;
  options: Options;
  preset: z.infer<typeof presetSchema>;
  action: Action;
  view: View;
  choices: Choices;
  event: QuestEvent;
  refusal: Refusal;
}
