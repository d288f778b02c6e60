// A pause lets players act before something automatic. Only public facts decide who is asked; if nobody is, there is none.
import { BG, type Faction, type Pause } from '../data/index.ts';
import type { State } from '../types/index.ts';
import { hasForces, sizeOf } from './board.ts';
import { asksForWeather } from './cards/storm-cards.ts';
import { captiveLoser } from './factions/captives.ts';
import { atLarge, cardHolders } from './hands.ts';
import { isBlocked, karamaSuspects, mightBlock, mightUseSpecial } from './karama.ts';
import { allyOf, sideOf } from './players.ts';
import { NOTHING, present, type StepRules } from './steps.ts';

function withSpecial(game: State, asked: Faction[], faction: Faction): Faction[] {
  return mightUseSpecial(game, faction) && !asked.includes(faction) ? [...asked, faction] : asked;
}

function beforeWorm(game: State): Faction[] {
  const territory = game.worms[game.worms.length - 1];
  const matters =
    game.options.advanced || sideOf(game, 'fremen').some((faction) => hasForces(game, faction, territory));
  return matters ? mightBlock(game, 'fremen') : [];
}

/** After the first card only the last buyer is asked: the others have had a whole auction in which to act. */
function beforeCard(game: State): Faction[] {
  const { lastBuyer } = present(game.auction);
  if (!lastBuyer) return karamaSuspects(game);
  const blockers = isBlocked(game, 'auctionSight') ? [] : mightBlock(game, 'atreides');
  return withSpecial(game, blockers, 'harkonnen').filter((faction) => faction === lastBuyer);
}

function beforeRevival(game: State): Faction[] {
  const aidsAlly = (giver: Faction): boolean => {
    const ally = allyOf(game, giver);
    return ally !== null && sizeOf(game.players[ally].tanks) > 0;
  };
  const blockers = aidsAlly('emperor') || aidsAlly('fremen') ? karamaSuspects(game) : [];
  return withSpecial(game, blockers, 'emperor');
}

/** The combatants need no pause: nothing happens until they lock their plans. */
function beforePlans(game: State): Faction[] {
  const { aggressor, defender } = present(game.battle);
  const suspects = atLarge(game, 'truthtrance') ? cardHolders(game) : karamaSuspects(game);
  return suspects.filter((faction) => faction !== aggressor && faction !== defender);
}

const ASKED: Record<Pause, (game: State) => Faction[]> = {
  // The window for Weather Control, where there is one, serves as this pause.
  storm: (game) => (game.options.advanced && !asksForWeather(game) ? mightBlock(game, 'fremen') : []),
  worm: beforeWorm,
  blowEnds: (game) => (game.turn > 1 ? withSpecial(game, [], 'fremen') : []),
  charity: (game) => (game.options.advanced ? mightBlock(game, BG) : []),
  card: beforeCard,
  revival: beforeRevival,
  shipment: karamaSuspects,
  plans: beforePlans,
  capture: (game) => (captiveLoser(game) ? mightBlock(game, 'harkonnen') : []),
};

export const pauseSteps: StepRules<'pause'> = {
  pause: {
    manner: 'pause',
    open: (game, { before }) => ASKED[before](game),
    choices: (_game, _me, { before }) => ({ kind: 'pause', mayPass: true, before }),
    answers: { pass: NOTHING },
  },
};
