import type { GameTypes, Viewer } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';
import type { Phrase } from '../i18n/phrase.ts';
import { plainText } from '../i18n/translate.ts';
import { expectSame, expectThat, throughJson } from './expect.ts';
import { offeredActions, seatsOf } from './probes.ts';
import { refusalOf } from './stage.ts';

export function checkSound<T extends GameTypes>(match: Match<T>): void {
  expectSame(match.game.invariants(match.state), [], 'An invariant is broken.');
  const seats = match.decisions.map((decision) => decision.seat);
  expectThat(seats.length > 0 !== (match.result !== null), 'Somebody must decide until the end, and nobody after it.');
  expectThat(new Set(seats).size === seats.length, 'A seat has two decisions at once.');
}

export function checkOffers<T extends GameTypes>(match: Match<T>, random: Random): void {
  const { game, state } = match;
  for (const seat of seatsOf(match)) {
    const actions = offeredActions(match, seat, random);
    if (match.decisions.some((decision) => decision.seat === seat)) {
      expectThat(actions.length > 0, `Seat ${seat} must decide, but is offered nothing.`);
      actions.push(game.fallback(state, seat, random));
    }
    for (const action of actions) {
      const refusal = refusalOf(match, seat, throughJson(action));
      expectThat(!refusal, `Seat ${seat} is offered ${JSON.stringify(action)}, but told: ${refusal?.message}`);
    }
    if (actions.length > 0) checkReadable(game.words.action(random.pick(actions), game.view(state, seat)));
  }
}

/** Asking changes nothing, and whatever passes `check` can be applied. */
export function checkProbes<T extends GameTypes>(match: Match<T>, probes: readonly unknown[], random: Random): void {
  const before = JSON.stringify([match.state, match.chance.draws]);
  for (const probe of probes) {
    const seat = random.int(match.seats);
    const refusal = refusalOf(match, seat, probe);
    if (refusal) {
      if (refusal.code !== 'badAction') checkReadable(refusal.message);
      continue;
    }
    const copy = match.clone();
    copy.apply(seat, copy.check(seat, probe));
    checkSound(copy);
  }
  expectThat(
    before === JSON.stringify([match.state, match.chance.draws]),
    'A check, or play on a clone, changed the match.',
  );
}

export function checkPicture<T extends GameTypes>(match: Match<T>, viewer: Viewer): void {
  const { schemas, words } = match.game;
  const picture = throughJson(match.picture(viewer));
  expectSame(picture.view, schemas.view.parse(picture.view), 'A view holds something that its schema does not name.');
  checkReadable(picture.result ? words.result(picture.result, picture.view) : words.prompt(picture));
  words.board(picture.view).forEach(checkReadable);
}

export function checkReadable(text: Phrase): void {
  const sentence = plainText(text);
  expectThat(sentence !== '' && !/undefined|NaN|\[object /.test(sentence), `These words are broken: "${sentence}"`);
}
