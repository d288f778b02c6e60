import type { ReactNode } from 'react';
import { Answers, classes } from 'turnhall/kit';

/** The row of answering buttons, at the dock's foot. */
export function Buttons({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <Answers>
      <div className={classes('catan-buttons', className)}>{children}</div>
    </Answers>
  );
}
