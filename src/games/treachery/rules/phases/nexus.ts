import type { Faction } from '../../data/index.ts';
import type { Ask, State, Verdict } from '../../types/index.ts';
import { DEFAULT_AID } from '../new-state.ts';
import { allyOf, checkOther } from '../players.ts';
import { askAgain, checkOptional, type Fx, NOTHING, present, type StepRules } from '../steps.ts';

const FEWEST_FOR_ALLIANCES = 3;

function hasOffered(game: State, from: Faction, to: Faction): boolean {
  return game.allianceOffers.some((offer) => offer.from === from && offer.to === to);
}

function checkOffer(game: State, me: Faction, to: Faction): Verdict {
  const ally = allyOf(game, me);
  if (ally) return { code: 'alreadyAllied', ally };
  return hasOffered(game, me, to) ? { code: 'alreadyOffered', faction: to } : checkOther(game, me, to);
}

/** Any change of alliance makes everybody undecided again. */
function changeAlliance(game: State, faction: Faction, other: Faction, type: 'allied' | 'allianceLeft', fx: Fx): void {
  game.players[faction].ally = type === 'allied' ? other : null;
  game.players[other].ally = type === 'allied' ? faction : null;
  const pair = [faction, other];
  for (const member of pair) game.players[member].aid = DEFAULT_AID;
  game.allianceOffers = game.allianceOffers.filter(({ from }) => !pair.includes(from));
  game.deals = game.deals.filter((deal) => deal.accepted || !(pair.includes(deal.from) && pair.includes(deal.to)));
  fx.log?.announce({ type, faction, other });
  for (const player of game.factions) askAgain(game, player);
}

function stayInTalks(game: State, me: Faction): void {
  game.players[me].optionalTaken++;
  askAgain(game, me);
}

function nexusChoices(game: State, me: Faction): Ask {
  const mayAct = !checkOptional(game, me);
  const allied = allyOf(game, me) !== null;
  const suitors: Faction[] = [];
  const withdrawFrom: Faction[] = [];
  for (const { from, to } of mayAct ? game.allianceOffers : []) {
    if (to === me) suitors.push(from);
    if (from === me) withdrawFrom.push(to);
  }
  const offerTo =
    mayAct && !allied ? game.factions.filter((other) => other !== me && !withdrawFrom.includes(other)) : [];
  return { kind: 'nexus', mayPass: true, offerTo, suitors, withdrawFrom, mayLeave: mayAct && allied };
}

export const nexusSteps: StepRules<'nexus'> = {
  nexus: {
    seconds: 120,
    open(game, _step, fx) {
      if (game.worms.length === 0 || game.seats < FEWEST_FOR_ALLIANCES) return [];
      fx.log?.announce({ type: 'nexus' });
      return [...game.stormOrder];
    },
    choices: nexusChoices,
    answers: {
      pass: NOTHING,
      offerAlliance: {
        check: (game, me, { to }) => checkOptional(game, me) ?? checkOffer(game, me, to),
        apply(game, me, { to }, fx) {
          stayInTalks(game, me);
          if (hasOffered(game, to, me)) {
            changeAlliance(game, me, to, 'allied', fx);
            return;
          }
          game.allianceOffers.push({ from: me, to });
          fx.log?.announce({ type: 'allianceOffered', faction: me, other: to });
          askAgain(game, to);
        },
      },
      withdrawOffer: {
        check: (game, me, { to }) =>
          hasOffered(game, me, to) ? checkOptional(game, me) : { code: 'noOffer', faction: to },
        apply(game, me, { to }, fx) {
          stayInTalks(game, me);
          game.allianceOffers = game.allianceOffers.filter((offer) => offer.from !== me || offer.to !== to);
          fx.log?.announce({ type: 'offerWithdrawn', faction: me, other: to });
        },
      },
      leaveAlliance: {
        check: (game, me) => (allyOf(game, me) ? checkOptional(game, me) : { code: 'noAlly' }),
        apply(game, me, _action, fx) {
          stayInTalks(game, me);
          changeAlliance(game, me, present(allyOf(game, me)), 'allianceLeft', fx);
        },
      },
    },
    end(game) {
      game.allianceOffers = [];
    },
  },
};
