// The exports of `turnhall/testing`.
import '../i18n/english.ts';

export { botsOf } from '../engine/bot-levels.ts';
export { simulateMatch } from '../engine/simulate.ts';
export { checkConformance } from './conformance.ts';
export type { ConformancePlan, Twins } from './plan.ts';
export { StagedMatch, stage } from './stage.ts';
