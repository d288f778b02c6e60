import * as z from 'zod';
import { LANCELOT_VARIANTS, ROLES, SIDES } from './roles.ts';

const seat = z.int().min(0);
const role = z.enum(ROLES);
const side = z.enum(SIDES);
const fiveRejections = z.enum(['evilWins', 'noLimit', 'fifthGoes']);
const lancelots = z.enum(LANCELOT_VARIANTS);

function toggle(on: boolean, title: string, description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(on).meta({ title, description });
}

export const optionsSchema = z.strictObject({
  merlin: toggle(true, 'Merlin', 'Good. Sees who is evil, but loses the game if evil names him at the end.'),
  assassin: toggle(true, 'Assassin', 'Evil. Gets one guess at Merlin. Without this card, another evil player does.'),
  percival: toggle(false, 'Percival', 'Good. Sees Merlin and Morgana, but not which is which.'),
  morgana: toggle(false, 'Morgana', 'Evil. Looks like Merlin to Percival.'),
  mordred: toggle(false, 'Mordred', 'Evil. Hidden from Merlin.'),
  oberon: toggle(false, 'Oberon', 'Evil. Does not know the other evil players, nor they him.'),
  fiveRejections: fiveRejections.default('evilWins').meta({
    title: 'Five rejections',
    description: 'What happens when the table keeps turning teams down.',
    labels: { evilWins: 'Evil wins', noLimit: 'No limit', fifthGoes: 'The fifth team goes without a vote' },
  }),
  ladyOfTheLake: toggle(
    false,
    'Lady of the Lake',
    'After quests 2, 3 and 4, her holder learns one player’s side. Best with seven or more.',
  ),
  excalibur: toggle(
    false,
    'Excalibur',
    'One member of each team may turn another member’s quest card into its opposite.',
  ),
  lancelots: lancelots.default('off').meta({
    title: 'The Lancelots',
    description: 'One good and one evil knight, who may exchange sides during the game.',
    labels: {
      off: 'Not in play',
      hidden: 'Switches come unannounced',
      open: 'Switches are known in advance',
      paired: 'They know each other and never switch',
    },
  }),
});

export const presetSchema = z.strictObject({
  roles: z.array(role).max(10).optional(),
  leader: seat.optional(),
  assassin: seat.optional(),
  loyalty: z.array(z.boolean()).length(5).optional(),
});

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('propose'), team: z.array(seat).max(10) }),
  z.strictObject({ type: z.literal('giveExcalibur'), target: seat }),
  z.strictObject({ type: z.literal('vote'), approve: z.boolean() }),
  z.strictObject({ type: z.literal('quest'), success: z.boolean() }),
  z.strictObject({ type: z.literal('useExcalibur'), target: seat.nullable() }),
  z.strictObject({ type: z.literal('lady'), target: seat }),
  z.strictObject({ type: z.literal('assassinate'), target: seat }),
]);

/** A yes or no that is null while the viewer may not know it. */
const secret = z.boolean().nullable();

export const viewSchema = z.strictObject({
  seats: z.int(),
  rules: z.strictObject({ fiveRejections, ladyOfTheLake: z.boolean(), excalibur: z.boolean(), lancelots }),
  rolesInPlay: z.array(role),
  phase: z.enum(['propose', 'giveExcalibur', 'vote', 'quest', 'useExcalibur', 'lady', 'assassinate', 'over']),
  /** The last quest to have begun, from 1. */
  quest: z.int(),
  leader: seat,
  rejections: z.int(),
  proposals: z.array(
    z.strictObject({
      quest: z.int(),
      leader: seat,
      team: z.array(seat),
      bearer: seat.nullable(),
      /** By seat. Null until all are in, and for a team that went without a vote. */
      votes: z.array(z.boolean()).nullable(),
      approved: z.boolean().nullable(),
    }),
  ),
  /** Who has cast the present vote or played a card for the present quest. */
  done: z.array(seat),
  /** Those votes or cards, by seat. */
  sealed: z.array(secret),
  quests: z.array(
    z.strictObject({
      team: z.array(seat),
      /** In the order of `team`, as played: true for a success. */
      cards: z.array(secret),
      bearer: seat.nullable(),
      /** Whose card Excalibur turned. */
      turned: seat.nullable(),
      fails: z.int(),
      succeeded: z.boolean(),
    }),
  ),
  lady: seat.nullable(),
  examinations: z.array(z.strictObject({ quest: z.int(), holder: seat, target: seat, side: side.nullable() })),
  /** True for a switch. */
  loyalty: z.array(secret),
  assassin: seat.nullable(),
  target: seat.nullable(),
  ending: z.enum(['threeFails', 'fiveRejections', 'merlinAssassinated', 'assassinMissed', 'threeSuccesses']).nullable(),
  me: z.strictObject({ seat, role, side, shown: z.array(seat), lancelot: seat.nullable() }).nullable(),
  /** Every seat's role, once the game is over. */
  roles: z.array(role).nullable(),
});
