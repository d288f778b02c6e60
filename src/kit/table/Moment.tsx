import { type ReactNode, useEffect, useState } from 'react';
import type { Result } from '../../engine/game.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { Icon } from '../controls/Icon.tsx';
import { PhraseText } from '../text/PhraseText.tsx';
import { useMotion } from '../theme/settings.ts';
import { Emblem } from './players.tsx';

const MOMENT_MS = 3000;

/** Whether the match ended just now, on this screen. One that was already over, or has no animation, gets no moment. */
export function useMoment(finished: boolean): boolean {
  const motion = useMotion();
  const [over, setOver] = useState(finished);
  useEffect(() => {
    if (!finished) return;
    const timer = setTimeout(() => setOver(true), MOMENT_MS * motion);
    return () => clearTimeout(timer);
  }, [finished, motion]);
  return finished && !over && motion > 0;
}

/** The winners, over the final board. The prompt bar says the same to a screen reader. */
export function Moment({ result, text }: { result: Result; text: Phrase }): ReactNode {
  const animationDuration = `calc(${MOMENT_MS}ms * var(--motion))`;
  return (
    <div className="th-moment" style={{ animationDuration }} aria-hidden="true" data-popup>
      <div className="th-moment-winners">
        <Icon name={result.winners.length > 0 ? 'crown' : 'flag'} />
        {result.winners.map((seat) => (
          <Emblem key={seat} seat={seat} />
        ))}
      </div>
      <p>
        <PhraseText text={text} />
      </p>
    </div>
  );
}
