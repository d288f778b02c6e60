export const TURN_PHASES = [
  'storm',
  'blow',
  'charity',
  'bidding',
  'revival',
  'shipment',
  'battle',
  'collection',
  'mentat',
] as const;
export const PHASE_IDS = ['setup', ...TURN_PHASES] as const;
export type TurnPhase = (typeof TURN_PHASES)[number];
export type Phase = (typeof PHASE_IDS)[number];

/** What a pause comes before. */
export const PAUSES = [
  'storm',
  'worm',
  'blowEnds',
  'charity',
  'card',
  'revival',
  'shipment',
  'plans',
  'capture',
] as const;
export type Pause = (typeof PAUSES)[number];

/** What a player may choose to show their ally. `foresight` is the cards that the Atreides and the Fremen see early. */
export const SHOWABLE = ['spice', 'hand', 'traitors', 'prediction', 'foresight'] as const;
export const PLAN_ELEMENTS = ['leader', 'weapon', 'defense', 'dial'] as const;
export type PlanElement = (typeof PLAN_ELEMENTS)[number];
