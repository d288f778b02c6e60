import type { CSSProperties, ReactNode } from 'react';
import { classes, PlayerName } from 'turnhall/kit';
import type { Event, View } from '../rules/types.ts';
import { Glyph } from './art/Glyph.tsx';
import { CardBack, QuestCard, RoleCard } from './cards.tsx';
import { rich, t } from './text.ts';

export function isReveal({ type }: Event): boolean {
  return type === 'votesShown' || type === 'questEnded' || type === 'named' || type === 'loyaltyTurned';
}

/** The share of a reveal that passes before its verdict. The style sheet and the sounds both go by it. */
export function suspenseOf(event: Event): number {
  return event.type === 'questEnded' ? 0.62 : event.type === 'named' ? 0.5 : event.type === 'votesShown' ? 0.3 : 0;
}

export function tally(votes: readonly boolean[], approved: boolean): string {
  const winning = votes.filter((vote) => vote === approved).length;
  return t('reveal.tally', { approved, more: winning, fewer: votes.length - winning });
}

/** A card that turns over once this share of the reveal has passed. */
function Flip({ at, children }: { at: number; children: ReactNode }): ReactNode {
  return (
    <div className="av-flip" style={{ '--at': at } as CSSProperties}>
      <CardBack />
      <div>{children}</div>
    </div>
  );
}

function Verdict({ good, detail, children }: { good: boolean; detail?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <p className={classes('av-verdict', good ? 'is-good' : 'is-evil')}>
      <b>{children}</b>
      {detail}
    </p>
  );
}

function contentOf(event: Event, view: View): ReactNode {
  switch (event.type) {
    case 'votesShown':
      return <Verdict good={event.approved}>{tally(event.votes, event.approved)}</Verdict>;
    case 'questEnded': {
      // Fails come last, for suspense. The order says nothing about who played what.
      const size = view.quests[event.quest - 1].team.length;
      const cards = Array.from({ length: size }, (_, place) => ({
        at: 0.12 + (0.4 * place) / (size - 1),
        success: place < size - event.fails,
      }));
      return (
        <>
          <div className="av-reveal-cards">
            {cards.map(({ at, success }) => (
              <Flip key={at} at={at}>
                <QuestCard success={success} />
              </Flip>
            ))}
          </div>
          <Verdict good={event.succeeded} detail={t('reveal.fails', { fails: event.fails })}>
            {t('reveal.quest', { quest: event.quest, succeeded: event.succeeded })}
          </Verdict>
        </>
      );
    }
    case 'named':
      return (
        <>
          <p className="av-accused">
            <Glyph name="dagger" /> {rich('reveal.named', { player: <PlayerName seat={event.target} /> })}
          </p>
          <div className="av-reveal-role">
            <Flip at={0.4}>{view.roles && <RoleCard of={view.roles[event.target]} />}</Flip>
          </div>
          <Verdict good={!event.hit}>{event.hit ? t('reveal.hit') : t('reveal.missed')}</Verdict>
        </>
      );
    default:
      return <Verdict good={false}>{t('reveal.switch')}</Verdict>;
  }
}

/** The log says the same in words, so this is hidden from screen readers. */
export function Reveal({ event, view }: { event: Event; view: View }): ReactNode {
  return (
    <div
      className={classes('av-reveal', `is-${event.type}`)}
      style={{ '--suspense': suspenseOf(event) } as CSSProperties}
      aria-hidden="true"
    >
      {contentOf(event, view)}
    </div>
  );
}
