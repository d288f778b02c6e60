import type { Game } from 'turnhall/sdk';
import { bots, estimate } from './bots/index.ts';
import { remarks } from './bots/remarks.ts';
import { actionSchema } from './rules/directives/action-schema.ts';
import { listActions, pickAction } from './rules/directives/sampling.ts';
import { choices } from './rules/play/choices.ts';
import { decisions, result } from './rules/play/decisions.ts';
import { apply, check, undoable } from './rules/play/dispatch.ts';
import { fallback } from './rules/play/fallback.ts';
import { invariants } from './rules/play/invariants.ts';
import { checkSetup } from './rules/setup/preset-faults.ts';
import { reshuffle, setup } from './rules/setup/setup.ts';
import { ORIGINAL_DIRECTIVES, optionsSchema } from './rules/state/options.ts';
import { presetSchema } from './rules/state/preset-schema.ts';
import { clone } from './rules/state/state.ts';
import type { Catan } from './rules/state/types.ts';
import { viewSchema } from './rules/state/view-schema.ts';
import { imagine } from './rules/view/imagine.ts';
import { view } from './rules/view/view.ts';
import { msg } from './text.ts';
import { words } from './words/index.ts';

const catan: Game<Catan> = {
  info: {
    id: 'catan',
    name: 'Catan',
    tagline: msg('info.tagline'),
    credit: msg('info.credit'),
    seats: { min: 2, max: 6, usual: 4 },
    minutes: { min: 45, max: 90 },
    secrets: true,
    popularity: 90,
    variants: [
      { title: msg('variant.standard.title'), description: msg('variant.standard.description'), options: {} },
      {
        title: msg('variant.quick.title'),
        description: msg('variant.quick.description'),
        options: { victoryPoints: 7, offerLimit: 3 },
      },
      {
        title: msg('variant.friendly.title'),
        description: msg('variant.friendly.description'),
        options: { friendlyRobber: true, discardLimit: 9 },
      },
      {
        title: msg('variant.long.title'),
        description: msg('variant.long.description'),
        options: { victoryPoints: 13, numberPlacement: 'random' },
      },
    ],
    bundles: [
      {
        title: msg('bundle.original.title'),
        description: msg('bundle.original.description'),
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
