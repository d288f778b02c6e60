import type { Decision, Seat } from '../../engine/game.ts';
import type { Pace, Settings } from '../../protocol/settings.ts';

const PACES: Record<Pace, { botMs: number; windowMs: number }> = {
  relaxed: { botMs: 1_400, windowMs: 5_000 },
  normal: { botMs: 700, windowMs: 2_200 },
  quick: { botMs: 15, windowMs: 400 },
};
const USUAL_SECONDS = 60;
const DAY_MS = 86_400_000;
const SUSPENDED_STEPS_KEPT = 48;

/** An open decision with its times. It is replaced whenever its seat acts. */
export interface Turn {
  decision: Decision;
  /** When the table began to wait for it, or its seat last acted. */
  since: number;
  /** When a person's clock or window runs out. */
  deadline: number | null;
  /** When a bot's answer is released. It is drawn before the bot thinks, so that its pace tells nothing. */
  botAt: number;
  /** How often the seat has acted without closing the decision. */
  actions: number;
}

export interface Timing {
  turns: readonly Turn[];
  /** Time left in steps that were interrupted, and may be taken up again. */
  suspended: readonly { seat: Seat; step: string; left: number }[];
}

export const NO_TIMING: Timing = { turns: [], suspended: [] };

export const stepOf = (decision: Decision): string => decision.step ?? decision.id;

/** The whole time for a decision, or null if there is no limit. */
export function allowance(decision: Decision, { clock, pace }: Settings): number | null {
  if (clock.kind === 'days') return clock.days * DAY_MS;
  if (decision.window) return PACES[pace].windowMs;
  return clock.kind === 'live' ? Math.round((decision.seconds ?? USUAL_SECONDS) * clock.scale * 1000) : null;
}

/** One to two times the pace's delay, varied by the time and the seat so that every node computes the same. */
function botDelay(decision: Decision, pace: Pace, at: number, factor: number): number {
  const scatter = (Math.imul(Math.imul(at | 0, 31) + decision.seat * 7919, 0x9e3779b1) >>> 0) / 2 ** 32;
  return Math.round(PACES[pace].botMs * (1 + scatter) * factor);
}

/** A bot that goes on moving gathers speed, as a person does with a planned series. */
function delayFactor(decision: Decision, ownMove: boolean, running: Turn | undefined): number {
  if (running && running.actions > 0) return 0.3;
  return ownMove || decision.window ? 0.5 : 1;
}

export interface TimingContext {
  at: number;
  settings: Settings;
  /** The seat that just acted, if any. */
  actor: Seat | null;
  botsAlone: boolean;
}

/** Carries clocks over to the decisions that are open now. Nothing that a player does renews a step's time. */
export function retime(before: Timing, decisions: readonly Decision[], context: TimingContext): Timing {
  const { at, settings, actor } = context;
  const isOpen = (turn: Turn, decision: Decision): boolean =>
    turn.decision.seat === decision.seat &&
    turn.decision.id === decision.id &&
    !turn.decision.window === !decision.window;

  let suspended = before.suspended;
  for (const turn of before.turns) {
    if (turn.deadline === null || turn.decision.window || decisions.some((open) => isOpen(turn, open))) continue;
    const step = { seat: turn.decision.seat, step: stepOf(turn.decision), left: Math.max(0, turn.deadline - at) };
    suspended = [step, ...suspended.filter((other) => other.seat !== step.seat || other.step !== step.step)];
  }

  const turns = decisions.map((decision): Turn => {
    const ownMove = decision.seat === actor;
    const running = before.turns.find((turn) => isOpen(turn, decision));
    if (running && !ownMove) return running;
    const waits = !(decision.window && context.botsAlone);
    const botAt = at + (waits ? botDelay(decision, settings.pace, at, delayFactor(decision, ownMove, running)) : 0);
    if (running) return { ...running, decision, since: at, botAt, actions: running.actions + 1 };

    const resumed = suspended.find(({ seat, step }) => seat === decision.seat && step === stepOf(decision));
    const time = resumed && !decision.window ? resumed.left : allowance(decision, settings);
    return { decision, since: at, deadline: time === null ? null : at + time, botAt, actions: 0 };
  });
  return {
    turns,
    suspended: suspended.length > SUSPENDED_STEPS_KEPT ? suspended.slice(0, SUSPENDED_STEPS_KEPT) : suspended,
  };
}

/** Moves one seat's deadline later, or with `null` everybody's. */
export function postpone(timing: Timing, ms: number, seat: Seat | null): Timing {
  const turns = timing.turns.map((turn) =>
    seat === null || turn.decision.seat === seat
      ? { ...turn, since: turn.since + ms, deadline: turn.deadline === null ? null : turn.deadline + ms }
      : turn,
  );
  return { ...timing, turns };
}
