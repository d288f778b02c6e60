// The ways to leave a running match, and what each would cost.

import type { Seat } from '../../../engine/game.ts';
import { t } from '../../../i18n/translate.ts';
import type { CommandInput } from '../../../protocol/commands.ts';
import type { TablePicture } from '../../../protocol/scene.ts';

export interface LeaveOption {
  kind: 'resign' | 'giveUp' | 'end' | 'abort';
  effect: string;
  command: CommandInput;
}

/** Whether nobody else has a vote. A player keeps theirs while a bot stands in. */
export function playsAlone({ seats }: TablePicture, seat: Seat): boolean {
  return seats.every(({ person }, other) => other === seat || person === null);
}

export function leaveOptions(table: TablePicture, seat: Seat): LeaveOption[] {
  const resign = (effect: string): LeaveOption => ({ kind: 'resign', effect, command: { type: 'resign' } });
  const giveUp = (effect: string): LeaveOption => ({ kind: 'giveUp', effect, command: { type: 'giveUpSeat' } });
  const vote: CommandInput = { type: 'voteToEnd', agree: true };
  const end = (effect: string): LeaveOption => ({ kind: 'end', effect, command: vote });
  const alone = playsAlone(table, seat);
  const duel = table.seats.length === 2;

  if (table.abortable) {
    const effect = t('leaving.abortEffect');
    return [{ kind: 'abort', effect, command: { type: 'resign' } }];
  }
  if (table.rated) {
    if (duel) return [resign(t('leaving.resignRatedEffect'))];
    if (alone) return [end(t('leaving.endRatedEffect'))];
    return [giveUp(t('leaving.giveUpRatedEffect'))];
  }
  const leaving = alone ? end(t('leaving.endEffect')) : giveUp(t('leaving.giveUpEffect'));
  return duel ? [leaving, resign(t('leaving.resignEffect'))] : [leaving];
}

export function costOfClosingPage({ settings, rated, abortable, seats }: TablePicture): string {
  if (settings.clock.kind === 'none') return t('leaving.closeNoClock');
  if (!rated) return t('leaving.closeUnrated');
  if (abortable) return t('leaving.closeAbortable');
  return seats.length === 2 ? t('leaving.closeDuel') : t('leaving.closeRated');
}
