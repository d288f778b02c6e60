import { STRONGHOLDS, TURN_PHASES, type TurnPhase } from '../data/index.ts';
import type { State } from '../types/index.ts';
import { battlePhase } from './battle/order.ts';
import { controller } from './board.ts';
import { biddingPhase } from './phases/bidding.ts';
import { blowPhase } from './phases/blow.ts';
import { charityPhase } from './phases/charity.ts';
import { collectionPhase } from './phases/collection.ts';
import { mentatPhase } from './phases/mentat.ts';
import { revivalPhase } from './phases/revival.ts';
import { stormPhase } from './phases/storm.ts';
import { shipmentPhase } from './shipment/order.ts';
import { type Fx, next, type StepRules } from './steps.ts';

const PHASES: Record<TurnPhase, (game: State, fx: Fx) => void> = {
  storm: stormPhase,
  blow: blowPhase,
  charity: charityPhase,
  bidding: biddingPhase,
  revival: revivalPhase,
  shipment: shipmentPhase,
  battle: battlePhase,
  collection: collectionPhase,
  mentat: mentatPhase,
};

export const turnSteps: StepRules<'phase'> = {
  phase: {
    run(game, { phase }, fx) {
      game.phase = phase;
      game.blocks = [];
      fx.log?.announce({
        type: 'phase',
        turn: game.turn,
        phase,
        ...(phase === 'mentat' && { holders: STRONGHOLDS.map((territory) => controller(game, territory)) }),
      });
      next(game, { kind: 'phase', phase: TURN_PHASES[(TURN_PHASES.indexOf(phase) + 1) % TURN_PHASES.length] });
      PHASES[phase](game, fx);
    },
  },
};
