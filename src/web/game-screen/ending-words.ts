import type { Ending } from '../../engine/ending.ts';
import type { Result, Seat } from '../../engine/game.ts';
import { type Phrase, phrase, who } from '../../i18n/phrase.ts';

/** Why a match ended outside its rules. */
export function endingText(ending: Ending): Phrase {
  switch (ending.kind) {
    case 'resignation':
      return phrase`${who(ending.seat)} resigned.`;
    case 'abandonment':
      return phrase`${who(ending.seat)} left the match, and loses it.`;
    case 'vote':
      return 'The players agreed to end the game.';
    case 'aborted':
      return 'Aborted before everybody had moved, and rated for nobody.';
    case 'deserted':
      return 'Everybody left, so the match has ended.';
    case 'tooLong':
      return ending.seat === undefined
        ? 'The match reached its greatest length, and has no winner.'
        : phrase`${who(ending.seat)} drew the match out to its greatest length, and ranks last.`;
  }
}

export function verdict({ winners }: Result, seat: Seat | null, ending: Ending | null): Phrase {
  if (ending?.kind === 'aborted') return 'Match aborted';
  if (winners.length === 0) return 'Nobody wins';
  if (seat !== null && winners.includes(seat)) return winners.length > 1 ? 'Your side wins' : 'You win';
  return winners.length > 1 ? phrase`${who(winners)} win` : phrase`${who(winners)} wins`;
}
