import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { plainText, t } from '../../i18n/translate.ts';
import { Button } from '../controls/Button.tsx';
import { useTable } from '../table/context.tsx';
import { useSettings } from '../theme/settings.ts';
import { stored, useStored } from '../theme/stored.ts';
import { CoachMark } from './CoachMark.tsx';

const ALL = 'all';

/** Each is a game's id with a tip's place in its list, or with `ALL`. */
const seenTips = stored<string[]>('tips', (found) => (Array.isArray(found) ? found.map(String) : []));

function markSeen(key: string): void {
  seenTips.set([...new Set([...seenTips.get(), key])]);
}

/** Shows each of a game's `tips` once, when a decision of its kind comes to this player. It goes in a `TableProvider`. */
export function FirstGameTips({ gameId }: { gameId: string }): ReactNode {
  const { ui, screen } = useTable();
  const { popups } = useSettings();
  const seen = useStored(seenTips);
  const wanted = popups && !screen.tv && !seen.includes(`${gameId}:${ALL}`);
  const index = wanted
    ? ui.tips.findIndex(
        ({ kind }, place) =>
          !seen.includes(`${gameId}:${place}`) && screen.decisions.some((decision) => decision.kind === kind),
      )
    : -1;
  const key = index < 0 ? null : `${gameId}:${index}`;
  const acting = screen.pending !== null;

  // Making a move dismisses the tip.
  const dismiss = useEffectEvent(() => key && markSeen(key));
  useEffect(() => {
    if (acting) dismiss();
  }, [acting]);

  if (!key) return null;
  const text = (
    <>
      {plainText(ui.tips[index].text)}{' '}
      <button type="button" className="th-coach-stop" onClick={() => markSeen(`${gameId}:${ALL}`)}>
        {t('kit.tip.stop')}
      </button>
    </>
  );
  return (
    <CoachMark kind="tip" title={t('kit.tip.title')} text={text} spot={ui.tips[index].spot}>
      <Button size="small" tone="quiet" icon="check" aria-label={t('kit.tip.dismiss')} onClick={() => markSeen(key)} />
    </CoachMark>
  );
}
