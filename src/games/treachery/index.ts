import type { Game } from 'turnhall/sdk';
import { bots } from './bots/index.ts';
import { allies, reshuffle, result, sides, undoable } from './rules/analysis.ts';
import { checkSetup } from './rules/check-preset.ts';
import { clone } from './rules/copy.ts';
import { estimate } from './rules/estimate.ts';
import { apply, check, choices, decisions, fallback } from './rules/flow.ts';
import { isFree } from './rules/free-actions.ts';
import { imagine } from './rules/imagine.ts';
import { invariants } from './rules/invariants.ts';
import { randomAnswers } from './rules/random/answers.ts';
import { randomFreeActions } from './rules/random/free-actions.ts';
import { setup } from './rules/start.ts';
import { view } from './rules/view.ts';
import { action } from './schemas/action.ts';
import { options, preset } from './schemas/setup.ts';
import { view as viewSchema } from './schemas/view.ts';
import { msg } from './text.ts';
import type { Treachery } from './types/index.ts';
import { words } from './words/index.ts';

const treachery: Game<Treachery> = {
  info: {
    id: 'treachery',
    name: 'Treachery',
    tagline: msg('info.info.tagline'),
    credit: msg('info.info.credit'),
    seats: { min: 2, max: 6, usual: 6 },
    minutes: { min: 60, max: 180 },
    secrets: true,
    popularity: 50,
    variants: [
      { title: msg('variant.standard.title'), description: msg('variant.standard.description'), options: {} },
      { title: msg('variant.short.title'), description: msg('variant.short.description'), options: { turns: 5 } },
      {
        title: msg('variant.advanced.title'),
        description: msg('variant.advanced.description'),
        options: { advanced: true, factions: 'pick' },
      },
    ],
  },
  rulesVersion: 2,
  schemas: { options, preset, action, view: viewSchema },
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
  listActions: ({ ask }, random) => randomAnswers(ask, random),
  optionalActions: ({ free }, random) => randomFreeActions(free, random),
  isOptional: isFree,
  imagine,
  invariants,
  bots,
  estimate,
  sides,
  allies,
  undoable,
  reshuffle,
};

export default treachery;
