// Plans the battle from the foe's side, once for each hand that it may hold.
import type { Event, Faction, Plan, PlanTerm } from '../../types/index.ts';
import { Mind } from '../mind.ts';
import { bestFirst, sum } from '../ranking.ts';
import { STYLES } from '../style.ts';
import { choicesWith, type Duel, duelOf } from './duel.ts';
import { cumulative, forecast, heeding, type Scenario } from './forecast.ts';
import { bestPlan, roughly } from './planner.ts';

const KITS_TRIED = 10;
/** The foe may think otherwise, so the plain forecast keeps this share. */
const DOUBT = 0.08;
/** How quickly a dial grows unlikely, with its distance from the one guessed. */
const SHARPNESS = 2.8;
/** What is left of a hand's chance if its plan is not the one foretold. */
const MISFIT = 0.2;

/** A model of the foe: it sees none of this bot's secrets, and judges as most players do. */
function mindOf(mind: Mind, foe: Faction): Mind {
  const { seat, ally } = mind.player(foe);
  const seesAuctions = foe === 'atreides' || ally === 'atreides';
  const saw = (event: Event): boolean =>
    event.type !== 'cardDrawn' && (event.type !== 'cardSold' || seesAuctions || event.faction === foe);
  const players = mind.view.players.map((player) => ({
    ...player,
    spice: mind.spiceOf(player.faction),
    hand: null,
    traitors: null,
    traitorsDealt: null,
  }));
  const view = { ...mind.view, me: foe, players, prediction: null };
  return new Mind({ seat, view, events: mind.events.filter(saw), random: mind.random }, STYLES.normal);
}

function dialsAround(dial: number, highest: number, step: number): number[] {
  return cumulative(
    Array.from({ length: 2 * highest + 1 }, (_, halves) =>
      (halves / 2) % step === 0 ? Math.exp(-SHARPNESS * Math.abs(halves / 2 - dial)) : 0,
    ),
  );
}

/** A foretold dial or leader is a clue to the cards behind it. */
function likelihoodOf(plan: Plan, terms: readonly PlanTerm[]): number {
  const told = terms.find((term) => term.kind === 'prescience');
  if (told?.element === 'dial') return Math.abs(plan.dial - Number(told.value)) < 1 ? 1 : MISFIT;
  return told?.element === 'leader' && plan.leader !== told.value ? MISFIT : 1;
}

export function secondGuess(mind: Mind, { foe, own, other }: Duel, plain: readonly Scenario[]): Scenario[] {
  const theirs = duelOf(mindOf(mind, foe), foe);
  // An answer names one card of a kind, which a kit would not match; `heeding` applies the answers afterwards.
  const terms = other.terms.filter((term) => term.kind !== 'prescience');
  const guessed = bestFirst(other.kits, ({ chance }) => chance)
    .slice(0, KITS_TRIED)
    .map((kit): Scenario => {
      const suspect = { ...other, terms, kits: [{ ...kit, chance: 1 }] };
      const choices = choicesWith(suspect, [...kit.weapons, ...kit.defenses], theirs.choices.strengths);
      const { plan } = bestPlan(
        roughly(choices),
        forecast({ ...theirs.other, terms: own.terms }, suspect),
        theirs.stakes,
      );
      return {
        ...plan,
        chance: kit.chance * likelihoodOf(plan, other.terms),
        dials: dialsAround(plan.dial, other.strength, other.step),
      };
    });
  const covered = sum(guessed, ({ chance }) => chance);
  return heeding(
    [
      ...guessed.map((one) => ({ ...one, chance: ((1 - DOUBT) * one.chance) / covered })),
      ...plain.map((one) => ({ ...one, chance: DOUBT * one.chance })),
    ],
    other.terms,
  );
}
