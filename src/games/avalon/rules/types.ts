import type { Seat } from 'turnhall/sdk';
import type * as z from 'zod';
import type { Role, Side } from './roles.ts';
import type { actionSchema, optionsSchema, presetSchema, viewSchema } from './schemas.ts';

export type Options = z.infer<typeof optionsSchema>;
export type Preset = z.infer<typeof presetSchema>;
export type Action = z.infer<typeof actionSchema>;
export type View = z.infer<typeof viewSchema>;

export type Phase = View['phase'];
export type Ending = NonNullable<View['ending']>;
export type Proposal = View['proposals'][number];
export type QuestView = View['quests'][number];
export type Me = NonNullable<View['me']>;
export type Quest = QuestView & { cards: boolean[] };
export type Examination = View['examinations'][number] & { side: Side };

/** Fields that a view also has are described in its schema. Records are replaced, never changed, so copies share them. */
export interface State {
  seats: number;
  rules: View['rules'];
  roles: Role[];
  assassin: Seat | null;
  loyalty: boolean[];
  phase: Phase;
  quest: number;
  leader: Seat;
  rejections: number;
  proposals: Proposal[];
  /** Null for a seat that has not voted or played. */
  sealed: (boolean | null)[];
  quests: Quest[];
  lady: Seat | null;
  examinations: Examination[];
  target: Seat | null;
  ending: Ending | null;
}

export type Choices =
  | { type: 'propose'; size: number; targets: Seat[] }
  | { type: 'vote' }
  | { type: 'quest'; cards: boolean[] }
  | { type: 'giveExcalibur' | 'useExcalibur' | 'lady' | 'assassinate'; targets: Seat[] };

/** Every event is public. Secrets are only in the view, so a neighbour may see the log. */
export type Event =
  | { type: 'questBegan'; quest: number; size: number; failsNeeded: number }
  | { type: 'loyaltyTurned'; switched: boolean }
  | { type: 'proposed'; leader: Seat; team: Seat[] }
  | { type: 'excaliburGiven'; leader: Seat; bearer: Seat }
  | { type: 'voted'; seat: Seat }
  | { type: 'votesShown'; proposal: number; votes: boolean[]; approved: boolean }
  | { type: 'wentUnvoted' }
  | { type: 'cardPlayed'; seat: Seat }
  | { type: 'excaliburUsed'; bearer: Seat; target: Seat | null }
  | { type: 'questEnded'; quest: number; fails: number; succeeded: boolean }
  | { type: 'examined'; holder: Seat; target: Seat }
  | { type: 'assassinRose'; assassin: Seat }
  | { type: 'named'; assassin: Seat; target: Seat; hit: boolean }
  | { type: 'ended'; ending: Ending; roles: Role[] };

export type Refusal =
  | { code: 'tooManyRoles'; side: Side; roles: Role[]; room: number; seats: number }
  | { code: 'presetRoleCount'; seats: number }
  | { code: 'presetEvilCount'; evil: number }
  | { code: 'presetRoleTwice'; role: Role }
  | { code: 'presetLancelots' | 'presetAssassin' | 'presetLoyalty' }
  | { code: 'noSuchSeat'; seats: number }
  | { code: 'wrongPhase'; phase: Phase }
  | { code: 'notYourDecision'; actor: Seat }
  | { code: 'wrongTeamSize'; size: number; named: number }
  | { code: 'alreadyVoted' | 'alreadyPlayed' | 'notOnTeam' | 'seatTwice' | 'mustSucceed' | 'mustFail' | 'notYourself' }
  | { code: 'targetNotOnTeam' | 'heldTheLady'; target: Seat };

export interface Avalon {
  state: State;
  options: Options;
  preset: Preset;
  action: Action;
  view: View;
  choices: Choices;
  event: Event;
  refusal: Refusal;
}
