import type { ReactNode } from 'react';
import { rich } from '../text/PhraseText.tsx';

interface PrimerProps {
  /** What wins the game, in a sentence or two. */
  goal: ReactNode;
  /** Stands above the goal. */
  picture?: ReactNode;
  /** The shape of a turn. Each picture gets a square. */
  steps: readonly { title: string; text: ReactNode; picture: ReactNode }[];
  /** A reference to end on, such as what things cost. */
  children?: ReactNode;
}

/** The layout of a game's `Summary`. Keep it to what a phone shows without scrolling. */
export function Primer({ goal, picture, steps, children }: PrimerProps): ReactNode {
  return (
    <div className="th-primer">
      {picture}
      <p className="th-primer-goal">{goal}</p>
      <ol>
        {steps.map((step) => (
          <li key={step.title}>
            <div className="th-primer-picture" aria-hidden="true">
              {step.picture}
            </div>
            <p>{rich('kit.primer.step', { title: step.title, text: <span>{step.text}</span> })}</p>
          </li>
        ))}
      </ol>
      {children}
    </div>
  );
}
