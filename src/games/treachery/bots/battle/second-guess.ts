// Plans the battle from the foe's side, once for each hand that it may hold.
import type { Card, Faction } from '../../data/index.ts';
import { without } from '../../rules/hands.ts';
import { cardsOf } from '../../rules/helpers.ts';
import { drawFrom, kitsFrom, unseenCards } from '../hands.ts';
import type { Mind } from '../mind.ts';
import { bestFirst, sum } from '../ranking.ts';
import { choicesWith, type Duel, duelOf } from './duel.ts';
import { cumulative, forecast, heeding, type Scenario } from './forecast.ts';
import { bestPlan, roughly } from './planner.ts';

const KITS_TRIED = 10;
/** The foe may think otherwise, so the plain forecast keeps this share. */
const DOUBT = 0.25;

/** The cards of one's own hand that a foe has seen. */
function shownTo(mind: Mind, foe: Faction): Card[] {
  const shown: Card[] = [];
  for (const event of mind.memory.cardEvents) {
    if (!('faction' in event) || event.faction !== mind.me) continue;
    if (event.type === 'planRevealed') shown.push(...without(cardsOf(event.plan), shown));
    if (event.type === 'cardSold' && event.card && foe === 'atreides') shown.push(event.card);
  }
  return without(mind.hand, without(mind.hand, shown));
}

function dialsAround(dial: number, highest: number, step: number): number[] {
  return cumulative(
    Array.from({ length: 2 * highest + 1 }, (_, halves) =>
      (halves / 2) % step === 0 ? Math.exp(-1.5 * Math.abs(halves / 2 - dial)) : 0,
    ),
  );
}

export function secondGuess(mind: Mind, { foe, own, other }: Duel, plain: readonly Scenario[]): Scenario[] {
  const theirs = duelOf(mind, foe);
  const shown = shownTo(mind, foe);
  const hidden = without(mind.hand, shown);
  const pool = [...unseenCards(mind), ...hidden];
  const kits = kitsFrom(shown, Array(hidden.length).fill(drawFrom(pool)));
  const feared = forecast({ ...own, kits }, other);
  // An answer names one card of a kind, which a kit would not match; `heeding` applies the answers afterwards.
  const terms = other.terms.filter((term) => term.kind !== 'prescience');
  const likely = bestFirst(other.kits, ({ chance }) => chance).slice(0, KITS_TRIED);
  const covered = sum(likely, ({ chance }) => chance);
  const guessed = likely.map(({ weapons, defenses, chance }): Scenario => {
    const choices = choicesWith({ ...other, terms }, [...weapons, ...defenses], theirs.choices.strengths);
    const { plan } = bestPlan(roughly(choices), feared, theirs.stakes);
    return {
      ...plan,
      chance: ((1 - DOUBT) * chance) / covered,
      dials: dialsAround(plan.dial, other.strength, other.step),
    };
  });
  const doubted = plain.map((one) => ({ ...one, chance: DOUBT * one.chance }));
  return heeding([...guessed, ...doubted], other.terms);
}
