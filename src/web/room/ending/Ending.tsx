import { type ReactNode, useEffect, useState } from 'react';
import type { Result } from '../../../engine/game.ts';
import { t } from '../../../i18n/translate.ts';
import { Answers, Button, classes, Icon, PhraseText, playSound } from '../../../kit/index.ts';
import { verdict } from '../../game-screen/ending-text.ts';
import { useRoom } from '../context/context.ts';
import { RematchButton } from '../rematch/RematchButton.tsx';
import { GamePicker } from '../setup/GamePicker.tsx';
import { AfterGame } from './AfterGame.tsx';
import { RatingChanges } from './RatingChanges.tsx';
import { Tally } from './Tally.tsx';

/** Under the final board: who won, the tally of wins, and what to play next. The prompt bar says why. */
export function Ending({ result }: { result: Result }): ReactNode {
  const { scene, isOwner, send } = useRoom();
  const [picking, setPicking] = useState(false);
  const { seat, room } = scene;
  const won = seat !== null && result.winners.includes(seat);
  const lost = seat !== null && !won && result.winners.length > 0;
  useEffect(() => {
    if (won || lost) playSound(won ? 'victory' : 'defeat');
  }, [won, lost]);
  return (
    <section className={classes('ending', won && 'is-won')} aria-label={t('ending.result')}>
      <div className="ending-words">
        <span className="ending-medal">
          <Icon name="crown" />
        </span>
        <div>
          <h2>
            <PhraseText text={verdict(result, seat, scene.table.ending)} />
          </h2>
          <RatingChanges />
          {room.matchesPlayed > 1 && <Tally />}
        </div>
      </div>
      <AfterGame />
      {isOwner || seat !== null ? (
        <Answers>
          <RematchButton />
          <Button onClick={() => setPicking(true)}>{t('ending.playSomethingElse')}</Button>
        </Answers>
      ) : (
        <p className="th-hint">{t('ending.stayForSeat')}</p>
      )}
      {picking && (
        <GamePicker
          title={t('ending.playSomethingElse')}
          onPick={(game) => send({ type: 'nextTable', game })}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
