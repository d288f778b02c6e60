// Pure functions of a view, choices or events, for the screen and the bots. None of them imports zod.
import type { Plan, PlanChoices } from '../types/index.ts';
import { cheapestPlan } from './battle/plans.ts';
import { present } from './steps.ts';

export { cheapestPlan, planFault } from './battle/plans.ts';
export { cardsOf, opponentOf } from './battle/sides.ts';
export * from './board.ts';
export { knownCards, spiceByLog } from './knowledge.ts';
export { leaderStatus } from './leaders.ts';
export { barredBy, distance, reachFrom } from './places.ts';
export { keepsVows } from './questions.ts';
export {
  fare,
  landingsOf,
  mostAffordable,
  rateTo,
  returnFare,
  shipmentFitting,
} from './shipment/fares.ts';

export function defaultPlan(choices: PlanChoices): Plan {
  return present(cheapestPlan(choices));
}
