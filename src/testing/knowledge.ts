import { Journal } from '../engine/events.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { Match, Move } from '../engine/match.ts';
import { QuickRandom, type Random } from '../engine/random.ts';
import { expectSame, expectThat, sameData } from './expect.ts';
import type { ConformancePlan } from './plan.ts';
import { seatsOf } from './probes.ts';

interface Outcome<T extends GameTypes> {
  match: Match<T>;
  journal: Journal<T['event']>;
}

/** Null if the move is not legal here. */
function outcomeOf<T extends GameTypes>(before: Match<T>, seat: Seat, action: T['action']): Outcome<T> | null {
  if (before.game.check(before.state, seat, action)) return null;
  const outcome = { match: before.clone(), journal: new Journal<T['event']>() };
  outcome.match.apply(seat, action, outcome.journal);
  return outcome;
}

/**
 * Holds every step of a match, for every viewer, against the plan's own statement of what may be known. It does
 * without `imagine`, which copies whatever a view shows, leaks included.
 */
export class KnowledgeCheck<T extends GameTypes> {
  private readonly secrets: string[];
  private readonly random: Random;

  constructor(
    private readonly plan: ConformancePlan<T>,
    seed: string,
  ) {
    this.secrets = Object.keys(plan.unknown ?? {});
    this.random = new QuickRandom(`${seed}-knowledge`);
  }

  /** Checks a position, and the events of the move that is about to be played in it. */
  checkStep(match: Match<T>, move: Move): void {
    if (!this.plan.unknown && !this.plan.mayHear) return;
    const { seat } = move;
    const action = match.check(seat, move.action);
    const real = outcomeOf(match, seat, action);
    if (!real) return;
    this.checkHeard(match, real);
    if (!this.plan.unknown) return;

    const otherAnswer = this.otherSealedAnswer(match, seat);
    for (const viewer of [null, ...seatsOf(match)]) {
      if (this.secrets.length === 0) {
        this.checkNothingHidden(real, viewer);
        continue;
      }
      const redrawn = this.redrawn(match, viewer, this.secrets);
      this.checkPicture(match, redrawn, viewer);
      if (viewer !== seat) this.eventsAgree(real, otherAnswer, viewer, 'a sealed answer');
      if (this.eventsAgree(real, outcomeOf(redrawn, seat, action), viewer, 'a secret')) continue;
      // The move shows one secret or depends on it, but must still keep the others.
      for (const name of this.secrets)
        this.eventsAgree(real, outcomeOf(this.redrawn(match, viewer, [name]), seat, action), viewer, `"${name}"`);
    }
  }

  checkHeard(before: Match<T>, { match, journal }: Outcome<T>): void {
    if (!this.plan.mayHear) return;
    for (const viewer of [null, ...seatsOf(before)]) {
      const overheard = journal
        .seenBy(viewer)
        .find((event) => !this.plan.mayHear?.(event, viewer, before.state, match.state));
      expectThat(!overheard, `Viewer ${viewer} may not hear ${JSON.stringify(overheard)}.`);
    }
  }

  private redrawn(match: Match<T>, viewer: Seat | null, names: string[]): Match<T> {
    const copy = match.clone();
    for (const name of names) this.plan.unknown?.[name](copy.state, viewer, this.random);
    return copy;
  }

  private otherSealedAnswer(match: Match<T>, seat: Seat): Outcome<T> | null {
    const { game, state } = match;
    const kind = match.decisions.find((open) => open.seat === seat)?.kind;
    if (!kind || !this.plan.sealed?.includes(kind)) return null;
    const answer = this.random.pick(game.listActions(game.choices(state, seat), this.random));
    return outcomeOf(match, seat, match.check(seat, answer));
  }

  private checkPicture(match: Match<T>, redrawn: Match<T>, viewer: Seat | null): void {
    const [picture, other] = [match.picture(viewer), redrawn.picture(viewer)];
    if (sameData(picture, other)) return;
    const name = this.secrets.find((one) => !sameData(picture, this.redrawn(match, viewer, [one]).picture(viewer)));
    const fault = `Viewer ${viewer} is shown what they may not know${name ? `: "${name}"` : ''}.`;
    expectSame(picture, other, `${fault} These two states differ only in secrets.`);
  }

  private checkNothingHidden({ match, journal }: Outcome<T>, viewer: Seat | null): void {
    const [seen, all] = [viewer, 'all' as const].map((one) => [match.game.view(match.state, one), journal.seenBy(one)]);
    expectSame(seen, all, `Something is kept from viewer ${viewer}, but \`unknown\` names nothing.`);
  }

  /** Throws if two outcomes look the same to a viewer and only their events differ. False if that cannot be judged. */
  private eventsAgree(real: Outcome<T>, other: Outcome<T> | null, viewer: Seat | null, what: string): boolean {
    if (!other) return false;
    const [told, otherwise] = [real, other].map(({ journal }) =>
      journal.seenBy(viewer).filter((event) => !this.plan.reveals?.includes(event.type)),
    );
    if (sameData(told, otherwise)) return true;
    if (sameData(real.match.picture(viewer), other.match.picture(viewer)))
      expectSame(told, otherwise, `Viewer ${viewer} is told what they may not know: ${what}.`);
    return false;
  }
}
