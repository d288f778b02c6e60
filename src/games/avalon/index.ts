import type { Game } from 'turnhall/sdk';
import { estimate } from './bots/estimate.ts';
import { bots } from './bots/index.ts';
import { remarks } from './bots/remarks.ts';
import { check } from './rules/check.ts';
import { choices, decisions, fallback, listActions } from './rules/decisions.ts';
import { imagine, reshuffle } from './rules/imagine.ts';
import { invariants } from './rules/invariants.ts';
import { apply } from './rules/play.ts';
import { SIDES } from './rules/roles.ts';
import { actionSchema, optionsSchema, presetSchema, viewSchema } from './rules/schemas.ts';
import { checkSetup, setup } from './rules/setup.ts';
import { clone, result, seatsOn } from './rules/state.ts';
import type { Avalon } from './rules/types.ts';
import { view, viewAfterEnd } from './rules/view.ts';
import { msg } from './text.ts';
import { words } from './words.ts';

const avalon: Game<Avalon> = {
  info: {
    id: 'avalon',
    name: 'Avalon',
    tagline: msg('info.tagline'),
    credit: msg('info.credit'),
    seats: { min: 5, max: 10, usual: 5 },
    minutes: { min: 15, max: 30 },
    secrets: true,
    popularity: 70,
    variants: [
      { title: msg('variant.classic.title'), description: msg('variant.classic.description'), options: {} },
      {
        title: msg('variant.percival.title'),
        description: msg('variant.percival.description'),
        options: { percival: true, morgana: true },
      },
      {
        title: msg('variant.mordred.title'),
        description: msg('variant.mordred.description'),
        options: { percival: true, mordred: true, ladyOfTheLake: true },
      },
      {
        title: msg('variant.excalibur.title'),
        description: msg('variant.excalibur.description'),
        options: { percival: true, morgana: true, excalibur: true },
      },
    ],
    bundles: [
      {
        title: msg('bundle.title'),
        description: msg('bundle.description'),
        options: { percival: true, morgana: true },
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
  viewAfterEnd,
  result,
  clone,
  listActions,
  imagine: (seen, _events, _seat, random) => imagine(seen, random),
  invariants,
  bots,
  remarks,
  estimate,
  reshuffle,
  sides: (state) => SIDES.map((side) => seatsOn(state, side)),
};

export default avalon;
