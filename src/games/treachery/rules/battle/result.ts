// From the traitor calls to the winner's losses.
import { type Card, type Faction, KWISATZ, KWISATZ_RULES, kills, type Leader, strengthOf } from '../../data/index.ts';
import type { Action, AskOf, BattleReport, BattleSide, Group, Plan, State } from '../../types.ts';
import { groupOf, sizeOf, stacksIn, takeFrom, totalOf } from '../board.ts';
import { isBlocked } from '../cards/karama.ts';
import { freeCaptive, freeCaptivesIfLeaderless } from '../factions/captives.ts';
import { checkOwned, devastate, kill, killAll } from '../forces.ts';
import { discard, without } from '../hands.ts';
import { killLeader, tie } from '../leaders.ts';
import { allyOf } from '../players.ts';
import { pay } from '../spice.ts';
import { type Fx, NOTHING, PASS, present, type StepRules } from '../steps.ts';
import { planOf } from './planning.ts';
import { armyOf, cardsOf, combatants, foeOf, kwisatzIsAwake } from './sides.ts';
import { lossOptions } from './strength.ts';

function leaderOf({ leader }: Plan): Leader | null {
  return leader === 'cheap-hero' ? null : leader;
}

/** The opposing leader, if it is one that could be called as a traitor. */
function suspectFor(game: State, caller: Faction): Leader | null {
  const foe = foeOf(game, caller);
  const plan = foe && planOf(game, foe);
  return plan && !plan.kwisatz ? leaderOf(plan) : null;
}

/** Who could call a traitor, judging by public facts. */
export function traitorCallers(game: State): Faction[] {
  const callers = combatants(present(game.battle));
  const ally = allyOf(game, 'harkonnen');
  if (ally && callers.includes(ally) && !isBlocked(game, 'allyTraitor')) callers.push('harkonnen');
  return callers.filter((caller) => suspectFor(game, caller));
}

export function canCall(game: State, caller: Faction): boolean {
  const suspect = suspectFor(game, caller);
  return suspect !== null && game.players[caller].traitors.includes(suspect);
}

function callTraitors(game: State, faction: Faction, fx: Fx): Faction[] {
  const callers = traitorCallers(game).filter(
    (caller) => game.players[caller].callsTraitor && foeOf(game, caller) === faction,
  );
  for (const caller of callers) {
    const leader = present(suspectFor(game, caller));
    const { traitorsShown } = game.players[caller];
    if (!traitorsShown.includes(leader)) traitorsShown.push(leader);
    fx.log?.announce({ type: 'traitorCalled', faction: caller, leader });
  }
  return callers;
}

function outcomeOf(sides: readonly BattleSide[]): BattleReport['outcome'] {
  const betrayed = sides.filter(({ betrayedTo }) => betrayedTo.length > 0).length;
  if (betrayed > 0) return betrayed === 2 ? 'twoTraitors' : 'traitor';
  return sides.some(({ plan }) => plan.weapon === 'lasgun') && sides.some(({ plan }) => plan.defense === 'shield')
    ? 'explosion'
    : 'ordinary';
}

export function totalOfPlan(plan: Plan, leaderLives = true): number {
  return plan.dial + (leaderLives ? strengthOf(plan.leader) + (plan.kwisatz ? KWISATZ_RULES.bonus : 0) : 0);
}

/** Works out the result, and changes nothing but what the traitor calls show. */
function judge(game: State, fx: Fx): BattleReport {
  const battle = present(game.battle);
  const sides = combatants(battle).map(
    (faction): BattleSide => ({
      faction,
      plan: planOf(game, faction),
      forces: totalOf(stacksIn(game, faction, battle.territory)),
      betrayedTo: callTraitors(game, faction, fx),
      leaderDied: false,
      total: null,
    }),
  );
  const outcome = outcomeOf(sides);
  sides.forEach((side, index) => {
    const { plan } = side;
    const slain = outcome === 'ordinary' && kills(sides[1 - index].plan.weapon, plan.defense);
    side.leaderDied = plan.leader !== null && (slain || outcome === 'explosion' || side.betrayedTo.length > 0);
    if (outcome === 'ordinary') side.total = totalOfPlan(plan, !side.leaderDied);
  });
  const [aggressor, defender] = sides;
  let winner: Faction | null = null;
  if (outcome === 'traitor') winner = aggressor.leaderDied ? defender.faction : aggressor.faction;
  if (outcome === 'ordinary')
    winner = (aggressor.total ?? 0) >= (defender.total ?? 0) ? aggressor.faction : defender.faction;
  const bounty = winner
    ? sides.reduce((sum, side) => sum + (side.leaderDied ? strengthOf(side.plan.leader) : 0), 0)
    : 0;
  return { turn: game.turn, territory: battle.territory, outcome, sides, winner, bounty };
}

function settleLeader(
  game: State,
  { outcome, territory }: BattleReport,
  { plan, leaderDied }: BattleSide,
  fx: Fx,
): void {
  const leader = leaderOf(plan);
  if (leader && leaderDied) {
    killLeader(game, leader, fx);
  } else if (leader) {
    tie(game, leader, territory);
    freeCaptive(game, leader, fx);
  }
  if (plan.kwisatz && outcome === 'explosion') killLeader(game, KWISATZ, fx);
  else if (plan.kwisatz) tie(game, KWISATZ, territory);
}

