import type { Game } from 'turnhall/sdk';
import { bots, estimate } from './bots/index.ts';
import { remarks } from './bots/remarks.ts';
import { actionSchema } from './rules/action-schema.ts';
import { choices } from './rules/choices.ts';
import { decisions, result } from './rules/decisions.ts';
import { fallback } from './rules/fallback.ts';
import { imagine } from './rules/imagine.ts';
import { invariants } from './rules/invariants.ts';
import { ORIGINAL_DIRECTIVES, optionsSchema } from './rules/options.ts';
import { checkSetup } from './rules/preset-faults.ts';
import { presetSchema } from './rules/preset-schema.ts';
import { apply, check, undoable } from './rules/referee.ts';
import { listActions, pickAction } from './rules/sampling.ts';
import { reshuffle, setup } from './rules/setup.ts';
import { clone } from './rules/state.ts';
import { view } from './rules/view.ts';
import { viewSchema } from './rules/view-schema.ts';
import type { Catan } from './types.ts';
import { words } from './words/index.ts';

const catan: Game<Catan> = {
  info: {
    id: 'catan',
    name: 'Catan',
    tagline: 'Settle an island, trade what the dice bring, and race to ten points.',
    credit: 'Designed by Klaus Teuber',
    seats: { min: 2, max: 6, usual: 4 },
    minutes: { min: 45, max: 90 },
    secrets: true,
    bundles: [
      {
        title: 'Original directives',
        description: 'Play as the directive protocol describes, where it departs from the official rules.',
        options: ORIGINAL_DIRECTIVES,
      },
    ],
  },
  rulesVersion: 1,
  schemas: { options: optionsSchema, preset: presetSchema, action: actionSchema, view: viewSchema },
  words,
  checkSetup,
  setup,
  decisions,
  choices,
  check,
  apply,
  fallback,
  view,
  result,
  clone,
  listActions,
  pickAction,
  imagine,
  invariants,
  undoable,
  reshuffle,
  bots,
  remarks,
  estimate,
};

export default catan;
