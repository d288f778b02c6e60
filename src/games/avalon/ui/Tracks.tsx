import type { ReactNode } from 'react';
import { classes, Explain } from 'turnhall/kit';
import { failsNeeded, loyaltyCardOf, QUESTS, REJECTION_LIMIT, teamSize } from '../rules/quests.ts';
import type { View } from '../rules/types.ts';
import { Glyph } from './art/Glyph.tsx';
import { t } from './text.ts';

/** What a quest's loyalty card says, or null if it has none. */
export function loyaltyOf(view: View, quest: number): { glyph: 'swap' | 'stay' | 'knot'; words: string } | null {
  const card = view.loyalty[loyaltyCardOf(view.rules.lancelots, quest)];
  if (card === undefined) return null;
  if (card === null) return { glyph: 'knot', words: t('loyalty.unknown') };
  return card ? { glyph: 'swap', words: t('loyalty.switch') } : { glyph: 'stay', words: t('loyalty.stay') };
}

export function questSummary(view: View, quest: number): string {
  const past = view.quests[quest - 1];
  if (past) return t('quest.past', { succeeded: past.succeeded, fails: past.fails });
  return t('quest.coming', { size: teamSize(view.seats, quest), needed: failsNeeded(view.seats, quest) });
}

interface QuestTrackProps {
  view: View;
  /** The quest that a line of the log points to. */
  marked: number | null;
  onOpen(quest: number): void;
}

export function QuestTrack({ view, marked, onOpen }: QuestTrackProps): ReactNode {
  return (
    <ol className="av-quests" aria-label={t('quest.list')} data-spot="quests">
      {QUESTS.map((quest) => {
        const past = view.quests[quest - 1];
        const now = !past && quest === view.quest && view.phase !== 'over';
        const twoFails = failsNeeded(view.seats, quest) > 1;
        const loyalty = loyaltyOf(view, quest);
        return (
          <li key={quest} data-anchor={`quest-${quest}`}>
            <button
              type="button"
              className={classes('av-quest', now && 'is-now', marked === quest && 'is-marked')}
              aria-current={now ? 'step' : undefined}
              aria-label={t('quest.label', {
                quest,
                summary: questSummary(view, quest),
                loyalty: loyalty?.words ?? '',
              })}
              onClick={() => onOpen(quest)}
            >
              <span className="av-quest-name">{t('quest.name', { quest })}</span>
              {past ? (
                <span key="seal" className={classes('av-seal', past.succeeded ? 'is-good' : 'is-evil')}>
                  <Glyph name={past.succeeded ? 'grail' : 'skull'} />
                </span>
              ) : (
                <span key="ring" className="av-ring">
                  <small>{t('quest.team')}</small>
                  {teamSize(view.seats, quest)}
                </span>
              )}
              <span className={classes('av-quest-note', !past && twoFails && 'is-warning')}>
                {past
                  ? t('quest.fails', { fails: past.fails })
                  : twoFails && (
                      <>
                        <span>{t('quest.twoFails')}</span>
                        <Glyph name="skull" />
                        <Glyph name="skull" />
                      </>
                    )}
              </span>
              {loyalty && (
                <span className="av-token at-loyalty is-steel">
                  <Glyph name={loyalty.glyph} />
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function RejectionTrack({ view }: { view: View }): ReactNode {
  const { rejections, rules } = view;
  const steps = Array.from(
    { length: rules.fiveRejections === 'fifthGoes' ? REJECTION_LIMIT - 1 : REJECTION_LIMIT },
    (_, step) => step + 1,
  );
  // With no limit the track slides along, so that its last marker shows the count.
  const passed = Math.max(0, rejections - steps.length);
  return (
    <Explain as="div" className="av-rejections" text={t(`limit.${rules.fiveRejections}`)}>
      <span data-spot="rejections">{t('rejections.label')}</span>
      <span className="av-stones" role="img" aria-label={t('rejections.count', { rejections })}>
        {steps.map((step) => (
          <span key={step} className={classes('av-stone', step <= rejections && 'is-spent')}>
            {step === REJECTION_LIMIT && rules.fiveRejections === 'evilWins' ? <Glyph name="skull" /> : step + passed}
          </span>
        ))}
      </span>
    </Explain>
  );
}
