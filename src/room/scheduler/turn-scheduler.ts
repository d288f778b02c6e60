import type { Match } from '../../engine/match.ts';
import { QuickRandom } from '../../engine/random.ts';
import { msg } from '../../i18n/messages.ts';
import type { Urgency } from '../bot-request.ts';
import type { Turn } from '../clocks/deadlines.ts';
import { notice, type RoomSnapshot } from '../commands/context.ts';
import { ended } from '../commands/leaving.ts';
import { freeze } from '../commands/seats.ts';
import type { Acted, CommandPlan } from '../entries.ts';
import type { Ledger } from '../log/ledger.ts';
import type { Services } from '../services.ts';
import { dueAt, isAtRest, noPersonPlays } from '../state/due.ts';
import { endingDue } from '../state/fair-play.ts';
import { playOf, STARTED } from '../state/table-state.ts';
import { planTimeOut } from './time-outs.ts';

/** A bot that acts this often without closing its decision is stuck in a loop. */
const BOT_ACTIONS_A_DECISION = 200;

interface BotJob {
  match: Match;
  /** Set once the bot is done. It has no `action` if the bot failed. */
  answer?: { action?: unknown };
}

/** Runs a table's automatic steps: the start, bots' moves, windows that close and clocks that run out. */
export class TurnScheduler {
  private readonly botJobs = new WeakMap<Turn, BotJob>();
  private cancel: (() => void) | null = null;
  private stopped = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly services: Services,
    /** Asks the room to store what `planDue` gives. */
    private readonly wake: () => void,
  ) {}

  /** Starts bots thinking, and sets the timer for whatever is due next. */
  review(): void {
    const { state } = this.ledger.table;
    const { header, timing } = state;
    const ending = endingDue(state);
    let due = ending ? 0 : (header.startsAt ?? header.pauseEndsAt ?? Number.POSITIVE_INFINITY);
    for (const turn of ending || isAtRest(state) || this.stopped ? [] : timing.turns) {
      const { bot } = header.seats[turn.decision.seat];
      if (!bot) due = Math.min(due, turn.deadline ?? due);
      else if (this.jobFor(turn, bot.level).answer) due = Math.min(due, turn.botAt);
    }
    this.wakeAt(due === Number.POSITIVE_INFINITY ? null : due);
  }

  /** Leaves what is due to the node that moved last, unless that has not done it `ms` later. */
  standBy(ms: number): void {
    const due = dueAt(this.ledger.table.state);
    this.wakeAt(due === null ? null : Math.max(due, this.services.clock.now()) + ms);
  }

  stop(): void {
    this.stopped = true;
    this.wakeAt(null);
  }

  /** The first thing that is due now, or an empty plan. `watched` says whether anybody is connected here. */
  planDue(snapshot: RoomSnapshot, watched: boolean): CommandPlan {
    const { header, table } = snapshot;
    const now = this.services.clock.now();
    const ending = endingDue(table.state);
    if (ending) return ended(snapshot, ending);
    if (header.pauseEndsAt !== null && header.pauseEndsAt <= now)
      return { table: [{ type: 'paused', paused: false }], room: [notice(snapshot, msg('notice.pauseOver'))] };
    if (isAtRest(table.state)) return {};
    if (header.watchedUntil <= now && noPersonPlays(table.state))
      return { table: [{ type: watched ? 'watched' : 'slept' }] };
    if (header.startsAt !== null && header.startsAt <= now) {
      return header.stage === 'open' ? freeze(snapshot) : { table: [STARTED] };
    }
    for (const turn of table.state.timing.turns) {
      if (header.seats[turn.decision.seat].bot) {
        const acted = turn.botAt <= now ? this.botMove(turn) : null;
        if (acted) return { table: [acted] };
      } else if (turn.deadline !== null && turn.deadline <= now) {
        return planTimeOut(snapshot, turn, this.fallback(turn, turn.decision.window ? 'window' : 'timeout'));
      }
    }
    return {};
  }

  private wakeAt(time: number | null): void {
    const { clock } = this.services;
    this.cancel?.();
    this.cancel = time === null || this.stopped ? null : clock.after(time - clock.now(), this.wake);
  }

  private jobFor(turn: Turn, level: string): BotJob {
    const known = this.botJobs.get(turn);
    if (known) return known;
    const { table } = this.ledger;
    const job: BotJob = { match: playOf(table.state).match };
    this.botJobs.set(turn, job);
    if (turn.actions >= BOT_ACTIONS_A_DECISION) return Object.assign(job, { answer: {} });

    const finish = (answer: BotJob['answer']): void => {
      job.answer = answer;
      this.review();
    };
    const priority = this.priorityOf(turn) ?? 'person';
    let wanted = true;
    const isWanted = (): boolean => {
      wanted = this.priorityOf(turn) === priority;
      return wanted;
    };
    // Making the request calls the game's `view`, which may throw as the bot may.
    const think = async (): Promise<unknown> =>
      this.services.think(table.botRequest(level, turn.decision), { priority, isWanted });
    think().then(
      (action) => finish({ action }),
      (error: unknown) => {
        if (wanted) {
          if (!this.stopped) this.services.report(error, { table: table.id });
          return finish({});
        }
        this.botJobs.delete(turn);
        if (this.priorityOf(turn)) this.review();
      },
    );
    return job;
  }

  /** Null once no bot need answer this turn. */
  private priorityOf(turn: Turn): Urgency['priority'] | null {
    const { state } = this.ledger.table;
    const isOpen = state.timing.turns.includes(turn) && state.header.seats[turn.decision.seat].bot;
    if (!isOpen || this.stopped || isAtRest(state)) return null;
    return noPersonPlays(state) ? 'botsAlone' : 'person';
  }

  /** Null while the bot is still thinking, or must think again. */
  private botMove(turn: Turn): Acted | null {
    const { table } = this.ledger;
    const { match } = playOf(table.state);
    const { seat } = turn.decision;
    const job = this.botJobs.get(turn);
    if (!job?.answer) return null;
    if (!('action' in job.answer)) return this.fallback(turn, 'bot');
    try {
      return { type: 'acted', seat, action: match.check(seat, job.answer.action), auto: 'bot' };
    } catch (error) {
      if (job.match !== match) {
        this.botJobs.delete(turn);
        return null;
      }
      this.services.report(error, { table: table.id });
      return this.fallback(turn, 'bot');
    }
  }

  private fallback({ decision: { seat } }: Turn, auto: Acted['auto']): Acted {
    const { match } = playOf(this.ledger.table.state);
    const action = match.game.fallback(match.state, seat, new QuickRandom(this.services.entropy(16)));
    return { type: 'acted', seat, action: match.check(seat, action), auto };
  }
}
