// From the traitor calls to the result, and what it costs the loser.
import { type Faction, KWISATZ, KWISATZ_RULES, kills, strengthOf } from '../../data/index.ts';
import type { Action, BattleReport, BattleSide, Plan, State } from '../../types/index.ts';
import { stacksIn, totalOf } from '../board.ts';
import { freeCaptive, freeCaptivesIfLeaderless } from '../factions/captives.ts';
import { announcingKwisatz } from '../factions/kwisatz.ts';
import { devastate, killAll } from '../forces.ts';
import { discard } from '../hands.ts';
import { killLeader, tie } from '../leaders.ts';
import { pay } from '../spice.ts';
import { type Fx, NOTHING, PASS, present, type StepRules } from '../steps.ts';
import { planOf } from './planning.ts';
import { cardsOf, combatants } from './sides.ts';
import { callTraitors, canCall, leaderOf, suspectFor, traitorCallers } from './traitors.ts';

function outcomeOf(sides: readonly BattleSide[]): BattleReport['outcome'] {
  const betrayed = sides.filter(({ betrayedTo }) => betrayedTo.length > 0).length;
  if (betrayed > 0) return betrayed === 2 ? 'twoTraitors' : 'traitor';
  return sides.some(({ plan }) => plan.weapon === 'lasgun') && sides.some(({ plan }) => plan.defense === 'shield')
    ? 'explosion'
    : 'ordinary';
}

function totalOfPlan(plan: Plan, leaderLives = true): number {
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

export const resultSteps: StepRules<'callTraitor'> = {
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
};
