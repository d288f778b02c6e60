import type { Game } from 'turnhall/sdk';
import { bots, estimate } from './bots/index.ts';
import { isHostile } from './rules/board.ts';
import { actionSchema, optionsSchema, presetSchema, viewSchema } from './rules/schemas.ts';
import { checkSetup, copyState, invariants, setup } from './rules/setup.ts';
import { apply, check, choices, decisions } from './rules/turn.ts';
import type { Action, Quest } from './rules/types.ts';
import { msg } from './text.ts';
import { words } from './words.ts';

const chanceQuest: Game<Quest> = {
  info: {
    id: 'chance-quest',
    name: 'Chance Quest',
    tagline: msg('info.tagline'),
    credit: msg('info.credit'),
    seats: { min: 2, max: 2, usual: 2 },
    minutes: { min: 5, max: 15 },
    secrets: false,
    popularity: 20,
    variants: [
      { title: msg('variant.classic.title'), description: msg('variant.classic.description'), options: {} },
      {
        title: msg('variant.balanced.title'),
        description: msg('variant.balanced.description'),
        options: { evenStart: true, fortifiedBase: true },
      },
      {
        title: msg('variant.short.title'),
        description: msg('variant.short.description'),
        options: { evenStart: true, fortifiedBase: true, maxRounds: 10 },
      },
    ],
    bundles: [
      {
        title: msg('bundle.title'),
        description: msg('bundle.description'),
        options: { evenStart: true, fortifiedBase: true },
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
  fallback: () => ({ type: 'endTurn' }),
  view: copyState,
  result: (state) => state.result,
  clone: copyState,
  listActions: ({ moves }) => [
    ...moves.map(({ from, to }): Action => ({ type: 'move', from, to })),
    { type: 'endTurn' },
  ],
  imagine: copyState,
  invariants,
  bots,
  estimate,
  undoable: (state, _seat, action) => action.type === 'move' && !isHostile(state, state.toMove, action.to),
};

export default chanceQuest;
