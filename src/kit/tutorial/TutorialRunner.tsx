import { type ReactNode, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Game, GameTypes } from '../../engine/game.ts';
import { plainText, t } from '../../i18n/translate.ts';
import { Button } from '../controls/Button.tsx';
import { FrameContext } from '../frames/context.ts';
import { useFrames } from '../frames/use-frames.ts';
import type { GameUi, Tutorial } from '../game-ui.ts';
import { playSound } from '../sound/player.ts';
import type { Chrome } from '../table/context.tsx';
import { Log } from '../table/Log.tsx';
import { TableProvider } from '../table/TableProvider.tsx';
import { CoachMark } from './CoachMark.tsx';
import { doneAfter, lessonAt } from './lesson.ts';

interface TutorialRunnerProps<T extends GameTypes> {
  game: Game<T>;
  ui: GameUi<T>;
  tutorial: Tutorial<T>;
  chrome?: Chrome;
  /** Called when the learner finishes or leaves. */
  onDone(): void;
}

/** Plays a tutorial in the page, on the game's own rules and screen, with no table behind it. */
export function TutorialRunner<T extends GameTypes>({
  game,
  ui,
  tutorial,
  chrome = {},
  onDone,
}: TutorialRunnerProps<T>): ReactNode {
  const { steps, setup, seat } = tutorial;
  const [{ done, wrongMove }, setProgress] = useState({ done: 0, wrongMove: false });
  const { picture, events, frames } = useMemo(() => lessonAt(game, tutorial, done), [game, tutorial, done]);
  const step = steps[done] ?? { text: t('kit.tutorial.end') };
  const last = done >= steps.length - 1 && !step.expects;

  const { screen: frame, info } = useFrames(
    ui.animation,
    {
      ...picture,
      events,
      players: Array.from({ length: setup.seats }, (_, other) => ({
        name:
          other === seat
            ? t('kit.tutorial.learner')
            : t('kit.tutorial.rival', { several: setup.seats > 2, number: other + 1 }),
        bot: other !== seat,
        away: false,
      })),
      pending: null,
      tv: false,
      async act(action) {
        const after = doneAfter(game, steps, done, action);
        // A screen that plays several actions in a row must see each one's outcome before the next.
        flushSync(() => setProgress({ done: after ?? done, wrongMove: after === null }));
        if (after === null) playSound('bad');
        return after !== null;
      },
    },
    { recent: () => frames, timeLeft: () => null },
  );
  const screen = { ...frame, place: null };

  const text = (
    <>
      {wrongMove && <b>{t('kit.tutorial.wrongMove')} </b>}
      {plainText(step.text)}
    </>
  );
  return (
    <FrameContext value={info}>
      <TableProvider ui={ui} screen={screen} chrome={{ side: <Log />, ...chrome }}>
        <ui.Screen {...screen} />
        {/* The next step's words would give away what the board is still showing. */}
        {!info.behind && (
          <CoachMark
            title={t('kit.tutorial.step', { step: Math.min(done + 1, steps.length), steps: steps.length })}
            text={text}
            spot={step.spot}
          >
            {!last && (
              <Button size="small" tone="quiet" onClick={onDone}>
                {t('kit.tutorial.leave')}
              </Button>
            )}
            {!step.expects && (
              <Button
                size="small"
                tone="primary"
                autoFocus
                onClick={last ? onDone : () => setProgress({ done: done + 1, wrongMove: false })}
              >
                {last ? t('kit.tutorial.finish') : t('kit.tutorial.next')}
              </Button>
            )}
          </CoachMark>
        )}
      </TableProvider>
    </FrameContext>
  );
}
