import type { Game } from 'turnhall/sdk';
import { estimate } from './bots/estimate.ts';
import { bots } from './bots/levels.ts';
import { checkCommit, commit, pointsEarned, result } from './rules/battle.ts';
import { choices, decisions, fallback, listActions, pickAction } from './rules/choices.ts';
import { setup } from './rules/deal.ts';
import { imagine } from './rules/knowledge.ts';
import * as schemas from './rules/schemas.ts';
import { clone, invariants, view } from './rules/state.ts';
import type { Mastr } from './rules/types.ts';
import { msg } from './text.ts';
import { words } from './words.ts';

const mastr: Game<Mastr> = {
  info: {
    id: 'mastr',
    name: 'M.A.S.T.R. Tactics',
    tagline: msg('info.tagline'),
    credit: msg('info.credit'),
    seats: { min: 2, max: 2, usual: 2 },
    minutes: { min: 2, max: 5 },
    secrets: true,
    popularity: 10,
  },
  rulesVersion: 1,
  schemas: { options: schemas.options, preset: schemas.preset, action: schemas.action, view: schemas.view },
  words,
  setup,
  decisions,
  choices,
  check: checkCommit,
  apply: commit,
  fallback,
  view,
  result,
  clone,
  listActions,
  pickAction,
  imagine: (seen, _events, _seat, random) => imagine(seen, random),
  invariants,
  bots,
  estimate: (duel, random) => estimate(mastr, duel, random),
  points: pointsEarned,
  reshuffle: (duel, chance) => void chance.shuffle(duel.deck),
};

export default mastr;
