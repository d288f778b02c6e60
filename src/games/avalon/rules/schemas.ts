import { optionWords } from 'turnhall/sdk';
import * as z from 'zod';
import { msg } from '../text.ts';
import { LANCELOT_VARIANTS, ROLES, SIDES } from './roles.ts';

const seat = z.int().min(0);
const role = z.enum(ROLES);
const side = z.enum(SIDES);
const fiveRejections = z.enum(['evilWins', 'noLimit', 'fifthGoes']);
const lancelots = z.enum(LANCELOT_VARIANTS);

type Toggle = 'merlin' | 'assassin' | 'percival' | 'morgana' | 'mordred' | 'oberon' | 'ladyOfTheLake' | 'excalibur';

function toggle(name: Toggle, on: boolean): z.ZodDefault<z.ZodBoolean> {
  const words = optionWords({ title: msg(`option.${name}.title`), description: msg(`option.${name}.description`) });
  return z.boolean().default(on).meta(words);
}

export const optionsSchema = z.strictObject({
  merlin: toggle('merlin', true),
  assassin: toggle('assassin', true),
  percival: toggle('percival', false),
  morgana: toggle('morgana', false),
  mordred: toggle('mordred', false),
  oberon: toggle('oberon', false),
  fiveRejections: fiveRejections.default('evilWins').meta(
    optionWords({
      title: msg('option.fiveRejections.title'),
      description: msg('option.fiveRejections.description'),
      labels: {
        evilWins: msg('rejections.evilWins'),
        noLimit: msg('rejections.noLimit'),
        fifthGoes: msg('rejections.fifthGoes'),
      },
    }),
  ),
  ladyOfTheLake: toggle('ladyOfTheLake', false),
  excalibur: toggle('excalibur', false),
  lancelots: lancelots.default('off').meta(
    optionWords({
      title: msg('option.lancelots.title'),
      description: msg('option.lancelots.description'),
      labels: {
        off: msg('lancelots.off'),
        hidden: msg('lancelots.hidden'),
        open: msg('lancelots.open'),
        paired: msg('lancelots.paired'),
      },
    }),
  ),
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
