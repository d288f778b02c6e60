import { Journal } from '../engine/events.ts';
import type { Game, GameTypes, Seat } from '../engine/game.ts';
import { Match, type Move } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';
import { expectSame, expectThat, sameData, throughJson } from './expect.ts';
import type { ConformancePlan, Twins } from './plan.ts';
import { offeredActions } from './probes.ts';
import { refusalOf, StagedMatch } from './stage.ts';

/** Holds true states against imagined ones, and remembers which secrets it has seen differ. */
export class SecrecyCheck<T extends GameTypes> {
  private readonly unvaried: Set<string>;

  constructor(private readonly plan: ConformancePlan<T>) {
    this.unvaried = new Set(Object.keys(plan.secrets));
  }

  atPosition(
    match: Match<T>,
    viewer: Seat | null,
    events: readonly T['event'][],
    probes: readonly unknown[],
    next: Move,
    random: Random,
  ): void {
    const { game } = match;
    const state = game.imagine(throughJson(game.view(match.state, viewer)), events, viewer, random);
    const imagined = new Match(game, match.seats, state, match.chance.clone());
    expectSame(game.invariants(state), [], `A state imagined for viewer ${viewer} breaks an invariant.`);
    expectSame(match.picture(viewer), imagined.picture(viewer), `Viewer ${viewer} can tell an imagined state apart.`);

    if (viewer !== null) {
      const others = imagined.decisions.flatMap(({ seat }) => offeredActions(imagined, seat, random).slice(0, 2));
      for (const probe of [...probes, ...others]) {
        const fault = `The answer to ${JSON.stringify(probe)} tells seat ${viewer} a secret.`;
        expectSame(refusalOf(match, viewer, probe), refusalOf(imagined, viewer, probe), fault);
      }
    }
    for (const name of this.unvaried) {
      const read = this.plan.secrets[name];
      if (!sameData(read(match.state, viewer), read(state, viewer))) this.unvaried.delete(name);
    }
    if (!refusalOf(imagined, next.seat, next.action)) this.checkEvents(viewer, [match, next], [imagined, next]);
    const decision = match.decisions.find(({ seat }) => seat === next.seat);
    if (next.seat !== viewer && this.plan.sealed?.includes(decision?.kind ?? '')) {
      const offered = offeredActions(match, next.seat, random);
      const instead = { seat: next.seat, action: random.pick(offered) };
      this.checkEvents(viewer, [match, next], [match, instead]);
    }
  }

  atEnd(): void {
    expectSame([...this.unvaried], [], 'These secrets never varied: the view or `imagine` pins them.');
  }

  /** If two moves end in states that look the same to a viewer, their events must not tell them apart. */
  private checkEvents(viewer: Seat | null, ...moves: [Match<T>, Move][]): void {
    const [one, other] = moves.map(([before, { seat, action }]) => {
      const match = before.clone();
      const journal = new Journal<T['event']>();
      match.apply(seat, match.check(seat, action), journal);
      const told = journal.seenBy(viewer).filter((event) => !this.plan.reveals?.includes(event.type));
      return { match, told };
    });
    if (!sameData(one.match.picture(viewer), other.match.picture(viewer))) return;
    const played = moves.map(([, move]) => JSON.stringify(move));
    expectSame(
      one.told,
      other.told,
      `The events of ${[...new Set(played)].join(' and of ')} tell viewer ${viewer} a secret. If they rightly do, list their type in \`reveals\`.`,
    );
  }
}

/** Each change in a viewer's picture and events, as a table would send it, until the end shows everything. */
function messagesFor<T extends GameTypes>(game: Game<T>, record: Twins['matches'][0], viewer: Seat | null): unknown[] {
  const staged = new StagedMatch(game, record);
  const messages: unknown[] = [];
  let events: T['event'][] = [];
  const note = (): void => {
    const message = throughJson({ picture: staged.picture(viewer), heard: staged.events(viewer).length });
    if (!sameData(message, messages.at(-1))) messages.push(message);
    events = staged.events(viewer);
  };
  note();
  for (const { seat, action } of record.actions) {
    if (!staged.play(seat, action).result) note();
  }
  return [...messages, events];
}

export function checkTwins<T extends GameTypes>(game: Game<T>, { matches, viewers }: Twins): void {
  const [one, other] = matches;
  expectThat(viewers.length > 0 && !sameData(one, other), 'Twins must differ, and have a viewer.');
  for (const viewer of viewers) {
    const fault = `Two matches that differ only in secrets look different to viewer ${viewer}.`;
    expectSame(messagesFor(game, one, viewer), messagesFor(game, other, viewer), fault);
  }
}
