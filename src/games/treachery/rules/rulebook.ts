import { tableOf } from '../data/index.ts';
import type { Step } from '../types/index.ts';
import { advisorSteps } from './advisors.ts';
import { battleOrderSteps } from './battle/order.ts';
import { planningSteps } from './battle/planning.ts';
import { resultSteps } from './battle/result.ts';
import { settleSteps } from './battle/settle.ts';
import { cancelSteps } from './cards/cancel.ts';
import { swapSteps } from './cards/special.ts';
import { stormCardSteps } from './cards/storm-cards.ts';
import { truthtranceSteps } from './cards/truthtrance.ts';
import { captiveSteps } from './factions/captives.ts';
import { wormSteps } from './factions/worms.ts';
import { pauseSteps } from './pauses.ts';
import { biddingSteps } from './phases/bidding.ts';
import { blowSteps } from './phases/blow.ts';
import { charitySteps } from './phases/charity.ts';
import { nexusSteps } from './phases/nexus.ts';
import { revivalSteps } from './phases/revival.ts';
import { setupSteps } from './phases/setup.ts';
import { stormSteps } from './phases/storm.ts';
import { moveSteps } from './shipment/move.ts';
import { shippingOrderSteps } from './shipment/order.ts';
import { shipSteps } from './shipment/ship.ts';
import { present, type StepRule, type StepRules } from './steps.ts';
import { turnSteps } from './turn.ts';

const STEPS: StepRules<Step['kind']> = {
  ...setupSteps,
  ...turnSteps,
  ...pauseSteps,
  ...stormSteps,
  ...stormCardSteps,
  ...blowSteps,
  ...wormSteps,
  ...nexusSteps,
  ...charitySteps,
  ...biddingSteps,
  ...revivalSteps,
  ...shippingOrderSteps,
  ...shipSteps,
  ...moveSteps,
  ...advisorSteps,
  ...battleOrderSteps,
  ...planningSteps,
  ...resultSteps,
  ...settleSteps,
  ...captiveSteps,
  ...truthtranceSteps,
  ...cancelSteps,
  ...swapSteps,
};

const HOOKS = [
  'run',
  'who',
  'otherwise',
  'manner',
  'open',
  'undecided',
  'end',
  'seconds',
  'choices',
  'answers',
  'fallback',
  'randomFallback',
];

// Every action reads a rule several times. Giving all rules the same fields in the same order keeps those reads quick.
const RULES = new Map(
  Object.entries(STEPS).map(([kind, rule]): [string, StepRule] => [
    kind,
    Object.assign(
      tableOf(HOOKS, (): unknown => undefined),
      rule,
    ),
  ]),
);

export function ruleOf(step: Step): StepRule {
  return present(RULES.get(step.kind));
}

/** Whether a step hides who is still undecided, and whether it is a timed window too. */
export function mannerOf(step: Step): 'hidden' | 'pause' | undefined {
  return ruleOf(step).manner;
}
