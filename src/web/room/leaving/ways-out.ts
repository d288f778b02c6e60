// The ways out of a running match, and what each would cost. docs/fair-play.md has the rules that these words tell.
import type { Seat } from '../../../engine/game.ts';
import type { CommandInput } from '../../../protocol/commands.ts';
import type { TablePicture } from '../../../protocol/scene.ts';

export interface WayOut {
  deed: string;
  effect: string;
  command: CommandInput;
}

/** Whether nobody else has a vote. A player keeps theirs while a bot stands in. */
export function playsAlone({ seats }: TablePicture, seat: Seat): boolean {
  return seats.every(({ person }, other) => other === seat || person === null);
}

export function waysOut(table: TablePicture, seat: Seat): WayOut[] {
  const resign = (effect: string): WayOut => ({ deed: 'Resign', effect, command: { type: 'resign' } });
  const giveUp = (effect: string): WayOut => ({ deed: 'Give up my seat', effect, command: { type: 'giveUpSeat' } });
  const end = (effect: string): WayOut => ({
    deed: 'End the game',
    effect,
    command: { type: 'voteToEnd', agree: true },
  });
  const alone = playsAlone(table, seat);
  const duel = table.seats.length === 2;

  if (table.abortable) {
    const effect = 'Not everybody has moved yet, so the match ends and is rated for nobody.';
    return [{ deed: 'Abort the match', effect, command: { type: 'resign' } }];
  }
  if (table.rated) {
    if (duel) return [resign('You lose this rated match at once.')];
    if (alone) return [end('The game ends here. Those who left rank below you.')];
    return [giveUp('A bot takes over, and you rank last in this rated match whatever it does. You cannot come back.')];
  }
  const leaving = alone
    ? end('The game ends here, and nobody wins. Your rating stays as it is.')
    : giveUp('A bot or a substitute plays on, and you cannot sit at this table again. Your rating stays as it is.');
  return duel ? [leaving, resign('The game ends, and your opponent wins. Your rating stays as it is.')] : [leaving];
}

export function costOfClosingPage({ settings, rated, abortable, seats }: TablePicture): string {
  if (settings.clock.kind === 'none') return 'If you close the page, your seat waits for you.';
  if (!rated) return 'If you close the page, your seat waits for you, but your clock runs.';
  if (abortable) return 'If you close the page, your clock runs. If it runs out now, the match is aborted.';
  return seats.length === 2
    ? 'If you close the page, your clock runs. If it runs out while you are away, you lose.'
    : 'If you close the page, your clock runs. If it keeps running out, a bot takes over and you rank last.';
}
