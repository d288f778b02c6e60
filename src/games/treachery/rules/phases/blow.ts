import { SPICE_BLOWS, type SpiceCard, type Territory, territoryOf } from '../../data/index.ts';
import type { State } from '../../types/index.ts';
import { inStorm } from '../board.ts';
import { releaseWorm } from '../factions/worms.ts';
import { type Fx, next, pause, type StepRules } from '../steps.ts';

export function blowPhase(game: State): void {
  next(game, pause('blowEnds'), { kind: 'endBlow' });
  for (let pile = game.spiceDiscards.length - 1; pile >= 0; pile--)
    next(game, { kind: 'blow', pile }, { kind: 'nexus' }, { kind: 'ride' });
}

/** The top spice card, after shuffling the discards into an empty deck. */
export function topSpiceCard(game: State, fx: Fx): SpiceCard {
  if (game.spiceDeck.length === 0) {
    game.spiceDeck = fx.chance.shuffle(game.spiceDiscards.flat());
    game.spiceDiscards = game.spiceDiscards.map(() => []);
    fx.log?.announce({ type: 'reshuffled', deck: 'spice' });
  }
  return game.spiceDeck[0];
}

function blowSpice(game: State, pile: number, card: Exclude<SpiceCard, 'worm'>, fx: Fx): void {
  const { at, amount } = SPICE_BLOWS[card];
  const lost = inStorm(game, at);
  if (!lost) game.spice[at] = (game.spice[at] ?? 0) + amount;
  game.lastBlows[pile] = territoryOf(at);
  fx.log?.announce({ type: 'spiceBlow', pile, at, amount, inStorm: lost });
}

function wormAppears(game: State, territory: Territory, fx: Fx): void {
  if (game.worms.length === 0) releaseWorm(game, territory, 'drawn', fx);
  else next(game, { kind: 'placeWorm' });
}

export const blowSteps: StepRules<'blow' | 'endBlow'> = {
  blow: {
    run(game, step, fx) {
      const card = topSpiceCard(game, fx);
      const last = game.lastBlows[step.pile];
      game.spiceDeck.shift();
      game.spiceCardSeen = false;
      if (card !== 'worm') {
        game.spiceDiscards[step.pile].push(card);
        blowSpice(game, step.pile, card, fx);
        return;
      }
      next(game, step);
      // Only turn 1, or a staged position, has no last blow.
      if (game.turn === 1 || last === null) {
        game.wormsSetAside++;
        fx.log?.announce({ type: 'worm', territory: null, how: 'setAside' });
      } else {
        game.spiceDiscards[step.pile].push(card);
        wormAppears(game, last, fx);
      }
    },
  },

  endBlow: {
    run(game, _step, fx) {
      if (game.wormsSetAside === 0) return;
      for (; game.wormsSetAside > 0; game.wormsSetAside--) game.spiceDeck.push('worm');
      fx.chance.shuffle(game.spiceDeck);
    },
  },
};
