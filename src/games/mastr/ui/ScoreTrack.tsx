import type { CSSProperties, ReactNode } from 'react';
import { Emblem, Icon, useSeat } from 'turnhall/kit';
import type { Seat } from 'turnhall/sdk';
import { GOAL, rivalOf } from '../rules/numbers.ts';
import { t } from './text.ts';

const STEPS = Array.from({ length: GOAL + 1 }, (_, step) => step);

function Rail({ seat, score }: { seat: Seat; score: number }): ReactNode {
  const { name, colour } = useSeat(seat);
  const style = { '--seat': colour, '--share': Math.min(score, GOAL) / GOAL } as CSSProperties;
  return (
    <div className="mastr-rail" style={style} role="img" aria-label={t('score.track', { name, score, goal: GOAL })}>
      <Emblem seat={seat} />
    </div>
  );
}

export function ScoreTrack({ scores, near }: { scores: readonly number[]; near: Seat }): ReactNode {
  return (
    <div className="mastr-track" data-spot="track">
      <Rail seat={rivalOf(near)} score={scores[rivalOf(near)]} />
      <div className="mastr-steps" aria-hidden="true">
        {STEPS.map((step) => (
          <span key={step}>
            {step}
            {step === GOAL && <Icon name="crown" />}
          </span>
        ))}
      </div>
      <Rail seat={near} score={scores[near]} />
    </div>
  );
}
