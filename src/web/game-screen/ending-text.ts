import type { Ending } from '../../engine/ending.ts';
import type { Result, Seat } from '../../engine/game.ts';
import { msg } from '../../i18n/messages.ts';
import { type Phrase, who } from '../../i18n/phrase.ts';
import { t } from '../../i18n/translate.ts';
import type { GameUi } from '../../kit/index.ts';

/** Why a match ended outside its rules. */
function endingText(ending: Ending): Phrase {
  switch (ending.kind) {
    case 'resignation':
      return msg('screen.resigned', { player: who(ending.seat) });
    case 'abandonment':
      return msg('screen.abandoned', { player: who(ending.seat) });
    case 'vote':
      return t('screen.endedByVote');
    case 'aborted':
      return t('screen.endedAborted');
    case 'deserted':
      return t('screen.endedDeserted');
    case 'tooLong':
      return ending.seat === undefined ? t('screen.endedTooLong') : msg('screen.stalled', { player: who(ending.seat) });
  }
}

export function verdict({ winners }: Result, seat: Seat | null, ending: Ending | null): Phrase {
  if (ending?.kind === 'aborted') return t('screen.matchAborted');
  if (winners.length === 0) return t('screen.nobodyWins');
  if (seat !== null && winners.includes(seat))
    return winners.length > 1 ? t('screen.yourSideWins') : t('screen.youWin');
  return msg('screen.winners', { count: winners.length, players: who(winners) });
}

/** A game has no words for a match that ended outside its rules. */
export function withEndingText(ui: GameUi, ending: Ending | null): GameUi {
  if (!ending) return ui;
  const text = endingText(ending);
  return { ...ui, words: { ...ui.words, result: () => text, prompt: () => text } };
}
