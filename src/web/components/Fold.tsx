import type { ComponentProps, ReactNode } from 'react';
import './fold.css';

interface FoldProps extends ComponentProps<'details'> {
  title: string;
  mark?: string | false;
}

/** A titled section that opens on a tap. */
export function Fold({ title, mark, children, ...details }: FoldProps): ReactNode {
  return (
    <details className="fold" {...details}>
      <summary>
        <h3>{title}</h3>
        {mark && <span className="th-mark">{mark}</span>}
      </summary>
      <div className="fold-body">{children}</div>
    </details>
  );
}
