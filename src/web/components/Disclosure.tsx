import type { ComponentProps, ReactNode } from 'react';
import './disclosure.css';

interface DisclosureProps extends ComponentProps<'details'> {
  title: string;
  mark?: string | false;
}

/** A titled section that opens on a tap. */
export function Disclosure({ title, mark, children, ...details }: DisclosureProps): ReactNode {
  return (
    <details className="disclosure" {...details}>
      <summary>
        <h3>{title}</h3>
        {mark && <span className="th-mark">{mark}</span>}
      </summary>
      <div className="disclosure-body">{children}</div>
    </details>
  );
}
