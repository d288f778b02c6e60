import { type StagedMatch, stage } from 'turnhall/testing';
import mastr from './index.ts';
import { CARDS, type Card } from './rules/cards.ts';
import type { Commit, Mastr } from './rules/types.ts';

/** Reads cards by initial and rank: `m1 s2` is Mage 1 and Sorcerer 2. */
export function cards(short: string): Card[] {
  return short.split(' ').map(([initial, rank]) => {
    const card = CARDS.find((id) => id.startsWith(initial) && id.endsWith(rank));
    if (!card) throw new Error(`There is no card ${initial}${rank}.`);
    return card;
  });
}

export const DECK = cards('m1 a5 s2 t4 r3 m4 a2 s5 t1 r1 m2 a1 s1 t2 r2 m3 a3 s3 t3 r4 m5 a4 s4 t5 r5');

export function party(short: string): Commit {
  return { type: 'commit', party: cards(short) };
}

/** Plays battles such as `m1 s2 r3 v a5 t4 m4`, with seat 0's party first. */
export function fought(duel: StagedMatch<Mastr>, ...battles: string[]): StagedMatch<Mastr> {
  for (const battle of battles) {
    for (const [seat, short] of battle.split(' v ').entries()) duel.play(seat, party(short));
  }
  return duel;
}

export function dealt(scores = [0, 0]): StagedMatch<Mastr> {
  return stage(mastr, { preset: { deck: DECK, scores } });
}

export const SWEEP = 'm1 s2 r3 v a5 t4 m4';
export const SECOND_SWEEP = 'a2 t1 m3 v s5 r1 m2';
/** Three battles that leave it 8–4, with the discards just reshuffled. */
export const TO_THE_RESHUFFLE = [SWEEP, SECOND_SWEEP, 'a1 t2 s3 v t3 s1 a3'];