function carryOut(game: State, report: BattleReport, fx: Fx): void {
  const { outcome, territory, winner } = report;
  if (outcome === 'explosion') devastate(game, territory, [], 'explosion', fx);
  for (const side of report.sides) {
    const { faction, plan } = side;
    if (faction === winner && outcome === 'traitor') continue;
    pay(game, faction, 'bank', plan.support, 'support', fx);
    settleLeader(game, report, side, fx);
    discard(
      game,
      faction,
      faction === winner ? cardsOf(plan).filter((card) => card === 'cheap-hero') : cardsOf(plan),
      fx,
    );
    if (faction !== winner) killAll(game, stacksIn(game, faction, territory), 'battle', fx);
  }
  if (winner) pay(game, 'bank', winner, report.bounty, 'bounty', fx);
  freeCaptivesIfLeaderless(game, fx);
}

function announcingKwisatz(game: State, fx: Fx, takeLosses: () => void): void {
  const awake = kwisatzIsAwake(game);
  takeLosses();
  if (!awake && kwisatzIsAwake(game)) fx.log?.announce({ type: 'kwisatzAwakened' });
}

function resolve(game: State, fx: Fx): void {
  const report = judge(game, fx);
  game.lastBattle = report;
  fx.log?.announce({ type: 'battleResolved', report });
  announcingKwisatz(game, fx, () => carryOut(game, report, fx));
  game.foreseen = null;
  for (const faction of game.factions) {
    game.players[faction].plan = null;
    game.players[faction].callsTraitor = false;
  }
}

function settleChoices(game: State, me: Faction): AskOf<'settle'> {
  const { outcome, territory, sides } = present(game.lastBattle);
  const { plan } = present(sides.find(({ faction }) => faction === me));
  const options = outcome === 'traitor' ? [{ ordinary: 0, elite: 0 }] : lossOptions(armyOf(game, me), plan);
  const onSpice = ({ at }: Group): number => Number(game.spice[at] !== undefined);
  const stacks = stacksIn(game, me, territory)
    .map(groupOf)
    .sort((a, b) => onSpice(a) - onSpice(b));
  const cards = cardsOf(plan).filter((card) => card !== 'cheap-hero');
  return { kind: 'settle', mayPass: false, stacks, options, suggested: takeFrom(stacks, options[0]), cards };
}

function hasAChoice({ stacks, options, cards }: AskOf<'settle'>): boolean {
  const lost = sizeOf(options[0]);
  return cards.length > 0 || options.length > 1 || (stacks.length > 1 && lost > 0 && lost < sizeOf(totalOf(stacks)));
}

function settle(game: State, winner: Faction, losses: readonly Group[], cards: readonly Card[], fx: Fx): void {
  announcingKwisatz(game, fx, () => {
    for (const group of losses) kill(game, winner, group, 'battle', fx);
  });
  discard(game, winner, cards, fx);
  present(game.battle).stage = 'settled';
}

export const resultSteps: StepRules<'callTraitor' | 'settle'> = {
  callTraitor: {
    manner: 'hidden',
    seconds: 20,
    open: traitorCallers,
    choices: (game, me) => ({
      kind: 'callTraitor',
      mayPass: true,
      leader: suspectFor(game, me),
      playable: canCall(game, me),
    }),
    fallback: (game, me): Action => (canCall(game, me) ? { type: 'callTraitor' } : PASS),
    answers: {
      pass: NOTHING,
      callTraitor: {
        check: (game, me) => (canCall(game, me) ? undefined : { code: 'noTraitor' }),
        apply(game, me) {
          game.players[me].callsTraitor = true;
        },
      },
    },
    end: (game, _step, fx) => resolve(game, fx),
  },

  settle: {
    seconds: 45,
    who(game) {
      const { winner } = present(game.lastBattle);
      return winner && hasAChoice(settleChoices(game, winner)) ? winner : null;
    },
    otherwise(game, _step, fx) {
      const { winner } = present(game.lastBattle);
      if (winner) settle(game, winner, settleChoices(game, winner).suggested, [], fx);
      else present(game.battle).stage = 'settled';
    },
    choices: settleChoices,
    fallback: (game, me) => ({ type: 'settle', losses: settleChoices(game, me).suggested, discard: [] }),
    answers: {
      settle: {
        check(game, me, action) {
          const { stacks, options, cards } = settleChoices(game, me);
          const [stray] = without(action.discard, cards);
          if (stray) return { code: 'notPlayed', card: stray };
          const lost = totalOf(action.losses.filter((group) => stacks.some(({ at }) => at === group.at)));
          const exact = options.some(({ ordinary, elite }) => ordinary === lost.ordinary && elite === lost.elite);
          return exact && sizeOf(lost) === sizeOf(totalOf(action.losses))
            ? checkOwned(game, me, action.losses)
            : { code: 'wrongLosses', lost, options };
        },
        apply: (game, me, action, fx) => settle(game, me, action.losses, action.discard, fx),
      },
    },
  },
};
